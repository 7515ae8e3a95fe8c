//! What happened in a tick, for sounds and effects.

use crate::{Id, Look, Name, Team, Vector};

/// Something that happened. `body` is who it happened to or who did it, and `at` is where.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// A blade went live. A `heavy` blow does more than the usual damage.
    Swing { body: Id, team: Team, heavy: bool },
    /// An enemy began to show an attack, or a barrel was lit.
    Warn { body: Id },
    /// Arrows or a beam were loosed.
    Shoot { body: Id, team: Team },
    /// An enemy was hit, by a blow that travelled along `direction`.
    Hit { body: Id, at: Vector, direction: Vector, damage: u32, heavy: bool },
    /// A burning enemy lost health.
    Burn { body: Id, at: Vector, damage: u32 },
    /// A shield, or the hero's ward, stopped a blow.
    Block { body: Id, at: Vector },
    /// A shield was shattered.
    ShieldBreak { body: Id, at: Vector },
    /// An arrow was slashed back.
    Deflect { at: Vector },
    /// A hero was hit, by a blow that travelled along `direction`.
    Hurt { at: Vector, direction: Vector, damage: u32 },
    /// A hero regained health, or got up.
    Heal { amount: u32 },
    /// An enemy died and gave `score`. It is no longer in the scene.
    Kill { body: Id, look: Look, at: Vector, radius: f32, score: u64 },
    /// A hero began a dash, or an enemy blinked away.
    Dash { at: Vector, direction: Vector },
    /// A blast covered a circle. One that hurts both sides, such as a bomb's, is the enemy's.
    Slam { at: Vector, radius: f32, team: Team },
    /// A rush ended against a wall or pillar, or a pot broke.
    Crash { body: Id, at: Vector },
    /// An enemy arrived on its mark, or from a blink.
    Spawn { body: Id, at: Vector },
    /// A wave or a quest's room, counted from 1, began.
    WaveStart { wave: u32 },
    /// Its last enemy died.
    WaveEnd { wave: u32 },
    /// An upgrade or a weapon was taken.
    Upgrade { id: Name },
}
