//! The built-in puzzles, in their chapters.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use pentacade_core::TextFile;

use super::{Puzzle, PuzzleFile};

macro_rules! files {
    ($($name:literal)+) => { [$(include_str!(concat!("../../puzzles/", $name, ".toml"))),+] };
}

const FILES: [&str; Puzzle::BUILT_IN_COUNT as usize] = files! {
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10"
    "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
};
const CHAPTER_LENGTH: u32 = 5;

/// Their solutions are played by the tests, and not at each start.
static BUILT_IN: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |text| TextFile::new("puzzle", text)?.parse_toml::<PuzzleFile>()?.check();
    FILES.into_iter().map(read).collect::<Result<_, _>>().expect("the built-in puzzles are tested")
});

/// Built-in puzzles on one subject, from easy to hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chapter {
    /// Getting a fruit to its twin.
    Pairs,
    /// Making one drop set off many merges.
    Chains,
    /// Breaking stones, and getting past them.
    Stones,
    /// All of those together, with the biggest fruit.
    Harvest,
}

impl Chapter {
    /// Every chapter, in the order of its puzzles' numbers.
    pub const ALL: &[Self] = &[Self::Pairs, Self::Chains, Self::Stones, Self::Harvest];

    /// Its name in message files.
    pub fn name(self) -> &'static str {
        ["pairs", "chains", "stones", "harvest"][self as usize]
    }

    /// The numbers of its puzzles, as the setup key `puzzle` takes them.
    pub fn numbers(self) -> RangeInclusive<u32> {
        self as u32 * CHAPTER_LENGTH + 1..=(self as u32 + 1) * CHAPTER_LENGTH
    }
}

impl Puzzle {
    /// How many puzzles are built in. They are numbered from 1.
    pub const BUILT_IN_COUNT: u32 = Chapter::ALL.len() as u32 * CHAPTER_LENGTH;

    /// The built-in puzzles, in the order of their numbers.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// Its number, if it is a built-in puzzle.
    pub fn number(&self) -> Option<u32> {
        (1..).zip(Self::built_in()).find(|(_, puzzle)| *puzzle == self).map(|found| found.0)
    }
}
