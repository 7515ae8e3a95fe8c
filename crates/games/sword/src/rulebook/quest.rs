//! A quest: its regions, and what its doors lead to.

use std::collections::BTreeMap;

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use super::hazard::Hazards;
use super::wave::Broods;
use super::{Checked, Name, Place, Rarity, Rulebook, Scenery, TILE, Wave};

const MAX_REGIONS: usize = 16;

/// What lies behind a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reward {
    /// A fight, and a choice of upgrades.
    Upgrade = 0,
    /// A fight, and a choice that favours the upgrades of each hero's own weapon.
    Weapon = 1,
    /// A fight, and a heap of coins.
    Coins = 2,
    /// No fight, and wares to buy.
    Stall = 3,
    /// No fight, and health.
    Fountain = 4,
    /// A harder fight, and a chest of coins and rare upgrades.
    Chest = 5,
    /// The region's boss, and rare upgrades.
    Boss = 6,
}

impl Reward {
    /// Whether its room has no enemies.
    pub fn is_restful(self) -> bool {
        matches!(self, Self::Stall | Self::Fountain)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuestRules {
    /// How often each reward is dealt, against the others.
    pub(crate) doors: BTreeMap<Reward, u8>,
    /// The same of an offer's cards.
    pub(crate) odds: BTreeMap<Rarity, u8>,
    pub(crate) prices: BTreeMap<Rarity, u16>,
    pub(crate) heart: Heart,
    pub(crate) heap: u8,
    pub(crate) chest: Chest,
    pub(crate) fountain: u32,
    pub(crate) boss_heal: u32,
    #[serde(default)]
    pub(crate) hazards: Hazards,
    #[serde(rename = "region")]
    pub(crate) regions: Vec<Region>,
}

/// The heart that a stall sells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Heart {
    pub(crate) price: u16,
    pub(crate) heal: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chest {
    pub(crate) coins: u8,
    /// The share added to the number of its room's enemies, and to their health.
    pub(crate) harder: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Region {
    pub(crate) name: Name,
    #[serde(default)]
    pub(crate) look: Scenery,
    /// Its rooms before the boss's.
    pub(crate) length: u8,
    pub(crate) rooms: Vec<Name>,
    pub(crate) rest: Name,
    pub(crate) lair: Name,
    pub(crate) boss: Name,
    pub(crate) enemy_health: f32,
    /// The share that each room adds to the number of enemies.
    pub(crate) growth: f32,
    pub(crate) waves_a_room: u8,
    pub(crate) waves: Vec<Wave>,
}

impl QuestRules {
    pub(crate) fn room_count(&self) -> u32 {
        self.regions.iter().map(|region| u32::from(region.length) + 1).sum()
    }

    pub(super) fn check(&self, at: &Place, book: &Rulebook, broods: &Broods) -> Checked {
        let is_fight = |&(reward, &odds): &(&Reward, &u8)| odds > 0 && !reward.is_restful();
        if self.doors.contains_key(&Reward::Boss) || self.doors.iter().filter(is_fight).count() < 2
        {
            let cause = "needs two rewards that are fought for, and cannot have `boss`";
            return Err(InputError::at_key(at.key("doors"), cause));
        }
        let mut upgrades = book.upgrades.iter();
        if let Some((name, _)) = upgrades.find(|(_, it)| !self.prices.contains_key(&it.rarity)) {
            let cause = format!("has no price for the rarity of `{name}`");
            return Err(InputError::at_key(at.key("prices"), cause));
        }
        at.range("chest.harder", self.chest.harder, 0.0..=10.0)?;
        self.hazards.check(&at.key("hazards"))?;
        let at = at.key("region");
        at.count(self.regions.len(), MAX_REGIONS, "regions")?;
        let mut regions = self.regions.iter().enumerate();
        regions.try_for_each(|(index, region)| region.check(&at.item(index), book, broods))
    }
}

impl Region {
    fn check(&self, at: &Place, book: &Rulebook, broods: &Broods) -> Checked {
        at.range("length", self.length, 1..=50)?;
        at.range("enemy_health", self.enemy_health, 0.01..=100.0)?;
        at.range("growth", self.growth, 0.0..=1.0)?;
        at.range("waves_a_room", self.waves_a_room, 1..=20)?;
        at.key("rooms").count(self.rooms.len(), 256, "rooms")?;
        let room = |at: Place, name| book.rooms.require(at.to_string(), "room", name);
        for (index, name) in self.rooms.iter().enumerate() {
            room(at.key("rooms").item(index), name)?;
        }
        room(at.key("rest"), &self.rest)?.check_fits(&at.key("rest"), 1.5 * TILE)?;
        let boss = book.enemies.require(at.key("boss").to_string(), "enemy", &self.boss)?;
        room(at.key("lair"), &self.lair)?.check_fits(&at.key("lair"), boss.radius)?;
        at.key("waves").count(self.waves.len(), 256, "waves")?;
        for (index, wave) in self.waves.iter().enumerate() {
            wave.check(&at.key("waves").item(index), book, broods)?;
        }
        Ok(())
    }
}
