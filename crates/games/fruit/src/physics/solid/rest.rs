//! What the solver carries from tick to tick: the forces that hold the pile up, and whether it sleeps.
//!
//! The pile sleeps and wakes as one. In a jar nearly every fruit leans on every other, so tracking
//! islands would save little, and this way nothing can be left asleep in mid-air.

use pentacade_core::Hasher;

use super::MAX_CONTACTS_A_FRUIT;
use super::contact::{Contact, Impulse, Surface};
use crate::Body;
use crate::body::hash_floats;
use crate::vec2::Vec2;

/// A fruit whose centre and skin move less than this in a tick is still.
const STILL: f32 = 0.01;
const TICKS_TO_SLEEP: u8 = 30;

/// Names a contact across ticks, and sorts in the order that the solver lists contacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u128);

impl Key {
    /// Above every id, so that walls sort after all pairs of fruit.
    const WALL: u64 = 1 << 63;

    #[inline]
    fn of(contact: Contact, bodies: &[Body]) -> Self {
        let [a, b] = contact.pair.indices();
        let (first, second) = match contact.surface {
            Surface::Fruit => (bodies[a].id.0, bodies[b].id.0),
            Surface::Wall(wall) => (bodies[a].id.0 | Self::WALL, wall as u64),
        };
        Self(u128::from(first) << 64 | u128::from(second))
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

    /// Gives the load that a contact bore in the last tick. Contacts must be asked for in order.
    #[inline]
    pub(super) fn recall(&self, bodies: &[Body]) -> impl FnMut(Contact) -> Impulse {
        let mut loads = self.loads.as_slice();
        move |contact| {
            let wanted = Key::of(contact, bodies);
            while let [(key, load), later @ ..] = loads
                && *key <= wanted
            {
                loads = later;
                if *key == wanted {
                    return *load;
                }
            }
            Impulse::default()
        }
    }

    pub(super) fn forget_loads(&mut self) {
        self.loads.clear();
    }

    /// Keeps a contact's `load` for the next tick. Contacts must be given in order.
    #[inline]
    pub(super) fn remember(&mut self, contact: Contact, load: Impulse, bodies: &[Body]) {
        self.loads.push((Key::of(contact, bodies), load));
    }

    pub(super) fn count_stillness(&mut self, bodies: &[Body]) {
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
