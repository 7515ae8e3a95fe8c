//! How the bot handles each weapon: what a player learns in a minute with it.

use super::Sight;
use crate::Arms;

/// Distances are between the edges of two bodies, and times are in ticks.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) reach: f32,
    /// Where it likes to stand.
    pub(super) stand: f32,
    /// How long a blow leaves it unable to get away.
    pub(super) commitment: u32,
    pub(super) is_stopped_by_shields: bool,
    /// Whether it would rather charge than go on with a combo.
    pub(super) is_patient: bool,
    /// `None` without a weapon, as in the arena.
    pub(super) held: Option<Held>,
}

#[derive(Clone, Copy)]
pub(super) struct Held {
    pub(super) reach: f32,
    pub(super) commitment: u32,
}

/// How far it trusts its aim with something thrown.
const THROW: f32 = 420.0;
const HELD_UPGRADES: [&str; 5] =
    ["heavy-hand", "deep-breath", "javelin", "meteor", "fan-of-knives"];

impl Style {
    pub(super) fn of(sight: Sight) -> Self {
        let body = &sight.hero.body;
        let blade = body.blade.map_or(0.0, |blade| blade.hilt.distance(blade.tip) - blade.thrust);
        let held = |reach, commitment| Held { reach, commitment };
        let (reach, share, commitment, held) = match body.arms {
            Arms::Sword => (blade, 0.6, 16, held(blade + 15.0, 20)),
            Arms::Spear if sight.owns("javelin") => (blade + 45.0, 0.75, 16, held(THROW, 12)),
            Arms::Spear => (blade + 45.0, 0.75, 16, held(blade + 150.0, 22)),
            Arms::Hammer if sight.owns("meteor") => (90.0, 0.6, 22, held(170.0, 4)),
            Arms::Hammer => (90.0, 0.6, 22, held(140.0, 20)),
            Arms::Daggers => (blade + 5.0, 0.5, 12, held(THROW, 10)),
        };
        Self {
            reach,
            stand: reach * share,
            commitment,
            is_stopped_by_shields: body.arms != Arms::Hammer,
            is_patient: HELD_UPGRADES.iter().any(|upgrade| sight.owns(upgrade)),
            held: sight.hero.weapon.as_ref().map(|_| held),
        }
    }
}
