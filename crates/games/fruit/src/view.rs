//! What a front end may read of a run.

use pentacade_core::Rounds;

use crate::puzzles::Attempt;
use crate::rules::Rival;
use crate::{Body, Fruit, Jar, Tier, Touch};

macro_rules! of_the_first_jar {
    ($($name:ident($($argument:ident: $kind:ty)?) -> $result:ty;)+) => {$(
        #[doc = concat!("[`Jar::", stringify!($name), "`]")]
        /// of the first jar.
        pub fn $name(&self $(, $argument: $kind)?) -> $result {
            self.jars[0].$name($($argument)?)
        }
    )+};
}

impl Fruit {
    /// Each player's jar, in the order of their seats.
    pub fn jars(&self) -> &[Jar] {
        &self.jars
    }

    /// How the rounds stand, if there are two jars.
    pub fn rounds(&self) -> Option<&Rounds> {
        self.rounds.as_ref()
    }

    /// Whether the rules give the second jar to the bot.
    pub fn is_against_bot(&self) -> bool {
        self.rules.rival == Rival::Bot
    }

    /// Whether it is one world of a battle.
    pub fn is_in_battle(&self) -> bool {
        self.rules.rival == Rival::Others
    }

    /// How the puzzle stands, if the run is one.
    pub fn puzzle(&self) -> Option<Attempt<'_>> {
        Attempt::of(&self.jars[0])
    }

    /// A jar's inside width, and the height of its rim.
    pub fn jar_size(&self) -> [f32; 2] {
        [self.rules.width, self.rules.height]
    }

    /// The height that fruit must stay under.
    pub fn danger_line(&self) -> f32 {
        self.rules.danger_line()
    }

    /// The height of a held fruit's centre.
    pub fn hold_height(&self) -> f32 {
        self.rules.hold_height()
    }

    /// Every tier, smallest first.
    pub fn tiers(&self) -> impl ExactSizeIterator<Item = Tier> + use<> {
        (0..self.rules.tiers.len()).map(Tier::from_index)
    }

    /// The radius of a fruit of `tier`. Panics unless that is one of this game's tiers.
    pub fn radius(&self, tier: Tier) -> f32 {
        self.rules.radius(tier)
    }

    of_the_first_jar! {
        fruit() -> &[Body];
        is_settled() -> bool;
        dropper_x() -> f32;
        previous_dropper_x() -> f32;
        held() -> Tier;
        next() -> Tier;
        cooldown_progress() -> f32;
        first_touch() -> Touch;
        first_touch_at(x: f32) -> Touch;
        danger() -> f32;
        culprit() -> Option<(&Body, u32)>;
        ticks_left() -> Option<u32>;
        chain() -> u32;
        multiplier() -> u32;
        drops() -> u64;
        merges() -> u64;
        biggest() -> Option<Tier>;
    }
}
