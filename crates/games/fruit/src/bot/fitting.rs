//! What `./bench fit fruit` and `fruit-forecast` need to fit the bot's weights.

use pentacade_core::{Player, Rng, Seed};

pub use super::forecast::network::{FIRST_OUTPUT_ROW, HORIZONS, Network, ROWS, Thoughts};
pub use super::forecast::row::UNITS;
use super::forecast::survey::DEALT_TIERS;
pub use super::forecast::survey::Scene;
use super::judge::weights::{SIZES, WEIGHTS};
use super::judge::{terms, trouble};
pub use super::practice::{Course, Position, Practice};
use super::trial::{Moment, Trial};
use crate::danger::is_over_line;
use crate::{Body, Rules, Tier};

const PLACES: u32 = 10;
const LONGEST_GAME: usize = 400;

/// The present weights: a row for each trait.
pub fn weights() -> Vec<[f32; SIZES]> {
    WEIGHTS.into()
}

/// The jar after a drop.
pub struct Sample {
    /// What each weight is multiplied by.
    pub terms: Vec<f32>,
    /// The sum of the fruit's radii, in those of the biggest tier.
    pub load: f32,
}

/// Plays a game, looking one drop ahead, until a fruit lies over the line.
pub fn game(rules: &Rules, seed: Seed) -> Vec<Sample> {
    let mut rng = Rng::new(seed, "fitting", Player::ONE);
    let (mut trial, mut fall, mut best) =
        (Trial::with_capacity(100), Moment::default(), Moment::default());
    let mut samples = Vec::new();
    let is_lost = |bodies: &[Body]| bodies.iter().any(|body| is_over_line(body, rules));
    while samples.len() < LONGEST_GAME && !is_lost(&best.pile.bodies) {
        let (tier, shift) = (Tier::from_index(rng.below(DEALT_TIERS as u32) as usize), rng.unit());
        trial.now.copy_from(&best);
        trial.release(tier, rules);
        while !trial.is_near_pile() {
            trial.step(rules);
        }
        fall.copy_from(&trial.now);
        let mut least = f32::MAX;
        for place in 0..PLACES {
            let x = (place as f32 + shift) / PLACES as f32 * rules.width;
            trial.aim(&fall, rules.between_walls(x, rules.radius(tier)));
            while !trial.has_played_out() {
                trial.step(rules);
            }
            let trouble = trouble(&trial.now.pile.bodies, rules);
            if trouble < least {
                least = trouble;
                best.copy_from(&trial.now);
            }
        }
        let bodies = &best.pile.bodies;
        let load = bodies.iter().map(|body| body.radius).sum::<f32>() / rules.biggest_radius();
        samples.push(Sample { terms: terms(bodies, rules), load });
    }
    samples
}
