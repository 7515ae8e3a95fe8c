//! What is seen of a quest: the way so far and just ahead, and what stands in the room.

use bevy_ecs::prelude::*;

use super::Upgrade;
use crate::ground::CLUTTER_RADIUS;
use crate::rulebook::TILE;
use crate::sim::quest::{Beat, Clutter, Coin, Journey, Service, Spikes, Station, Stop, Trap, Vent};
use crate::sim::{Book, Fuse, Position, Previous, Terrain, Waves};
use crate::{Guise, Id, Name, Reward, Scenery, Vector};

/// How many rooms ahead the route is shown.
const FORESIGHT: usize = 2;

/// Where a quest has got to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quest {
    /// The region's name in the rules file.
    pub region: Name,
    /// Its place among the regions, from 0.
    pub region_index: usize,
    /// Its tiles and music.
    pub scenery: Scenery,
    /// Its boss's name in the rules file, and art.
    pub boss: (Name, Guise),
    /// This room, counted from 1 within the region.
    pub room: u32,
    /// The region's rooms. The last is the boss's.
    pub rooms: u32,
    /// The region's doors, from its first room to two past this one.
    pub route: Vec<Fork>,
    /// What this room gives.
    pub reward: Reward,
    /// Where its boss, chest, fountain or stall stands.
    pub prize: Vector,
    /// Its waves that have yet to begin.
    pub waves_left: u8,
    /// The party's coins.
    pub coins: u32,
    /// The vows that were taken.
    pub vows: Vec<Name>,
    /// What stands or lies in the room, in the order of their ids.
    pub props: Vec<Prop>,
}

/// The doors into one room of the route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fork {
    /// One or two, from the left.
    pub doors: Vec<Reward>,
    /// The one that was taken, once one has been.
    pub taken: Option<usize>,
}

/// Something in a room that is neither a body nor in flight.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prop {
    /// Its own for the whole run.
    pub id: Id,
    /// What it is.
    pub kind: PropKind,
    /// Its centre a tick ago.
    pub previous: Vector,
    /// Its centre.
    pub position: Vector,
    /// How near a hero's centre must be to use it; or half its width.
    pub radius: f32,
    /// From 0 to 1: how near it is to being used, or to going off.
    pub fill: f32,
}

/// What a [`Prop`] is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum PropKind {
    /// The way to a room with this `reward`. It opens when the fight is over.
    Door { reward: Reward, is_open: bool },
    /// A chest, until it `is_spent`.
    Chest { is_spent: bool },
    /// A fountain, likewise.
    Fountain { is_spent: bool },
    /// What a stall has not yet sold: an `upgrade`, or without one a heart.
    Ware { upgrade: Option<Upgrade>, price: u32 },
    /// A tile of spikes, which hurt whoever has its centre on it while they are up. While they
    /// warn, they rise in `due` ticks.
    Spikes { is_up: bool, due: Option<u32> },
    /// A vent. Each of its blasts has a telegraph.
    Vent,
    /// A piece of wall that shoots darts along `direction`. Each has a telegraph.
    Trap { direction: Vector },
    /// A barrel. Once it `is_lit` it has a telegraph.
    Barrel { is_lit: bool },
    /// A pot.
    Pot,
    /// A coin.
    Coin,
}

impl Quest {
    pub(super) fn of(world: &World, props: Vec<Prop>) -> Option<Self> {
        let (book, journey) = (world.resource::<Book>(), world.resource::<Journey>());
        book.quest.as_ref()?;
        let (stop, region) = (journey.stop(), journey.region(book));
        let fork = |(place, stop): (usize, &Stop)| Fork {
            doors: stop.doors.clone(),
            taken: journey.taken.get(place).map(|&door| door.into()),
        };
        let known = journey.stops.iter().enumerate().take(journey.taken.len() + FORESIGHT);
        Some(Self {
            region: region.name.clone(),
            region_index: stop.region,
            scenery: region.look,
            boss: (region.boss.clone(), book.enemies[book.enemies.key(&region.boss)].look),
            room: u32::from(stop.depth) + 1,
            rooms: u32::from(region.length) + 1,
            route: known.filter(|(_, it)| it.region == stop.region).map(fork).collect(),
            reward: journey.reward(),
            prize: world.resource::<Terrain>().prize,
            waves_left: journey.waves_left,
            coins: journey.coins(),
            vows: book.vows_taken.clone(),
            props,
        })
    }
}

pub(super) fn prop(id: Id, entity: &EntityRef, world: &World) -> Option<Prop> {
    let warning = entity.get::<Beat>().and_then(Beat::warning);
    let (mut radius, mut fill) = (TILE / 2.0, warning.map_or(0.0, |warning| warning.0));
    let kind = if let Some(&Station { service, stood, is_spent }) = entity.get() {
        let (book, journey) = (world.resource::<Book>(), world.resource::<Journey>());
        (radius, fill) = (service.reach(), f32::from(stood) / f32::from(service.ticks(book)));
        match service {
            Service::Door(door) => PropKind::Door {
                reward: journey.stops[journey.taken.len()].doors[usize::from(door)],
                is_open: world.resource::<Waves>().is_cleared(),
            },
            Service::Chest => PropKind::Chest { is_spent },
            Service::Fountain => PropKind::Fountain { is_spent },
            _ if is_spent => return None,
            Service::Ware { upgrade, price } => {
                PropKind::Ware { upgrade: Some(Upgrade::of(upgrade, book)), price }
            }
            Service::Heart { price } => PropKind::Ware { upgrade: None, price },
        }
    } else if let Some(clutter) = entity.get::<Clutter>() {
        radius = CLUTTER_RADIUS;
        match clutter {
            Clutter::Pot => PropKind::Pot,
            Clutter::Barrel => PropKind::Barrel { is_lit: entity.contains::<Fuse>() },
        }
    } else if entity.contains::<Spikes>() {
        PropKind::Spikes {
            is_up: entity.get::<Beat>()?.is_live(),
            due: warning.map(|warning| warning.1),
        }
    } else if let Some(&Trap(direction)) = entity.get() {
        PropKind::Trap { direction }
    } else if entity.contains::<Vent>() {
        PropKind::Vent
    } else {
        entity.contains::<Coin>().then_some(PropKind::Coin)?
    };
    let position = entity.get::<Position>()?.0;
    let previous = entity.get::<Previous>().map_or(position, |previous| previous.0);
    Some(Prop { id, kind, previous, position, radius, fill })
}
