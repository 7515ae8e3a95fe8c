//! What a player can ask of a match.

use std::time::Duration;

use pentacade_core::{EntrantId, Player, Replay, Tick};
use pentacade_net::{LocalMatch, Request};
use pentacade_store::fresh_seed;

use super::Local;
use crate::{Front, Lineup, Notice, Phase};

const COUNTDOWN: Duration = Duration::from_secs(3);

/// Something that only a match can be asked. Pausing, resuming, leaving, watching its replay and a
/// rematch are the [`Command`](crate::Command)s of any run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchCommand {
    /// Starts a battle at this machine.
    Start(Lineup),
    /// Changes how the target of one of the people here is chosen, to the next way.
    NextTargeting(Player),
    /// Brings an entrant's board to the front, once nobody here is playing. In the viewer, it
    /// shows the same moment from their seat.
    Focus(EntrantId),
    /// Does that for the entrant this many after the one in front.
    MoveFocus(i8),
    /// Ends the match for everyone, as it stands.
    Stop,
}

impl Front {
    pub(crate) fn apply_to_match(&mut self, command: MatchCommand) -> Result<(), Notice> {
        match command {
            MatchCommand::Start(lineup) => {
                let terms = lineup.terms(self.catalog.find(lineup.game)?, fresh_seed())?;
                self.begin_local(LocalMatch::new(&self.catalog, &terms, COUNTDOWN)?, Some(lineup));
            }
            MatchCommand::NextTargeting(player) => {
                if let Some(game) = self.matches.game_mut()
                    && let Some(&id) = game.own().get(player.index())
                {
                    game.aim(id, game.table().tally(id).targeting.next());
                }
            }
            MatchCommand::Focus(id) => self.focus_on(|_, _| id)?,
            MatchCommand::MoveFocus(step) => self.focus_on(|focus, count| {
                EntrantId((i16::from(focus.0) + i16::from(step)).rem_euclid(count as i16) as u8)
            })?,
            MatchCommand::Stop => match (&mut self.matches.local, &mut self.matches.client) {
                (Some(local), _) => local.game.stop(),
                (None, Some(client)) => client.request(Request::Stop),
                (None, None) => {}
            },
        }
        Ok(())
    }

    /// In a room, this says that the player is ready, and a rematch starts once everyone is.
    pub(crate) fn rematch(&mut self) -> Result<(), Notice> {
        let has_ended = self.phase() == Some(Phase::Results);
        match (&self.matches.local, &mut self.matches.client) {
            (Some(Local { lineup: Some(lineup), .. }), _) => {
                self.apply_to_match(MatchCommand::Start(*lineup))?;
            }
            (None, Some(client)) if has_ended => client.request(Request::Ready(true)),
            _ => {}
        }
        Ok(())
    }

    /// Plays on from a moment of a match's replay, with bots in the other seats.
    pub(crate) fn take_over_match(&mut self, replay: &Replay, tick: Tick) -> Result<(), Notice> {
        self.begin_local(LocalMatch::taken_over(&self.catalog, replay, tick, COUNTDOWN)?, None);
        Ok(())
    }

    fn begin_local(&mut self, game: LocalMatch, lineup: Option<Lineup>) {
        self.leave();
        // A server's match that is still on keeps its place.
        if self.matches.show.is_none() {
            self.matches.local = Some(Local { game, lineup });
            self.show_match();
        }
    }

    /// `choose` is given the entrant in front, and how many there are.
    fn focus_on(&mut self, choose: impl Fn(EntrantId, usize) -> EntrantId) -> Result<(), Notice> {
        if let Some(viewer) = &mut self.viewer {
            let Some(contest) = viewer.contest() else { return Ok(()) };
            let seat = choose(contest.own, contest.entrants.len());
            return Ok(viewer.change_seat(&self.catalog, seat)?);
        }
        let Some(bout) = self.bout().filter(|bout| !bout.is_played()) else { return Ok(()) };
        let count = bout.table().entrants().len();
        let focus = choose(bout.focus(), count);
        if let Some(show) = self.matches.show.as_mut().filter(|_| focus.index() < count) {
            (show.focus, show.is_focus_chosen) = (focus, true);
        }
        Ok(())
    }
}
