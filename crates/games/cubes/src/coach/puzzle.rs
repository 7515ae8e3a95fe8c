//! Judges each piece of a puzzle by whether the shape can still be filled after it.

use pentacade_core::Tick;
use pentacade_core::review::{Coach, Docket, Grade, Judgement, Line, Safety, Thought, Why};

use super::outcome::{placed_in, spots};
use super::trial::SLICE;
use crate::puzzles::Attempt;
use crate::puzzles::solver::{Answer, MOST_WORK, Solver};
use crate::{Cell, Cubes, Event};

const DEAD_END: Safety = Safety(10);

#[derive(Default)]
pub(crate) struct PuzzleCoach {
    /// When the piece in hand was taken up, and the run as it was then.
    choice: Option<(Tick, Cubes)>,
    is_new_move: bool,
    cases: Docket<Case, Case>,
}

/// A piece that went in.
struct Case {
    tick: Tick,
    cells: Vec<Cell>,
    before: Attempt,
    after: Attempt,
    /// Whether `after` is known to be hopeless, so that the search is now from `before`.
    is_dead_end: bool,
    solver: Option<Solver>,
    work: u32,
}

impl Coach<Cubes> for PuzzleCoach {
    fn safety(&self, game: &Cubes) -> Safety {
        game.puzzle().map_or(Safety(100), safety)
    }

    fn watch(&mut self, tick: Tick, game: &Cubes, events: &[Event]) {
        for event in events {
            match event {
                Event::Locked { cells } => {
                    let choice = self.choice.take();
                    self.cases
                        .extend(choice.and_then(|(tick, game)| Case::new(tick, &game, cells)));
                }
                Event::Undone | Event::Swapped => self.choice = None,
                _ => {}
            }
        }
        self.is_new_move = self.choice.is_none() && game.piece().is_some();
        if self.is_new_move {
            self.choice = Some((tick, game.clone()));
        }
    }

    fn is_new_move(&self) -> bool {
        self.is_new_move
    }

    fn think(&mut self) -> Thought {
        self.cases.think(|case| case, Case::think)
    }
}

impl Case {
    fn new(tick: Tick, game: &Cubes, cells: &[Cell]) -> Option<Self> {
        let (before, cells) = (game.puzzle()?.clone(), cells.to_vec());
        let mut after = before.clone();
        after.place(before.in_hand, placed_in(&cells, game).at);
        Some(Self { tick, cells, before, after, is_dead_end: false, solver: None, work: 0 })
    }

    fn think(&mut self) -> Option<Judgement> {
        if self.after.pieces_left() == 0 {
            return Some(self.judgement(Grade::Good, 50, Why::new("fills-shape")));
        } else if self.work >= MOST_WORK {
            return Some(self.judgement(Grade::Fine, 0, Why::new("in-shape")));
        }
        self.work += SLICE;
        let from = if self.is_dead_end { &self.before } else { &self.after };
        let answer = self.solver.get_or_insert_with(|| Solver::new(from)).think(from, SLICE)?;
        match (answer, self.is_dead_end) {
            (Answer::Place(..), false) => {
                Some(self.judgement(Grade::Fine, 0, Why::new("keeps-solution")))
            }
            (Answer::Hopeless, false) => {
                (self.is_dead_end, self.solver) = (true, None);
                None
            }
            (Answer::Hopeless, true) => {
                Some(self.judgement(Grade::Fine, 0, Why::new("already-dead-end")))
            }
            (Answer::Place(id, at), true) => {
                let cells: Vec<_> = from.puzzle().set.piece(id, at).cells().collect();
                let is_same = id == from.in_hand;
                let why = if is_same {
                    Why::new("better-solves")
                } else {
                    Why::new("better-other-piece")
                };
                let better = Some(Line { why, safety: safety(&self.after), spots: spots(&cells) });
                Some(Judgement {
                    better,
                    ..self.judgement(Grade::Mistake, 50, Why::new("dead-end"))
                })
            }
        }
    }

    fn judgement(&self, grade: Grade, weight: u8, why: Why) -> Judgement {
        let safety = if self.is_dead_end { DEAD_END } else { safety(&self.after) };
        let played = Line { why, safety, spots: spots(&self.cells) };
        let tick = self.tick;
        Judgement { tick, shown: tick, grade, weight, played, harm: Vec::new(), better: None }
    }
}

/// A puzzle cannot be lost, so this rises from a half as the pieces go in.
fn safety(attempt: &Attempt) -> Safety {
    Safety(100 - (50 * attempt.pieces_left() / attempt.pieces().count()) as u8)
}
