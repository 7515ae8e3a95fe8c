//! The fruit and stones in the jar, and how two fruit become one.

use pentacade_core::{Hasher, Player};

use crate::body::Stage;
use crate::physics::{Pair, Rest};
use crate::vec2::Vec2;
use crate::{Body, FruitId, Merge, Rules, Stone, Tier};

/// A merge hits the stones that are this near to the pair, or to the fruit that it makes.
const HIT_REACH: f32 = 10.0;

/// Where a fruit dropped straight down first meets the floor or the pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Where its centre is then.
    pub centre: [f32; 2],
    /// The point of contact.
    pub point: [f32; 2],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Pile {
    /// In order of id, which puts the stones first.
    pub(crate) bodies: Vec<Body>,
    pub(crate) rest: Rest,
    next_id: FruitId,
    next_stone: FruitId,
}

impl Pile {
    /// The fruit that `rules` start with.
    pub(crate) fn new(rules: &Rules, player: Player) -> Self {
        let [next_stone, after_stones] = FruitId::firsts(player);
        let mut pile = Self {
            // A merge adds its fruit before it removes the pair.
            bodies: Vec::with_capacity(rules.capacity() * 3 / 2),
            rest: Rest::with_capacity(rules.capacity()),
            next_id: if rules.has_stones() { after_stones } else { FruitId(0) },
            next_stone,
        };
        pile.refill(rules);
        pile
    }

    /// Goes back to the fruit that `rules` start with, under new ids.
    pub(crate) fn refill(&mut self, rules: &Rules) {
        self.bodies.clear();
        for fruit in &rules.fruit {
            self.add(rules, fruit.tier, Vec2::new(fruit.x, fruit.y));
        }
    }

    pub(crate) fn stones(&self) -> &[Body] {
        &self.bodies[..self.bodies.partition_point(Body::is_stone)]
    }

    pub(crate) fn fruit(&self) -> &[Body] {
        &self.bodies[self.stones().len()..]
    }

    /// Becomes a copy of `other` in the memory that it already has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.bodies.clone_from(&other.bodies);
        self.rest.copy_from(&other.rest);
        (self.next_id, self.next_stone) = (other.next_id, other.next_stone);
    }

    pub(crate) fn body(&self, id: FruitId) -> Option<&Body> {
        self.bodies.binary_search_by_key(&id, |body| body.id).ok().map(|place| &self.bodies[place])
    }

    pub(crate) fn add(&mut self, rules: &Rules, tier: Tier, position: Vec2) -> &mut Body {
        self.rest.wake();
        let body = Body::new(self.next_id, tier, rules.radius(tier), position);
        self.next_id.0 += 1;
        self.bodies.push_mut(body)
    }

    pub(crate) fn add_stone(&mut self, rules: &Rules, stone: Stone, position: Vec2) -> &mut Body {
        self.rest.wake();
        let body = Body::new(self.next_stone, Tier::STONE, rules.stones().radius, position);
        self.next_stone.0 += 1;
        self.bodies.insert_mut(self.stones().len(), Body { stone: Some(stone), ..body })
    }

    /// Stops everything where it is, until something is added.
    pub(crate) fn put_to_sleep(&mut self) {
        self.bodies.iter_mut().for_each(|body| (body.velocity, body.spin) = (Vec2::ZERO, 0.0));
        self.rest.sleep();
    }

    /// Merges those of the `touching` pairs that are alike, in order, and each fruit only once.
    pub(crate) fn merge(
        &mut self,
        rules: &Rules,
        touching: impl Iterator<Item = Pair>,
        merges: &mut Vec<Merge>,
    ) {
        let earlier_merges = merges.len();
        for pair in touching {
            let [a, b] = pair.of(&mut self.bodies);
            let is_spent = a.stage == Stage::Spent || b.stage == Stage::Spent;
            if a.tier != b.tier || is_spent || a.is_stone() {
                continue;
            }
            (a.stage, b.stage) = (Stage::Spent, Stage::Spent);
            let (a, b) = (*a, *b);
            let midpoint = a.position.midpoint(b.position);
            let child = rules.tier_after(a.tier).map(|tier| {
                let child = self.add(rules, tier, midpoint);
                child.stage = Stage::Landed;
                child.velocity = a.velocity.midpoint(b.velocity);
                child.spin = (a.spin + b.spin) * 0.5;
                *child
            });
            let [cracked, broken] = self.hit_stones(&[a, b, child.unwrap_or(a)]);
            merges.push(Merge {
                parents: [a.id, b.id],
                tier: a.tier,
                child: child.map(|child| child.id),
                position: midpoint.into(),
                points: rules.tiers[a.tier.index()].points,
                chain: 1,
                cracked,
                broken,
                cancelled: 0,
                sent: 0,
            });
        }
        if merges.len() > earlier_merges {
            self.bodies.retain(|body| body.stage != Stage::Spent);
            self.rest.wake();
        }
    }

    /// Hits the stones beside the `fruit` of a merge, and counts those that crack and that break.
    fn hit_stones(&mut self, fruit: &[Body]) -> [u8; 2] {
        let mut counts = [0_u8; 2];
        for stone in self.bodies.iter_mut().take_while(|body| body.is_stone()) {
            if stone.stage != Stage::Spent && fruit.iter().any(|it| it.gap_to(stone) < HIT_REACH) {
                let breaks = stone.stone.replace(Stone::Cracked) == Some(Stone::Cracked);
                if breaks {
                    stone.stage = Stage::Spent;
                }
                counts[usize::from(breaks)] = counts[usize::from(breaks)].saturating_add(1);
            }
        }
        counts
    }

    /// Where a fruit of `radius` let go at `x` first touches. Fruit still falling are not in its way.
    pub(crate) fn first_touch(&self, rules: &Rules, x: f32, radius: f32) -> Touch {
        let (mut centre, mut towards) = (Vec2::new(x, radius), Vec2::new(0.0, -1.0));
        for body in self.bodies.iter().filter(|body| !body.is_falling()) {
            let (reach, across) = (radius + body.swollen_radius(), body.position.x - x);
            if across.abs() < reach {
                let rise = (reach * reach - across * across).sqrt();
                if body.position.y + rise > centre.y {
                    centre.y = body.position.y + rise;
                    towards = Vec2::new(across, -rise) * (1.0 / reach);
                }
            }
        }
        centre.y = centre.y.min(rules.hold_height());
        Touch { centre: centre.into(), point: (centre + towards * radius).into() }
    }

    /// Whether everything has landed, is fully grown and is slower than `speed`.
    pub(crate) fn is_slower_than(&self, speed: f32) -> bool {
        self.bodies.iter().all(|body| {
            let is_slow = body.velocity.dot(body.velocity) < speed * speed;
            is_slow && body.stage == Stage::Landed && body.unripe == 0.0
        })
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.u64(self.next_id.0).count(self.bodies.len());
        self.bodies.iter().for_each(|body| body.hash(hasher));
        self.rest.hash(hasher);
    }
}
