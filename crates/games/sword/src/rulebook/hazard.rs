//! What a room does to those in it.

use serde::{Deserialize, Serialize};

use super::fighter::MAX_HEALTH;
use super::{Checked, MAX_SPEED, Place};
use crate::Team;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Hazards {
    pub(crate) pit: Harm,
    pub(crate) spikes: Harm,
    pub(crate) spike_rhythm: Rhythm,
    pub(crate) barrel: Explosion,
    pub(crate) vent: Explosion,
    pub(crate) vent_rhythm: Rhythm,
    pub(crate) dart_speed: Option<f32>,
    pub(crate) dart_rhythm: Rhythm,
    /// The share of walking speed that mud takes.
    pub(crate) mud: f32,
}

/// Damage to each side. A hero's health is hearts and an enemy's is not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Harm {
    heroes: u32,
    enemies: u32,
}

impl Default for Harm {
    fn default() -> Self {
        Self { heroes: 1, enemies: 30 }
    }
}

impl Harm {
    /// `None` if it spares them.
    pub(crate) fn to(self, team: Team) -> Option<f32> {
        let damage = if team == Team::Hero { self.heroes } else { self.enemies };
        (damage > 0).then_some(damage as f32)
    }

    fn check(&self, at: &Place) -> Checked {
        at.range("heroes", self.heroes, 0..=MAX_HEALTH)?;
        at.range("enemies", self.enemies, 0..=MAX_HEALTH)
    }
}

/// A circle that is marked for `fuse` ticks, and then hurts both sides.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Explosion {
    pub(crate) radius: f32,
    pub(crate) fuse: u16,
    pub(crate) harm: Harm,
}

impl Default for Explosion {
    fn default() -> Self {
        Self { radius: 80.0, fuse: 60, harm: Harm::default() }
    }
}

impl Explosion {
    pub(crate) fn check(&self, at: &Place) -> Checked {
        at.range("radius", self.radius, 1.0..=2000.0)?;
        at.range("fuse", self.fuse, 1..=600)?;
        self.harm.check(&at.key("harm"))
    }
}

/// The ticks that a trap spends quiet, then warning, then live, again and again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rhythm {
    pub(crate) rest: u16,
    pub(crate) warn: u16,
    pub(crate) live: u16,
}

impl Default for Rhythm {
    fn default() -> Self {
        Self { rest: 180, warn: 40, live: 1 }
    }
}

impl Rhythm {
    fn check(&self, at: &Place) -> Checked {
        at.range("rest", self.rest, 1..=3600)?;
        at.range("warn", self.warn, 0..=3600)?;
        at.range("live", self.live, 1..=3600)
    }
}

impl Hazards {
    pub(crate) fn dart_speed(&self) -> f32 {
        self.dart_speed.unwrap_or(8.0)
    }

    pub(super) fn check(&self, at: &Place) -> Checked {
        self.pit.check(&at.key("pit"))?;
        self.spikes.check(&at.key("spikes"))?;
        self.spike_rhythm.check(&at.key("spike_rhythm"))?;
        self.barrel.check(&at.key("barrel"))?;
        self.vent.check(&at.key("vent"))?;
        self.vent_rhythm.check(&at.key("vent_rhythm"))?;
        at.range("dart_speed", self.dart_speed(), 1.0..=MAX_SPEED)?;
        self.dart_rhythm.check(&at.key("dart_rhythm"))?;
        at.range("mud", self.mud, 0.0..=0.9)
    }
}
