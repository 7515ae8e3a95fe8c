//! Everything that can be seen, as plain data for views and the bot.

mod hero;
mod quest;
mod read;
mod telegraph;

use std::sync::Arc;

pub use hero::{Hero, Wound};
pub use quest::{Fork, Prop, PropKind, Quest};
pub use telegraph::{Shape, Telegraph};

use crate::ground::Ground;
use crate::rulebook::Tile;
use crate::{
    Activity, Arms, Block, Floor, Guise, Id, Look, Name, Phase, Rarity, Shot, Team, Vector,
};

/// One tick of a run. Lists of things on the floor are in the order of their ids.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The floor's size, and its pillars, which change only from one room to the next.
    pub floor: Floor,
    pub(crate) ground: Arc<Ground>,
    /// The first hero, who stays in the scene at 0 health. `dash_in`, `wards`, `riposte_ready`,
    /// `offered` and `owned` are that hero's too.
    pub hero: Body,
    /// Every hero, in seat order.
    pub heroes: Vec<Hero>,
    /// The route and the room, in a quest.
    pub quest: Option<Quest>,
    /// Bombs in the air or on the floor. Each has a telegraph too.
    pub bombs: Vec<Bomb>,
    /// While a party is choosing, the ticks until the first card is taken for them.
    pub choice_ends_in: Option<u16>,
    /// The living enemies.
    pub enemies: Vec<Body>,
    /// Arrows and beams.
    pub projectiles: Vec<Projectile>,
    /// Where attacks are about to land.
    pub telegraphs: Vec<Telegraph>,
    /// Where enemies are about to arrive.
    pub marks: Vec<SpawnMark>,
    /// Where the run has got to.
    pub phase: Phase,
    /// Whether this tick moved nothing: hit-stop, or the choice of an upgrade.
    pub held: bool,
    /// The present wave, or a quest's room, counted from 1.
    pub wave: u32,
    /// The wave that wins the run, if any does.
    pub last_wave: Option<u32>,
    /// How many of this wave's enemies are not yet marked.
    pub waiting: u32,
    /// Enemies killed.
    pub kills: u32,
    /// Cuts landed in a row.
    pub combo: u32,
    /// What the combo multiplies a kill's score by.
    pub multiplier: u32,
    /// Ticks until the hero can dash, or `None` if these rules have no dash.
    pub dash_in: Option<u16>,
    /// Hits that the hero will still ignore in this wave.
    pub wards: u32,
    /// Whether the hero's next cut is a riposte.
    pub riposte_ready: bool,
    /// What can be chosen now: up to three, and none outside [`Phase::Choosing`].
    pub offered: Vec<Upgrade>,
    /// What has been taken, in order. One taken twice is here twice.
    pub owned: Vec<Upgrade>,
}

impl Scene {
    /// The heroes, then the enemies.
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.heroes.iter().map(|hero| &hero.body).chain(&self.enemies)
    }

    /// The walls inside the room.
    pub fn walls(&self) -> &[Block] {
        &self.ground.walls
    }

    /// Its pits.
    pub fn pits(&self) -> &[Block] {
        &self.ground.pits
    }

    /// The centre of each of its tiles of mud.
    pub fn mud(&self) -> impl Iterator<Item = Vector> {
        self.ground.tiles.iter().flat_map(|tiles| tiles.all_of(Tile::Mud))
    }
}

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

/// Something in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Projectile {
    /// Its own for the whole run. An arrow that is slashed back is a new one.
    pub id: Id,
    /// What it is.
    pub kind: ProjectileKind,
    /// Which art to use, if it is an arrow.
    pub look: Shot,
    /// Whose it is.
    pub team: Team,
    /// Its centre a tick ago.
    pub previous: Vector,
    /// Its centre.
    pub position: Vector,
    /// Its motion in a tick, which is never zero.
    pub velocity: Vector,
    /// Its size.
    pub radius: f32,
}

/// What a [`Projectile`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectileKind {
    /// An arrow.
    Arrow,
    /// A beam from the hero's sword.
    Beam,
}

/// Something thrown, which will burst where it lands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bomb {
    /// Its own for the whole run, and its telegraph's `body`.
    pub id: Id,
    /// Which art to use.
    pub look: Shot,
    /// Where it was thrown from.
    pub from: Vector,
    /// Where it bursts.
    pub to: Vector,
    /// From 0 when thrown to 1 as it bursts.
    pub fill: f32,
}

/// Where an enemy is about to arrive.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpawnMark {
    /// Its own for the whole run.
    pub id: Id,
    /// Its centre.
    pub position: Vector,
    /// The size of what is coming.
    pub radius: f32,
    /// From 0 when made to 1 on arrival.
    pub fill: f32,
}

/// An upgrade, or a weapon on offer, as the rules file words it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upgrade {
    /// What translations and reports know it by.
    pub id: Name,
    /// Its title.
    pub name: String,
    /// One line on what it does.
    pub description: String,
    /// The built-in upgrade whose picture it has.
    pub icon: Name,
    /// How rare it is.
    pub rarity: Rarity,
    /// What it looks like, if it is a weapon.
    pub arms: Option<Arms>,
}
