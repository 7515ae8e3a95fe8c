//! Inputs waiting for their tick.

mod hands;
mod lane;
mod posture;

pub use self::hands::Hands;
use self::lane::Lane;
pub(crate) use self::posture::Posture;
use crate::{Action, Input, Player, Tick};

/// A lane for each player, so that nobody's inputs wait behind another's. Whatever is meant for a
/// seat that does not exist is dropped.
pub(crate) struct InputQueue<A> {
    lanes: Vec<Lane<A>>,
    /// The first tick that has never been played, even in play that was rolled back.
    frontier: Tick,
}

impl<A: Action> InputQueue<A> {
    /// An empty queue for a run that stands at `tick` and has played `history`.
    pub(crate) fn after(players: usize, tick: Tick, history: &[(Tick, Input<A>)]) -> Self {
        let mut postures = vec![Posture::AT_REST; players];
        for (_, input) in history {
            postures[input.player.index()].track(input.control);
        }
        Self::holding(postures, tick)
    }

    /// An empty queue for a run that stands at `tick`, whose players have `postures`.
    pub(crate) fn holding(postures: Vec<Posture<A>>, tick: Tick) -> Self {
        Self { lanes: postures.into_iter().map(Lane::new).collect(), frontier: tick }
    }

    /// Whether `tick` would be played for the first time.
    pub(crate) fn is_new(&self, tick: Tick) -> bool {
        tick == self.frontier
    }

    /// Adds an input to the next new tick that has room for it.
    pub(crate) fn push(&mut self, input: Input<A>) {
        if let Some(lane) = self.lanes.get_mut(input.player.index()) {
            lane.push(input.control, self.frontier);
        }
    }

    /// Adds an input to exactly `tick`, which is yet to be taken.
    pub(crate) fn book(&mut self, tick: Tick, input: Input<A>) {
        if let Some(lane) = self.lanes.get_mut(input.player.index()) {
            lane.book(tick, input.control, self.frontier);
        }
    }

    /// Removes what `player` has booked for `tick`.
    pub(crate) fn withdraw(&mut self, tick: Tick, player: Player) {
        if let Some(lane) = self.lanes.get_mut(player.index()) {
            lane.withdraw(tick);
        }
    }

    /// Lets go of `player`'s buttons and stick.
    pub(crate) fn release_all(&mut self, player: Player) {
        if let Some(lane) = self.lanes.get_mut(player.index()) {
            lane.release_all(self.frontier);
        }
    }

    /// Moves the inputs of `tick` into `inputs`. They go seat by seat, so that machines which
    /// heard from the players in different orders play the same tick.
    pub(crate) fn take_tick(&mut self, tick: Tick, inputs: &mut Vec<Input<A>>) {
        let is_new = self.is_new(tick);
        for (player, lane) in Player::all().zip(&mut self.lanes) {
            let mut give = |control| inputs.push(Input { player, control });
            lane.take_booked(tick, &mut give);
            if is_new {
                lane.take_live(tick, &mut give);
            }
        }
        self.frontier.0 += u64::from(is_new);
    }

    /// What each player holds after the ticks taken so far.
    pub(crate) fn postures(&self) -> Vec<Posture<A>> {
        self.lanes.iter().map(|lane| lane.played.clone()).collect()
    }

    /// Goes back to when the players had `postures`, and books what was played since again.
    pub(crate) fn put_back(&mut self, postures: Vec<Posture<A>>, undone: &[(Tick, Input<A>)]) {
        for (lane, posture) in self.lanes.iter_mut().zip(postures) {
            lane.played = posture;
        }
        for &(tick, input) in undone.iter().rev() {
            self.lanes[input.player.index()].put_back(tick, input.control);
        }
    }
}
