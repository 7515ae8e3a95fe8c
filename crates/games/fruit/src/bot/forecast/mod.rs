//! How full and how high the jar will be over the coming drops, as a small network foretells it.
//!
//! It has learnt the jar and the fruit of `orchard`, and knows no others.

mod neighbours;
pub(super) mod network;
mod skyline;
pub(super) mod survey;
mod weights;

use super::judge::{trouble, trouble_work};
use crate::rules::{self, Model};
use crate::{Body, Rules};
use network::Network;
use survey::Survey;

/// The work of a forecast for each fruit, counted in fruit moved by one simulated tick.
const WORK_A_FRUIT: usize = 2;
/// How much the plain judge counts beside the forecast. A wide search finds the piles that either
/// is wrong about, but they are seldom wrong about the same ones.
const PLAIN_WEIGHT: f32 = 0.7;

/// Weighs piles by the plain judge, and by the forecast too where the rules suit it.
#[derive(Clone)]
pub(super) struct Forecaster {
    network: Option<&'static Network>,
    survey: Survey,
}

impl Forecaster {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { network: is_familiar(rules).then(Network::fitted), survey: Survey::default() }
    }

    /// In radii of the biggest tier.
    pub(super) fn trouble(&mut self, bodies: &[Body], rules: &Rules) -> f32 {
        match self.network {
            Some(network) => trouble_by(network, &mut self.survey, bodies, rules),
            None => trouble(bodies, rules),
        }
    }

    /// The work of [`trouble`](Self::trouble), counted in fruit moved by one simulated tick.
    pub(super) fn work(&self, bodies: &[Body]) -> usize {
        trouble_work(bodies) + self.network.map_or(0, |_| WORK_A_FRUIT * bodies.len())
    }
}

/// The trouble of a pile, with the forecast of any `network`.
pub(super) fn trouble_by(
    network: &Network,
    survey: &mut Survey,
    bodies: &[Body],
    rules: &Rules,
) -> f32 {
    network.forecast(survey.of(bodies, rules)) + PLAIN_WEIGHT * trouble(bodies, rules)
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

    #[test]
    fn a_mirror_image_has_the_same_forecast() {
        let (rules, mut rng) = (rules::orchard(), Rng::new(Seed(0), "test", Player::ONE));
        let mut survey = Survey::default();
        for count in 0..20 {
            let body = |id| {
                let tier = Tier::from_index(rng.below(11) as usize);
                let (radius, y) = (rules.radius(tier), rng.unit() * 400.0);
                let x = rules.between_walls(rng.unit() * rules.width, radius);
                Body::new(FruitId(id), tier, radius, Vec2::new(x, radius + y))
            };
            let mut bodies: Vec<_> = (0..count).map(body).collect();
            let forecast = Network::fitted().forecast(survey.of(&bodies, &rules));
            bodies.iter_mut().for_each(|body| body.position.x = rules.width - body.position.x);
            let mirrored = Network::fitted().forecast(survey.of(&bodies, &rules));
            assert!((forecast - mirrored).abs() < 0.01, "{count} fruit: {forecast}, {mirrored}");
        }
    }
}
