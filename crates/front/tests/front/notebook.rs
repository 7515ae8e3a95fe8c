//! The puzzles that a player keeps, and the slips of their latest runs.

use std::fs;
use std::path::PathBuf;

use pentacade_core::Tick;
use pentacade_core::review::Trial;
use pentacade_front::{
    Card, Command, Notebook, NotebookCommand as Turn, Notice, Phase, ReviewCommand as Ask, Slot,
};
use pentacade_store::Slips;

use crate::sitting::{MARATHON, Sitting, english};

const SNAKE: Card = Card { game: "snake", slot: Slot::Mode("arcade") };

impl Sitting {
    /// Just started, with the point of no return of a run of Snake kept as a puzzle.
    fn with_a_puzzle() -> Self {
        let mut sitting = Self::new();
        sitting.crash().ask(Ask::Open).ask(Ask::Keep).leave().restart();
        sitting
    }

    fn turn(&mut self, command: Turn) -> &mut Self {
        self.apply(Command::Notebook(command)).wait(10).settle()
    }

    fn open_notebook(&mut self, card: Card) -> &mut Self {
        self.apply(Command::Select(card)).turn(Turn::Open)
    }

    #[track_caller]
    fn notebook(&self) -> &Notebook {
        self.front.notebook().expect("an open notebook")
    }

    fn solved(&self) -> Vec<bool> {
        self.notebook().puzzles().iter().map(|puzzle| puzzle.task.is_solved).collect()
    }

    fn habit(&self) -> [String; 2] {
        self.notebook().habit(&english())
    }

    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        fs::read_dir(self.path(folder)).unwrap().map(|file| file.unwrap().path()).collect()
    }

    fn puzzle_file(&self, extension: &str) -> PathBuf {
        self.files_in("moments")[0].with_extension(extension)
    }
}

#[test]
fn a_puzzle_outlasts_its_run_and_is_only_in_its_own_game() {
    let mut sitting = Sitting::with_a_puzzle();
    let id = sitting.only_stored().id;
    assert!(sitting.apply(Command::Delete(id)).restart().stored().is_empty());
    assert!(sitting.open_notebook(MARATHON).notebook().puzzles().is_empty());

    sitting.open_notebook(SNAKE).turn(Turn::Choose(Some(0)));
    let tick = sitting.notebook().chosen().unwrap().1.task.challenge.tick;
    assert_eq!(sitting.front.preview().unwrap().tick(), tick);
    assert_eq!(sitting.turn(Turn::Try).tick(), tick.0);
}

#[test]
fn a_puzzle_is_solved_only_by_getting_clear_and_stays_so() {
    let mut sitting = Sitting::with_a_puzzle();
    sitting.open_notebook(SNAKE).turn(Turn::Choose(Some(0))).turn(Turn::Try);
    assert_eq!(sitting.until(Phase::Results).solved(), [false]);
    assert_eq!(sitting.apply(Command::Retry).steer_clear().play().trial(), Some(Trial::Solved));
    assert_eq!(sitting.apply(Command::Retry).until(Phase::Results).leave().solved(), [true]);
    assert_eq!(sitting.restart().open_notebook(SNAKE).solved(), [true]);
    sitting.only_stored();
}

#[test]
fn a_puzzle_is_marked_solved_though_the_notebook_was_closed_behind_it() {
    let mut sitting = Sitting::with_a_puzzle();
    sitting.open_notebook(SNAKE).turn(Turn::Choose(Some(0))).turn(Turn::Try).turn(Turn::Close);
    assert_eq!(sitting.steer_clear().leave().open_notebook(SNAKE).solved(), [true]);
}

#[test]
fn a_double_press_removes_one_puzzle_and_the_last_leaves_no_file_or_picture() {
    let mut sitting = Sitting::new();
    sitting.start_seeded().top_out().ask(Ask::Open).ask(Ask::Keep);
    sitting.ask(Ask::Show(Tick(0))).ask(Ask::Keep).leave();
    sitting
        .open_notebook(MARATHON)
        .turn(Turn::Choose(Some(1)))
        .turn(Turn::Remove)
        .turn(Turn::Remove);
    assert_eq!((sitting.solved().len(), sitting.notebook().chosen().unwrap().0), (1, 0));

    sitting.wait(1000).turn(Turn::Remove).turn(Turn::Try);
    assert!(sitting.notebook().chosen().is_none() && sitting.front.play().is_none());
    assert!(sitting.front.preview().is_none());
    assert_eq!(sitting.files_in("moments"), [] as [PathBuf; 0]);
}

#[test]
fn a_damaged_puzzle_is_named_once_and_its_files_are_left_alone() {
    for (extension, lost_bytes) in [("toml", 30), ("replay", 3), ("replay", usize::MAX)] {
        let mut sitting = Sitting::with_a_puzzle();
        let path = sitting.puzzle_file(extension);
        let whole = fs::read(&path).unwrap();
        fs::write(&path, &whole[..whole.len().saturating_sub(lost_bytes)]).unwrap();

        sitting.open_notebook(SNAKE).turn(Turn::Choose(Some(0))).turn(Turn::Try).wait(100);
        let notices = sitting.notices();
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(
            matches!(&notices[..], [Notice::Refused(why)] if why.contains(name)),
            "{notices:?}"
        );
        assert!(sitting.solved().is_empty() && sitting.front.play().is_none());
        assert_eq!(sitting.files_in("moments").len(), 2);
    }
}

#[test]
fn finished_runs_are_reviewed_once_and_unfinished_or_assisted_ones_never() {
    let mut sitting = Sitting::new();
    assert_eq!(sitting.open_notebook(MARATHON).habit()[0], "Not known yet");
    sitting.turn(Turn::Close).start_seeded().top_out();
    sitting.apply(Command::Rewind).until(Phase::Playing).top_out();
    sitting.start(MARATHON).drop_pieces(2).leave().apply(Command::Notebook(Turn::Open));
    assert_eq!(sitting.habit()[1], "Reviewing run 1 of 1…");
    let habit = sitting.settle().habit();
    assert!(habit[0].ends_with('%') && habit[1].starts_with("After four runs"), "{habit:?}");

    sitting.restart().apply(Command::Notebook(Turn::Open));
    assert_eq!((sitting.notebook().is_busy(), sitting.habit()), (false, habit.clone()));
    let [kept] = sitting.files_in("slips").try_into().unwrap();
    fs::write(kept, "moves = ").unwrap();
    assert_eq!(sitting.restart().open_notebook(MARATHON).habit(), habit);
    assert_eq!(sitting.notices(), []);
}

#[test]
fn a_finished_run_that_was_reviewed_by_hand_is_not_reviewed_again() {
    let mut unaided = Sitting::new();
    let habit = unaided.start_seeded().top_out().leave().open_notebook(MARATHON).habit();
    for is_from_the_library in [false, true] {
        let mut sitting = Sitting::new();
        sitting.start_seeded().top_out();
        if is_from_the_library {
            let id = sitting.leave().only_stored().id;
            sitting.apply(Command::Watch(id));
        }
        sitting.ask(Ask::Open).leave().restart().apply(Command::Notebook(Turn::Open));
        assert_eq!((sitting.notebook().is_busy(), sitting.habit()), (false, habit.clone()));
    }
    let mut sitting = Sitting::new();
    sitting.start_seeded().drop_pieces(3).apply(Command::Pause).ask(Ask::Open);
    assert!(sitting.front.review().unwrap().findings().is_done());
    assert!(!sitting.leave().path("slips").exists());
}

#[test]
fn the_trend_sets_the_later_runs_beside_the_earlier() {
    let mut sitting = Sitting::new();
    for cost in [80, 80, 20, 20] {
        let before = sitting.listed();
        let after = sitting.skip(60).crash().leave().listed();
        let id = after.iter().find(|id| !before.contains(id)).unwrap();
        let mut slips = Slips::default();
        (slips.moves, slips.costs) = (10, [("crash".into(), cost)].into());
        sitting.store().save_slips(id, &slips).unwrap();
    }
    assert_eq!(sitting.open_notebook(SNAKE).habit()[1], "Falling: down 75% over your last 4 runs.");
}

#[test]
fn opening_it_again_takes_in_the_runs_played_since() {
    let mut sitting = Sitting::new();
    sitting.open_notebook(MARATHON).start_seeded().top_out().leave();
    assert!(sitting.open_notebook(MARATHON).habit()[0].ends_with('%'));
}
