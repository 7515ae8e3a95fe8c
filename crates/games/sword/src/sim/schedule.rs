//! Every system, in the order that a tick runs them. A run gets only those that its rules need.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::SingleThreadedExecutor;
use pentacade_core::Seed;

use super::quest::{coins, course, deeds, pits, props, rooms, stations, traps};
use super::{Book, animation, arrows, behaviours, brain, crowd, damage, death, edges, effort};
use super::{fallen, fuses, hero, hitbox, is_running, keep_time, leap, movement, perks, shield};
use super::{spawn, status, upgrades, waves, weapons, witness};

/// The parts of a tick in which the fight moves, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// Pads and brains fill each body's `Intent`. What follows cannot tell which did.
    Decide,
    /// Behaviours change what enemies intend.
    Behave,
    /// Intent becomes a pose and a velocity.
    Act,
    /// The room changes that velocity.
    Tread,
    Move,
    /// Blades, arrows and blasts list their hits.
    Strike,
    /// The room lists its own.
    Endanger,
    /// Shields and perks change the hits, and what is left lands.
    Land,
    /// Behaviours answer the hits that landed.
    React,
    /// The cost is counted, and the dead are buried.
    Reckon,
    /// Waves and rooms end and begin.
    Progress,
    /// Enemies arrive.
    Arrive,
}

/// All of the steps, which hit-stop and a choice hold still.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Fight;

pub(crate) fn schedule(book: &Book) -> Schedule {
    use Step::*;
    let mut schedule = Schedule::default();
    // The default executor depends on features that any other crate in the build can turn on.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets(Fight.run_if(is_running)).configure_sets(
        (Decide, Behave, Act, Tread, Move, Strike, Endanger, Land, React, Reckon, Progress, Arrive)
            .chain()
            .in_set(Fight),
    );
    let always = (effort::count_entities, movement::remember, upgrades::choose, keep_time);
    schedule.add_systems(always.chain().before(Fight));
    add_fight(&mut schedule);
    behaviours::add_systems(&mut schedule, book);
    if book.is_together() {
        let raising = (fallen::fall, fallen::raise).chain();
        schedule.add_systems(raising.after(death::bury).in_set(Reckon));
    }
    if book.quest.is_some() {
        add_quest(&mut schedule);
    } else {
        schedule.add_systems((waves::judge, waves::advance).chain().in_set(Progress));
    }
    schedule
}

fn add_fight(schedule: &mut Schedule) {
    let heroes = (hero::decide, weapons::charge).chain();
    let enemies = (brain::chase, brain::keep_away, brain::creep, brain::attack).chain();
    let poses = (status::chill, animation::start, animation::turn, animation::pose).chain();
    let dashes = (perks::cut_while_dashing, perks::end_dash, perks::throw_beam).chain();
    let shots = (arrows::shoot, fuses::lob, arrows::home, arrows::fly, arrows::deflect).chain();
    let blows = (hitbox::strike, hitbox::blast, arrows::hit, fuses::burst).chain();
    let guards = (damage::sort, witness::note, shield::block).chain();
    let boons = (perks::sharpen, edges::add, perks::ward).chain();
    let landing = (damage::recover, damage::land, status::afflict, perks::thorns).chain();
    schedule.add_systems((
        (heroes, enemies).chain().in_set(Step::Decide),
        (poses, movement::walk, crowd::spread, leap::soar).chain().in_set(Step::Act),
        (movement::travel, movement::crash).chain().in_set(Step::Move),
        (dashes, shots, blows, perks::wall_slam, status::burn).chain().in_set(Step::Strike),
        (guards, boons, landing).chain().in_set(Step::Land),
        (death::count_combo, damage::forget, perks::revive, death::bury)
            .chain()
            .in_set(Step::Reckon),
        (spawn::land, spawn::mark).chain().in_set(Step::Arrive),
    ));
}

fn add_quest(schedule: &mut Schedule) {
    let traps = (traps::keep_time, traps::spike, traps::vent, traps::shoot).chain();
    let onward = (stations::work, rooms::leave, rooms::furnish).chain();
    schedule.add_systems((
        (pits::lift, props::wade, props::obstruct).chain().in_set(Step::Tread),
        (pits::fall, traps, props::smash).chain().in_set(Step::Endanger),
        (deeds::note, coins::drop).chain().before(death::count_combo).in_set(Step::Reckon),
        (course::judge, course::deal, coins::gather, onward).chain().in_set(Step::Progress),
    ));
}

/// Puts the heroes, and whatever is there before the first tick, on the floor.
pub(super) fn set_stage(world: &mut World, seed: Seed) {
    const READY: &str = "its resources were just inserted";
    world.run_system_cached_with(spawn::heroes, seed).expect(READY);
    if world.resource::<Book>().quest.is_some() {
        world.run_system_cached(rooms::leave).expect(READY);
        world.run_system_cached(rooms::furnish).expect(READY);
        world.run_system_cached(weapons::offer).expect(READY);
    } else {
        world.run_system_cached(spawn::first_wave).expect(READY);
    }
}
