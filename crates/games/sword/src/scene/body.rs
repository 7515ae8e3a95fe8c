//! What is seen of a hero or an enemy.

use crate::{Activity, Arms, Guise, Id, Look, Name, Vector};

/// A hero or an enemy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Its own for the whole run.
    pub id: Id,
    /// Its name in the rules file, or `hero`.
    pub kind: Name,
    /// Which art to use.
    pub guise: Guise,
    /// The nearest to that among the arena's figures.
    pub look: Look,
    /// What its blade looks like.
    pub arms: Arms,
    /// Its centre a tick ago.
    pub previous: Vector,
    /// Its centre.
    pub position: Vector,
    /// Its size at a `scale` of 1.
    pub radius: f32,
    /// How much its clip swells or shrinks it.
    pub scale: f32,
    /// The unit vector that it looks along.
    pub facing: Vector,
    /// Health left. In the arena, each of the hero's is a heart.
    pub health: u32,
    /// Health when unhurt.
    pub max_health: u32,
    /// What it is doing: dashing and being stunned are among these.
    pub activity: Activity,
    /// 1 when just hit, falling to 0.
    pub flash: f32,
    /// Its sword, if it has one.
    pub blade: Option<Blade>,
    /// Its shield, if it has one.
    pub shield: Option<Shield>,
    /// Whether it hurts to touch: in a hop or a rush.
    pub ramming: bool,
    /// Whether no hit can land on it.
    pub invulnerable: bool,
    /// Whether it is on fire.
    pub burning: bool,
    /// Whether it is slowed.
    pub chilled: bool,
    /// Whether it is under the floor.
    pub buried: bool,
    /// Whether it flies.
    pub flying: bool,
    /// How high it is in a leap, from 0 to 1.
    pub height: f32,
    /// Whether being hurt has made it quicker.
    pub enraged: bool,
    /// The enemy that it is healing.
    pub mending: Option<Id>,
}

/// A sword.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blade {
    /// Where it starts, on the body's edge.
    pub hilt: Vector,
    /// Where it ends.
    pub tip: Vector,
    /// Whether it cuts.
    pub live: bool,
    /// The degrees that it turned during this tick, anticlockwise.
    pub turned: f32,
    /// The degrees that it has turned since it went live: the length of its trail.
    pub swept: f32,
    /// How much of its length is a thrust, beyond what it has at rest.
    pub thrust: f32,
}

/// A shield, centred on the way that its body faces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shield {
    /// How wide it is, in degrees.
    pub arc: f32,
    /// Whether it blocks now.
    pub raised: bool,
}
