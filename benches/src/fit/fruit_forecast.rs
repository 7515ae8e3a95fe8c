//! Fruit's forecast, by temporal differences: it plays, and learns to foretell what its piles cost.

use std::collections::VecDeque;

use pentacade_core::{Player, Rng, Seed};
use pentacade_fruit::fitting::{INPUTS, Network, Position, Practice, ROWS, TIERS, UNITS};

/// Each later drop counts this much of the one before, so that about 40 count in all.
const DISCOUNT: f32 = 0.975;
/// How far a target trusts what really followed, against the forecast of it.
const LAMBDA: f32 = 0.75;
/// What the network's sum is added to, and the value of a lost game.
const BASE: f32 = 2.0;
const LOST: f32 = 10.0;
/// In each round it plays so many drops, and then studies so many of those that it remembers.
const PLAYED: usize = 4_000;
const STUDIED: usize = 25_000;
const REMEMBERED: usize = 150_000;
const BATCH: usize = 64;
/// Adam's step in the first round and in the last.
const RATES: [f32; 2] = [1e-3, 2e-4];
/// The share of the way that the playing network follows the learning one after each batch.
const FOLLOWING: f32 = 0.004;
/// A bigger error counts as this much, so that one sudden loss does not swamp a batch.
const MAX_ERROR: f32 = 1.0;

type Rows = [[f32; UNITS]; ROWS];

/// Prints the fitted weights in thousandths.
pub(super) fn fit(rounds: u32) {
    let (mut rng, mut practice) = (Rng::new(Seed(0), "fit", Player::ONE), Practice::new(Seed(0)));
    let (mut learner, mut memory) = (Learner::new(), VecDeque::new());
    for round in 0..rounds {
        let (mut drops, mut losses) = (0, 0);
        while drops < PLAYED {
            let stretch = practice.play(&learner.average);
            drops += stretch.len();
            losses += stretch.iter().filter(|position| position.is_lost).count();
            memory.push_back(stretch);
        }
        while memory.iter().map(Vec::len).sum::<usize>() > REMEMBERED {
            memory.pop_front();
        }
        let rate = RATES[0] + (RATES[1] - RATES[0]) * round as f32 / rounds as f32;
        for batch in lessons(&memory, &learner.average, &mut rng).chunks(BATCH) {
            learner.study(batch, rate);
        }
        eprintln!("{round}: {losses} losses in {drops} drops");
    }
    for line in learner.average.0.as_flattened().chunks(UNITS / 2) {
        let numbers: String = line.iter().map(|it| format!("{:5.0},", it * 1000.0)).collect();
        println!("   {numbers}");
    }
}

/// Positions from `memory` in a random order, each with the value that it should be given.
fn lessons<'a>(
    memory: &'a VecDeque<Vec<Position>>,
    network: &Network,
    rng: &mut Rng,
) -> Vec<(&'a Position, f32)> {
    // While it remembers little, more study would only learn that by heart.
    let wanted = STUDIED.min(2 * memory.iter().map(Vec::len).sum::<usize>());
    let mut lessons = Vec::new();
    while lessons.len() < wanted {
        let mut future = None;
        for position in memory[rng.below(memory.len() as u32) as usize].iter().rev() {
            let value =
                if position.is_lost { LOST } else { BASE + network.forecast(&position.fruit) };
            let target =
                future.map_or(value, |future| DISCOUNT * future + (1.0 - DISCOUNT) * position.cost);
            lessons.push((position, target));
            future = Some(value + LAMBDA * (target - value));
        }
    }
    for last in (1..lessons.len()).rev() {
        lessons.swap(last, rng.below(last as u32 + 1) as usize);
    }
    lessons
}

struct Learner {
    network: Network,
    /// Of its recent weights, which is steadier to play by.
    average: Network,
    /// Adam's running means of each weight's slope, and of its square.
    slopes: Rows,
    squares: Rows,
}

impl Learner {
    fn new() -> Self {
        let network = Network::fitted().clone();
        Self { average: network.clone(), network, slopes: [[0.0; _]; _], squares: [[1.0; _]; _] }
    }

    fn study(&mut self, batch: &[(&Position, f32)], rate: f32) {
        let slopes = self.slopes_of(batch);
        for (row, slopes) in slopes.iter().enumerate() {
            // Outputs are summed over every unit and fruit, so a step in them goes much further.
            let rate = if row < INPUTS + TIERS { rate } else { rate / 5.0 };
            for (unit, slope) in slopes.iter().enumerate() {
                let (mean, square) = (&mut self.slopes[row][unit], &mut self.squares[row][unit]);
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                let (weight, average) =
                    (&mut self.network.0[row][unit], &mut self.average.0[row][unit]);
                *weight -= rate * *mean / (square.sqrt() + 1e-6);
                *average += FOLLOWING * (*weight - *average);
            }
        }
    }

    /// How the error over `batch` grows with each weight.
    fn slopes_of(&self, batch: &[(&Position, f32)]) -> Rows {
        let (network, mut slopes, mut layers) = (&self.network, [[0.0; UNITS]; ROWS], Vec::new());
        for (position, target) in batch {
            layers.clear();
            layers.extend(position.fruit.iter().map(|fruit| (fruit, network.hidden(fruit))));
            let sum: f32 = layers.iter().map(|(fruit, hidden)| network.share(fruit, hidden)).sum();
            let error = (BASE + sum - target).clamp(-MAX_ERROR, MAX_ERROR);
            for (fruit, hidden) in &layers {
                let outputs = &network.0[fruit.output_row()];
                let blame =
                    std::array::from_fn(
                        |unit| if hidden[unit] > 0.0 { outputs[unit] } else { 0.0 },
                    );
                add(&mut slopes[fruit.output_row()], hidden, error);
                add(&mut slopes[fruit.bias_row()], &blame, error);
                for (row, input) in slopes.iter_mut().zip(fruit.inputs).filter(|it| it.1 != 0.0) {
                    add(row, &blame, error * input);
                }
            }
        }
        slopes
    }
}

fn add(sums: &mut [f32; UNITS], row: &[f32; UNITS], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, it)| *sum += it * times);
}
