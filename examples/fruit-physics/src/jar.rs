//! The pile, and the order of its tick.

use crate::fruit::{Fruit, HEIGHT, RADII, WIDTH};
use crate::physics::{Rules, fall, keep_in_jar, overlap, push_apart};

/// The tiers that are dropped, over and over.
const DROPS: [usize; 8] = [0, 1, 0, 2, 0, 0, 1, 2];
const TICKS_BETWEEN_DROPS: u32 = 20;

pub struct Jar {
    pub rules: Rules,
    pub fruit: Vec<Fruit>,
    pub score: usize,
    drops: usize,
    ticks_to_wait: u32,
}

impl Jar {
    pub fn new(rules: Rules) -> Jar {
        Jar { rules, fruit: Vec::new(), score: 0, drops: 0, ticks_to_wait: 0 }
    }

    /// The next fruit, held at the rim as near to `x` as it fits.
    pub fn held_at(&self, x: f32) -> Fruit {
        let tier = DROPS[self.drops % DROPS.len()];
        Fruit::new(tier, x.clamp(RADII[tier], WIDTH - RADII[tier]), HEIGHT)
    }

    pub fn drop_at(&mut self, x: f32) {
        if self.ticks_to_wait == 0 {
            self.fruit.push(self.held_at(x));
            self.drops += 1;
            self.ticks_to_wait = TICKS_BETWEEN_DROPS;
        }
    }

    pub fn is_full(&self) -> bool {
        self.fruit.iter().any(|fruit| fruit.position.y > HEIGHT)
    }

    pub fn tick(&mut self) {
        self.ticks_to_wait = self.ticks_to_wait.saturating_sub(1);
        self.merge();
        for (i, j) in pairs(self.fruit.len()) {
            let [a, b] = self.fruit.get_disjoint_mut([i, j]).expect("a pair is two fruit");
            push_apart(a, b, self.rules);
        }
        for fruit in &mut self.fruit {
            fall(fruit, self.rules);
            keep_in_jar(fruit, self.rules);
        }
    }

    fn merge(&mut self) {
        for (i, j) in pairs(self.fruit.len()) {
            let (a, b) = (self.fruit[i], self.fruit[j]);
            if a.tier != b.tier || a.is_spent || b.is_spent || overlap(&a, &b) <= 0.0 {
                continue;
            }
            self.fruit[i].is_spent = true;
            self.fruit[j].is_spent = true;
            let tier = a.tier + 1;
            self.score += 10 * tier;
            // Two of the largest leave nothing.
            if tier < RADII.len() {
                let position = (a.position + b.position) * 0.5;
                let velocity = (a.velocity + b.velocity) * 0.5;
                self.fruit.push(Fruit { tier, position, velocity, is_spent: false });
            }
        }
        self.fruit.retain(|fruit| !fruit.is_spent);
    }
}

/// Each pair of indices below `count`, once.
fn pairs(count: usize) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for i in 0..count {
        for j in i + 1..count {
            pairs.push((i, j));
        }
    }
    pairs
}
