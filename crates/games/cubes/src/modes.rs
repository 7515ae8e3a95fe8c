//! The named setups.

use pentacade_core::{Choice, Mode, ModeOption};

use crate::dealer::Randomizer;
use crate::floor::Pattern;
use crate::pieces::Pieces;
use crate::puzzles::{Puzzle, PuzzleKey};
use crate::versus::{MAX_STRENGTH, Rival};
use crate::{Cubes, PieceSet, Rules};

pub(crate) fn all() -> Vec<Mode<Cubes>> {
    let ranked = |name, rules| {
        Mode::new(name, rules).with(ModeOption::values("level", [1, 3, 5, 7, 9, 11, 13, 15]))
    };
    let standard = rules(5, 12, "flat");
    let practice = Rules { gravity: false, practice: true, ..standard.clone() };
    let mut versus = Rules { rival: Rival::Bot, ..rules(4, 12, "flat") };
    versus.spell_versus();
    let versus = Mode::new("versus", versus)
        .with(ModeOption::values("rival", [Rival::Bot, Rival::Person]))
        .with(ModeOption::values("strength", 1..=MAX_STRENGTH))
        .with(ModeOption::values("rounds", [1, 2, 3, 5]));
    let puzzles = Mode::new("puzzles", puzzle_rules())
        .with(ModeOption::values("puzzle", 1..=Puzzle::BUILT_IN_COUNT).or_files(Puzzle::FILES));
    vec![
        ranked("standard", standard.clone()),
        ranked("classic", rules(5, 12, "starter")),
        // Its layers fill almost three times as fast.
        ranked("tight", Rules { layers_per_level: 10, ..rules(3, 10, "basic") }),
        ranked("wild", rules(5, 10, "extended")),
        versus,
        puzzles,
        with_every_option(Mode::new("practice", practice)),
        with_every_option(Mode::new("custom", standard)),
    ]
}

/// A puzzle brings its own well and pieces, so those here are never used.
pub(crate) fn puzzle_rules() -> Rules {
    Rules { gravity: false, puzzle: Some(PuzzleKey::BuiltIn(1)), ..rules(5, 12, "flat") }
}

fn rules(side: i32, height: i32, set: &str) -> Rules {
    Rules {
        size: None,
        width: side,
        depth: side,
        height,
        floor: Some(Pattern::Full.name().to_owned()),
        pieces: Pieces::Named(set.to_owned()),
        randomizer: Randomizer::Bag,
        preview: true,
        gravity: true,
        practice: false,
        level: 1,
        layers_per_level: 5,
        fall_ms: vec![
            2000, 1600, 1300, 1050, 850, 700, 550, 450, 350, 300, 250, 200, 166, 133, 100,
        ],
        lock_ms: 700,
        lock_resets: 15,
        cube_points: 5,
        drop_points: 2,
        layer_points: 20,
        empty_points: 80,
        rival: Rival::None,
        strength: None,
        rounds: None,
        rise_ms: None,
        rise_holes: None,
        surge_ms: None,
        puzzle: None,
    }
}

fn with_every_option(mode: Mode<Cubes>) -> Mode<Cubes> {
    let size = |(width, depth)| {
        Choice::new(format!("{width}x{depth}")).set("width", width).set("depth", depth)
    };
    let sizes = [(3, 3), (4, 4), (5, 3), (5, 5), (6, 6), (7, 7), (8, 8), (9, 9), (10, 10)];
    mode.with(ModeOption::new("size", sizes.map(size)))
        .with(ModeOption::values("height", [6, 8, 10, 12, 14, 16, 18, 20]))
        .with(ModeOption::values("floor", Pattern::ALL.map(Pattern::name)))
        .with(ModeOption::values("pieces", PieceSet::built_in_names()).or_files(PieceSet::FILES))
        .with(ModeOption::values("randomizer", [Randomizer::Bag, Randomizer::Uniform]))
}
