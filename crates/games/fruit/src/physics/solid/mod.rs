//! The solver that makes a pile feel solid: soft contacts, sub-stepped and warm-started.
//!
//! A tick is cut into substeps, since several short steps converge far better than as many passes
//! over one long step. Each substep:
//!
//! 1. adds gravity, and applies the impulses that held each contact last time (the *warm start*),
//!    so that a resting pile begins already solved;
//! 2. corrects those impulses, with a little extra to *push* overlapping fruit apart;
//! 3. moves the fruit;
//! 4. corrects them again without the extra (*relaxing*), so that the push leaves no speed behind.
//!    This is why a merge shoulders its neighbours aside and does not fire them off.
//!
//! The method is Erin Catto's "soft step", from Box2D 3. Contacts are solved four at a time, in
//! bundles.

mod bundle;
mod contact;
mod lanes;
mod motion;
mod rest;
mod rounds;
mod swell;
mod tuning;
mod wall;

use super::broad_phase::{BroadPhase, MAX_PAIRS_A_FRUIT, Pair};
use crate::pile::Pile;
use crate::vec2::Vec2;
use crate::{Body, Merge, Rules};
use bundle::{Bundle, Pass};
use contact::{Contact, Surface};
use lanes::LANES;
use motion::Motion;
pub(crate) use rest::Rest;
use rounds::Rounds;
use tuning::Tuning;
use wall::Wall;

/// Added to how far a fruit is moving, for what it may gain within the tick.
const MARGIN: f32 = 2.0;
/// The share of its spin that a fruit keeps each tick.
const SPIN_DAMPING: f32 = 0.98;
/// Twice the speed of the longest fall in the usual jar.
const MAX_SPEED: f32 = 60.0;
/// A fruit pinched between two others can shoot out like a pip. This keeps that to a hop.
const MAX_RISE: f32 = 8.0;
/// Each fruit can be near every wall.
const MAX_CONTACTS_A_FRUIT: usize = MAX_PAIRS_A_FRUIT + Wall::ALL.len();

#[derive(Clone)]
pub(super) struct Solver {
    /// One for each fruit, then one for the jar.
    motions: Vec<Motion>,
    contacts: Vec<Contact>,
    rounds: Rounds,
    bundles: Vec<Bundle>,
}

impl Solver {
    pub(super) fn with_capacity(fruit: usize) -> Self {
        let contacts = fruit * MAX_CONTACTS_A_FRUIT;
        Self {
            motions: Vec::with_capacity(fruit + 1),
            contacts: Vec::with_capacity(contacts),
            rounds: Rounds::with_capacity(fruit, contacts),
            bundles: Vec::with_capacity(contacts / LANES + Rounds::SPARE_BUNDLES),
        }
    }

    pub(super) fn step(
        &mut self,
        pile: &mut Pile,
        rules: &Rules,
        near: &mut BroadPhase,
        merges: &mut Vec<Merge>,
    ) {
        if pile.rest.is_asleep() {
            return;
        }
        let tuning = Tuning::new(rules);
        let pairs = near.near_pairs(&pile.bodies, margin);
        swell::grow(&mut pile.bodies, pairs, rules);
        self.prepare(&pile.bodies, pairs, rules);
        pile.rest.recall(&mut self.contacts, &pile.bodies, tuning.substep);
        self.bundle(pile.bodies.len());
        for _ in 0..rules.substeps {
            self.substep(rules.gravity, &tuning);
        }
        self.unbundle();
        self.finish(&mut pile.bodies, rules);
        pile.rest.remember(&self.contacts, &pile.bodies, tuning.substep);

        let touching = self.contacts.iter().filter(|contact| contact.joins_fruit());
        pile.merge(rules, touching.map(|contact| contact.pair), merges);
        let born = merges.iter().filter(|merge| merge.child.is_some()).count();
        pile.bodies.iter_mut().rev().take(born).for_each(|child| swell::begin(child, rules));
    }

    /// Lists every contact that may close within the tick, so that nothing tunnels.
    fn prepare(&mut self, bodies: &[Body], pairs: &[Pair], rules: &Rules) {
        self.motions.clear();
        self.motions.extend(bodies.iter().map(Motion::of).chain([Motion::JAR]));
        self.contacts.clear();
        self.contacts.extend(pairs.iter().map(|&pair| Contact::between(pair, bodies, rules)));
        for (body, index) in bodies.iter().zip(0..) {
            let (pair, margin) = (Pair::new(index, bodies.len() as u16), margin(body));
            let near = Wall::ALL.into_iter().filter(|wall| wall.gap(body, rules) < margin);
            self.contacts.extend(near.map(|wall| Contact::against(wall, pair, body, rules)));
        }
    }

    fn bundle(&mut self, fruit: usize) {
        self.rounds.sort(&self.contacts, fruit);
        let spare = Contact::spare(fruit as u16);
        let contact =
            |seat: Option<u32>| seat.map_or(&spare, |index| &self.contacts[index as usize]);
        self.bundles.clear();
        self.bundles
            .extend(self.rounds.bundles().iter().map(|seats| Bundle::of(seats.map(contact))));
    }

    fn unbundle(&mut self) {
        for (bundle, seats) in self.bundles.iter().zip(self.rounds.bundles()) {
            for (lane, &index) in seats.iter().flatten().enumerate() {
                bundle.report(lane, &mut self.contacts[index as usize]);
            }
        }
    }

    fn substep(&mut self, gravity: f32, tuning: &Tuning) {
        let motions = self.motions.as_mut_slice();
        let fruit = motions.len() - 1;
        for motion in &mut motions[..fruit] {
            motion.accelerate(Vec2::new(0.0, -gravity * tuning.substep));
        }
        for bundle in &self.bundles {
            bundle.warm_start(motions);
        }
        for bundle in &mut self.bundles {
            bundle.solve(motions, tuning, Pass::Push);
        }
        for motion in &mut motions[..fruit] {
            motion.travel += motion.speeds * tuning.substep;
        }
        for bundle in &mut self.bundles {
            bundle.measure(motions);
            bundle.solve(motions, tuning, Pass::Relax);
        }
    }

    /// Bounces what collided, and writes the tick's motion back to the fruit.
    fn finish(&mut self, bodies: &mut [Body], rules: &Rules) {
        for contact in self.contacts.iter().filter(|contact| contact.has_pushed) {
            contact.bounce(&mut self.motions, rules.bounce);
            let [a, b] = contact.pair.indices();
            match contact.surface {
                Surface::Fruit => {
                    bodies[a].knock(contact.closing_speed);
                    bodies[b].knock(contact.closing_speed);
                }
                // Brushing a wall on the way down is not landing.
                Surface::Wall(Wall::Left | Wall::Right) if bodies[a].is_falling() => {}
                Surface::Wall(_) => bodies[a].knock(contact.closing_speed),
            }
        }
        for (body, motion) in bodies.iter_mut().zip(&self.motions) {
            let velocity = motion.velocity() * rules.damping;
            let ([.., spin, _], [x, y, roll, _]) =
                (motion.speeds.to_array(), motion.travel.to_array());
            body.velocity = Vec2::new(
                velocity.x.clamp(-MAX_SPEED, MAX_SPEED),
                velocity.y.clamp(-MAX_SPEED, MAX_RISE),
            );
            body.spin = (spin * SPIN_DAMPING).clamp(-MAX_SPEED, MAX_SPEED);
            body.angle += roll / body.radius;
            body.position += Vec2::new(x, y);
            keep_in_jar(body, rules);
        }
    }
}

/// How far beyond its skin a fruit may reach within the tick.
pub(crate) fn margin(body: &Body) -> f32 {
    body.velocity.length() + MARGIN
}

fn keep_in_jar(body: &mut Body, rules: &Rules) {
    body.position.x = rules.between_walls(body.position.x, body.radius);
    body.position.y = body.position.y.max(body.radius);
}
