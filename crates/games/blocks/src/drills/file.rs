//! A drill as it is written, and its checks.

use std::sync::Arc;

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use super::{Condition, Drill, Objective, Tracker, picture, solution};
use crate::Board;
use crate::fumen::Queue;
use crate::shape::parse_queue;

const MAX_NAME_CHARS: usize = 40;
const MAX_TIP_CHARS: usize = 200;
const MAX_QUEUE: usize = 100;
const MAX_CONDITION: u32 = 3600;

/// The keys of a file, which a replay's rules hold too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DrillFile {
    pub(super) name: String,
    #[serde(default)]
    pub(super) tip: String,
    #[serde(default)]
    board: String,
    queue: String,
    #[serde(default = "is_on")]
    pub(super) hold: bool,
    #[serde(default)]
    held: String,
    #[serde(default)]
    pub(super) gravity: bool,
    pub(super) goal: Objective,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) count: Option<u32>,
    #[serde(default)]
    shape: String,
    #[serde(default)]
    pub(super) stars: Vec<Condition>,
    #[serde(default)]
    solution: String,
}

fn is_on() -> bool {
    true
}

impl DrillFile {
    pub(super) fn check(self) -> Result<Drill, InputError> {
        let (board, shape) =
            (picture::read("board", &self.board)?, picture::read("shape", &self.shape)?);
        let queue = parse_queue(&self.queue, MAX_QUEUE)?;
        let held = parse_queue(&self.held, 1).map_err(|error| error.or_at_key("held"))?.pop();
        let shape = beyond(&shape, &board);
        let file = Self {
            name: one_line("name", &self.name, MAX_NAME_CHARS)?,
            tip: one_line("tip", &self.tip, MAX_TIP_CHARS)?,
            board: picture::write(&board),
            queue: Queue::letters(&queue),
            held: Queue::letters(held.as_slice()),
            shape: picture::write(&shape),
            ..self
        };
        let mut drill = Drill { file, board, shape, queue, held, solution: Vec::new() };
        check_start(&drill)?;
        let lines = std::mem::take(&mut drill.file.solution);
        (drill.solution, drill.file.solution) = solution::read(&lines, &drill)?;
        check_goal(&drill)?;
        check_stars(&drill.file.stars)?;
        drill.file.count = drill.file.count.filter(|&count| count > drill.file.goal.least_count());
        check_outcome(Arc::new(drill.clone()))?;
        Ok(drill)
    }

    /// Leaves what decides a run, so that a drill keeps its bests when it is reworded.
    pub(super) fn remove_wording(&mut self) {
        self.name.clear();
        self.tip.clear();
        if self.goal != Objective::Targets {
            self.solution.clear();
        }
    }
}

fn one_line(key: &str, text: &str, most: usize) -> Result<String, InputError> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let length = line.chars().count();
    refuse(&[(key, length > most, &format!("has {length} characters; the limit is {most}"))])?;
    Ok(line)
}

/// `shape` without what `board` has already, so that it can be drawn over a copy of the board.
fn beyond(shape: &Board, board: &Board) -> Board {
    let mut rest = Board::default();
    for (y, row) in shape.stack().iter().enumerate().rev() {
        let is_open = |x: usize| board.stack().get(y).is_none_or(|row| row[x].is_none());
        rest.push_under(std::array::from_fn(|x| row[x].filter(|_| is_open(x))));
    }
    rest
}

/// The first of some keys, each with whether it is wrong and why, that is wrong.
fn refuse(faults: &[(&str, bool, &str)]) -> Result<(), InputError> {
    let fault = faults.iter().find(|fault| fault.1);
    fault.map_or(Ok(()), |(key, _, cause)| Err(InputError::at_key(key, cause)))
}

fn check_start(drill: &Drill) -> Result<(), InputError> {
    refuse(&[
        ("name", drill.name().is_empty(), "is empty"),
        ("queue", drill.queue.is_empty(), "is empty"),
        ("held", drill.held.is_some() && !drill.has_hold(), "needs `hold` to be true"),
        ("board", drill.board.field().full_rows() != 0, "has a row that is full already"),
    ])
}

fn check_goal(drill: &Drill) -> Result<(), InputError> {
    let (goal, cells) = (drill.objective(), drill.shape.cells().count());
    let lacks = |objective| goal == objective && drill.count() == 0;
    refuse(&[
        ("shape", cells > 0 && goal != Objective::Shape, "is not used by this `goal`"),
        ("count", drill.file.count.is_some() && !goal.takes_count(), "is not used by this `goal`"),
        ("shape", cells % 4 != 0, &format!("must have a multiple of 4 cells, not {cells}")),
        ("goal", lacks(Objective::Shape), "needs a `shape` to build"),
        ("goal", lacks(Objective::Targets), "needs a `solution`, whose places are the targets"),
        ("goal", lacks(Objective::Dig), "needs a `board` with garbage, `X`, in it"),
    ])?;
    InputError::check_range("count", drill.count(), goal.least_count()..=MAX_QUEUE as u32)
}

fn check_stars(stars: &[Condition]) -> Result<(), InputError> {
    let cause = "must be two conditions, as in [{ faults = 0 }, { seconds = 10 }]";
    refuse(&[("stars", !matches!(stars.len(), 0 | 2), cause)])?;
    stars.iter().enumerate().try_for_each(|(index, &condition)| {
        let (least, most) = match condition {
            Condition::Faults(most) => (0, most),
            Condition::Keys(most) | Condition::Pieces(most) | Condition::Seconds(most) => (1, most),
            Condition::Goal => return Ok(()),
        };
        InputError::check_range(format_args!("stars[{index}]"), most, least..=MAX_CONDITION)
    })
}

/// A drill must not be lost as it starts, and its solution must win with its last piece.
fn check_outcome(drill: Arc<Drill>) -> Result<(), InputError> {
    let mut tracker = Tracker::new(drill.clone());
    refuse(&[("queue", tracker.is_over(), "lacks the pieces that the goal needs")])?;
    for step in &drill.solution {
        let error = |cause| Err(InputError::at_key("solution", cause).in_row(step.row));
        if tracker.is_won() {
            return error("goes on after the goal is reached");
        }
        tracker.note_lock(step.pose, step.spin, 0);
        let is_last = tracker.placed() == drill.solution.len();
        if !tracker.is_won() && (is_last || tracker.is_over()) {
            return error("does not reach the goal");
        }
    }
    Ok(())
}
