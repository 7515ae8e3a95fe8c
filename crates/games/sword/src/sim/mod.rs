//! The rules, as systems on a `bevy_ecs` world. `schedule.rs` lists them in order.
//!
//! A query's order is not promised, and does change when a snapshot is restored. So a system either
//! treats each entity on its own, or goes through them [`by_id`].

mod animation;
mod archive;
mod arrows;
mod behaviours;
mod body;
mod book;
mod brain;
mod crowd;
mod cues;
mod damage;
mod death;
mod edges;
mod effort;
mod fallen;
mod figure;
mod fuses;
mod hash;
mod hero;
mod hitbox;
mod leap;
mod lineup;
mod loadout;
mod movement;
mod nearby;
mod pad;
mod party;
mod perks;
pub(crate) mod quest;
mod schedule;
mod shield;
mod snapshot;
mod spawn;
mod spawner;
mod status;
mod terrain;
mod upgrades;
mod waves;
mod weapons;
mod witness;
mod xray;

use bevy_ecs::prelude::*;
use pentacade_core::{InputError, Seed};

pub use animation::Activity;
pub(crate) use animation::{Animator, Pose};
pub(crate) use archive::Archive;
pub(crate) use arrows::Arrow;
pub(crate) use behaviours::{Behaviours, Flying, Mend, Rage};
pub(crate) use body::{Facing, Health, Kind, Position, Previous, Radius, Velocity};
pub use body::{Id, Team};
pub(crate) use book::Book;
pub use damage::Cause;
pub(crate) use damage::Hurtbox;
pub(crate) use death::Tally;
pub(crate) use effort::Effort;
pub(crate) use fallen::Fallen;
pub(crate) use fuses::Fuse;
pub(crate) use hash::hash;
pub(crate) use hero::{Hero, Heroes};
pub(crate) use hitbox::Weapon;
pub(crate) use leap::Leap;
pub(crate) use lineup::Lineup;
pub(crate) use loadout::{Card, Loadout};
pub(crate) use pad::Pad;
pub(crate) use schedule::lineup;
pub(crate) use shield::Shield;
pub use snapshot::Snapshot;
pub(crate) use spawn::Mark;
pub(crate) use status::{Burning, Chilled};
pub(crate) use terrain::Terrain;
pub use waves::Phase;
pub(crate) use waves::Waves;
pub(crate) use weapons::Wielding;
pub(crate) use witness::{Blow, Witness};
pub(crate) use xray::Instruments;

use crate::{Event, Rules};

/// The world at tick 0.
pub(crate) fn world(rules: &Rules, seed: Seed, revision: u16) -> Result<World, InputError> {
    let book = Book::new(rules, revision)?;
    let mut world = World::new();
    world.insert_resource(Terrain::of_arena(&book));
    world.insert_resource(Waves::new(&book, seed));
    world.insert_resource(spawner::Spawns::new(seed));
    world.insert_resource(quest::Journey::new(&book, seed));
    world.insert_resource(book);
    world.insert_resource(Effort::up_to(u64::MAX));
    world.init_resource::<Clock>();
    world.init_resource::<Tally>();
    world.init_resource::<Outbox>();
    world.init_resource::<Heroes>();
    world.init_resource::<damage::Hits>();
    world.init_resource::<quest::Deeds>();
    world.init_resource::<Witness>();
    schedule::set_stage(&mut world, seed);
    Heroes::find(&mut world);
    Ok(world)
}

/// The events that the caller has not yet been given.
#[derive(Resource, Clone, Default)]
pub(crate) struct Outbox(pub(crate) Vec<Event>);

impl Outbox {
    fn healed(&mut self, amount: u32) {
        self.0.extend((amount > 0).then_some(Event::Heal { amount }));
    }
}

/// Whether the fight moves this tick. It holds still after a hit, and while an upgrade is chosen.
#[derive(Resource, Clone, Default)]
pub(crate) struct Clock {
    hit_stop: u8,
    pub(crate) held: bool,
}

impl Clock {
    /// Stops do not add up, or a swing through a crowd would hang the game.
    fn stop_for(&mut self, ticks: u8) {
        self.hit_stop = self.hit_stop.max(ticks);
    }
}

fn keep_time(mut clock: ResMut<Clock>, waves: Res<Waves>) {
    clock.held = clock.hit_stop > 0 || waves.phase == Phase::Choosing;
    clock.hit_stop = clock.hit_stop.saturating_sub(1);
}

fn is_running(clock: Res<Clock>) -> bool {
    !clock.held
}

/// A query's rows in the order that their entities were spawned.
fn by_id<'a, T>(rows: impl IntoIterator<Item = (&'a Id, T)>) -> Vec<(Id, T)> {
    let mut rows: Vec<_> = rows.into_iter().map(|(&id, row)| (id, row)).collect();
    rows.sort_unstable_by_key(|row| row.0);
    rows
}

/// Everything on the floor, in the order that they were spawned.
pub(crate) fn entities(world: &World) -> Vec<(Id, EntityRef<'_>)> {
    by_id(world.iter_entities().filter_map(|entity| Some((entity.get::<Id>()?, entity))))
}
