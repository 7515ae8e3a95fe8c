//! A match on show, from its countdown to its results, whether a server referees it or not.

mod bout;
mod command;
mod lineup;
mod saving;
mod standings;

use std::time::Duration;

use pentacade_core::{Control, EntrantId, Player};
use pentacade_net::{Client, LiveMatch, LocalMatch};

pub use self::bout::Bout;
pub use self::command::MatchCommand;
pub use self::lineup::Lineup;
pub(crate) use self::lineup::PLAYER;
pub use self::standings::Contender;
pub(crate) use self::standings::held_for;
use crate::paced::LONGEST_FRAME;
use crate::play::{ENDING, HANDS_AT_REST};
use crate::{Front, Phase, RunSerial, Sight, Steer};

/// How long a board that is out stays in front, before one that is still in takes its place.
const LINGER: Duration = Duration::from_secs(3);

/// Everything that can have a match: a server's room, or this machine.
#[derive(Default)]
pub(crate) struct Matches {
    pub(crate) client: Option<Client>,
    /// It stands in front of the client's.
    local: Option<Local>,
    show: Option<Show>,
}

struct Local {
    game: LocalMatch,
    /// Who a rematch is between. A match that was taken over has none.
    lineup: Option<Lineup>,
}

/// How the match is being shown.
struct Show {
    /// One for each world.
    serials: Vec<RunSerial>,
    focus: EntrantId,
    /// Whether the player chose it, so that it stays.
    is_focus_chosen: bool,
    phase: Phase,
    /// The time since the match ended, or before that since the board in front went out.
    timer: Duration,
    /// Whether the board in front was still in, as of the last frame.
    is_in: bool,
    is_saved: bool,
}

impl Show {
    fn of(game: &dyn LiveMatch) -> Self {
        let worlds = game.table().kind().worlds(game.table().entrants().len());
        Self {
            serials: (0..worlds).map(|_| RunSerial::new()).collect(),
            focus: game.own().first().copied().unwrap_or_default(),
            is_focus_chosen: false,
            phase: if game.countdown().is_some() { Phase::Countdown } else { Phase::Playing },
            timer: Duration::ZERO,
            is_in: true,
            is_saved: false,
        }
    }

    fn advance(&mut self, game: &dyn LiveMatch, frame: Duration) {
        let table = game.table();
        self.timer += frame;
        match self.phase {
            Phase::Ending if self.timer >= ENDING => self.phase = Phase::Results,
            Phase::Ending | Phase::Results => {}
            _ if table.end().is_some() => {
                (self.phase, self.timer) = (Phase::Ending, Duration::ZERO)
            }
            Phase::Paused => {}
            _ if game.countdown().is_some() => self.phase = Phase::Countdown,
            _ if self.is_focus_chosen || table.is_in(self.focus) || game.own().len() > 1 => {
                (self.phase, self.timer) = (Phase::Playing, Duration::ZERO);
            }
            _ if self.timer >= LINGER => {
                let (still_in, placings) =
                    (table.ids().filter(|&id| table.is_in(id)), table.placings());
                let leader = still_in.min_by_key(|id| placings[id.index()].place);
                (self.focus, self.timer) = (leader.unwrap_or(self.focus), Duration::ZERO);
            }
            _ => self.phase = Phase::Playing,
        }
    }
}

impl Matches {
    fn game(&self) -> Option<&dyn LiveMatch> {
        match &self.local {
            Some(local) => Some(&local.game),
            None => Some(self.client.as_ref()?.game()?),
        }
    }

    fn game_mut(&mut self) -> Option<&mut dyn LiveMatch> {
        match &mut self.local {
            Some(local) => Some(&mut local.game),
            None => Some(self.client.as_mut()?.game_mut()?),
        }
    }

    fn bout(&self) -> Option<Bout<'_>> {
        let client = self.client.as_ref().filter(|_| self.local.is_none());
        let can_retry = self.local.as_ref().is_some_and(|local| local.lineup.is_some());
        Some(Bout { game: self.game()?, show: self.show.as_ref()?, client, can_retry })
    }
}

impl Steer for Matches {
    fn sight(&self) -> Sight<'_> {
        let bout = self.bout().expect("only a match on show is steered");
        bout.sight(bout.focus())
    }

    fn send(&mut self, player: Player, control: Control<u8>) {
        if let Some(game) = self.game_mut()
            && let Some(&id) = game.own().get(player.index())
        {
            game.control(id, control);
        }
    }
}

impl Front {
    /// The match on show. Unless there is a [viewer](Self::viewer), it is what to show.
    pub fn bout(&self) -> Option<Bout<'_>> {
        self.matches.bout()
    }

    pub(crate) fn steered_match(&mut self) -> Option<&mut dyn Steer> {
        let is_steered =
            self.bout().is_some_and(|it| it.phase() == Phase::Playing && it.is_played());
        is_steered.then_some(&mut self.matches)
    }

    pub(crate) fn advance_match(&mut self, frame: Duration) {
        if frame > LONGEST_FRAME && self.matches.local.is_some() {
            self.pause_match();
        }
        let Some(mut show) = self.matches.show.take() else { return };
        if let Some(local) = &mut self.matches.local {
            local.game.advance(if show.phase == Phase::Paused { Duration::ZERO } else { frame });
        }
        let Some(game) = self.matches.game() else {
            self.revision += 1;
            return;
        };
        let before = (show.focus, show.is_in);
        show.advance(game, frame);
        show.is_in = game.table().is_in(show.focus);
        self.revision += u64::from((show.focus, show.is_in) != before);
        let has_ended = game.table().end().is_some();
        self.matches.show = Some(show);
        if has_ended {
            self.save_match();
        }
    }

    /// Puts a server's match in front of whatever was there.
    pub(crate) fn show_online_match(&mut self, is_rebuilt: bool) {
        let is_local = self.matches.local.is_some();
        if is_local || !is_rebuilt {
            self.leave();
        }
        let earlier = self.matches.show.take().filter(|_| is_rebuilt && !is_local);
        self.show_match();
        if let Some((show, earlier)) = self.matches.show.as_mut().zip(earlier) {
            *show = Show { serials: std::mem::take(&mut show.serials), ..earlier };
        }
    }

    fn show_match(&mut self) {
        self.matches.show = self.matches.game().map(Show::of);
        self.revision += 1;
        let Some(bout) = self.bout() else { return };
        let world = bout.sight(bout.focus());
        let (game, mode) = (world.game_name(), world.mode_name().to_owned());
        self.select_mode(game, &mode);
        self.tune_match();
    }

    /// Gives the seats that are played here the player's handling.
    pub(crate) fn tune_match(&mut self) {
        let Some(game) = self.matches.game() else { return };
        let handling = self.handling(game.table().game().name());
        let tuned = self.matches.game_mut().map(|game| game.set_handling(&handling));
        self.notices.extend(tuned.and_then(Result::err).map(Into::into));
    }

    /// A server's match goes on behind its menu.
    pub(crate) fn pause_match(&mut self) {
        let is_moving = |show: &&mut Show| matches!(show.phase, Phase::Countdown | Phase::Playing);
        if let Some(show) = self.matches.show.as_mut().filter(is_moving) {
            show.phase = Phase::Paused;
            self.matches.game_mut().into_iter().for_each(|game| game.release_all());
        }
    }

    pub(crate) fn resume_match(&mut self) {
        let Some(show) = self.matches.show.as_mut().filter(|it| it.phase == Phase::Paused) else {
            return;
        };
        show.phase = Phase::Playing;
        if let Some(local) = &mut self.matches.local {
            local.game.count_down(Duration::from_secs(1));
            show.phase = Phase::Countdown;
        }
        self.viewer = None;
        self.tune_match();
    }

    pub(crate) fn hold_match_results(&mut self) {
        if let Some(show) = self.matches.show.as_mut().filter(|it| it.phase == Phase::Ending) {
            show.timer = show.timer.min(ENDING - HANDS_AT_REST);
        }
    }

    /// Puts a match away, unless a server is still playing it. Only leaving its room does that.
    pub(crate) fn leave_match(&mut self) {
        if !self.bout().is_some_and(|bout| bout.is_online() && bout.table().end().is_none()) {
            self.drop_match();
        }
    }

    pub(crate) fn drop_match(&mut self) {
        self.save_match();
        (self.matches.local, self.matches.show) = (None, None);
    }
}
