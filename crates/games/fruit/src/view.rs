//! What a front end may read.

use crate::rules::ticks;
use crate::{Body, Fruit, Tier, Touch};

impl Fruit {
    /// The jar's inside width, and the height of its rim.
    pub fn jar_size(&self) -> [f32; 2] {
        [self.rules.width, self.rules.height]
    }

    /// The height that fruit must stay under.
    pub fn danger_line(&self) -> f32 {
        self.rules.danger_line()
    }

    /// Every tier, smallest first.
    pub fn tiers(&self) -> impl ExactSizeIterator<Item = Tier> + use<> {
        (0..self.rules.tiers.len()).map(Tier::from_index)
    }

    /// The radius of a fruit of `tier`. Panics unless that is one of this game's tiers.
    pub fn radius(&self, tier: Tier) -> f32 {
        self.rules.radius(tier)
    }

    /// The fruit in the jar, in order of id.
    pub fn fruit(&self) -> &[Body] {
        &self.pile.bodies
    }

    /// Whether the pile has come to rest, so that nothing moves until the next drop. Springs never do.
    pub fn is_settled(&self) -> bool {
        self.pile.rest.is_asleep()
    }

    /// Where the dropper is.
    pub fn dropper_x(&self) -> f32 {
        self.progress.dropper.x(&self.rules, self.radius(self.held()))
    }

    /// Where the dropper was a tick ago.
    pub fn previous_dropper_x(&self) -> f32 {
        self.progress.dropper.previous_x
    }

    /// The height of the held fruit's centre.
    pub fn hold_height(&self) -> f32 {
        self.rules.hold_height()
    }

    /// The fruit that the next drop lets go of. It changes at the moment of a drop.
    pub fn held(&self) -> Tier {
        self.progress.supply.held
    }

    /// The fruit after that.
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
        self.pile.first_touch(&self.rules, x, self.radius(self.held()))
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
}
