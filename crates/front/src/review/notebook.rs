//! What the coach keeps on one game: the slips of the player's latest runs, and their puzzles.

use std::time::Duration;

use pentacade_catalog::Reviewer;
use pentacade_core::Status;
use pentacade_store::{Puzzle, RunId, Slips, StoreError, StoredRun};

use super::Origin;
use super::habits::{Habit, Trend};
use crate::fast_forward::work_on;
use crate::library::DOUBLE_CLICK;
use crate::saver::Done;
use crate::{Front, Notice, Words};

/// How many of the latest runs are looked at.
const MOST_RUNS: usize = 20;

/// Something asked of the [`Notebook`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotebookCommand {
    /// Opens that of the selected game, and reviews the runs that have not been.
    Open,
    /// Closes it.
    Close,
    /// Shows the puzzle in this place, or none.
    Choose(Option<usize>),
    /// Tries the chosen puzzle.
    Try,
    /// Removes it.
    Remove,
}

/// A player's slips and puzzles in one game.
pub struct Notebook {
    game: &'static str,
    /// Oldest first, each with its slips once it has been reviewed.
    runs: Vec<(RunId, Option<Slips>)>,
    /// The review of the latest run that has none.
    reviewer: Option<Box<dyn Reviewer>>,
    puzzles: Vec<Puzzle>,
    chosen: Option<usize>,
    removed_at: Option<Duration>,
}

impl Notebook {
    /// The player's puzzles, the latest first.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The puzzle on show, with its place. [`Front::preview`] is its picture.
    pub fn chosen(&self) -> Option<(usize, &Puzzle)> {
        self.chosen.and_then(|place| Some((place, self.puzzles.get(place)?)))
    }

    /// Which kind of slip costs most, and then how that is going.
    pub fn habit(&self, words: &Words) -> [String; 2] {
        let runs: Vec<_> = self.runs.iter().filter_map(|(_, slips)| slips.as_ref()).collect();
        let judged: Vec<_> = runs.iter().copied().filter(|run| run.moves > 0).collect();
        let habit = Habit::costliest(&judged);
        let headline = match &habit {
            Some(Habit { kind, share, .. }) => words.with(
                "habit-costliest",
                [("slip", words.slip(self.game, kind).into()), ("share", share.into())],
            ),
            None => words.get(if judged.is_empty() { "habit-unknown" } else { "habit-none" }),
        };
        let count = ("runs", judged.len().into());
        let detail = match habit.map(|habit| habit.trend) {
            _ if self.is_busy() => words.with(
                "habit-reviewing",
                [("number", (runs.len() + 1).into()), ("count", self.runs.len().into())],
            ),
            None => words.get("habit-help"),
            Some(Trend::Unknown) => words.get("habit-too-few"),
            Some(Trend::Falling(by)) => words.with("habit-falling", [count, ("by", by.into())]),
            Some(Trend::Level) => words.with("habit-level", [count]),
            Some(Trend::Rising) => words.with("habit-rising", [count]),
        };
        [headline, detail]
    }

    /// Whether some runs are still to be reviewed.
    pub fn is_busy(&self) -> bool {
        self.unreviewed().is_some()
    }

    fn unreviewed(&self) -> Option<usize> {
        self.runs.iter().rposition(|(_, slips)| slips.is_none())
    }
}

impl Front {
    /// The notebook, while it is open.
    pub fn notebook(&self) -> Option<&Notebook> {
        self.notebook.as_ref()
    }

    pub(crate) fn apply_to_notebook(&mut self, command: NotebookCommand) -> Result<(), Notice> {
        if command == NotebookCommand::Open {
            self.open_notebook();
        }
        let Some(notebook) = &mut self.notebook else { return Ok(()) };
        let chosen = notebook.chosen().map(|(place, puzzle)| (place, puzzle.clone()));
        let pictured = chosen.as_ref().map(|(_, puzzle)| puzzle.id.clone());
        match (command, chosen) {
            (NotebookCommand::Close, _) => self.notebook = None,
            (NotebookCommand::Choose(place), _) => notebook.chosen = place,
            (NotebookCommand::Try, Some((_, Puzzle { id, task, .. }))) => {
                self.load_try(&self.store.load_puzzle(&id)?, task.challenge, Origin::Puzzle(id))?;
            }
            (NotebookCommand::Remove, Some((place, puzzle)))
                if notebook.removed_at.is_none_or(|then| self.uptime - then >= DOUBLE_CLICK) =>
            {
                self.store.remove_puzzle(&puzzle.id)?;
                notebook.removed_at = Some(self.uptime);
                notebook.remove(place);
            }
            _ => {}
        }
        let chosen = self.notebook().and_then(Notebook::chosen).map(|(_, puzzle)| &puzzle.id);
        if pictured.is_some() && chosen != pictured.as_ref() {
            self.load_preview(None)?;
        }
        Ok(())
    }

    pub(crate) fn advance_notebook(&mut self, frame: Duration) {
        if self.main_sight().is_none() {
            self.review_next_run(frame);
            self.picture_puzzle();
        }
    }

    pub(super) fn list_puzzles(&mut self, stored: Vec<Result<Puzzle, StoreError>>) {
        let Some(notebook) = &mut self.notebook else { return };
        notebook.puzzles.clear();
        for puzzle in stored.into_iter().rev() {
            match puzzle {
                Ok(puzzle) if puzzle.header.game == notebook.game => notebook.puzzles.push(puzzle),
                Ok(_) => {}
                Err(problem) => self.notices.push(problem.into()),
            }
        }
    }

    pub(super) fn mark_solved(&mut self, id: &RunId) {
        let listed = self.notebook.iter_mut().flat_map(|notebook| &mut notebook.puzzles);
        listed.filter(|puzzle| puzzle.id == *id).for_each(|puzzle| puzzle.task.is_solved = true);
        let id = id.clone();
        self.saver.send(move |store| {
            if let Ok(mut puzzle) = store.puzzle(&id) {
                puzzle.task.is_solved = true;
                store.save_task(&puzzle)?;
            }
            Ok(Done::Saved)
        });
    }

    /// Saves what a run's review has found, if the run counts, so that it is not reviewed again.
    pub(crate) fn keep_slips(&mut self, id: RunId, slips: Slips) {
        if let Some(notebook) = &mut self.notebook
            && let Some(place) = notebook.runs.iter().position(|(own, _)| *own == id)
        {
            if notebook.unreviewed() == Some(place) {
                notebook.reviewer = None;
            }
            notebook.runs[place].1 = Some(slips.clone());
        }
        if self.library.get(&id).is_some_and(counts) {
            self.saver.send(move |store| store.save_slips(&id, &slips).map(|()| Done::Saved));
        }
    }

    fn open_notebook(&mut self) {
        let Some(game) = self.selection.map(|card| card.game) else { return };
        self.wait_for_files();
        let played: Vec<_> = self.library.played(game).filter(|run| counts(run)).collect();
        let latest = played[played.len().saturating_sub(MOST_RUNS)..].iter();
        let is_current = |open: &Notebook| {
            open.game == game
                && open.runs.iter().map(|(id, _)| id).eq(latest.clone().map(|run| &run.id))
        };
        if self.notebook.as_ref().is_some_and(is_current) {
            return;
        }
        let runs = latest.map(|run| (run.id.clone(), self.store.load_slips(&run.id))).collect();
        let (reviewer, puzzles, chosen, removed_at) = Default::default();
        self.notebook = Some(Notebook { game, runs, reviewer, puzzles, chosen, removed_at });
        self.list_puzzles(self.store.puzzles());
    }

    /// A run that cannot be reviewed counts for nothing. Watching it says why.
    fn review_next_run(&mut self, frame: Duration) {
        let Some(notebook) = &mut self.notebook else { return };
        let Some(place) = notebook.unreviewed() else { return };
        let (id, slips) = &mut notebook.runs[place];
        let start = || self.catalog.review(&self.store.load_replay(id).ok()?).ok();
        let mut reviewer = notebook.reviewer.take().or_else(start);
        match reviewer.as_mut().map(|it| (work_on(&mut **it, frame), it)) {
            Some((Ok(false), _)) => return notebook.reviewer = reviewer,
            Some((Ok(true), done)) => {
                let id = id.clone();
                self.keep_slips(id, Slips::of(done.findings()));
            }
            Some((Err(_), _)) | None => *slips = Some(Slips::default()),
        }
        self.revision += 1;
    }

    fn picture_puzzle(&mut self) {
        let Some((place, puzzle)) = self.notebook.as_ref().and_then(Notebook::chosen) else {
            return;
        };
        let (id, tick) = (puzzle.id.clone(), puzzle.task.challenge.tick);
        if let Err(notice) = self.load_picture(&id, tick, |store| store.load_puzzle(&id)) {
            self.notices.push(notice);
            self.notebook.iter_mut().for_each(|notebook| notebook.remove(place));
            self.revision += 1;
        }
    }
}

/// A run that was taken over has another's slips in it, and an unfinished one will have more.
fn counts(run: &StoredRun) -> bool {
    run.header.result.status != Status::Playing && run.header.provenance.assists.is_empty()
}

impl Notebook {
    fn remove(&mut self, place: usize) {
        self.puzzles.remove(place);
        self.chosen = self.puzzles.len().checked_sub(1).map(|last| place.min(last));
    }
}
