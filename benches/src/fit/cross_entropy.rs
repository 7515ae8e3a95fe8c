//! The cross-entropy method: try weights round a mean, and move it towards the best.

use pentacade_core::{Player, Rng, Seed};
use rayon::prelude::*;

/// Each try has its mirror image, which cancels much of the luck.
const PAIRS: usize = 24;
const KEPT: usize = 12;
/// A weight's first spread is this share of it, and so much more.
const SPREAD: [f64; 2] = [0.3, 6.0];
/// How far the spreads move towards those of the best, and the share of the first that they keep.
const NARROWING: f64 = 0.15;
const LEAST_SPREAD: f64 = 0.5;

/// More `merit` is better. All the tries of a generation have one seed.
pub(super) fn fit(
    start: Vec<(String, i32)>,
    generations: u32,
    merit: impl Fn(&[i32], Seed) -> f64 + Sync,
) {
    let mut means: Vec<_> = start.iter().map(|row| f64::from(row.1)).collect();
    let first: Vec<_> = means.iter().map(|mean| mean.abs() * SPREAD[0] + SPREAD[1]).collect();
    let (mut spreads, mut rng) = (first.clone(), Rng::new(Seed(0), "fit", Player::ONE));
    for generation in 0..generations {
        let mut tries = Vec::new();
        for _ in 0..PAIRS {
            let steps: Vec<_> = spreads.iter().map(|spread| spread * normal(&mut rng)).collect();
            let moved =
                |sign: f64| means.iter().zip(&steps).map(move |(mean, step)| mean + sign * step);
            tries.extend([1.0, -1.0].map(|sign| moved(sign).collect::<Vec<_>>()));
        }
        let judged =
            |weights: Vec<f64>| (merit(&rounded(&weights), Seed(generation.into())), weights);
        let mut tries: Vec<_> = tries.into_par_iter().with_max_len(1).map(judged).collect();
        tries.sort_by(|one, other| other.0.total_cmp(&one.0));
        for (index, (mean, spread)) in means.iter_mut().zip(&mut spreads).enumerate() {
            let best = || tries[..KEPT].iter().map(|tried| tried.1[index]);
            *mean = best().sum::<f64>() / KEPT as f64;
            let seen = (best().map(|it| (it - *mean).powi(2)).sum::<f64>() / KEPT as f64).sqrt();
            *spread = (*spread + NARROWING * (seen - *spread)).max(LEAST_SPREAD * first[index]);
        }
        eprintln!("{generation}: median merit {:.3}, best {:.3}", tries[PAIRS].0, tries[0].0);
    }
    for ((name, _), weight) in start.iter().zip(rounded(&means)) {
        println!("    ({name}, {weight}),");
    }
}

fn rounded(weights: &[f64]) -> Vec<i32> {
    weights.iter().map(|weight| weight.round() as i32).collect()
}

/// Near enough: the sum of twelve uniform draws.
fn normal(rng: &mut Rng) -> f64 {
    (0..12).map(|_| f64::from(rng.unit())).sum::<f64>() - 6.0
}
