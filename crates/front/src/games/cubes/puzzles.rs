//! What is said of a puzzle of Cubes: its task, its stars and its end.

use std::time::Duration;

use pentacade_core::figures::{minutes, stopwatch};
use pentacade_core::printable;
use pentacade_cubes::Cubes;
use pentacade_cubes::puzzles::{Advice, Attempt, Chapter, Condition, Puzzle};

use super::piece_name;
use crate::course::{Syllabus, Task};
use crate::games::Ending;
use crate::{Stat, Words};

impl Syllabus for Cubes {
    const MODE: &'static str = "puzzles";
    const OPTION: &'static str = "puzzle";
    const TITLE: &'static str = "cubes-all-puzzles";

    fn chapters() -> Vec<(String, usize)> {
        let named = |it: &Chapter| (format!("cubes-chapter-{}", it.name()), it.numbers().count());
        Chapter::ALL.iter().map(named).collect()
    }

    fn task(number: u32, words: &Words) -> Task {
        task(&Puzzle::built_in()[number as usize - 1], words)
    }
}

/// What a puzzle is called and what it asks.
pub fn task(puzzle: &Puzzle, words: &Words) -> Task {
    let translated = |suffix: &str, text: &str| match puzzle.number() {
        Some(number) => words.translated(&format!("cubes-option-puzzle-{number}{suffix}"), text),
        None => printable(text),
    };
    let pieces = puzzle.piece_set().shapes().len();
    Task {
        name: translated("", puzzle.name()),
        goal: words.with("cubes-puzzle-goal", [("pieces", pieces.into())]),
        tip: translated("-tip", puzzle.tip()),
        stars: puzzle.conditions().map(|star| condition(star, words)).into(),
    }
}

/// What earns a star.
pub fn condition(condition: Condition, words: &Words) -> String {
    match condition {
        Condition::Undos(most) => words.with("cubes-star-undos", [("most", most.into())]),
        Condition::Seconds(most) => {
            let time = minutes(Duration::from_secs(most.into()));
            words.with("cubes-star-time", [("time", time.into())])
        }
        _ => words.get("cubes-star-filled"),
    }
}

/// What a hint has to say in words. One for the piece in hand is only drawn.
pub fn advice(advice: &Advice, attempt: &Attempt, words: &Words) -> Option<String> {
    let Advice::Place { piece, .. } = advice else { return Some(words.get("cubes-take-back")) };
    let other = attempt.pieces().nth(*piece).filter(|piece| !piece.is_in_hand)?;
    Some(words.with("cubes-swap-to", [("piece", piece_name(other.shape.name(), words).into())]))
}

/// The running figures: the pieces left, and what the stars depend on.
pub fn figures(attempt: &Attempt) -> [Stat; 3] {
    [
        Stat::new("cubes-pieces-left", attempt.pieces_left()),
        Stat::new("cubes-undos", attempt.undos()),
        Stat::new("time", minutes(attempt.time())),
    ]
}

pub(super) fn ending(attempt: &Attempt, words: &Words) -> Ending {
    let stars = format!("{} / {}", attempt.stars_earned(), attempt.stars().len());
    Ending {
        headline: words.get("cubes-solved"),
        figure: Some(Stat::new("cubes-stars", stars)),
        stats: vec![
            Stat::new("time", stopwatch(attempt.time())),
            Stat::new("cubes-undos", attempt.undos()),
        ],
    }
}
