//! Fitted value iteration: the network learns to say of a stack what it finds one piece later.

use std::collections::VecDeque;

use pentacade_core::{Player, Rng, Seed};

use super::Judge;
use super::model::{COLUMNS, Stack};
use super::network::{FIRST, Network, UNIT, Weights, danger_of, inputs};

/// How much a loss counts beside one that comes a piece sooner.
const DISCOUNT: f32 = 0.9;
/// Good play is seldom in danger, so this share of the pieces is drawn by how much harm each does.
const SPITE: f32 = 0.6;
/// This share is put in a random place, to show the network stacks that it would avoid.
const SLIPS: f32 = 0.03;
/// It falls evenly to nothing.
const FIRST_RATE: f32 = 0.005;

/// The stacks that are met in a round, and the lessons that are then drawn from the latest kept.
const MET: usize = 64;
const BATCH: usize = 256;
const KEPT: usize = 1 << 14;

/// A stack, and its danger as seen one piece later.
type Lesson = (Stack, f32);

/// Trains the network for the 3×3×6 well from nothing, and gives the bytes of its file. The same
/// number of rounds gives the same bytes.
pub fn train_network(rounds: u32) -> Vec<u8> {
    let mut rng = Rng::new(Seed(0), "training", Player::ONE);
    let (mut weights, mut adam) = (random_weights(&mut rng), Adam::new());
    let mut judge = Judge::new(&weights);
    let (mut lessons, mut stack) = (VecDeque::new(), Stack::default());
    for round in 0..rounds {
        for _ in 0..MET {
            let (danger, next) = play_a_piece(&judge, stack, &mut rng);
            lessons.truncate(KEPT - 1);
            lessons.push_front((stack, danger));
            stack = next.unwrap_or_default();
        }
        let mut slopes = Weights::ZERO;
        for _ in 0..BATCH {
            let lesson = lessons[rng.below(lessons.len() as u32) as usize];
            add_slopes(&weights, &judge.network, lesson, &mut slopes);
        }
        adam.step(&mut weights, slopes, FIRST_RATE * (1.0 - round as f32 / rounds as f32));
        judge.network = Network::new(&weights);
    }
    weights.into_bytes()
}

/// The danger of `stack` as seen one piece later, and the stack to go on from unless it lost.
fn play_a_piece(judge: &Judge, stack: Stack, rng: &mut Rng) -> (f32, Option<Stack>) {
    let mut spare = Vec::new();
    let replies = Vec::from_iter(judge.pieces.iter().map(|it| judge.best(it, stack, &mut spare)));
    let risk = |reply: &Option<(Stack, f32)>| reply.map_or(1.0, |(_, risk)| DISCOUNT * risk);
    let total: f32 = replies.iter().map(risk).sum();
    let mut piece = rng.below(replies.len() as u32) as usize;
    if rng.unit() < SPITE {
        let mut left = rng.unit() * total;
        let is_drawn = |reply| {
            left -= risk(reply);
            left < 0.0
        };
        piece = replies.iter().position(is_drawn).unwrap_or(piece);
    }
    let next = if rng.unit() < SLIPS {
        judge.pieces[piece].outcomes(stack, &mut spare);
        rng.pick(&spare).copied()
    } else {
        replies[piece].map(|(after, _)| after)
    };
    (danger_of(total / replies.len() as f32), next)
}

fn random_weights(rng: &mut Rng) -> Weights {
    let mut weights = Weights::ZERO;
    weights.parts().into_iter().flatten().for_each(|weight| *weight = (rng.unit() - 0.5) * 0.4);
    // Most stacks are safe.
    weights.last_bias = [-6.0];
    weights
}

/// Adds the gradient of half the squared error.
fn add_slopes(weights: &Weights, network: &Network, lesson: Lesson, slopes: &mut Weights) {
    let (stack, danger) = lesson;
    let activity = network.activity(stack);
    let error = activity.danger - danger;
    let first_activity = activity.first.map(|it| f32::from(it) * UNIT);
    let mut first = [0.0; FIRST];
    slopes.last_bias[0] += error;
    for (unit, &active) in activity.second.iter().enumerate().filter(|it| *it.1 > 0) {
        let slope = error * weights.last[unit];
        slopes.last[unit] += error * active as f32 * (UNIT * UNIT);
        slopes.second_bias[unit] += slope;
        add_times(&mut slopes.second[unit], &first_activity, slope);
        add_times(&mut first, &weights.second[unit], slope);
    }
    for (slope, &active) in first.iter_mut().zip(&activity.first) {
        *slope *= f32::from(active.min(1));
    }
    add_times(&mut slopes.first_bias, &first, 1.0);
    for column in 0..COLUMNS {
        let on = inputs(column, stack.column(column));
        on.for_each(|input| add_times(&mut slopes.first[input], &first, 1.0));
    }
}

fn add_times(sums: &mut [f32; FIRST], terms: &[f32; FIRST], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

/// The Adam optimiser's running means of each slope and of its square.
struct Adam {
    means: Weights,
    squares: Weights,
}

impl Adam {
    fn new() -> Self {
        Self { means: Weights::ZERO, squares: Weights::ZERO }
    }

    fn step(&mut self, weights: &mut Weights, mut slopes: Weights, rate: f32) {
        let running = self.means.parts().into_iter().zip(self.squares.parts());
        let parts = weights.parts().into_iter().zip(slopes.parts()).zip(running);
        for ((weights, slopes), (means, squares)) in parts {
            let running = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(running) {
                // The small terms keep an idle weight's means clear of subnormals, which are slow.
                *mean += 0.1 * (*slope + 1e-12 - *mean);
                *square += 0.005 * (*slope * *slope + 1e-6 - *square);
                *weight -= rate * *mean / square.sqrt();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this changes, the example no longer writes the stored weights, so train them again.
    #[test]
    fn training_gives_the_same_bytes_everywhere() {
        let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        assert_eq!(train_network(20).into_iter().fold(0, mix), 3_342_894_512);
    }
}
