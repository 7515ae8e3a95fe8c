//! Quick games of `orchard`, for the forecast to learn from.

use pentacade_core::{Player, Rng, Seed};

use super::forecast::network::Network;
use super::forecast::survey::{DEALT_TIERS, Sight, Survey};
use super::forecast::trouble_by;
use super::shortlist::Shortlist;
use super::trial::{Moment, Trial};
use crate::{Body, Rules, Tier, rules};

/// How many of the best guesses are tried for each drop, and how many places at random.
const GUESSES: usize = 3;
const RANDOM_PLACES: usize = 1;
/// It plays worse than the bot, so it may go this far over the line, to see as much of a game.
const GRACE: f32 = 60.0;
/// The cost of a pile that is up to the line. It starts from nothing as far below as [`GRACE`] is above.
const COST_AT_LINE: f32 = 1.5;
/// Games are decided late, so this share of lost ones go on from so many drops before the end.
const RETRIED: f32 = 0.6;
const REWIND: usize = 70;
const LONGEST_STRETCH: usize = 400;

/// The jar after a drop.
pub struct Position {
    /// What the network sees.
    pub fruit: Vec<Sight>,
    /// The sum of the fruit's radii, in those of the biggest tier, and more for a high pile.
    pub cost: f32,
    /// Whether the game ends here.
    pub is_lost: bool,
}

/// A player that looks one drop ahead.
pub struct Practice {
    rules: Rules,
    rng: Rng,
    now: Moment,
    fall: Moment,
    trial: Trial,
    shortlist: Shortlist,
    survey: Survey,
}

impl Practice {
    /// Its fruit come from a stream of their own, so it meets no game that is played for a score.
    pub fn new(seed: Seed) -> Self {
        Self {
            rules: rules::orchard(),
            rng: Rng::new(seed, "practice", Player::ONE),
            now: Moment::default(),
            fall: Moment::default(),
            trial: Trial::with_capacity(100),
            shortlist: Shortlist::default(),
            survey: Survey::default(),
        }
    }

    /// Plays on by `network` until the game is lost, or for some hundreds of drops.
    pub fn play(&mut self, network: &Network) -> Vec<Position> {
        let (mut positions, mut history) = (Vec::new(), Vec::new());
        while positions.len() < LONGEST_STRETCH {
            self.drop_one(network);
            let bodies = &self.now.pile.bodies;
            let fruit = self.survey.of(bodies, &self.rules).to_vec();
            let height = height(bodies, &self.rules);
            let cost = fruit.iter().map(Sight::size).sum::<f32>() + COST_AT_LINE * height * height;
            let is_lost = is_lost(bodies, &self.rules);
            positions.push(Position { fruit, cost, is_lost });
            if is_lost {
                let is_retried = self.rng.unit() < RETRIED;
                let earlier = history.into_iter().nth_back(REWIND);
                self.now = earlier.filter(|_| is_retried).unwrap_or_default();
                break;
            }
            history.push(self.now.clone());
        }
        positions
    }

    fn drop_one(&mut self, network: &Network) {
        let Self { rules, rng, now, fall, trial, shortlist, survey } = self;
        let mut trouble = |bodies: &[Body]| trouble_by(network, survey, bodies, rules);
        let tier = Tier::from_index(rng.below(DEALT_TIERS as u32) as usize);
        trial.now.copy_from(now);
        trial.release(tier, rules);
        while !trial.is_near_pile() {
            trial.step(rules);
        }
        fall.copy_from(&trial.now);
        shortlist.begin(&now.pile, tier, rules);
        while shortlist.guesses().is_none() {
            shortlist.weigh_next_by(rules, &mut trouble);
        }

        let guesses = shortlist.guesses().into_iter().flatten().take(GUESSES).map(|guess| guess.x);
        let anywhere = (0..RANDOM_PLACES).map(|_| rng.unit() * rules.width);
        let mut least = (true, f32::MAX);
        for x in guesses.chain(anywhere) {
            trial.aim(fall, rules.between_walls(x, rules.radius(tier)));
            while !trial.has_played_out() {
                trial.step(rules);
            }
            let bodies = &trial.now.pile.bodies;
            let outlook = (is_lost(bodies, rules), trouble(bodies));
            if outlook < least {
                least = outlook;
                now.copy_from(&trial.now);
            }
        }
    }
}

/// 0 for a pile that is [`GRACE`] or more under the line, and 1 at the line.
fn height(bodies: &[Body], rules: &Rules) -> f32 {
    let top = bodies.iter().map(Body::top).fold(0.0, f32::max);
    ((top - rules.danger_line()) / GRACE + 1.0).max(0.0)
}

fn is_lost(bodies: &[Body], rules: &Rules) -> bool {
    bodies.iter().any(|body| body.top() > rules.danger_line() + GRACE)
}
