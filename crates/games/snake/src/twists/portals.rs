//! Food comes in pairs. A head that eats one lands on the other, and both are gone.

use super::Hooks;
use crate::field::{Field, Locks};
use crate::scene::{MOST_DRESSED, Scene};
use crate::step::Move;
use crate::{Cell, Event, ItemKind, Passage};

/// The steps that a snake waits after a leap, for its player to find it.
const REST: u32 = 1;
const LEAST_LEAP: u32 = 4;

pub(super) struct Portals;

impl Hooks for Portals {
    /// The food that a setup lists is paired two by two.
    fn open(&self, field: &mut Field) {
        for pair in field.foods.clone().chunks_exact(2).take(MOST_DRESSED / 2) {
            field.pair(pair[0], pair[1]);
        }
    }

    fn served(&self, scene: &mut Scene, food: Cell) {
        if scene.field.partner(food).is_some() {
            return;
        }
        // A leap must not be a way past a lock.
        let is_reached = scene.reachable(Locks::Shut)[scene.field.board.index(food)];
        let suits = |field: &Field, cell| {
            field.exits(cell) == 4 && field.board.distance(food, cell) >= LEAST_LEAP
        };
        let Some(other) = scene.vacancy(suits).filter(|_| is_reached) else { return };
        scene.put(ItemKind::Food, other);
        scene.field.pair(food, other);
    }

    fn aim(&self, field: &Field, next: &mut Move) {
        if let Some(exit) = next.meal.and_then(|food| field.partner(food)) {
            next.leap = Some(Passage { entry: next.head.cell, exit });
            next.head.cell = exit;
        }
    }

    fn stepped(&self, scene: &mut Scene) {
        for event in scene.events.iter() {
            if let Event::WentThroughPortal { player, passage } = *event
                && scene.field.board.is_floor(passage.exit)
            {
                scene.field.serpents[player.index()].counters.rest = REST;
            }
        }
    }
}
