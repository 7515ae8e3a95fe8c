//! What the solver carries from tick to tick: the forces that hold the pile up, and whether it sleeps.
//!
//! The pile sleeps and wakes as one. In a jar nearly every fruit leans on every other, so tracking
//! islands would save little, and this way nothing can be left asleep in mid-air.

use pentacade_core::Hasher;

use super::MAX_CONTACTS_A_FRUIT;
use super::contact::{Contact, Impulse, Surface};
use super::wall::Wall;
use crate::body::hash_floats;
use crate::vec2::Vec2;
use crate::{Body, FruitId};

/// A fruit whose centre and skin move less than this in a tick is still.
const STILL: f32 = 0.01;
const TICKS_TO_SLEEP: u8 = 30;

/// Names a contact across ticks, and sorts in the order that the solver lists contacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Fruit(FruitId, FruitId),
    Wall(FruitId, Wall),
}

impl Key {
    fn of(contact: &Contact, bodies: &[Body]) -> Self {
        let [a, b] = contact.pair.indices();
        match contact.surface {
            Surface::Fruit => Self::Fruit(bodies[a].id, bodies[b].id),
            Surface::Wall(wall) => Self::Wall(bodies[a].id, wall),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Rest {
    /// The impulse over a whole tick at each loaded contact, in order of key.
    loads: Vec<(Key, Impulse)>,
    still_ticks: u8,
}

impl Rest {
    pub(crate) fn with_capacity(fruit: usize) -> Self {
        Self { loads: Vec::with_capacity(fruit * MAX_CONTACTS_A_FRUIT), still_ticks: 0 }
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.loads.clone_from(&other.loads);
        self.still_ticks = other.still_ticks;
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.still_ticks >= TICKS_TO_SLEEP
    }

    pub(crate) fn sleep(&mut self) {
        self.still_ticks = TICKS_TO_SLEEP;
    }

    pub(crate) fn wake(&mut self) {
        self.still_ticks = 0;
    }

    /// Gives each contact the load that it bore in the last tick.
    pub(super) fn recall(&self, contacts: &mut [Contact], bodies: &[Body], substep: f32) {
        let mut loads = self.loads.iter().peekable();
        for contact in contacts {
            let key = Key::of(contact, bodies);
            while loads.next_if(|load| load.0 < key).is_some() {}
            if let Some((_, load)) = loads.next_if(|load| load.0 == key) {
                contact.impulse = load.scaled(substep);
            }
        }
    }

    pub(super) fn remember(&mut self, contacts: &[Contact], bodies: &[Body], substep: f32) {
        let loaded = contacts.iter().filter(|contact| contact.impulse.normal > 0.0);
        self.loads.clear();
        self.loads.extend(
            loaded.map(|contact| (Key::of(contact, bodies), contact.impulse.scaled(1.0 / substep))),
        );
        self.still_ticks = if bodies.iter().all(is_still) { self.still_ticks + 1 } else { 0 };
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.u8(self.still_ticks).count(self.loads.len());
        for (_, load) in &self.loads {
            hash_floats(hasher, [load.normal, load.friction, load.rolling]);
        }
    }
}

fn is_still(body: &Body) -> bool {
    let [x, y] = body.previous.position;
    let moved = body.position - Vec2::new(x, y);
    let rolled = (body.angle - body.previous.angle) * body.radius;
    moved.dot(moved) < STILL * STILL && rolled.abs() < STILL && body.unripe == 0.0
}
