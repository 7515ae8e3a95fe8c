//! One fruit or stone in the jar.

use pentacade_core::{Hasher, Player};
use serde::{Deserialize, Serialize};

use crate::Tier;
use crate::vec2::Vec2;

/// Names a fruit or a stone for as long as it exists. Later fruit in a jar have higher ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FruitId(pub u64);

impl FruitId {
    /// Ids come in blocks of this many bits: for each jar, one for stones and then one for fruit.
    const BLOCK: u32 = 40;

    /// Whose jar it is in.
    pub fn player(self) -> Player {
        Player((self.0 >> (Self::BLOCK + 1)) as u8)
    }

    /// The first of `player`'s stones, and of their fruit where there can be stones.
    pub(crate) fn firsts(player: Player) -> [Self; 2] {
        [0, 1].map(|block| Self((2 * u64::from(player.0) + block) << Self::BLOCK))
    }

    /// How many of its kind came before it in its jar.
    pub(crate) fn serial(self) -> u64 {
        self.0 % (1 << Self::BLOCK)
    }
}

/// What is left of a stone. A merge beside it cracks it, and another breaks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stone {
    /// It will take two merges.
    Whole,
    /// It will take one.
    Cracked,
}

/// Where and how big to draw a fruit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Its centre.
    pub position: [f32; 2],
    /// How far it has turned anticlockwise. This never wraps, so it can be interpolated.
    pub angle: f32,
    /// Its tier's radius, or less while it swells after a merge.
    pub radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// It has touched neither the floor nor another fruit.
    Falling,
    /// It first did so in this tick.
    Landing,
    Landed,
    /// A merge has used it, and it is about to be removed.
    Spent,
}

/// One fruit or stone in the jar.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub(crate) id: FruitId,
    /// [`Tier::STONE`] for a stone.
    pub(crate) tier: Tier,
    pub(crate) stone: Option<Stone>,
    pub(crate) stage: Stage,
    /// Its tier's radius, which the walls always keep it away by.
    pub(crate) radius: f32,
    /// How much smaller than that it still is to other fruit.
    pub(crate) unripe: f32,
    pub(crate) position: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) angle: f32,
    /// The anticlockwise speed of its skin about its centre.
    pub(crate) spin: f32,
    /// The speed of the hardest knock that it took in this tick.
    pub(crate) impact: f32,
    pub(crate) ticks_over_line: u32,
    pub(crate) previous: Pose,
}

impl Body {
    pub(crate) fn new(id: FruitId, tier: Tier, radius: f32, position: Vec2) -> Self {
        Self {
            id,
            tier,
            stone: None,
            stage: Stage::Falling,
            radius,
            unripe: 0.0,
            position,
            velocity: Vec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            impact: 0.0,
            ticks_over_line: 0,
            previous: Pose { position: position.into(), angle: 0.0, radius },
        }
    }

    /// Which fruit this is.
    pub fn id(&self) -> FruitId {
        self.id
    }

    /// Its size. A stone has none, and gives the smallest.
    pub fn tier(&self) -> Tier {
        if self.is_stone() { Tier::from_index(0) } else { self.tier }
    }

    /// What is left of it, if it is a stone.
    pub fn stone(&self) -> Option<Stone> {
        self.stone
    }

    /// How it stands now.
    pub fn pose(&self) -> Pose {
        Pose { position: self.position.into(), angle: self.angle, radius: self.swollen_radius() }
    }

    /// How it stood a tick ago, or when it appeared if that was since.
    pub fn previous_pose(&self) -> Pose {
        self.previous
    }

    /// Its velocity, in units a tick.
    pub fn velocity(&self) -> [f32; 2] {
        self.velocity.into()
    }

    /// Whether it has yet to touch the floor or another fruit.
    pub fn is_falling(&self) -> bool {
        self.stage == Stage::Falling
    }

    /// Whether it will end the game by staying where it is.
    pub fn is_over_line(&self) -> bool {
        self.ticks_over_line > 0
    }

    pub(crate) fn is_stone(&self) -> bool {
        self.stone.is_some()
    }

    pub(crate) fn swollen_radius(&self) -> f32 {
        self.radius - self.unripe
    }

    pub(crate) fn top(&self) -> f32 {
        self.position.y + self.swollen_radius()
    }

    /// The distance between the two skins, which is negative where they overlap.
    pub(crate) fn gap_to(&self, other: &Self) -> f32 {
        (other.position - self.position).length() - self.swollen_radius() - other.swollen_radius()
    }

    /// Notes that it met the floor or another fruit at `speed`.
    pub(crate) fn knock(&mut self, speed: f32) {
        self.impact = self.impact.max(speed);
        if self.is_falling() {
            self.stage = Stage::Landing;
        }
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher
            .u64(self.id.0)
            .u8(self.tier.number())
            .u32(self.ticks_over_line)
            .bool(self.is_falling());
        let (at, velocity) = (self.position, self.velocity);
        hash_floats(hasher, [at.x, at.y, velocity.x, velocity.y, self.angle, self.spin]);
        hash_floats(hasher, [self.unripe]);
        if let Some(stone) = self.stone {
            hasher.u8(stone as u8);
        }
    }
}

/// Adds `values` with -0 as 0, since `min` and `max` may return either of the two.
pub(crate) fn hash_floats<const N: usize>(hasher: &mut Hasher, values: [f32; N]) {
    for value in values {
        hasher.f32(value + 0.0);
    }
}
