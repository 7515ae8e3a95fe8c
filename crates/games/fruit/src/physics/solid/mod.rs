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
mod normal;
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
use lanes::{LANES, Lanes};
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
/// What spare lanes read. It touches nothing, and has a full radius since that is divided by.
const JAR_DISC: Lanes = Lanes::new([0.0, 0.0, 0.0, 1.0]);

#[derive(Clone)]
pub(super) struct Solver {
    /// One for each fruit, then one for the jar.
    motions: Vec<Motion>,
    /// Likewise: the centre's x and y, the radius that other fruit meet, and the full radius.
    discs: Vec<Lanes>,
    contacts: Vec<Contact>,
    rounds: Rounds,
    bundles: Vec<Bundle>,
    /// The alike fruit that touched in the tick.
    twins: Vec<Pair>,
}

impl Solver {
    pub(super) fn with_capacity(fruit: usize) -> Self {
        let contacts = fruit * MAX_CONTACTS_A_FRUIT;
        Self {
            motions: Vec::with_capacity(fruit + 1),
            discs: Vec::with_capacity(fruit + 1),
            contacts: Vec::with_capacity(contacts),
            rounds: Rounds::with_capacity(fruit),
            bundles: Vec::with_capacity(contacts / LANES + Rounds::SPARE_BUNDLES),
            twins: Vec::with_capacity(fruit * MAX_PAIRS_A_FRUIT),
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
        self.list_contacts(&pile.bodies, pairs, rules);
        self.bundle(pile, rules, &tuning);
        for _ in 0..rules.substeps {
            self.substep(rules.gravity, &tuning);
        }
        self.unbundle(pile, rules, &tuning);
        self.finish(&mut pile.bodies, rules);
        pile.rest.count_stillness(&pile.bodies);

        pile.merge(rules, self.twins.iter().copied(), merges);
        let born = merges.iter().filter(|merge| merge.child.is_some()).count();
        pile.bodies.iter_mut().rev().take(born).for_each(|child| swell::begin(child, rules));
    }

    /// Lists every contact that may close within the tick, so that nothing tunnels.
    fn list_contacts(&mut self, bodies: &[Body], pairs: &[Pair], rules: &Rules) {
        self.rounds.clear(bodies.len());
        self.contacts.clear();
        self.contacts.extend(pairs.iter().map(|&pair| self.rounds.admit(pair, Surface::Fruit)));
        for (index, body) in bodies.iter().enumerate() {
            let (pair, margin) = (Pair::new(index as u16, bodies.len() as u16), margin(body));
            for wall in Wall::ALL {
                if wall.gap(body, rules) < margin {
                    self.contacts.push(self.rounds.admit(pair, Surface::Wall(wall)));
                }
            }
        }
    }

    fn bundle(&mut self, pile: &Pile, rules: &Rules, tuning: &Tuning) {
        let disc = |body: &Body| {
            Lanes::from([body.position.x, body.position.y, body.swollen_radius(), body.radius])
        };
        self.motions.clear();
        self.motions.extend(pile.bodies.iter().map(Motion::of));
        self.motions.push(Motion::JAR);
        self.discs.clear();
        self.discs.extend(pile.bodies.iter().map(disc));
        self.discs.push(JAR_DISC);

        self.rounds.lay_out(&mut self.bundles);
        let mut last_load = pile.rest.recall(&pile.bodies);
        for contact in &mut self.contacts {
            self.rounds.seat(contact);
            let bundle = &mut self.bundles[contact.bundle()];
            bundle.seat(contact.lane(), contact.pair, last_load(*contact).scaled(tuning.substep));
            if let Surface::Wall(wall) = contact.surface {
                bundle.face(contact.lane(), wall, &pile.bodies[contact.pair.indices()[0]], rules);
            }
        }
        for bundle in &mut self.bundles {
            bundle.prepare(&self.motions, &self.discs, rules.friction);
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

    /// Bounces what collided, and notes the loads and the twins that touched.
    fn unbundle(&mut self, pile: &mut Pile, rules: &Rules, tuning: &Tuning) {
        let (bodies, substeps_a_tick) = (pile.bodies.as_mut_slice(), 1.0 / tuning.substep);
        pile.rest.forget_loads();
        self.twins.clear();
        for &contact in &self.contacts {
            let outcome = self.bundles[contact.bundle()].outcome(contact.lane());
            let [a, b] = contact.pair.indices();
            if outcome.impulse.normal > 0.0 {
                pile.rest.remember(contact, outcome.impulse.scaled(substeps_a_tick), bodies);
            }
            let is_fruit = contact.surface == Surface::Fruit;
            if is_fruit && bodies[a].tier == bodies[b].tier && outcome.has_touched {
                self.twins.push(contact.pair);
            }
            if outcome.has_pushed {
                outcome.bounce(contact.pair, &mut self.motions, rules.bounce);
                match contact.surface {
                    Surface::Fruit => {
                        bodies[a].knock(outcome.closing_speed);
                        bodies[b].knock(outcome.closing_speed);
                    }
                    // Brushing a wall on the way down is not landing.
                    Surface::Wall(Wall::Left | Wall::Right) if bodies[a].is_falling() => {}
                    Surface::Wall(_) => bodies[a].knock(outcome.closing_speed),
                }
            }
        }
    }

    /// Writes the tick's motion back to the fruit.
    fn finish(&self, bodies: &mut [Body], rules: &Rules) {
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
