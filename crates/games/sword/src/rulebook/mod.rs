//! A rules file, as typed data. `rules/arena.toml` and `rules/quest.toml` explain each key.

mod check;
mod clip;
mod feat;
mod fighter;
mod floor;
mod guise;
mod handicap;
mod hazard;
mod quest;
mod room;
mod table;
mod upgrade;
mod wave;
mod weapon;

use serde::{Deserialize, Serialize};

pub(crate) use check::{Checked, Place};
pub(crate) use clip::{Cancel, Clip, Frame, Hitbox};
pub(crate) use feat::{FeatRule, VowRule};
pub(crate) use fighter::{Fighter, Moves, Recoil, Walk};
pub use floor::{Floor, Pillar};
pub use guise::{Arms, Guise, Look, Scenery, Shot};
pub(crate) use handicap::{Handicap, Handicaps, Together};
pub(crate) use hazard::{Explosion, Rhythm};
pub use quest::Reward;
pub(crate) use quest::{QuestRules, Region};
pub(crate) use room::{RoomMap, TILE, Tile};
pub use table::Name;
pub(crate) use table::{Key, Table};
pub use upgrade::Rarity;
pub(crate) use upgrade::{Perk, PerkTuning, UpgradeRule};
pub(crate) use wave::{Endless, Wave};
pub(crate) use weapon::WeaponRule;

/// The commented rules file of `arena` and `endless`: the one to copy and change.
pub const ARENA_RULES: &str = include_str!("../../rules/arena.toml");
/// The rules file of `classic`.
pub const CLASSIC_RULES: &str = include_str!("../../rules/classic.toml");

/// The commented rules file of `quest`.
pub const QUEST_RULES: &str = include_str!("../../rules/quest.toml");

/// The most heroes in a run.
pub const MAX_HEROES: u8 = 4;
/// The most enemies in a wave, counting those that they split into.
const MAX_ENEMIES: u32 = 20_000;
/// The same in a quest, where each has walls to be tried against and a way to find.
const MAX_ENEMIES_IN_ROOM: u32 = 500;
/// Nothing moves further in a tick, which bounds the steps that a sweep takes.
pub(crate) const MAX_SPEED: f32 = 200.0;
/// No body is smaller, so a sweep in steps of this length skips none.
pub(crate) const MIN_RADIUS: f32 = 4.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rulebook {
    pub(crate) floor: Floor,
    #[serde(default)]
    pub(crate) timing: Timing,
    #[serde(default)]
    pub(crate) difficulty: Handicaps,
    pub(crate) hero: Fighter,
    pub(crate) moves: Moves,
    #[serde(rename = "enemy")]
    pub(crate) enemies: Table<Fighter>,
    #[serde(rename = "clip")]
    pub(crate) clips: Table<Clip>,
    #[serde(rename = "wave", default)]
    pub(crate) waves: Vec<Wave>,
    #[serde(default)]
    pub(crate) endless: Endless,
    #[serde(default)]
    pub(crate) perks: PerkTuning,
    #[serde(rename = "upgrade", default)]
    pub(crate) upgrades: Table<UpgradeRule>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) together: Together,
    #[serde(rename = "weapon", default, skip_serializing_if = "is_default")]
    pub(crate) weapons: Table<WeaponRule>,
    #[serde(rename = "vow", default, skip_serializing_if = "is_default")]
    pub(crate) vows: Table<VowRule>,
    #[serde(rename = "feat", default, skip_serializing_if = "is_default")]
    pub(crate) feats: Table<FeatRule>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) quest: Option<QuestRules>,
    #[serde(rename = "room", default, skip_serializing_if = "is_default")]
    pub(crate) rooms: Table<RoomMap>,
}

impl Rulebook {
    pub(crate) fn most_enemies(&self) -> u32 {
        if self.quest.is_some() { MAX_ENEMIES_IN_ROOM } else { MAX_ENEMIES }
    }
}

/// Bests are kept by the rules' JSON, so a key that a release lacked is left out while it is unused.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Lengths of time, in ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Timing {
    pub(crate) hit_stop: u8,
    pub(crate) heavy_hit_stop: u8,
    pub(crate) buffer: u8,
    pub(crate) spawn_mark: u16,
    pub(crate) wave_pause: u16,
}
