//! What both front ends say of the built-in games. It serves only them, and is not promised.

pub mod blocks;
pub mod cubes;
pub mod drills;
pub mod duel;
pub mod fruit;
pub mod snake;
pub mod sword;

use crate::Stat;

/// What the results say of a run.
pub struct Ending {
    /// How it ended, in a few words.
    pub headline: String,
    /// The large figure, where that is neither the score nor the winning time.
    pub figure: Option<Stat>,
    /// Up to four small figures.
    pub stats: Vec<Stat>,
}
