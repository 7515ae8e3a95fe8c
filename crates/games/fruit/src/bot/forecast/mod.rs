//! How full and how high the jar will be over the coming drops, as a small network foretells it.
//!
//! It has learnt the jar and the fruit of `orchard`, and knows no others.

mod neighbours;
pub(super) mod network;
pub(super) mod row;
mod skyline;
mod slopes;
pub(super) mod survey;

use super::judge::{trouble_work, untidiness};
use crate::danger::is_over_line;
use crate::rules::{self, Model};
use crate::{Body, Rules};
use network::{HORIZONS, Network, Thoughts};
use survey::Survey;

/// The work of a forecast for each fruit, counted in fruit moved by one simulated tick.
const WORK_A_FRUIT: usize = 4;
/// How much the forecast of each horizon counts, from the nearest.
const HORIZON_WEIGHTS: [f32; HORIZONS] = [0.2, 0.45, 0.35];
/// How much the plain judge counts beside the forecast. A wide search finds the piles that either
/// is wrong about, but they are seldom wrong about the same ones.
const PLAIN_WEIGHT: f32 = 0.1;

/// Weighs piles by the plain judge, and by the forecast too where the rules suit it.
#[derive(Clone)]
pub(super) struct Forecaster {
    network: Option<&'static Network>,
    outlook: Outlook,
}

impl Forecaster {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { network: is_familiar(rules).then(Network::fitted), outlook: Outlook::default() }
    }

    /// In radii of the biggest tier. Being over the line is left to the search.
    pub(super) fn trouble(&mut self, bodies: &[Body], rules: &Rules) -> f32 {
        let plain = untidiness(bodies, rules);
        self.network.map_or(plain, |network| {
            self.outlook.trouble(network, bodies, rules) + PLAIN_WEIGHT * plain
        })
    }

    /// The work of [`trouble`](Self::trouble), counted in fruit moved by one simulated tick.
    pub(super) fn work(&self, bodies: &[Body]) -> usize {
        trouble_work(bodies) + self.network.map_or(0, |_| WORK_A_FRUIT * bodies.len())
    }
}

/// Whether the forecast suits the rules, and is better for one of `piles` than for `other`.
pub(crate) fn prefers_any(piles: &[&[Body]], other: &[Body], rules: &Rules) -> bool {
    let mut forecaster = Forecaster::new(rules);
    let limit = forecaster.trouble(other, rules);
    let mut safe = piles.iter().filter(|pile| !pile.iter().any(|body| is_over_line(body, rules)));
    is_familiar(rules) && safe.any(|pile| forecaster.trouble(pile, rules) < limit)
}

/// Working memory.
#[derive(Clone, Default)]
pub(super) struct Outlook {
    pub(super) survey: Survey,
    thoughts: Thoughts,
}

impl Outlook {
    /// The trouble of a pile, by any `network` alone.
    pub(super) fn trouble(&mut self, network: &Network, bodies: &[Body], rules: &Rules) -> f32 {
        let forecasts = network.forecast(self.survey.of(bodies, rules), &mut self.thoughts);
        forecasts.iter().zip(HORIZON_WEIGHTS).map(|(forecast, weight)| forecast * weight).sum()
    }
}

fn is_familiar(rules: &Rules) -> bool {
    let known = rules::orchard();
    let radii = |rules: &Rules| rules.tiers.iter().map(|tier| tier.radius).collect::<Vec<_>>();
    rules.model == Model::Solid
        && !rules.has_stones()
        && (rules.width, rules.danger_line()) == (known.width, known.danger_line())
        && rules.drop_weights == known.drop_weights
        && radii(rules) == radii(&known)
}

#[cfg(test)]
mod tests {
    use pentacade_core::{Player, Rng, Seed, Setup};

    use super::*;
    use crate::vec2::Vec2;
    use crate::{Fruit, FruitId, Tier};

    #[test]
    fn it_is_used_only_with_the_jar_and_fruit_that_it_learnt() {
        let knows = |mode, keys| is_familiar(&Setup::<Fruit>::parse(mode, keys).unwrap().rules);
        assert!(knows("orchard", "") && knows("rush", "") && knows("orchard", "drop_ms = 1500"));
        assert!(!knows("classic", "") && !knows("versus", "") && !knows("puzzles", ""));
        assert!(!knows("orchard", "width = 800") && !knows("orchard", "drop_weights = [1]"));
    }

    /// Fruit of any tier, anywhere.
    fn jumble(count: u64, rules: &Rules) -> Vec<Body> {
        let mut rng = Rng::new(Seed(count), "test", Player::ONE);
        let body = |id| {
            let tier = Tier::from_index(rng.below(11) as usize);
            let (radius, y) = (rules.radius(tier), rng.unit() * 400.0);
            let x = rules.between_walls(rng.unit() * rules.width, radius);
            Body::new(FruitId(id), tier, radius, Vec2::new(x, radius + y))
        };
        (0..count).map(body).collect()
    }

    #[test]
    fn a_mirror_image_has_the_same_forecast() {
        let (rules, mut outlook) = (rules::orchard(), Outlook::default());
        for count in 0..20 {
            let mut bodies = jumble(count, &rules);
            let forecast = outlook.trouble(Network::fitted(), &bodies, &rules);
            bodies.iter_mut().for_each(|body| body.position.x = rules.width - body.position.x);
            let mirrored = outlook.trouble(Network::fitted(), &bodies, &rules);
            assert!((forecast - mirrored).abs() < 0.01, "{count} fruit: {forecast}, {mirrored}");
        }
    }

    #[test]
    fn the_stored_weights_fill_the_network_and_are_written_back_unchanged() {
        assert_eq!(Network::fitted().0.len(), network::ROWS);
        assert_eq!(Network::fitted().to_bytes(), include_bytes!("weights.bin"));
    }

    #[test]
    fn each_rows_slope_is_what_a_small_change_to_it_does() {
        const CHANGE: f32 = 0.001;
        let (rules, mut outlook) = (rules::orchard(), Outlook::default());
        let (bodies, mut network) = (jumble(12, &rules), Network::fitted().clone());
        let (scene, thoughts) = (outlook.survey.of(&bodies, &rules), &mut outlook.thoughts);
        let mut slopes = Network(vec![[0.0; _]; network::ROWS]);
        network.forecast(scene, thoughts);
        network.add_slopes(scene, thoughts, HORIZON_WEIGHTS, &mut slopes);
        for (row, slopes) in slopes.0.iter().enumerate() {
            let weights = network.0[row];
            let [less, more] = [-CHANGE, CHANGE].map(|change| {
                network.0[row] = weights.map(|weight| weight + change);
                outlook.trouble(&network, &bodies, &rules)
            });
            network.0[row] = weights;
            let (seen, slope) = ((more - less) / (2.0 * CHANGE), slopes.iter().sum::<f32>());
            assert!((seen - slope).abs() < 0.01 + 0.1 * slope.abs(), "row {row}: {seen}, {slope}");
        }
    }
}
