//! Finds the fruit that are near each other without trying every pair.
//!
//! Fruit are sorted by their left edge, and each is tried only against those that start before its
//! right edge. A jar is only so high, so that is a handful however wide the jar is. A small pile is
//! quicker to try whole, four pairs at a time.

use super::few_pairs::FewPairs;
use crate::Body;
use crate::vec2::Vec2;

/// A packed pile has three pairs a fruit. These two limits are met only by setups that heap fruit
/// inside each other, whose cost they keep linear.
pub(super) const MAX_PAIRS_A_FRUIT: usize = 12;
const MAX_TRIES_A_FRUIT: usize = 512;

/// Two places in a list, the lower first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pair(u32);

impl Pair {
    pub(super) fn new(a: u16, b: u16) -> Self {
        Self(u32::from(a.min(b)) << 16 | u32::from(a.max(b)))
    }

    pub(super) fn indices(self) -> [usize; 2] {
        [(self.0 >> 16) as usize, (self.0 & 0xffff) as usize]
    }

    pub(crate) fn of<T>(self, items: &mut [T]) -> [&mut T; 2] {
        items.get_disjoint_mut(self.indices()).expect("a pair is two places in the list")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Circle {
    pub(super) left: f32,
    pub(super) centre: Vec2,
    pub(super) radius: f32,
    index: u16,
}

#[derive(Clone)]
pub(super) struct BroadPhase {
    few: FewPairs,
    circles: Vec<Circle>,
    /// For each circle, the place of its left edge in the order of numbers, and then its index.
    order: Vec<u64>,
    sorted: Vec<Circle>,
    pairs: Vec<Pair>,
}

impl BroadPhase {
    pub(super) fn with_capacity(fruit: usize) -> Self {
        Self {
            few: FewPairs::new(),
            circles: Vec::with_capacity(fruit),
            order: Vec::with_capacity(fruit),
            sorted: Vec::with_capacity(fruit),
            pairs: Vec::with_capacity(fruit * MAX_PAIRS_A_FRUIT),
        }
    }

    /// The pairs that would overlap if each fruit were bigger by its `margin`, oldest first.
    pub(super) fn near_pairs(&mut self, bodies: &[Body], margin: impl Fn(&Body) -> f32) -> &[Pair] {
        let most = bodies.len() * MAX_PAIRS_A_FRUIT;
        self.circles.clear();
        self.circles.extend(bodies.iter().enumerate().map(|(index, body)| {
            let (radius, index) = (body.radius + margin(body), index as u16);
            Circle { left: body.position.x - radius, centre: body.position, radius, index }
        }));
        if !self.few.list(&self.circles, most, &mut self.pairs) {
            self.sweep(most);
        }
        &self.pairs
    }

    fn sweep(&mut self, most: usize) {
        // The index breaks ties, so the order does not depend on how the library sorts.
        let key = |circle: &Circle| u64::from(rank(circle.left)) << 16 | u64::from(circle.index);
        self.order.clear();
        self.order.extend(self.circles.iter().map(key));
        self.order.sort_unstable();
        self.sorted.clear();
        self.sorted.extend(self.order.iter().map(|&key| self.circles[usize::from(key as u16)]));

        self.pairs.clear();
        for (place, a) in self.sorted.iter().enumerate() {
            let later = self.sorted[place + 1..].iter().take(MAX_TRIES_A_FRUIT);
            for b in later.take_while(|b| b.left < a.centre.x + a.radius) {
                let (between, reach) = (b.centre - a.centre, a.radius + b.radius);
                if between.dot(between) < reach * reach && self.pairs.len() < most {
                    self.pairs.push(Pair::new(a.index, b.index));
                }
            }
        }
        self.pairs.sort_unstable();
    }
}

/// A whole number that sorts as [`f32::total_cmp`] does, and more quickly.
fn rank(number: f32) -> u32 {
    if number.is_sign_negative() { !number.to_bits() } else { number.to_bits() | 1 << 31 }
}

#[cfg(test)]
mod tests {
    use pentacade_core::{Player, Rng, Seed};

    use super::*;
    use crate::{FruitId, Tier};

    #[test]
    fn finds_the_same_pairs_as_trying_them_all() {
        let mut rng = Rng::new(Seed(0), "test", Player::ONE);
        let body = |id| {
            let position = Vec2::new(rng.unit() * 9000.0, rng.unit() * 590.0);
            Body::new(FruitId(id), Tier::from_index(0), 16.0 + rng.unit() * 110.0, position)
        };
        let bodies: Vec<_> = (0..300).map(body).collect();
        let expected: Vec<_> = (0..300)
            .flat_map(|a| (a + 1..300).map(move |b| Pair::new(a, b)))
            .filter(|pair| bodies[pair.indices()[0]].gap_to(&bodies[pair.indices()[1]]) < 6.0)
            .collect();
        assert!(expected.len() > 300);
        assert_eq!(BroadPhase::with_capacity(300).near_pairs(&bodies, |_| 3.0), expected);
    }

    #[test]
    fn a_small_pile_has_the_pairs_that_a_sweep_finds() {
        let mut rng = Rng::new(Seed(0), "test", Player::ONE);
        let mut near = BroadPhase::with_capacity(70);
        // The narrowest heaps have more pairs than are kept.
        for (count, side) in (0..70).flat_map(|count| [(count, 60.0), (count, 500.0)]) {
            let body = |id| {
                let position = Vec2::new(rng.unit() * side, rng.unit() * side);
                Body::new(FruitId(id), Tier::from_index(0), 16.0 + rng.unit() * 40.0, position)
            };
            let bodies: Vec<_> = (0..count).map(body).collect();
            let found = near.near_pairs(&bodies, |_| 3.0).to_vec();
            near.sweep(bodies.len() * MAX_PAIRS_A_FRUIT);
            assert_eq!(found, near.pairs, "{count} fruit in a square of {side}");
        }
    }
}
