//! What a front end may read of a jar.

use pentacade_core::Player;

use crate::coach::headroom;
use crate::puzzles::Attempt;
use crate::rules::ticks;
use crate::{Body, Incoming, Jar, Tier, Touch};

impl Jar {
    /// Whose it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Its stones and then its fruit, which is the order of their ids.
    pub fn bodies(&self) -> &[Body] {
        &self.pile.bodies
    }

    /// The stones in the jar, in order of id.
    pub fn stones(&self) -> &[Body] {
        self.pile.stones()
    }

    /// The fruit in the jar, in order of id.
    pub fn fruit(&self) -> &[Body] {
        self.pile.fruit()
    }

    /// Whether the pile has come to rest, so that nothing moves until the next drop. Springs never do.
    pub fn is_settled(&self) -> bool {
        self.pile.rest.is_asleep()
    }

    /// Where the dropper is.
    pub fn dropper_x(&self) -> f32 {
        self.progress.dropper.x(&self.rules, self.rules.radius(self.held()))
    }

    /// Where the dropper was a tick ago.
    pub fn previous_dropper_x(&self) -> f32 {
        self.progress.dropper.previous_x
    }

    /// The fruit that the next drop lets go of. It changes at the moment of a drop.
    pub fn held(&self) -> Tier {
        self.progress.supply.held
    }

    /// Whether the dropper has a fruit, as it does until a puzzle's queue runs out.
    pub fn is_holding(&self) -> bool {
        Attempt::of(self).is_none_or(|attempt| !attempt.queue().is_empty())
    }

    /// Whether a drop has to wait for the pile to rest, as it does in a puzzle.
    pub fn is_waiting(&self) -> bool {
        self.progress.puzzle.as_ref().is_some_and(|puzzle| !puzzle.is_at_rest)
    }

    /// The fruit after the held one.
    pub fn next(&self) -> Tier {
        self.progress.supply.next
    }

    /// From near 0 just after a drop, to 1 when the dropper is ready.
    pub fn cooldown_progress(&self) -> f32 {
        1.0 - self.progress.dropper.cooldown as f32 / ticks(self.rules.drop_ms) as f32
    }

    /// Where the held fruit would first touch if it were dropped now.
    pub fn first_touch(&self) -> Touch {
        self.first_touch_at(self.dropper_x())
    }

    /// Where it would from `x`, for a dropper drawn between two ticks.
    pub fn first_touch_at(&self, x: f32) -> Touch {
        self.pile.first_touch(&self.rules, x, self.rules.radius(self.held()))
    }

    /// From 0, when there is nothing to warn of, to 1 when the game is lost.
    pub fn danger(&self) -> f32 {
        self.progress.danger.progress(&self.rules)
    }

    /// The ticks on the clock, if there is one.
    pub fn ticks_left(&self) -> Option<u32> {
        self.progress.ticks_left
    }

    /// How many merges the chain has, or 0 between chains.
    pub fn chain(&self) -> u32 {
        self.progress.tally.chain
    }

    /// What the chain's latest merge was multiplied by, or 1 between chains.
    pub fn multiplier(&self) -> u32 {
        self.progress.tally.multiplier(&self.rules)
    }

    /// How many fruit have been dropped.
    pub fn drops(&self) -> u64 {
        self.progress.supply.drops
    }

    /// How many pairs have merged.
    pub fn merges(&self) -> u64 {
        self.progress.tally.merges
    }

    /// The biggest tier that has been in the jar.
    pub fn biggest(&self) -> Option<Tier> {
        self.progress.tally.biggest
    }

    /// The points of its merges.
    pub fn score(&self) -> u64 {
        self.progress.tally.score
    }

    /// Whether it has lost, or lost this round, by staying over the line.
    pub fn has_overflowed(&self) -> bool {
        self.progress.has_overflowed
    }

    /// The stones on their way to it, the first to fall first.
    pub fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.progress.siege.iter().flat_map(|siege| siege.incoming.iter().copied())
    }

    /// How many those are in all.
    pub fn incoming_stones(&self) -> u32 {
        self.progress.siege.as_ref().map_or(0, |siege| siege.waiting())
    }

    /// How many stones it has sent.
    pub fn sent(&self) -> u64 {
        self.progress.siege.as_ref().map_or(0, |siege| siege.sent)
    }

    /// Whether a press would drop a fruit at once.
    pub(crate) fn is_ready(&self) -> bool {
        !self.is_waiting() && self.progress.dropper.cooldown == 0
    }

    /// From 0 to 1: how much of the height under the line the pile and the coming stones take.
    pub(crate) fn fullness(&self) -> f32 {
        let (rules, side) = (&self.rules, 2.0 * self.rules.stones().radius);
        let coming = self.incoming_stones() as f32 * side * side / rules.width;
        (1.0 - headroom(self.bodies(), rules) + coming / rules.danger_line()).min(1.0)
    }
}
