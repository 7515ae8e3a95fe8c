//! Everything that a mode decides.

mod check;
mod style;

pub(crate) use pentacade_core::Rival;
use pentacade_core::{Game, Ranking};
use serde::{Deserialize, Serialize};

pub(crate) use self::style::Style;
use crate::Blocks;
use crate::attack::AttackTable;
use crate::drills::DrillKey;
use crate::fading::Stack;
use crate::master::{SECTION_LEVELS, Section};
use crate::randomizer::Randomizer;
use crate::scoring::Scoring;
use crate::turning::{Kicks, Spins, Turning};

pub(crate) const MAX_STRENGTH: u8 = 6;
pub(crate) const MAX_PREVIEWS: u8 = 6;

/// (0.8 − 0.007 (L − 1))^(L − 1) seconds, for levels 1 to 19.
const ROW_MICROS: [u32; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];

/// The rules of a run. Each field is a setup key, described in [`Blocks::SETUP_KEYS`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(crate) style: Style,
    pub(crate) fumen: String,
    pub(crate) queue: String,
    pub(crate) start_level: u32,
    pub(crate) lines_per_level: u32,
    pub(crate) gravity: bool,
    pub(crate) row_us: Vec<u32>,
    pub(crate) lock_delay_ms: u32,
    pub(crate) lock_resets: u8,
    pub(crate) goal_lines: u32,
    pub(crate) dig_rows: u32,
    pub(crate) time_limit_ms: u32,
    pub(crate) race: bool,
    pub(crate) undo: bool,
    pub(crate) rival: Rival,
    pub(crate) strength: u8,
    pub(crate) garbage_delay_ms: u32,
    pub(crate) garbage_deadline_ms: u32,
    pub(crate) garbage_cap: u8,
    pub(crate) scoring: Scoring,
    // Bests are kept by the rules' JSON, so these later keys are left out at their defaults.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) held: String,
    #[serde(default = "yes", skip_serializing_if = "is_yes")]
    pub(crate) hold: bool,
    /// `None` is the style's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) previews: Option<u8>,
    /// `None` is the style's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) randomizer: Option<Randomizer>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kicks: Kicks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spins: Spins,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) attack: AttackTable,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) garbage_messiness: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stack: Stack,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub(crate) rounds: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sections: Vec<Section>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sweep: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) drill: Option<DrillKey>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn yes() -> bool {
    true
}

fn is_yes(value: &bool) -> bool {
    *value
}

fn one() -> u8 {
    1
}

fn is_one(value: &u8) -> bool {
    *value == 1
}

pub(crate) fn ticks_in(millis: u32) -> u64 {
    Blocks::TICK_RATE.ticks_in_millis(millis)
}

impl Rules {
    /// The modern game with no end, which each mode changes a little.
    pub(crate) fn endless() -> Self {
        Self {
            style: Style::Modern,
            fumen: String::new(),
            queue: String::new(),
            start_level: 1,
            lines_per_level: 10,
            gravity: true,
            row_us: ROW_MICROS.into(),
            lock_delay_ms: 500,
            lock_resets: 15,
            goal_lines: 0,
            dig_rows: 0,
            time_limit_ms: 0,
            race: false,
            undo: false,
            rival: Rival::None,
            strength: 3,
            garbage_delay_ms: 500,
            garbage_deadline_ms: 6000,
            garbage_cap: 8,
            scoring: Scoring::modern(),
            held: String::new(),
            hold: true,
            previews: None,
            randomizer: None,
            kicks: Kicks::Srs,
            spins: Spins::T,
            attack: AttackTable::Standard,
            garbage_messiness: 0,
            stack: Stack::Visible,
            rounds: 1,
            sections: Vec::new(),
            sweep: false,
            drill: None,
        }
    }

    /// These rules against `rival`, without what a rival rules out.
    pub(crate) fn against(&self, rival: Rival) -> Self {
        let (goal_lines, dig_rows, time_limit_ms, undo, sweep, drill) = Default::default();
        let rounds = if rival == Rival::Others { 1 } else { self.rounds };
        Self {
            rival,
            goal_lines,
            dig_rows,
            time_limit_ms,
            undo,
            sweep,
            drill,
            rounds,
            ..self.clone()
        }
    }

    pub(crate) fn has_hold(&self) -> bool {
        self.hold && self.style == Style::Modern
    }

    pub(crate) fn has_landings(&self) -> bool {
        self.style == Style::Modern && self.stack == Stack::Visible
    }

    pub(crate) fn previews(&self) -> u8 {
        self.previews.unwrap_or(self.style.previews())
    }

    pub(crate) fn randomizer(&self) -> Randomizer {
        self.randomizer.unwrap_or(self.style.randomizer())
    }

    pub(crate) fn turning(&self) -> Turning {
        Turning { kicks: self.kicks, spins: self.spins }
    }

    pub(crate) fn ranking(&self) -> Ranking {
        if self.undo || self.sweep || self.rival == Rival::Others {
            Ranking::Unranked
        } else if self.rival != Rival::None {
            Ranking::Wins
        } else if self.race {
            Ranking::FastestWin
        } else {
            Ranking::HighScore
        }
    }

    pub(crate) fn level_after(&self, lines: u64) -> u32 {
        let gained = lines.checked_div(self.lines_per_level.into()).unwrap_or(0);
        u32::try_from(gained + u64::from(self.start_level)).unwrap_or(u32::MAX)
    }

    pub(crate) fn section(&self, level: u32) -> Option<&Section> {
        self.sections.get((level / SECTION_LEVELS) as usize)
    }

    /// How long a row takes at `level`. In sections, or past the table's end, it takes no time.
    pub(crate) fn row_micros(&self, level: u32) -> u64 {
        if !self.sections.is_empty() {
            return 0;
        }
        self.row_us.get(level as usize - 1).map_or(0, |&micros| micros.into())
    }
}
