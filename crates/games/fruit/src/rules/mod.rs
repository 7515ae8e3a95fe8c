//! Everything that a mode decides.

mod check;
mod modes;
mod versus;

use pentacade_core::{Game, PuzzleKey, SetupKey};
use serde::{Deserialize, Serialize};

use crate::Fruit;
use crate::puzzles::PuzzleFile;
pub(crate) use modes::{modes, orchard, puzzles};
use versus::StoneRules;
pub(crate) use versus::{MAX_STRENGTH, Rival, USUAL_STRENGTH};

/// The most fruit that a jar holds, and the longest `queue`.
pub(crate) const MAX_FRUIT: usize = 10_000;

/// A size of fruit, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tier(u8);

impl Tier {
    /// Above all others, since a stone buries any fruit and is the twin of none.
    pub(crate) const STONE: Self = Self(u8::MAX);

    /// 1 for the smallest.
    pub fn number(self) -> u8 {
        self.0
    }

    /// 0 for the smallest.
    pub fn index(self) -> usize {
        usize::from(self.0.saturating_sub(1))
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u8 + 1)
    }
}

/// The rules of a run. Each field is a setup key, described in [`Fruit::SETUP_KEYS`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) tiers: Vec<TierRules>,
    pub(crate) fruit: Vec<Placed>,
    pub(crate) queue: Vec<Tier>,

    pub(crate) drop_weights: Vec<u16>,
    pub(crate) drop_lift: f32,
    pub(crate) drop_ms: u32,
    pub(crate) drop_buffer_ms: u32,
    pub(crate) tap_speed: f32,
    pub(crate) top_speed: f32,
    pub(crate) ramp_ms: u32,

    pub(crate) minutes: u32,
    pub(crate) chain_ms: u32,
    pub(crate) max_multiplier: u32,
    pub(crate) danger_depth: f32,
    pub(crate) danger_ms: u32,

    pub(crate) model: Model,
    pub(crate) gravity: f32,
    pub(crate) damping: f32,
    pub(crate) bounce: f32,
    pub(crate) friction: f32,
    pub(crate) nudge: f32,
    pub(crate) substeps: u8,
    pub(crate) spring: f32,

    #[serde(default, skip_serializing_if = "Rival::is_none")]
    pub(crate) rival: Rival,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) strength: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rounds: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stones: Option<StoneRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) puzzle: Option<PuzzleKey<PuzzleFile>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TierRules {
    pub(crate) radius: f32,
    /// What merging two of them scores.
    pub(crate) points: u32,
}

/// A fruit that is in the jar from the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placed {
    pub(crate) tier: Tier,
    pub(crate) x: f32,
    pub(crate) y: f32,
}

/// How fruit move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Model {
    Solid,
    Springs,
}

impl Rules {
    /// What a trial may know: the queue is hidden from a player, so it is left behind.
    pub(crate) fn without_secrets(&self) -> Self {
        Self { queue: Vec::new(), fruit: Vec::new(), ..self.clone() }
    }

    pub(crate) fn radius(&self, tier: Tier) -> f32 {
        self.tiers[tier.index()].radius
    }

    /// What two of `tier` become, unless they vanish.
    pub(crate) fn tier_after(&self, tier: Tier) -> Option<Tier> {
        let index = tier.index() + 1;
        (index < self.tiers.len()).then(|| Tier::from_index(index))
    }

    pub(crate) fn biggest_radius(&self) -> f32 {
        self.tiers[self.tiers.len() - 1].radius
    }

    pub(crate) fn danger_line(&self) -> f32 {
        self.height - self.danger_depth
    }

    pub(crate) fn hold_height(&self) -> f32 {
        self.height + self.drop_lift
    }

    /// The nearest x at which a fruit of `radius` is between the walls.
    pub(crate) fn between_walls(&self, x: f32, radius: f32) -> f32 {
        x.clamp(radius, self.width - radius)
    }

    /// How many fruit to make room for, so that no tick allocates.
    pub(crate) fn capacity(&self) -> usize {
        let smallest = 2.0 * self.tiers[0].radius;
        let heaped = self.width * (self.hold_height() + 4.0 * smallest) / (smallest * smallest);
        (heaped as usize + self.fruit.len()).min(MAX_FRUIT)
    }
}

/// The ticks in one of the rules' times, all of which are checked to be short.
pub(crate) fn ticks(millis: u32) -> u32 {
    Fruit::TICK_RATE.ticks_in_millis(millis) as u32
}

pub(crate) const SETUP_KEYS: &[SetupKey] = &[
    SetupKey::new("width", "the jar's inside width, from the biggest fruit's up to 100000"),
    SetupKey::new("height", "the height of the jar's rim, 100 to 2000"),
    SetupKey::new("tiers", "1 to 16 sizes, smallest first: [{radius = 16.5, points = 1}]"),
    SetupKey::new("fruit", "up to 10000 fruit to start with: [{tier = 1, x = 100.0, y = 16.5}]"),
    SetupKey::new("queue", "the tiers of the first drops, up to 10000: [1, 2]"),
    SetupKey::new("drop_weights", "how often each tier is dealt, from tier 1: [2, 1, 1]"),
    SetupKey::new("drop_lift", "how far above the rim a fruit's centre is held, 0 to 500"),
    SetupKey::new("drop_ms", "the least time between drops, 50 to 10000"),
    SetupKey::new("drop_buffer_ms", "how early a drop may be pressed and still count, 0 to 10000"),
    SetupKey::new("tap_speed", "units a tick that a key first moves the dropper, 0.25 to 100"),
    SetupKey::new("top_speed", "units a tick for a held key or a full stick, tap_speed to 100"),
    SetupKey::new("ramp_ms", "how long a key takes to reach top_speed, 0 to 10000"),
    SetupKey::new("minutes", "the clock, up to 600; 0 for none"),
    SetupKey::new("chain_ms", "how soon a merge must follow another to chain, 0 to 10000"),
    SetupKey::new("max_multiplier", "the most that a chain multiplies points by, 1 to 100"),
    SetupKey::new("danger_depth", "how far below the rim the danger line is, 0 to half the height"),
    SetupKey::new("danger_ms", "solid: how long a fruit may stay over the line, 0 to 60000"),
    SetupKey::new("model", "how fruit move: \"solid\" or \"springs\""),
    SetupKey::new("gravity", "speed gained a tick, 0.05 to 5"),
    SetupKey::new("damping", "the share of its velocity that a fruit keeps each tick, 0.5 to 1"),
    SetupKey::new("bounce", "the share of an impact's speed that comes back, 0 to 0.9"),
    SetupKey::new("friction", "solid: the coefficient of friction, 0 to 2"),
    SetupKey::new("nudge", "solid: the speed that a merge gives its neighbours, 0 to 10"),
    SetupKey::new("substeps", "solid: solver steps a tick, 1 to 16; more make a stiffer pile"),
    SetupKey::new("spring", "springs: speed gained for each unit of overlap, 0 to 1"),
    SetupKey::new("rival", "`none`; a `bot` or `person` at a second jar; `others` in a battle"),
    SetupKey::new("strength", "how well and fast the bot plays when there is a rival, 1 to 3"),
    SetupKey::new("rounds", "the rounds to win against a `bot` or `person`, 1 to 99"),
    SetupKey::new("stones", "their size, what earns them, their warning: {warning_drops = 3}"),
    SetupKey::new("puzzle", "a puzzle to play: a built-in one's number, or a file's path"),
];
