//! Fruit's forecast, by temporal differences: it plays, and learns to foretell what its piles cost.

use std::array;
use std::collections::VecDeque;

use pentacade_core::{Player, Rng, Seed};
use pentacade_fruit::fitting::{
    Course, FIRST_OUTPUT_ROW, HORIZONS, Network, Position, Practice, ROWS, Thoughts, UNITS,
};

/// For each horizon: how much each later drop counts of the one before, so that about 10, 33 and 110
/// count in all; and what the network's sum is added to.
const DISCOUNTS: Values = [0.9, 0.97, 0.991];
const BASES: Values = [1.0, 2.0, 4.0];
/// The value of a lost game.
const LOST: f32 = 11.0;
/// How far a target trusts what really followed, against the forecast of it. That is mostly luck.
const LAMBDA: f32 = 0.45;
/// In each round it plays so many drops on each course, and then studies so many of those that it remembers.
const PLAYED: usize = 2_000;
const STUDIED: usize = 40_000;
/// These take some gigabytes. With a tenth as many, it learns as much luck as skill.
const REMEMBERED: usize = 2_500_000;
const BATCH: usize = 128;
/// Adam's step in the first round and in the last.
const RATES: [f32; 2] = [4e-4, 1e-4];
/// The share of the way that the playing network follows the learning one after each batch.
const FOLLOWING: f32 = 0.003;
/// A bigger error counts as this much, so that one sudden loss does not swamp a batch.
const MAX_ERROR: f32 = 1.5;

type Values = [f32; HORIZONS];

/// Gives the fitted weights, as the bot stores them.
pub(super) fn fit(rounds: u32) -> Vec<u8> {
    let (mut rng, mut practice) = (Rng::new(Seed(0), "fit", Player::ONE), Practice::new(Seed(0)));
    let (mut learner, mut memory, mut remembered) = (Learner::new(), VecDeque::new(), 0);
    for round in 0..rounds {
        for course in [Course::Whole, Course::InLegs] {
            let enough = remembered + PLAYED;
            while remembered < enough {
                let stretches = practice.play(course, &learner.average);
                remembered += stretches.iter().map(Vec::len).sum::<usize>();
                memory.extend(stretches);
            }
        }
        while remembered > REMEMBERED {
            remembered -= memory.pop_front().map_or(0, |oldest| oldest.len());
        }
        // While it remembers little, more study would only learn that by heart.
        let lessons = lessons(&memory, STUDIED.min(remembered / 8), &learner.average, &mut rng);
        let rate = RATES[0] + (RATES[1] - RATES[0]) * round as f32 / rounds as f32;
        lessons.chunks(BATCH).for_each(|batch| learner.study(batch, rate));
        eprintln!("{round}: {remembered} drops remembered");
    }
    learner.average.to_bytes()
}

fn values(network: &Network, position: &Position, thoughts: &mut Thoughts) -> Values {
    let forecasts = network.forecast(&position.scene, thoughts);
    array::from_fn(|horizon| BASES[horizon] + forecasts[horizon])
}

/// Positions from `memory` in a random order, each with the values that it should be given.
fn lessons<'a>(
    memory: &'a VecDeque<Vec<Position>>,
    wanted: usize,
    network: &Network,
    rng: &mut Rng,
) -> Vec<(&'a Position, Values)> {
    let (mut lessons, mut thoughts) = (Vec::new(), Thoughts::default());
    while lessons.len() < wanted {
        let mut future: Option<Values> = None;
        for position in memory[rng.below(memory.len() as u32) as usize].iter().rev() {
            let values = match position.is_lost {
                true => [LOST; HORIZONS],
                false => values(network, position, &mut thoughts),
            };
            let targets = future.map_or(values, |future| {
                array::from_fn(|it| position.cost + DISCOUNTS[it] * (future[it] - position.cost))
            });
            lessons.push((position, targets));
            future = Some(array::from_fn(|it| values[it] + LAMBDA * (targets[it] - values[it])));
        }
    }
    for last in (1..lessons.len()).rev() {
        lessons.swap(last, rng.below(last as u32 + 1) as usize);
    }
    lessons
}

fn filled(with: f32) -> Network {
    Network(vec![[with; UNITS]; ROWS])
}

struct Learner {
    network: Network,
    /// Of its recent weights, which is steadier to play by.
    average: Network,
    /// Adam's running means of each weight's slope, and of its square.
    slopes: Network,
    squares: Network,
}

impl Learner {
    fn new() -> Self {
        let network = Network::fitted().clone();
        Self { average: network.clone(), network, slopes: filled(0.0), squares: filled(1.0) }
    }

    fn study(&mut self, batch: &[(&Position, Values)], rate: f32) {
        let (mut slopes, mut thoughts) = (filled(0.0), Thoughts::default());
        for (position, targets) in batch {
            let values = values(&self.network, position, &mut thoughts);
            let errors =
                array::from_fn(|it| (values[it] - targets[it]).clamp(-MAX_ERROR, MAX_ERROR));
            self.network.add_slopes(&position.scene, &thoughts, errors, &mut slopes);
        }
        for (row, slopes) in slopes.0.iter().enumerate() {
            // Outputs are summed over every unit and fruit, so a step in them goes much further.
            let rate = if row < FIRST_OUTPUT_ROW { rate } else { rate / 5.0 };
            for (unit, slope) in slopes.iter().enumerate() {
                let (mean, square) =
                    (&mut self.slopes.0[row][unit], &mut self.squares.0[row][unit]);
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                let (weight, average) =
                    (&mut self.network.0[row][unit], &mut self.average.0[row][unit]);
                *weight -= rate * *mean / (square.sqrt() + 1e-4);
                *average += FOLLOWING * (*weight - *average);
            }
        }
    }
}
