//! From the inputs of a ranked run to its result.

use pentacade_catalog::Catalog;
use pentacade_core::replay::Provenance;
use pentacade_core::{Digest, Player, Ranking, Replay, Status, Tick};

use crate::protocol::{Act, Deal, Timed, Unranked};

/// Reading a clock costs as much as a tick does.
const TICKS_BETWEEN_CHECKS: u64 = 64;

/// All of a run that kept pace, which has not been played yet.
pub struct Testimony {
    pub(super) deal: Deal,
    pub(super) moves: Vec<u8>,
    pub(super) length: Tick,
    pub(super) hash: Digest,
}

impl Testimony {
    /// What was dealt.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    /// Plays it, unless `may_go_on` says why not, and gives the server's own replay.
    pub fn judge(
        &self,
        catalog: &Catalog,
        provenance: &Provenance,
        mut may_go_on: impl FnMut() -> Result<(), Unranked>,
    ) -> Result<Replay, Unranked> {
        let mut world = self.deal.world(catalog).or(Err(Unranked::Differs))?;
        let (mut moves, mut due) = (self.moves().peekable(), Vec::new());
        while world.tick() < self.length && !world.is_at_end() {
            let tick = world.tick();
            if tick.0.is_multiple_of(TICKS_BETWEEN_CHECKS) {
                may_go_on()?;
            }
            due.clear();
            due.extend(std::iter::from_fn(|| moves.next_if(|(then, _)| *then == tick)));
            world.play(&mut due.iter().map(|(_, act)| (Player::ONE, act.as_move())), u64::MAX);
        }
        let outcome = world.outcome();
        match (world.ranking(), outcome.status) {
            _ if (outcome.tick, outcome.hash) != (self.length, self.hash) => Err(Unranked::Differs),
            (_, Status::Playing) => Err(Unranked::Differs),
            (Ranking::FastestWin, Status::Lost) => Err(Unranked::NotWon),
            _ => Ok(world.replay(provenance)),
        }
    }

    /// Nobody attacks a ranked run, so a hit is none of its moves.
    fn moves(&self) -> impl Iterator<Item = (Tick, Act)> {
        let (mut bytes, mut tick) = (&self.moves[..], Tick(0));
        let all = std::iter::from_fn(move || {
            let (Timed { wait, act }, rest) = postcard::take_from_bytes(bytes).ok()?;
            (bytes, tick) = (rest, Tick(tick.0 + u64::from(wait)));
            Some((tick, act))
        });
        all.filter(|(_, act)| !matches!(act, Act::Hit(..)))
    }
}
