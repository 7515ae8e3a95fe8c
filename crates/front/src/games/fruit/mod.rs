//! What is said of a run of Fruit.

pub mod puzzles;
pub mod versus;

use pentacade_fruit::{Fruit, Tier};

use super::Ending;
use crate::{Stat, Words};

const JUICES: [u32; 11] = [
    0xC4204E, 0xFF5468, 0x9E74F0, 0xFFE14A, 0xFF8A2B, 0xE93B3B, 0xD5E35E, 0xFFBDB0, 0xFFD23F,
    0xA5DBB0, 0x3CA850,
];

/// Which of the eleven fruit a tier is. Fewer tiers are spread out so that the last is still the
/// watermelon; more go round again.
pub fn kind(game: &Fruit, tier: Tier) -> usize {
    kind_among(game.tiers().len(), tier.index())
}

fn kind_among(tiers: usize, index: usize) -> usize {
    match tiers {
        2..=11 => index * (JUICES.len() - 1) / (tiers - 1),
        _ => index % JUICES.len(),
    }
}

/// Its colour, as `0xRRGGBB`.
pub fn juice(game: &Fruit, tier: Tier) -> u32 {
    JUICES[kind(game, tier)]
}

/// Its name.
pub fn name(game: &Fruit, tier: Tier, words: &Words) -> String {
    name_of_kind(kind(game, tier), words)
}

fn name_of_kind(kind: usize, words: &Words) -> String {
    words.get(&format!("fruit-name-{}", kind + 1))
}

/// How a run ended.
pub fn ending(game: &Fruit, words: &Words) -> Ending {
    let biggest = game.biggest().map(|tier| Stat::new("fruit-biggest", name(game, tier, words)));
    let counts = [Stat::new("fruit-drops", game.drops()), Stat::new("fruit-merges", game.merges())];
    let stats: Vec<_> = counts.into_iter().chain(biggest).collect();
    let own = puzzles::ending(game, &stats, words).or_else(|| versus::ending(game, &stats, words));
    own.unwrap_or_else(|| Ending {
        headline: words.get(if game.ticks_left() == Some(0) {
            "fruit-end-time"
        } else {
            "fruit-end-full"
        }),
        figure: None,
        stats,
    })
}
