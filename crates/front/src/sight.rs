//! A run as a front end draws and steers it, whether it is played alone or in a match.

use std::ops::Deref;

use pentacade_catalog::Run;
use pentacade_core::{Control, EntrantId, MatchKind, Player};

use crate::{Front, PacedRun, Phase, Review, RunSerial, Viewer};

/// A run as it stands in this frame. Its events are those of the frame.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Sight<'a> {
    /// The run.
    pub run: &'a dyn Run,
    /// What tells it from other runs.
    pub serial: RunSerial,
    /// How far the display is from the latest tick to the next, from 0 to 1.
    pub blend: f32,
    /// Whether it was moved to another moment for this frame, so that nothing should glide there.
    pub has_jumped: bool,
    /// In a match, its kind and who plays here.
    pub(crate) here: Option<(MatchKind, &'a [EntrantId])>,
}

impl Sight<'_> {
    /// The people at this machine's controls. In a match they count from the first player,
    /// whichever seats they have there.
    pub fn people(&self) -> Vec<Player> {
        match self.here {
            Some((_, own)) => Player::all().take(own.len()).collect(),
            None => self.run.people(),
        }
    }

    /// The seat that each of those [people](Self::people) has in their world.
    pub fn own_seats(&self) -> Vec<Player> {
        match self.here {
            Some((kind, own)) => own.iter().map(|&id| kind.seat_of(id).1).collect(),
            None => self.run.people(),
        }
    }
}

impl Deref for Sight<'_> {
    type Target = dyn Run;

    fn deref(&self) -> &Self::Target {
        self.run
    }
}

/// What takes the players' inputs.
pub trait Steer {
    /// The run that the first of them plays in.
    fn sight(&self) -> Sight<'_>;
    /// Adds the input of one of [`Sight::people`] to the next tick.
    fn send(&mut self, player: Player, control: Control<u8>);
}

impl Steer for PacedRun {
    fn sight(&self) -> Sight<'_> {
        let (serial, blend, has_jumped) = (self.serial(), self.blend(), self.has_jumped());
        Sight { run: &**self, serial, blend, has_jumped, here: None }
    }

    fn send(&mut self, player: Player, control: Control<u8>) {
        Self::send(self, player, control);
    }
}

impl Front {
    /// The run that fills the screen: X-ray's, else the viewer's or its review's, else a match's,
    /// else the one in play.
    pub fn main_sight(&self) -> Option<Sight<'_>> {
        let watched = self.review().and_then(Review::escape).or(self.viewer().map(Viewer::run));
        self.xray()
            .map(Steer::sight)
            .or(watched.map(Steer::sight))
            .or_else(|| self.bout().map(|bout| bout.sight(bout.focus())))
            .or_else(|| self.play.as_ref().map(|play| play.run().sight()))
    }

    /// The phase of the match on show, or else of the run in play.
    pub fn phase(&self) -> Option<Phase> {
        self.bout().map(|bout| bout.phase()).or(self.play.as_ref().map(|play| play.phase()))
    }

    /// Where to send the players' inputs, while a run or a match takes them.
    pub fn steered(&mut self) -> Option<&mut dyn Steer> {
        if self.xray.is_some() {
            return self.xray.as_mut().filter(|xray| xray.is_playing()).map(|xray| xray as _);
        }
        if self.bout().is_some() {
            return self.steered_match();
        }
        self.steered_run().map(|run| run as _)
    }
}
