//! What is said of a drill of Blocks: its task, its stars and its end.

use pentacade_blocks::drills::{Attempt, Condition, Course, Drill, Loss, Objective};
use pentacade_blocks::{Blocks, Well};
use pentacade_core::figures::stopwatch;
use pentacade_core::printable;

use super::Ending;
use crate::course::{Syllabus, Task};
use crate::{Stat, Words};

impl Syllabus for Blocks {
    const MODE: &'static str = "drills";
    const OPTION: &'static str = "drill";
    const TITLE: &'static str = "blocks-courses";

    fn chapters() -> Vec<(String, usize)> {
        Course::ALL.iter().map(|&course| (title(course), course.numbers().count())).collect()
    }

    fn task(number: u32, words: &Words) -> Task {
        let drill = &Drill::built_in()[number as usize - 1];
        Task {
            name: name(drill, words),
            goal: goal(drill, words),
            tip: tip(drill, words),
            stars: drill.conditions().map(|star| condition(star, words)).into(),
        }
    }
}

/// What a course is called.
pub fn course(course: Course, words: &Words) -> String {
    words.get(&title(course))
}

fn title(course: Course) -> String {
    format!("blocks-course-{}", course.name())
}

/// What a drill is called.
pub fn name(drill: &Drill, words: &Words) -> String {
    translated(drill, "", drill.name(), words)
}

/// Its sentence of advice, which may be empty.
pub fn tip(drill: &Drill, words: &Words) -> String {
    translated(drill, "-tip", drill.tip(), words)
}

fn translated(drill: &Drill, suffix: &str, text: &str, words: &Words) -> String {
    let built_in =
        |number| words.translated(&format!("blocks-option-drill-{number}{suffix}"), text);
    drill.number().map_or_else(|| printable(text), built_in)
}

/// What wins it.
pub fn goal(drill: &Drill, words: &Words) -> String {
    let count = drill.count();
    let clear = match drill.objective() {
        Objective::Targets => return words.get("blocks-goal-targets"),
        Objective::Shape => return words.get("blocks-goal-shape"),
        Objective::Dig => return words.get("blocks-goal-dig"),
        Objective::Combo => return words.with("blocks-goal-combo", [("count", count.into())]),
        Objective::BackToBack => {
            return words.with("blocks-goal-back-to-back", [("count", count.into())]);
        }
        Objective::TSpinMini => "blocks-goal-t-spin-mini",
        Objective::TSpinSingle => "blocks-goal-t-spin-single",
        Objective::TSpinDouble => "blocks-goal-t-spin-double",
        Objective::TSpinTriple => "blocks-goal-t-spin-triple",
        Objective::Quad => "blocks-goal-quad",
        Objective::PerfectClear => "blocks-goal-perfect-clear",
        _ => "blocks-star-goal",
    };
    if count == 1 {
        return words.get(clear);
    }
    words.with("blocks-goal-times", [("goal", words.get(clear).into()), ("count", count.into())])
}

/// What earns a star.
pub fn condition(condition: Condition, words: &Words) -> String {
    let (id, most) = match condition {
        Condition::Faults(most) => ("blocks-star-faults", most),
        Condition::Keys(most) => ("blocks-star-keys", most),
        Condition::Pieces(most) => ("blocks-star-pieces", most),
        Condition::Seconds(most) => ("blocks-star-seconds", most),
        _ => return words.get("blocks-star-goal"),
    };
    words.with(id, [("most", most.into())])
}

/// Why a drill was lost.
pub fn loss(loss: Loss, words: &Words) -> String {
    words.get(match loss {
        Loss::Spent(shape) => {
            return words.with("blocks-loss-spent", [("piece", shape.letter().to_string().into())]);
        }
        Loss::TooFewPieces => "blocks-loss-too-few-pieces",
        Loss::OffTarget => "blocks-loss-off-target",
        Loss::FinesseFault => "blocks-loss-finesse-fault",
        Loss::ToppedOut => "blocks-end-top",
        _ => "blocks-loss-out-of-pieces",
    })
}

/// How much of the goal is done, as in `2 / 7`.
pub fn progress(attempt: Attempt) -> Stat {
    let goal = attempt.progress();
    Stat::new("blocks-drill-done", format!("{} / {}", goal.done, goal.total))
}

/// How many pieces have yet to lock.
pub fn pieces_left(attempt: Attempt) -> Stat {
    Stat::new("blocks-drill-pieces-left", attempt.pieces_left())
}

/// The large figure and the four small ones of a well that has a drill.
pub fn figures(well: &Well) -> Option<Vec<Stat>> {
    let attempt = well.drill()?;
    let [time, _, keys, faults] = totals(well, attempt);
    Some(vec![progress(attempt), pieces_left(attempt), time, keys, faults])
}

/// How the drill of a well that has one ended.
pub fn ending(well: &Well, words: &Words) -> Option<Ending> {
    let attempt = well.drill()?;
    let stars = format!("{} / {}", attempt.stars_earned(), attempt.stars().len());
    let (headline, figure) = match attempt.loss() {
        Some(cause) => (loss(cause, words), progress(attempt)),
        None => (words.get("blocks-drill-won"), Stat::new("blocks-drill-stars", stars)),
    };
    Some(Ending { headline, figure: Some(figure), stats: totals(well, attempt).into() })
}

/// All that a star can depend on.
fn totals(well: &Well, attempt: Attempt) -> [Stat; 4] {
    let tally = well.tally();
    [
        Stat::new("time", stopwatch(attempt.time())),
        Stat::new("blocks-pieces", tally.pieces),
        Stat::new("blocks-drill-keys", tally.keys),
        Stat::new("blocks-faults", tally.finesse_faults),
    ]
}
