//! The named setups.

use pentacade_core::{Mode, ModeOption, PuzzleKey};

use super::{MAX_STRENGTH, Model, Rival, Rules, TierRules, USUAL_STRENGTH};
use crate::Fruit;
use crate::puzzles::Puzzle;

pub(crate) fn modes() -> Vec<Mode<Fruit>> {
    vec![
        Mode::new("orchard", orchard()),
        Mode::new("rush", rush()).with(ModeOption::values("minutes", [1, 3, 5])),
        Mode::new("versus", versus())
            .with(ModeOption::values("rival", [Rival::Bot, Rival::Person]))
            .with(ModeOption::values("strength", 1..=MAX_STRENGTH))
            .with(ModeOption::values("rounds", [1, 2, 3])),
        Mode::new("puzzles", puzzles())
            .with(ModeOption::values("puzzle", 1..=Puzzle::BUILT_IN_COUNT).or_files(Puzzle::FILES)),
        Mode::new("classic", classic()),
    ]
}

pub(crate) fn orchard() -> Rules {
    let diameters = [33.0, 48.0, 61.0, 69.0, 89.0, 114.0, 129.0, 156.0, 177.0, 220.0, 259.0];
    let tier =
        |(n, diameter): (u32, f32)| TierRules { radius: diameter / 2.0, points: n * (n + 1) / 2 };
    Rules {
        width: 448.0,
        height: 590.0,
        tiers: (1..).zip(diameters).map(tier).collect(),
        fruit: Vec::new(),
        queue: Vec::new(),
        drop_weights: vec![1; 5],
        drop_lift: 50.0,
        drop_ms: 500,
        drop_buffer_ms: 150,
        tap_speed: 1.0,
        top_speed: 9.0,
        ramp_ms: 300,
        minutes: 0,
        chain_ms: 750,
        max_multiplier: 1,
        danger_depth: 50.0,
        danger_ms: 2000,
        model: Model::Solid,
        gravity: 0.72,
        damping: 0.998,
        bounce: 0.12,
        friction: 0.25,
        nudge: 1.5,
        substeps: 8,
        spring: 0.0,
        rival: Rival::None,
        strength: None,
        rounds: None,
        stones: None,
        puzzle: None,
    }
}

fn rush() -> Rules {
    Rules { minutes: 3, drop_ms: 300, chain_ms: 500, max_multiplier: 5, ..orchard() }
}

/// Drops are further apart than the links of a chain, or mere haste would make endless ones.
fn versus() -> Rules {
    let (strength, rounds) = (Some(USUAL_STRENGTH), Some(1));
    Rules { rival: Rival::Bot, strength, rounds, drop_ms: 800, chain_ms: 500, ..orchard() }
}

/// A chain is all the merges of one drop, however slowly they come.
pub(crate) fn puzzles() -> Rules {
    Rules { puzzle: Some(PuzzleKey::BuiltIn(1)), chain_ms: 10_000, ..orchard() }
}

fn classic() -> Rules {
    let radii = [20.0, 35.0, 50.0, 65.0, 80.0, 95.0];
    Rules {
        width: 300.0,
        height: 540.0,
        tiers: (1..).zip(radii).map(|(n, radius)| TierRules { radius, points: 10 * n }).collect(),
        drop_weights: vec![2, 1, 1],
        drop_lift: 0.0,
        drop_ms: 250,
        drop_buffer_ms: 100,
        tap_speed: 2.0,
        top_speed: 2.0,
        ramp_ms: 0,
        danger_depth: 0.0,
        danger_ms: 0,
        model: Model::Springs,
        gravity: 0.98,
        damping: 0.98,
        bounce: 0.3,
        friction: 0.0,
        nudge: 0.0,
        spring: 0.4,
        ..orchard()
    }
}
