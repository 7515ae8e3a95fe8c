//! The world as plain data.

use bevy_ecs::prelude::*;
use pentacade_core::Seed;

use super::animation::Reflexes;
use super::arrows::Homing;
use super::body::{Gait, Intent};
use super::brain::{Attacker, Chase, Creep, KeepAway};
use super::entities;
use super::hitbox::Blast;
use super::movement::{Bumped, Knockback};
use super::quest::{Beat, Clutter, Coin, Deeds, Footing, Journey, Spikes, Station, Trap, Vent};
use super::spawner::Spawns;
use super::{Animator, Arrow, Behaviours, Burning, Chilled, Clock, Facing, Fallen, Fuse, Health};
use super::{Hero, Heroes, Hurtbox, Id, Kind, Leap, Loadout, Mark, Outbox, Pad, Pose, Position};
use super::{Previous, Radius, Shield, Tally, Team, Terrain, Velocity, Waves, Weapon, Wielding};

macro_rules! snapshot {
    (
        resources { $($resource:ident: $Resource:ty),+ $(,)? }
        components { $($component:ident: $Component:ty),+ $(,)? }
    ) => {
        /// The whole state of a run of Sword.
        #[derive(Clone)]
        pub struct Snapshot {
            $(pub(super) $resource: $Resource,)+
            pub(super) entities: Vec<Saved>,
        }

        #[derive(Clone)]
        pub(super) struct Saved {
            $(pub(super) $component: Option<$Component>,)+
            pub(super) behaviours: Behaviours,
        }

        impl Snapshot {
            pub(crate) fn of(world: &World) -> Self {
                let save = |(_, entity): (Id, EntityRef)| Saved {
                    $($component: entity.get::<$Component>().cloned(),)+
                    behaviours: Behaviours::of(&entity),
                };
                Self {
                    $($resource: world.resource::<$Resource>().clone(),)+
                    entities: entities(world).into_iter().map(save).collect(),
                }
            }

            pub(crate) fn restore(&self, world: &mut World) {
                $(world.insert_resource(self.$resource.clone());)+
                let stale: Vec<_> = entities(world).iter().map(|(_, entity)| entity.id()).collect();
                stale.into_iter().for_each(|entity| _ = world.despawn(entity));
                // Newest first, so that a system which leans on query order fails the first test
                // that restores a snapshot, and not some player's replay.
                for saved in self.entities.iter().rev() {
                    let mut entity = world.spawn_empty();
                    $(if let Some(component) = &saved.$component {
                        entity.insert(<$Component>::clone(component));
                    })+
                    saved.behaviours.restore(&mut entity);
                }
                world.clear_trackers();
                Heroes::find(world);
            }
        }
    };
}

// A new resource or component goes here too, unless it is a behaviour.
snapshot! {
    resources {
        clock: Clock, waves: Waves, tally: Tally, spawns: Spawns, outbox: Outbox, terrain: Terrain,
        journey: Journey, deeds: Deeds,
    }
    components {
        id: Id, team: Team, kind: Kind, hero: Hero, arrow: Arrow, mark: Mark, blast: Blast,
        position: Position, previous: Previous, velocity: Velocity, facing: Facing, radius: Radius,
        intent: Intent, gait: Gait, knockback: Knockback, bumped: Bumped,
        animator: Animator, pose: Pose, reflexes: Reflexes,
        health: Health, hurtbox: Hurtbox, weapon: Weapon, shield: Shield,
        chase: Chase, keep_away: KeepAway, creep: Creep, attacker: Attacker,
        burning: Burning, chilled: Chilled,
        pad: Pad, loadout: Loadout, wielding: Wielding, fallen: Fallen,
        homing: Homing, leap: Leap, fuse: Fuse, footing: Footing,
        beat: Beat, spikes: Spikes, vent: Vent, trap: Trap,
        clutter: Clutter, coin: Coin, station: Station,
    }
}

impl Snapshot {
    /// The same fight with no button held, and with no trace of who arrives next, or where.
    pub(crate) fn for_a_trial(mut self) -> Self {
        self.entities.iter_mut().flat_map(|saved| &mut saved.pad).for_each(Pad::release);
        self.spawns.rng = Spawns::new(Seed(0)).rng;
        self.journey.rng = self.spawns.rng.clone();
        self.waves.waiting.sort_unstable_by_key(|kind| kind.number());
        self
    }
}
