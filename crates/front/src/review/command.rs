//! What a player can ask of a review.

use pentacade_core::Tick;
use pentacade_store::Puzzle;

use super::{Escape, Focus, Origin, Review};
use crate::{Front, Notice};

/// Something asked of the review of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReviewCommand {
    /// Reviews the replay in the viewer, or else the run or match on show. After a try, it goes
    /// back to the review that the try came from.
    Open,
    /// Stops the bot's way out if that is on show, and otherwise closes the review.
    Back,
    /// Goes on by this many of the moments that mattered.
    StepMoment(isize),
    /// Goes to the moment in this place.
    ShowMoment(usize),
    /// Goes on by this many moves, or seconds where none is judged.
    StepMove(isize),
    /// Goes to the move nearest this tick.
    Show(Tick),
    /// Plays the bot's way out from the point of no return, or stops it.
    WatchEscape,
    /// Plays on from the moment on show, until the player gets clear or fails to.
    Try,
    /// Goes on with a try that has been settled, as a run of its own.
    PlayOn,
    /// Keeps the moment on show, or the one just tried, as a puzzle.
    Keep,
}

impl Front {
    /// The review of the replay in the viewer. While there is one, it is what to show.
    pub fn review(&self) -> Option<&Review> {
        self.viewer()?.review.as_ref()
    }

    pub(crate) fn apply_to_review(&mut self, command: ReviewCommand) -> Result<(), Notice> {
        let review = self.viewer.as_mut().and_then(|viewer| viewer.review.as_mut());
        match (command, review) {
            (ReviewCommand::Open, None) => self.open_review()?,
            (ReviewCommand::PlayOn, None) => self.play_on_from_try(),
            (ReviewCommand::Keep, _) => self.keep_puzzle()?,
            (ReviewCommand::Open | ReviewCommand::PlayOn, Some(_)) | (_, None) => {}
            (ReviewCommand::Back | ReviewCommand::WatchEscape, Some(review))
                if review.escape.is_some() =>
            {
                review.escape = None;
            }
            (ReviewCommand::Back, Some(_)) => self.close_review(),
            (ReviewCommand::StepMoment(steps), Some(review)) => review.step_moment(steps),
            (ReviewCommand::ShowMoment(place), Some(review)) => {
                review.choose(review.moments.get(place).map(Focus::of));
            }
            (ReviewCommand::StepMove(steps), Some(review)) => review.step_move(steps),
            (ReviewCommand::Show(tick), Some(review)) => review.show(tick),
            (ReviewCommand::WatchEscape, Some(review)) => {
                let found = review.reviewer.escape().zip(review.findings().no_return());
                if let Some((replay, start)) = found {
                    review.chosen = Some(Focus::NoReturn(start));
                    review.escape = Some(Escape::Winding(self.catalog.open(&replay)?, start));
                }
            }
            (ReviewCommand::Try, Some(review)) => {
                review.choose(Some(review.focus()));
                if let Some((challenge, replay)) = review.challenge().zip(self.watched()) {
                    self.load_try(&replay, challenge, Origin::Review)?;
                }
            }
        }
        Ok(())
    }

    fn open_review(&mut self) -> Result<(), Notice> {
        if self.viewer.is_none() && self.return_to_review() {
            return Ok(());
        }
        let is_alone = self.viewer.is_none();
        if is_alone {
            self.watch_play()?;
        }
        let (Some(replay), Some(viewer)) = (self.watched(), &mut self.viewer) else {
            return Ok(());
        };
        let reviewer = self.catalog.review(&replay)?;
        viewer.start_review(Review::new(reviewer, replay.header.tick_rate, is_alone));
        Ok(())
    }

    pub(crate) fn close_review(&mut self) {
        let review = self.viewer.as_mut().and_then(|viewer| viewer.review.take());
        if review.is_some_and(|review| review.is_alone) && self.phase().is_some() {
            self.close_viewer();
        }
    }

    fn keep_puzzle(&mut self) -> Result<(), Notice> {
        let tried = || self.play.as_ref()?.trying.as_ref()?.viewer.as_deref();
        let Some(viewer) = self.viewer.as_ref().or_else(tried) else { return Ok(()) };
        let Some(review) = &viewer.review else { return Ok(()) };
        let Some(challenge) = review.challenge() else { return Ok(()) };
        let replay = viewer.replay();
        let is_same =
            |kept: &Puzzle| kept.header == replay.header && kept.task.challenge == challenge;
        let mut stored = self.store.puzzles();
        if !stored.iter().flatten().any(is_same) {
            let slip = review.judgement().filter(|(_, judged)| judged.grade.is_slip());
            let slip = slip.map(|(_, judged)| judged.played.why.name);
            let puzzle = Puzzle::new(&replay.header, challenge, slip);
            self.store.keep_puzzle(&puzzle, &replay)?;
            let is_later =
                |kept: &Result<Puzzle, _>| kept.as_ref().is_ok_and(|it| it.id > puzzle.id);
            stored.insert(stored.iter().position(is_later).unwrap_or(stored.len()), Ok(puzzle));
            self.list_puzzles(stored);
        }
        self.notices.push(Notice::PuzzleKept);
        Ok(())
    }
}
