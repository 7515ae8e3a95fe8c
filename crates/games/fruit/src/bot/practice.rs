//! Quick games of `orchard`, for the forecast to learn from.

use pentacade_core::{Player, Rng, Seed};

use super::forecast::Outlook;
use super::forecast::network::Network;
use super::forecast::survey::{DEALT_TIERS, Scene};
use super::shortlist::Shortlist;
use super::trial::{Moment, Trial};
use crate::{Body, Rules, Tier, rules};

/// How many of the best guesses are tried for each drop. One more place is tried at random.
const GUESSES: usize = 4;
/// Half those of the game, which piles up much alike in two thirds of the time.
const SUBSTEPS: u8 = 4;
/// It plays worse than the bot, so it may go this far over the line, to see as much of a game.
const GRACE: f32 = 75.0;
/// A high pile's cost starts this far under the line, and is 1 at it.
const HEADROOM: f32 = 60.0;
/// Games are decided late, so this share of lost ones go on from so many drops before the end.
const RETRIED: f32 = 0.5;
const REWIND: usize = 70;
const LONGEST_STRETCH: usize = 400;
/// A leg ends once it has added this many cherries' worth, unless a second watermelon is in reach.
const LEG: u32 = 150;
const LAST_LEG: u32 = 1980;
/// It goes on for this many drops after two watermelons have left the jar.
const ENCORE: usize = 8;

/// The jar after a drop.
pub struct Position {
    /// What the network sees.
    pub scene: Scene,
    /// The sum of the fruit's radii, in those of the biggest tier, and more for a high pile.
    pub cost: f32,
    /// Whether the game ends here.
    pub is_lost: bool,
}

/// How games are played.
#[derive(Clone, Copy)]
pub enum Course {
    /// Straight through, mistakes and all.
    Whole,
    /// Each leg several times over, going on from the best. That reaches the tidy piles of the real bot.
    InLegs,
}

/// A player that looks one drop ahead.
pub struct Practice {
    rules: Rules,
    rng: Rng,
    /// Where the next stretch of each course begins.
    starts: [Moment; 2],
    now: Moment,
    fall: Moment,
    trial: Trial,
    shortlist: Shortlist,
    outlook: Outlook,
}

impl Practice {
    /// Its fruit come from a stream of their own, so it meets no game that is played for a score.
    pub fn new(seed: Seed) -> Self {
        Self {
            rules: Rules { substeps: SUBSTEPS, ..rules::orchard() },
            rng: Rng::new(seed, "practice", Player::ONE),
            starts: Default::default(),
            now: Moment::default(),
            fall: Moment::default(),
            trial: Trial::with_capacity(100),
            shortlist: Shortlist::default(),
            outlook: Outlook::default(),
        }
    }

    /// Plays on by `network`, and gives one or more unbroken stretches of play.
    pub fn play(&mut self, course: Course, network: &Network) -> Vec<Vec<Position>> {
        let start = std::mem::take(&mut self.starts[course as usize]);
        let (stretches, next) = match course {
            Course::Whole => self.play_whole(start, network),
            Course::InLegs => self.play_leg(&start, network),
        };
        self.starts[course as usize] = next.unwrap_or_default();
        stretches
    }

    fn play_whole(&mut self, start: Moment, network: &Network) -> Played {
        let (mut positions, mut history) = (Vec::new(), Vec::new());
        self.now = start;
        while positions.len() < LONGEST_STRETCH {
            self.drop_one(network);
            if positions.push_mut(self.position()).is_lost {
                let is_retried = self.rng.unit() < RETRIED;
                let earlier = history.into_iter().nth_back(REWIND);
                return (vec![positions], earlier.filter(|_| is_retried));
            }
            history.push(self.now.clone());
        }
        (vec![positions], history.pop())
    }

    fn play_leg(&mut self, start: &Moment, network: &Network) -> Played {
        let from = cherries(start);
        let tries = match from {
            ..900 => 2,
            900..1400 => 3,
            1400..1800 => 5,
            _ => 8,
        };
        let (mut stretches, mut best) = (Vec::new(), (f32::MAX, None));
        for _ in 0..tries {
            self.now.copy_from(start);
            let (positions, mut encore) = (stretches.push_mut(Vec::new()), 0);
            while !positions.push_mut(self.position()).is_lost && encore < ENCORE {
                if (from + LEG..LAST_LEG).contains(&cherries(&self.now)) {
                    let trouble = self.outlook.trouble(network, &self.now.pile.bodies, &self.rules);
                    if trouble < best.0 {
                        best = (trouble, Some(self.now.clone()));
                    }
                    break;
                }
                self.drop_one(network);
                encore += usize::from(cherries(&self.now) < from);
            }
        }
        (stretches, best.1)
    }

    fn position(&mut self) -> Position {
        let (bodies, rules) = (&self.now.pile.bodies, &self.rules);
        let radii = bodies.iter().map(|body| body.radius).sum::<f32>() / rules.biggest_radius();
        let height = (over_line(bodies, rules) / HEADROOM + 1.0).max(0.0);
        Position {
            scene: self.outlook.survey.of(bodies, rules).clone(),
            cost: radii + height * height,
            is_lost: over_line(bodies, rules) > GRACE,
        }
    }

    fn drop_one(&mut self, network: &Network) {
        let Self { rules, rng, now, fall, trial, shortlist, outlook, .. } = self;
        let mut trouble = |bodies: &[Body]| outlook.trouble(network, bodies, rules);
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
        let mut least = (true, f32::MAX);
        for x in guesses.chain([rng.unit() * rules.width]) {
            trial.aim(fall, rules.between_walls(x, rules.radius(tier)));
            while !trial.has_played_out() {
                trial.step(rules);
            }
            let bodies = &trial.now.pile.bodies;
            let outcome = (over_line(bodies, rules) > GRACE, trouble(bodies));
            if outcome < least {
                least = outcome;
                now.copy_from(&trial.now);
            }
        }
    }
}

/// Stretches of play, and where the next begins if not in an empty jar.
type Played = (Vec<Vec<Position>>, Option<Moment>);

/// How far the top of the pile is over the line.
fn over_line(bodies: &[Body], rules: &Rules) -> f32 {
    bodies.iter().map(Body::top).fold(0.0, f32::max) - rules.danger_line()
}

/// How many of the smallest fruit it would take to make the pile.
fn cherries(moment: &Moment) -> u32 {
    moment.pile.bodies.iter().map(|body| 1 << body.tier.index()).sum()
}
