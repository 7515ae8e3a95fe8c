//! The setup keys and their limits.

use pentacade_core::{InputError, SetupKey};
use serde::{Deserialize, Serialize};

use crate::level::LevelName;
use crate::{Board, Cell, Edges};

const AN_HOUR_MS: u32 = 3_600_000;

/// Everything that a mode decides. Its fields are the setup keys.
///
/// What is `None` in a mode is filled in from `level` or `start` when the rules are resolved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(crate) level: Option<LevelName>,
    pub(crate) level_number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) size: Option<Size>,
    pub(crate) width: Option<u32>,
    pub(crate) height: Option<u32>,
    pub(crate) edges: Option<Edges>,
    pub(crate) walls: Vec<Cell>,
    pub(crate) portals: Vec<PortalPair>,
    pub(crate) start: Start,
    pub(crate) body: Option<Vec<Cell>>,
    pub(crate) food: Option<Vec<Cell>>,
    pub(crate) foods: u32,
    pub(crate) food_ms: u32,
    pub(crate) points: u32,
    pub(crate) goal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) speed: Option<Speed>,
    pub(crate) step_ms: u32,
    pub(crate) quicken_every: u32,
    pub(crate) quicken_percent: u32,
    pub(crate) top_speed: u32,
    pub(crate) rival: Option<Rival>,
    pub(crate) rival_body: Option<Vec<Cell>>,
    pub(crate) skill: Skill,
    pub(crate) rounds: u32,
    pub(crate) round_ms: u32,
    pub(crate) pause_ms: u32,
}

/// Two portals that lead to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Cell>")]
pub(crate) struct PortalPair(pub(crate) [Cell; 2]);

// Through a `Vec` for the same reason as a `Cell`.
impl TryFrom<Vec<Cell>> for PortalPair {
    type Error = &'static str;

    fn try_from(cells: Vec<Cell>) -> Result<Self, Self::Error> {
        cells.try_into().map(Self).map_err(|_| "portals come in pairs, such as [[2, 2], [9, 9]]")
    }
}

/// A name for a `width` and a `height`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Size {
    Small,
    Medium,
    Large,
    Huge,
}

impl Size {
    pub(crate) fn cells(self) -> [u32; 2] {
        match self {
            Self::Small => [14, 7],
            Self::Medium => [22, 11],
            Self::Large => [30, 15],
            Self::Huge => [40, 20],
        }
    }
}

/// A name for a `step_ms`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub(crate) fn step_ms(self) -> u32 {
        match self {
            Self::Slow => 200,
            Self::Normal => 150,
            Self::Fast => 100,
        }
    }
}

/// Where a snake starts when neither the setup nor a level says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Start {
    /// On the left, heading right, with a food ahead.
    Side,
    /// Near the bottom left, heading up.
    Corner,
}

/// Who steers the second snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rival {
    Bot,
    Person,
}

/// How well the bot duels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Skill {
    Easy,
    Normal,
    Hard,
}

pub(crate) const SETUP_KEYS: &[SetupKey] = &[
    SetupKey::new("size", "`small`, `medium`, `large` or `huge`, in place of `width` and `height`"),
    SetupKey::new("width", "columns, 2 to 200"),
    SetupKey::new("height", "rows, 2 to 200"),
    SetupKey::new("edges", "`walls` or `wrap`"),
    SetupKey::new("level", "a built-in level from 1 to 10, or a level file"),
    SetupKey::new("level_number", "the number shown for the level; a built-in level sets it"),
    SetupKey::new("walls", "cells that kill, such as [[5, 5], [5, 6]]"),
    SetupKey::new("portals", "up to 9 pairs of cells, such as [[[2, 2], [9, 9]]]"),
    SetupKey::new("start", "where the snake starts if there is no `body`: `side` or `corner`"),
    SetupKey::new("body", "the snake's cells, head first, such as [[3, 3], [3, 2]]"),
    SetupKey::new("food", "the first food, such as [[3, 5]]"),
    SetupKey::new("foods", "how many foods are kept on the board, 0 to 100"),
    SetupKey::new("food_ms", "one more food appears this often; 0 for never"),
    SetupKey::new("points", "the score for a food, up to 1000"),
    SetupKey::new("goal", "the length that wins"),
    SetupKey::new("speed", "`slow`, `normal` or `fast`, in place of `step_ms`"),
    SetupKey::new("step_ms", "the time a step takes at speed 1, from 1 to 60000"),
    SetupKey::new("quicken_every", "how many foods raise the speed by one; 0 for never"),
    SetupKey::new("quicken_percent", "how much of the first pace each speed adds, up to 100"),
    SetupKey::new("top_speed", "the highest speed, 1 to 100"),
    SetupKey::new("rival", "who steers a second snake: `bot` or `person`"),
    SetupKey::new("rival_body", "the second snake's cells; by default opposite the first"),
    SetupKey::new("skill", "how well the bot duels: `easy`, `normal` or `hard`"),
    SetupKey::new("rounds", "a duel is the best of this many rounds, 1 to 99"),
    SetupKey::new("round_ms", "after this long, the longer snake wins the round"),
    SetupKey::new("pause_ms", "the pause after a round, and again before the next"),
];

impl Rules {
    /// Checks the keys that do not depend on the board.
    pub(crate) fn check_numbers(&self) -> Result<(), InputError> {
        let limits = [
            ("foods", self.foods, 0..=100),
            ("food_ms", self.food_ms, 0..=AN_HOUR_MS),
            ("points", self.points, 0..=1000),
            ("step_ms", self.step_ms, 1..=60_000),
            ("quicken_percent", self.quicken_percent, 0..=100),
            ("top_speed", self.top_speed, 1..=100),
            ("rounds", self.rounds, 1..=99),
            ("round_ms", self.round_ms, 1..=AN_HOUR_MS),
            ("pause_ms", self.pause_ms, 0..=60_000),
        ];
        limits
            .into_iter()
            .try_for_each(|(key, value, range)| InputError::check_range(key, value, range))
    }

    pub(crate) fn board(&self) -> Result<Board, InputError> {
        let size = [self.width, self.height].map(Option::unwrap_or_default);
        let portals: Vec<_> = self.portals.iter().map(|pair| pair.0).collect();
        Board::new(size, self.edges.unwrap_or_default(), &self.walls, &portals)
    }

    /// The speed, from 1, after `eaten` foods.
    pub(crate) fn speed(&self, eaten: u32) -> u32 {
        (1 + eaten.checked_div(self.quicken_every).unwrap_or(0)).min(self.top_speed)
    }

    /// How long a step takes at `speed`.
    pub(crate) fn step_ms_at(&self, speed: u32) -> u32 {
        self.step_ms * 100 / (100 + self.quicken_percent * (speed - 1))
    }
}
