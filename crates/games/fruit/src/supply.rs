//! Which fruit come next.

use pentacade_core::{Hasher, Player, Rng, Seed};

use crate::{Rules, Tier};

#[derive(Clone, Debug)]
pub(crate) struct Supply {
    pub(crate) held: Tier,
    pub(crate) next: Tier,
    pub(crate) drops: u64,
    /// How many of those were in earlier rounds.
    earlier: u64,
    rng: Rng,
}

impl Supply {
    pub(crate) fn new(rules: &Rules, seed: Seed, earlier: u64) -> Self {
        let mut rng = Rng::new(seed, "fruit", Player::ONE);
        let [held, next] = [0, 1].map(|place| deal(rules, place, &mut rng));
        Self { held, next, drops: earlier, earlier, rng }
    }

    /// Gives up the held fruit and moves the rest along.
    pub(crate) fn take(&mut self, rules: &Rules) -> Tier {
        self.drops += 1;
        let after_next = deal(rules, self.drops - self.earlier + 1, &mut self.rng);
        std::mem::replace(&mut self.held, std::mem::replace(&mut self.next, after_next))
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.u8(self.held.number()).u8(self.next.number()).u64(self.drops).rng(&self.rng);
    }
}

/// The tier of the drop at `place`, counted from 0.
fn deal(rules: &Rules, place: u64, rng: &mut Rng) -> Tier {
    if place < rules.queue.len() as u64 {
        return rules.queue[place as usize];
    }
    let weights = rules.drop_weights.iter().map(|&weight| u32::from(weight));
    let draw = rng.below(weights.clone().sum());
    let totals = weights.scan(0, |total, weight| {
        *total += weight;
        Some(*total)
    });
    Tier::from_index(totals.take_while(|&total| total <= draw).count())
}
