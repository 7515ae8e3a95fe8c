//! Every system, in the order that a tick runs them. A run gets only those that its rules need.
//!
//! `if_any` and `on` say when a system has anything to do, so that a tick can pass over it.

use bevy_ecs::prelude::*;
use pentacade_core::Seed;

use super::arrows::Homing;
use super::brain::{Attacker, Chase, Creep, KeepAway};
use super::hitbox::Blast;
use super::lineup::{Lineup, Turns};
use super::quest::{Beat, Clutter, Coin, Spikes, Trap, Vent};
use super::quest::{coins, course, deeds, pits, props, rooms, stations, traps};
use super::spawner::Body;
use super::{Arrow, Book, Burning, Chilled, Fallen, Fuse, Mark, Wielding};
use super::{animation, arrows, behaviours, brain, crowd, cues, damage, death, edges, effort};
use super::{fallen, fuses, hero, hitbox, keep_time, leap, movement, perks, shield};
use super::{spawn, status, upgrades, waves, weapons, witness};

/// The parts of a tick in which the fight moves, in order.
#[derive(Clone, Copy, PartialEq)]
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

pub(crate) fn lineup(book: &Book) -> Lineup {
    use Step::*;
    let (mut always, mut fight) = (Turns::default(), Turns::default());
    always.add(effort::count_entities).add(movement::remember).add(upgrades::choose).add(keep_time);
    for step in
        [Decide, Behave, Act, Tread, Move, Strike, Endanger, Land, React, Reckon, Progress, Arrive]
    {
        if book.quest.is_some() {
            add_quest(&mut fight, step);
        }
        add_fight(&mut fight, step, book);
        behaviours::add_systems(&mut fight, step, book);
    }
    Lineup::new(always, fight)
}

fn add_fight(turns: &mut Turns, step: Step, book: &Book) {
    match step {
        Step::Decide => {
            turns.add(hero::decide);
            turns.add(weapons::charge).if_any::<Wielding>();
            turns.add(brain::chase).if_any::<Chase>();
            turns.add(brain::keep_away).if_any::<KeepAway>();
            turns.add(brain::creep).if_any::<Creep>();
            turns.add(brain::attack).if_any::<Attacker>();
        }
        Step::Act => {
            turns.add(status::chill).if_any::<Chilled>();
            turns.add(animation::start);
            turns.add(animation::turn);
            turns.add(animation::pose);
            turns.add(movement::walk);
            turns.add(crowd::spread);
            turns.add(leap::soar).after_look(cues::of_bodies).on(|cues| cues.leap);
        }
        Step::Move => {
            turns.add(movement::travel);
            turns.add(movement::crash).on(|cues| cues.rush);
        }
        Step::Strike => {
            turns.add(perks::cut_while_dashing).on(|cues| cues.dash);
            turns.add(perks::end_dash).on(|cues| cues.dash);
            turns.add(perks::throw_beam).on(|cues| cues.cut);
            turns.add(arrows::shoot).on(|cues| cues.shot);
            turns.add(fuses::lob).on(|cues| cues.shot);
            turns.add(arrows::home).if_any::<Homing>();
            turns.add(arrows::fly).if_any::<Arrow>();
            turns.add(arrows::deflect).if_any::<Arrow>().on(|cues| cues.cut);
            turns.add(hitbox::strike).on(|cues| cues.blow);
            turns.add(hitbox::blast).if_any::<Blast>();
            turns.add(arrows::hit).if_any::<Arrow>();
            turns.add(fuses::burst).if_any::<Fuse>();
            turns.add(perks::wall_slam).on(|cues| cues.shove);
            turns.add(status::burn).if_any::<Burning>();
        }
        Step::Land => {
            turns.add(damage::sort).after_look(cues::of_hits).on(|cues| cues.hit);
            turns.add(witness::note).on(|cues| cues.news);
            turns.add(shield::block).on(|cues| cues.hit);
            turns.add(perks::sharpen).on(|cues| cues.hit);
            turns.add(edges::add).on(|cues| cues.hit);
            turns.add(perks::ward).on(|cues| cues.hit);
            turns.add(damage::recover);
            turns.add(damage::land).on(|cues| cues.hit);
            turns.add(status::afflict).on(|cues| cues.hit);
            turns.add(perks::thorns).on(|cues| cues.hit);
        }
        Step::Reckon => {
            turns.add(death::count_combo);
            turns.add(damage::forget).on(|cues| cues.hit);
            turns.add(perks::revive).on(|cues| cues.death);
            turns.add(death::bury).on(|cues| cues.death);
            if book.is_together() {
                turns.add(fallen::fall).on(|cues| cues.death);
                turns.add(fallen::raise).if_any::<Fallen>();
            }
        }
        Step::Progress if book.quest.is_none() => {
            turns.add(waves::judge).on(|cues| cues.death || !cues.enemy);
            turns.add(waves::advance).after_look(cues::of_waves).on(|cues| cues.lull);
        }
        Step::Arrive => {
            turns.add(spawn::land).if_any::<Mark>();
            turns.add(spawn::mark).on(|cues| cues.queue);
        }
        _ => {}
    }
}

/// These come first in their steps.
fn add_quest(turns: &mut Turns, step: Step) {
    match step {
        Step::Tread => {
            turns.add(pits::lift);
            turns.add(props::wade);
            turns.add(props::obstruct).if_any::<Clutter>();
        }
        Step::Endanger => {
            turns.add(pits::fall);
            turns.add(traps::keep_time).if_any::<Beat>();
            turns.add(traps::spike).if_any::<Spikes>();
            turns.add(traps::vent).if_any::<Vent>();
            turns.add(traps::shoot).if_any::<Trap>();
            turns.add(props::smash).if_any::<Clutter>();
        }
        Step::Reckon => {
            turns.add(deeds::note);
            turns.add(coins::drop).on(|cues| cues.death);
        }
        Step::Progress => {
            turns.add(course::judge);
            turns.add(course::deal).after_look(cues::of_waves).on(|cues| cues.lull);
            turns.add(coins::gather).if_any::<Coin>();
            turns.add(stations::work).on(|cues| cues.lull);
            turns.add(rooms::leave).on(|cues| cues.lull);
            turns.add(rooms::furnish).on(|cues| cues.lull);
        }
        _ => {}
    }
}

/// Puts the heroes, and whatever is there before the first tick, on the floor.
pub(super) fn set_stage(world: &mut World, seed: Seed) {
    const READY: &str = "its resources were just inserted";
    // X-ray lists components in the order that they were registered.
    world.register_bundle::<Body>();
    world.run_system_cached_with(spawn::heroes, seed).expect(READY);
    if world.resource::<Book>().quest.is_some() {
        world.run_system_cached(rooms::leave).expect(READY);
        world.run_system_cached(rooms::furnish).expect(READY);
        world.run_system_cached(weapons::offer).expect(READY);
    } else {
        world.run_system_cached(spawn::first_wave).expect(READY);
    }
}
