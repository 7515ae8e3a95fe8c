//! Puzzles: a pile, a set queue and a goal, in a small file.
//!
//! A [`Puzzle`] is what a file says, and an [`Attempt`] is how a run of one stands.

mod attempt;
mod chapters;
mod file;
mod tracker;

use pentacade_core::{Aim, Control, FileKind, Files, Game, Input, InputError, Player};
use pentacade_core::{NoFiles, PuzzleKey, Seed, Status, TextFile};

pub use self::attempt::Attempt;
pub use self::chapters::Chapter;
pub(crate) use self::file::PuzzleFile;
pub(crate) use self::tracker::Tracker;
use crate::{Fruit, FruitAction, Rules, Tier, rules};

/// What wins a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Merge a pair into a fruit of this tier or above.
    Make(Tier),
    /// Leave at most this many fruit. Stones are not counted.
    Leave(u32),
    /// Set off this many merges with one drop.
    Chain(u32),
    /// Break this many stones.
    Break(u32),
}

/// A checked puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// In its one spelling.
    file: PuzzleFile,
}

impl Puzzle {
    /// Where a player keeps their own puzzles.
    pub const FILES: FileKind = FileKind { folder: "jars", extension: "toml" };

    /// Reads a file, and plays its solution if it has one.
    pub fn read(file: &TextFile) -> Result<Self, InputError> {
        let puzzle = file.parse_toml::<PuzzleFile>()?.check();
        let played = puzzle.and_then(|puzzle| puzzle.check_by_playing().map(|()| puzzle));
        played.map_err(|error| file.locate(error))
    }

    /// What it is called, as its author typed it.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// A sentence of advice, as its author typed it. It may be empty.
    pub fn tip(&self) -> &str {
        &self.file.tip
    }

    /// What wins it.
    pub fn goal(&self) -> Goal {
        self.file.goal
    }

    /// Every fruit that it gives, in order.
    pub fn queue(&self) -> &[Tier] {
        &self.file.queue
    }

    /// The most drops in which a win earns one, two and three stars.
    pub fn star_drops(&self) -> [u32; 3] {
        [self.queue().len() as u32, self.file.stars[0], self.file.stars[1]]
    }

    /// Where each drop of its answer goes. It may be empty.
    pub fn solution(&self) -> &[f32] {
        &self.file.solution
    }

    pub(crate) fn load(key: &PuzzleKey<PuzzleFile>, files: &dyn Files) -> Result<Self, InputError> {
        key.load(files, Self::built_in(), Self::read, |file| file.clone().check())
    }

    /// `rules` as a run plays them, with the jar of any puzzle that they hold.
    pub(crate) fn rules_in_play(rules: &Rules) -> Rules {
        let puzzle = rules.puzzle.as_ref().and_then(|key| Self::load(key, &NoFiles).ok());
        puzzle.and_then(|puzzle| puzzle.applied_to(rules).ok()).unwrap_or_else(|| rules.clone())
    }

    pub(crate) fn into_key(self) -> PuzzleKey<PuzzleFile> {
        PuzzleKey::Whole(Box::new(self.file))
    }

    /// Leaves what decides a run, so that a puzzle keeps its bests when it is reworded.
    pub(crate) fn remove_wording(key: &mut PuzzleKey<PuzzleFile>) {
        if let PuzzleKey::Whole(file) = key {
            (file.name, file.tip, file.solution) = Default::default();
        }
    }

    /// It must not be over before its first drop, and its solution must win with its last.
    fn check_by_playing(&self) -> Result<(), InputError> {
        let rules = self.applied_to(&rules::puzzles())?;
        let (mut game, mut events) = (Fruit::with(rules, Some(self.clone()), Seed(0)), Vec::new());
        let mut play = |game: &mut Fruit, controls: &[Control<FruitAction>]| {
            let inputs = controls.iter().map(|&control| Input { player: Player::ONE, control });
            game.tick(&inputs.collect::<Vec<_>>(), &mut events);
            while game.status() == Status::Playing && !game.jars[0].is_ready() {
                events.clear();
                game.tick(&[], &mut events);
            }
            game.status()
        };
        let mut status = play(&mut game, &[]);
        match status {
            Status::Won => return Err(InputError::at_key("goal", "is reached before any drop")),
            Status::Lost => return Err(InputError::at_key("pile", "overflows before any drop")),
            Status::Playing => {}
        }
        for (index, &x) in self.solution().iter().enumerate() {
            let error = |cause| Err(InputError::at_key(format!("solution[{index}]"), cause));
            if status == Status::Won {
                return error("goes on after the goal is reached");
            }
            let (aim, drop) = (Control::Aim(Aim::from_units(x)), FruitAction::Drop);
            status = play(&mut game, &[aim, Control::Press(drop), Control::Release(drop)]);
            let is_last = index + 1 == self.solution().len();
            if status == Status::Lost || is_last && status != Status::Won {
                return error("does not reach the goal");
            }
        }
        Ok(())
    }
}
