//! Who wins a round of a duel or a party, and who wins the match.

use pentacade_core::{Hasher, Player, PlayerStatus, Status};

use crate::Serpent;
use crate::party::MOST_SNAKES;

/// Where a run stands within a round. Without a rival it is always [`Phase::Playing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A later round is laid out and about to begin. Turns are taken already.
    Ready,
    /// The snakes are moving.
    Playing,
    /// The round has ended and the board shows how. A finished match stays in this phase.
    RoundOver {
        /// Who won it, unless it was drawn.
        winner: Option<Player>,
    },
}

/// The rounds played so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    pub(crate) round: u32,
    pub(crate) wins: [u32; MOST_SNAKES],
    pub(crate) phase: Phase,
    pub(crate) ticks_in_phase: u32,
}

impl Tally {
    pub(crate) const START: Self =
        Self { round: 1, wins: [0; MOST_SNAKES], phase: Phase::Playing, ticks_in_phase: 0 };

    pub(crate) fn enter(&mut self, phase: Phase) {
        (self.phase, self.ticks_in_phase) = (phase, 0);
    }

    /// Gives the round to the survivor, or to the longest snake if several live.
    pub(crate) fn end_round(&mut self, serpents: &[Serpent]) -> Option<Player> {
        let standing = |serpent: &Serpent| serpent.crash.is_none().then(|| serpent.length());
        let winner = sole_best(serpents.iter().map(standing));
        if let Some(winner) = winner {
            self.wins[winner.index()] += 1;
        }
        self.enter(Phase::RoundOver { winner });
        winner
    }

    /// How a match stands when a round has ended. Drawn rounds are played again, but only up to
    /// `most_rounds` in all, so that every match ends.
    pub(crate) fn status(&self, wins_needed: u32, most_rounds: u32) -> Status {
        if self.wins.iter().all(|&wins| wins < wins_needed) && self.round < most_rounds {
            Status::Playing
        } else if self.result(Player::ONE) == PlayerStatus::Won {
            Status::Won
        } else {
            Status::Lost
        }
    }

    /// How a match that is over went for `player`.
    pub(crate) fn result(&self, player: Player) -> PlayerStatus {
        if self.wins.iter().any(|&wins| wins > self.wins[player.index()]) {
            PlayerStatus::Lost
        } else if sole_best(self.wins.iter()).is_some() {
            PlayerStatus::Won
        } else {
            PlayerStatus::Drawn
        }
    }

    pub(crate) fn add_to(&self, hasher: &mut Hasher) {
        let phase = match self.phase {
            Phase::Ready => 0,
            Phase::Playing => 1,
            Phase::RoundOver { .. } => 2,
        };
        hasher.u32(self.round).u32(self.wins[0]).u32(self.wins[1]);
        hasher.u8(phase).u32(self.ticks_in_phase);
    }
}

/// Whose standing is the highest, unless it is shared.
fn sole_best<T: Ord>(standings: impl Iterator<Item = T> + Clone) -> Option<Player> {
    let best = standings.clone().max()?;
    let mut leaders = Player::all().zip(standings).filter(|(_, standing)| *standing == best);
    let (leader, _) = leaders.next()?;
    leaders.next().is_none().then_some(leader)
}
