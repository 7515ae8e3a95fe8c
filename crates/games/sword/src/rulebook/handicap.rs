//! What difficulties, vows and more heroes change.

use serde::{Deserialize, Serialize};

use super::{Checked, Place, is_default};
use crate::Difficulty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Handicaps {
    easy: Handicap,
    normal: Handicap,
    hard: Handicap,
}

impl Handicaps {
    pub(crate) fn at(&self, difficulty: Difficulty) -> Handicap {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Normal => self.normal,
            Difficulty::Hard => self.hard,
        }
    }

    pub(super) fn check(&self, at: &Place) -> Checked {
        let rows = [("easy", self.easy), ("normal", self.normal), ("hard", self.hard)];
        rows.iter().try_for_each(|(name, handicap)| handicap.check(&at.key(name)))
    }
}

/// What a difficulty or a vow changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Handicap {
    pub(crate) health: i16,
    pub(crate) heal: u16,
    pub(crate) enemy_health: f32,
    pub(crate) enemy_rest: f32,
    /// These three are shares added: to a quest's waves, to a stall's prices and to the score.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) more_enemies: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) dearer: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) more_score: f32,
}

impl Default for Handicap {
    fn default() -> Self {
        Self {
            health: 0,
            heal: 0,
            enemy_health: 1.0,
            enemy_rest: 1.0,
            more_enemies: 0.0,
            dearer: 0.0,
            more_score: 0.0,
        }
    }
}

impl Handicap {
    /// Both at once.
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            health: self.health.saturating_add(other.health),
            heal: self.heal.saturating_add(other.heal),
            enemy_health: (self.enemy_health * other.enemy_health).min(1e4),
            enemy_rest: (self.enemy_rest * other.enemy_rest).min(1e4),
            more_enemies: self.more_enemies + other.more_enemies,
            dearer: self.dearer + other.dearer,
            more_score: self.more_score + other.more_score,
        }
    }

    pub(super) fn check(&self, at: &Place) -> Checked {
        at.range("enemy_health", self.enemy_health, 0.01..=100.0)?;
        at.range("enemy_rest", self.enemy_rest, 0.0..=100.0)?;
        at.range("more_enemies", self.more_enemies, -0.5..=10.0)?;
        at.range("dearer", self.dearer, -0.5..=10.0)?;
        at.range("more_score", self.more_score, -0.5..=10.0)
    }
}

/// The rules of a run with several heroes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Together {
    /// The shares added for each hero after the first.
    enemy_health: f32,
    more_enemies: f32,
    pub(crate) raise_within: f32,
    pub(crate) raise_ticks: u16,
    pub(crate) raise_health: u32,
    pub(crate) choice_ticks: u16,
}

impl Default for Together {
    fn default() -> Self {
        Self {
            enemy_health: 0.6,
            more_enemies: 0.2,
            raise_within: 80.0,
            raise_ticks: 120,
            raise_health: 2,
            choice_ticks: 2700,
        }
    }
}

impl Together {
    pub(crate) fn handicap(&self, heroes: u8) -> Handicap {
        let others = f32::from(heroes - 1);
        Handicap {
            enemy_health: 1.0 + self.enemy_health * others,
            more_enemies: self.more_enemies * others,
            ..Handicap::default()
        }
    }

    pub(super) fn check(&self, at: &Place) -> Checked {
        at.range("enemy_health", self.enemy_health, 0.0..=10.0)?;
        at.range("more_enemies", self.more_enemies, 0.0..=10.0)?;
        at.range("raise_within", self.raise_within, 1.0..=2000.0)?;
        at.range("raise_ticks", self.raise_ticks, 1..=3600)?;
        at.range("raise_health", self.raise_health, 1..=1_000_000)?;
        at.range("choice_ticks", self.choice_ticks, 1..=36_000)
    }
}
