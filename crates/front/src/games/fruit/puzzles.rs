//! What is said of a puzzle of Fruit: its task, its stars and its end.

use pentacade_core::{Game, Status, printable};
use pentacade_fruit::Fruit;
use pentacade_fruit::puzzles::{Attempt, Chapter, Goal, Puzzle};

use crate::course::{MOST_STARS, Syllabus, Task};
use crate::games::Ending;
use crate::{Stat, Words};

impl Syllabus for Fruit {
    const MODE: &'static str = "puzzles";
    const OPTION: &'static str = "puzzle";
    const TITLE: &'static str = "fruit-all-puzzles";

    fn chapters() -> Vec<(String, usize)> {
        let chapter = |it: &Chapter| (format!("fruit-chapter-{}", it.name()), it.numbers().count());
        Chapter::ALL.iter().map(chapter).collect()
    }

    fn task(number: u32, words: &Words) -> Task {
        let puzzle = &Puzzle::built_in()[number as usize - 1];
        task_of(puzzle, usize::from, words)
    }
}

/// What the puzzle of a run asks, if it has one.
pub fn task(game: &Fruit, words: &Words) -> Option<Task> {
    let kind = |index: u8| super::kind_among(game.tiers().len(), index.into());
    game.puzzle().map(|attempt| task_of(attempt.puzzle(), kind, words))
}

/// `kind` says which fruit the tier of an index is.
fn task_of(puzzle: &Puzzle, kind: impl Fn(u8) -> usize, words: &Words) -> Task {
    let number = puzzle.number();
    let translated = |suffix: &str, text: &str| {
        let id = |number| format!("fruit-option-puzzle-{number}{suffix}");
        number.map_or_else(|| printable(text), |number| words.translated(&id(number), text))
    };
    let counted = |id, count: u32| words.with(id, [("count", count.into())]);
    let goal = match puzzle.goal() {
        Goal::Make(tier) => {
            let fruit = super::name_of_kind(kind(tier.index() as u8), words);
            words.with("fruit-goal-make", [("fruit", fruit.into())])
        }
        Goal::Leave(most) => counted("fruit-goal-leave", most),
        Goal::Chain(least) => counted("fruit-goal-chain", least),
        Goal::Break(least) => counted("fruit-goal-break", least),
        _ => words.get("fruit-goal"),
    };
    Task {
        name: translated("", puzzle.name()),
        goal,
        tip: translated("-tip", puzzle.tip()),
        stars: puzzle.star_drops().map(|most| counted("fruit-star-drops", most)).into(),
    }
}

/// The figure that the goal is about, as in `2 / 4`. A goal to make a fruit has none.
pub fn progress(attempt: Attempt) -> Option<Stat> {
    let [now, wanted] = attempt.progress();
    Some(match attempt.puzzle().goal() {
        Goal::Leave(_) => Stat::new("fruit-in-jar", now),
        Goal::Chain(_) => Stat::new("fruit-multiplier", format!("{now} / {wanted}")),
        Goal::Break(_) => Stat::new("fruit-broken", format!("{now} / {wanted}")),
        _ => return None,
    })
}

/// How the puzzle of a run that has one ended.
pub(super) fn ending(game: &Fruit, stats: &[Stat], words: &Words) -> Option<Ending> {
    let attempt = game.puzzle()?;
    let headline = match game.status() {
        Status::Won => "fruit-end-solved",
        _ if game.jars()[0].has_overflowed() => "fruit-end-full",
        _ if game.ticks_left() == Some(0) => "fruit-end-time",
        _ => "fruit-end-out-of-fruit",
    };
    Some(Ending {
        headline: words.get(headline),
        figure: Some(Stat::new("fruit-stars", format!("{} / {MOST_STARS}", attempt.stars()))),
        stats: stats.iter().cloned().chain(progress(attempt)).collect(),
    })
}
