//! The maze's own levels. Their pars stay out of the rules, so that a replay does not depend on one.

use std::sync::LazyLock;
use std::time::Duration;

use pentacade_core::NoFiles;

use super::{Level, LevelName, par};
use crate::{Rules, Snake, modes};

macro_rules! files {
    ($($number:literal)+) => { [$(include_str!(concat!("../../levels/", $number, ".txt"))),+] };
}

pub(crate) const BUILT_IN: [&str; 30] = files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
);

static LEVELS: LazyLock<Vec<BuiltInLevel>> = LazyLock::new(|| {
    let read = |number| BuiltInLevel::read(number).expect("a test plays each built-in level");
    (1..=BUILT_IN.len() as u32).map(read).collect()
});

/// One of the maze's own levels.
#[derive(Debug)]
pub struct BuiltInLevel {
    number: u32,
    goal: u32,
    par_ms: [u32; 2],
    rules: Rules,
}

impl BuiltInLevel {
    /// Each chapter's name in message files, and how many levels it has.
    pub const CHAPTERS: &[(&str, usize)] =
        &[("garden", 10), ("things", 7), ("rules", 7), ("mixes", 6)];

    /// Every level, in order.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// Its number, from 1, as the setup key `level` takes it.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The length that wins it.
    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// The longest times that earn three stars and two, in milliseconds.
    pub fn par_ms(&self) -> [u32; 2] {
        self.par_ms
    }

    /// What a win in `time` earns, from 1 to 3.
    pub fn stars(&self, time: Duration) -> u8 {
        par::stars(self.par_ms, time)
    }

    fn read(number: u32) -> Option<Self> {
        let name = LevelName::BuiltIn(number);
        let Level { goal, par_ms, .. } = Level::load(&name, &NoFiles).ok()?;
        let mut rules = Rules { level: Some(name), ..modes::maze() };
        rules.resolve(&NoFiles).ok()?;
        Some(Self { number, goal, par_ms: par_ms?, rules })
    }
}

impl Snake {
    /// The built-in level that this is, if its rules are just as the maze has them.
    pub fn built_in_level(&self) -> Option<&'static BuiltInLevel> {
        let place = self.level_number()?.checked_sub(1)?;
        LEVELS.get(place as usize).filter(|level| level.rules == *self.rules())
    }
}
