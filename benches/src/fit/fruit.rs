//! Fruit's weights, by least squares: they should foretell how full the jar will be.

use pentacade_core::Seed;
use pentacade_fruit::{Fruit, fitting};
use rapier2d::na::{DMatrix, DVector};
use rayon::prelude::*;

use crate::play::setup;

/// Each later drop counts this much of the one before, so that about 25 count in all.
const DISCOUNT: f64 = 0.96;
/// What follows a loss is as bad as a jar that stays this many times as full.
const AFTER_A_LOSS: f64 = 1.5;
/// Holds a weight near its present value where the games say little of it.
const RIDGE: f64 = 1.0;
/// The share of the result that is the fit. The rest is the present weights.
const TRUST: f64 = 2.0 / 3.0;

pub(super) fn fit(games: u32) {
    let rules = setup::<Fruit>("orchard", "").rules;
    let games: Vec<_> =
        (0..games).into_par_iter().map(|it| fitting::game(&rules, Seed(it.into()))).collect();
    let present = fitting::weights();
    let count = present.as_flattened().len();
    // The last term is a constant, which says nothing of which pile is better.
    let known = present.as_flattened().iter().map(|&it| f64::from(it)).chain([0.0]);
    let known = DVector::from_iterator(count + 1, known);
    let mut products = DMatrix::<f64>::identity(count + 1, count + 1) * RIDGE;
    let mut sums = &known * RIDGE;
    for samples in &games {
        let mut future = samples.last().map_or(0.0, |last| AFTER_A_LOSS * f64::from(last.load));
        for sample in samples.iter().rev() {
            future += (1.0 - DISCOUNT) * (f64::from(sample.load) - future);
            let terms = sample.terms.iter().map(|&it| f64::from(it)).chain([1.0]);
            let terms = DVector::from_iterator(count + 1, terms);
            products.ger(1.0, &terms, &terms, 1.0);
            sums += terms * future;
        }
    }
    let fitted = products.cholesky().expect("the ridge makes it definite").solve(&sums);
    eprintln!("{} drops in {} games", games.iter().map(Vec::len).sum::<usize>(), games.len());
    let weights = fitted * TRUST + known * (1.0 - TRUST);
    for row in weights.as_slice()[..count].chunks(present[0].len()) {
        println!(
            "    [{}],",
            row.iter().map(|it| format!("{it:5.2}")).collect::<Vec<_>>().join(", ")
        );
    }
}
