//! The world as plain data.

use bevy_ecs::prelude::*;
use pentacade_core::Seed;

use super::animation::Reflexes;
use super::archive::{Archive, Entities};
use super::arrows::Homing;
use super::body::{Gait, Intent};
use super::brain::{Attacker, Chase, Creep, KeepAway};
use super::damage::Hits;
use super::hitbox::Blast;
use super::movement::{Bumped, Knockback};
use super::quest::{Beat, Clutter, Coin, Deeds, Footing, Journey, Spikes, Station, Trap, Vent};
use super::spawner::Spawns;
use super::{Animator, Arrow, Book, Burning, Chilled, Clock, Facing, Fallen, Fuse, Health, Hero};
use super::{Heroes, Hurtbox, Kind, Leap, Loadout, Mark, Outbox, Pad, Pose, Position, Previous};
use super::{Radius, Shield, Tally, Team, Terrain, Velocity, Waves, Weapon, Wielding, behaviours};

/// The whole state of a run of Sword.
#[derive(Clone)]
pub struct Snapshot {
    clock: Clock,
    waves: Waves,
    tally: Tally,
    spawns: Spawns,
    outbox: Outbox,
    journey: Journey,
    deeds: Deeds,
    entities: Entities,
    lets_go: bool,
}

impl Archive {
    pub(crate) fn new(world: &mut World) -> Self {
        let mut archive = Self::empty(world);
        macro_rules! keep {
            ($($Component:ty,)+) => { $(archive.keep::<$Component>(world);)+ };
        }
        // A new component goes here too, unless it is a behaviour. What most things have is first,
        // so that those which are restored pass through the same few archetypes.
        keep! {
            Position, Previous, Velocity, Radius, Team, Facing,
            Intent, Gait, Knockback, Bumped, Animator, Pose, Reflexes,
            Health, Hurtbox, Weapon, Footing,
            Hero, Pad, Loadout, Wielding, Fallen,
            Kind, Attacker, Chase, KeepAway, Creep, Shield, Leap, Burning, Chilled,
            Arrow, Homing, Mark, Blast, Fuse,
            Beat, Spikes, Vent, Trap, Clutter, Coin, Station,
        }
        behaviours::keep(&mut archive, world);
        archive
    }
}

impl Snapshot {
    pub(crate) fn of(world: &World, archive: &Archive) -> Self {
        Self {
            clock: world.resource::<Clock>().clone(),
            waves: world.resource::<Waves>().clone(),
            tally: world.resource::<Tally>().clone(),
            spawns: world.resource::<Spawns>().clone(),
            outbox: world.resource::<Outbox>().clone(),
            journey: world.resource::<Journey>().clone(),
            deeds: world.resource::<Deeds>().clone(),
            entities: archive.save(world),
            lets_go: false,
        }
    }

    pub(crate) fn restore(&self, world: &mut World, archive: &mut Archive) {
        let Self { clock, waves, tally, spawns, outbox, journey, deeds, entities, lets_go } = self;
        world.insert_resource(clock.clone());
        world.insert_resource(waves.clone());
        world.insert_resource(tally.clone());
        world.insert_resource(spawns.clone());
        world.insert_resource(outbox.clone());
        world.insert_resource(journey.clone());
        world.insert_resource(deeds.clone());
        // There are some only if X-ray has stopped in mid-tick.
        world.insert_resource(Hits::default());
        world.resource_scope(|world, mut ground: Mut<Terrain>| {
            let book = world.resource::<Book>();
            ground.enter(journey.room(book), book);
        });
        archive.restore(entities, world);
        Heroes::find(world);
        if *lets_go {
            world.query::<&mut Pad>().iter_mut(world).for_each(|mut pad| pad.release());
        }
    }

    /// The same fight with no button held, and with no trace of who arrives next, or where.
    pub(crate) fn for_a_trial(mut self) -> Self {
        self.lets_go = true;
        self.spawns.rng = Spawns::new(Seed(0)).rng;
        self.journey.rng = self.spawns.rng.clone();
        self.waves.waiting.sort_unstable_by_key(|kind| kind.number());
        self
    }
}
