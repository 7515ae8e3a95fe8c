//! Everything that can be seen, as plain data for views and the bot.

mod body;
mod hero;
mod quest;
mod read;
mod telegraph;
mod upgrade;

use std::sync::Arc;

pub use body::{Blade, Body, Shield};
pub use hero::{Hero, Wound};
pub use quest::{Fork, Prop, PropKind, Quest};
pub use telegraph::{Shape, Telegraph};
pub use upgrade::Upgrade;

use crate::ground::Ground;
use crate::rulebook::Tile;
use crate::{Block, Floor, Id, Phase, Shot, Team, Vector};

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
