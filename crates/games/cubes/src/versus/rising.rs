//! The layers on their way to a well, and those that have risen into it.

use std::collections::VecDeque;

use pentacade_core::{Hasher, Player, Rng, Seed};

use crate::rules::ticks;
use crate::well::{Layer, bit};
use crate::{Cell, Rules, Well};

/// Far more than tops a well out. It bounds the work of a tick, whatever a replay says.
const MAX_WAITING: usize = 60;
/// The most layers that rise after one piece.
const MOST_AT_ONCE: u32 = 2;

/// A layer that a rival has sent, and that has not risen yet.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Incoming {
    /// How much of its warning has gone, from 0 to 1.
    pub progress: f32,
    /// Whether that is over, so that it can rise after the next piece that clears nothing.
    pub is_ready: bool,
}

#[derive(Clone, Copy, Debug)]
struct Waiting {
    cubes: Layer,
    due: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Rising {
    holes: Rng,
    /// The ticks played in this round.
    pub(crate) clock: u32,
    /// Oldest first.
    waiting: VecDeque<Waiting>,
    /// The cubes that came with each of the well's lowest layers, from the floor up.
    risen: Vec<Layer>,
}

impl Rising {
    pub(crate) fn new(seed: Seed, player: Player) -> Self {
        let holes = Rng::new(seed, "holes", player);
        Self { holes, clock: 0, waiting: VecDeque::new(), risen: Vec::new() }
    }

    /// The layers of one attack have their holes in the same columns.
    pub(crate) fn queue(&mut self, layers: u32, well: &Well, rules: &Rules) {
        let columns = well.size().columns().filter(|&(x, z)| well.is_open(x, z));
        let mut open: Vec<_> = columns.map(|(x, z)| bit(x, z)).collect();
        self.holes.shuffle(&mut open);
        // A layer with no cubes would be no attack.
        let holes = usize::from(rules.rise_holes()).min(open.len() - 1);
        let cubes = open[holes..].iter().fold(0, |cubes, cube| cubes | cube);
        let due = self.clock.saturating_add(ticks(rules.rise_ms()));
        let count = (layers as usize).min(MAX_WAITING - self.waiting.len());
        self.waiting.extend(std::iter::repeat_n(Waiting { cubes, due }, count));
    }

    pub(crate) fn incoming(&self, rules: &Rules) -> impl ExactSizeIterator<Item = Incoming> {
        let warning = ticks(rules.rise_ms()).max(1) as f32;
        self.waiting.iter().map(move |layer| {
            let left = layer.due.saturating_sub(self.clock);
            Incoming { progress: 1.0 - left as f32 / warning, is_ready: left == 0 }
        })
    }

    /// Spends up to `layers` on those that wait, oldest first, and says how many it spent.
    pub(crate) fn cancel(&mut self, layers: u32) -> u32 {
        self.waiting.drain(..self.waiting.len().min(layers as usize)).count() as u32
    }

    /// Bit y of `full` is set if layer y has just gone.
    pub(crate) fn note_cleared(&mut self, full: u32) {
        let mut stays = (0..).map(|y| full >> y & 1 == 0);
        self.risen.retain(|_| stays.next() == Some(true));
    }

    /// Pushes up the layers whose warning is over, while there is room, and says how many rose.
    pub(crate) fn raise(&mut self, well: &mut Well) -> u32 {
        let mut layers = 0;
        while layers < MOST_AT_ONCE
            && well.headroom() > 0
            && let Some(layer) = self.waiting.pop_front_if(|layer| layer.due <= self.clock)
        {
            well.push_under(layer.cubes);
            self.risen.insert(0, layer.cubes);
            layers += 1;
        }
        layers
    }

    /// Whether a layer is due that the `well` has no room for.
    pub(crate) fn overflows(&self, well: &Well) -> bool {
        well.headroom() == 0 && self.waiting.front().is_some_and(|layer| layer.due <= self.clock)
    }

    /// `cell` is in the well.
    pub(crate) fn has_raised(&self, cell: Cell) -> bool {
        self.risen.get(cell.y as usize).is_some_and(|cubes| cubes & bit(cell.x, cell.z) != 0)
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.rng(&self.holes).u32(self.clock).count(self.waiting.len());
        for layer in &self.waiting {
            hasher.bytes(&layer.cubes.to_le_bytes()).u32(layer.due);
        }
    }
}
