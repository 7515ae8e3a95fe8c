//! What `./bench fit` needs to fit the bot's weights.

use pentacade_core::{Player, Rng, Seed};

use super::evaluate::{Cost, WEIGHTS, cost_by, is_narrow};
pub use super::learned::training::train_network;
use super::plan::straight_drops;
use crate::Cubes;

/// The name and present weight of each feature that counts in `game`'s well.
pub fn weights(game: &Cubes) -> Vec<(String, i32)> {
    let column = usize::from(is_narrow(game.well()));
    let used = WEIGHTS.iter().take_while(|row| row.1[column] != 0);
    used.map(|(feature, weights)| (format!("Feature::{feature:?}"), weights[column] as i32))
        .collect()
}

/// How many random pieces a greedy player with these weights places for each loss, in `game`'s
/// well and with its set.
pub fn merit(game: &Cubes, weights: &[i32], seed: Seed, pieces: u32) -> f64 {
    let (set, mut rng) = (game.piece_set(), Rng::new(seed, "pieces", Player::ONE));
    let (ids, mut well, mut losses) = (Vec::from_iter(set.ids()), game.well().emptied(), 0);
    for _ in 0..pieces {
        let piece = set.spawn(ids[rng.below(ids.len() as u32) as usize]);
        let poses = piece.shape.distinct_rotations().map(|rotation| piece.shape.pose(rotation));
        let drops = poses.filter(|_| piece.fits(&well)).flat_map(|it| straight_drops(&well, it));
        let best =
            drops.min_by_key(|after| cost_by(after, weights.iter().map(|&it| Cost::from(it))));
        losses += u32::from(best.is_none());
        well = best.unwrap_or_else(|| well.emptied());
    }
    f64::from(pieces) / f64::from(losses + 1)
}
