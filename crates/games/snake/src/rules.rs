//! The setup keys.

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use crate::level::LevelName;
use crate::twists::Pick;
use crate::{Board, Cell, Edges, ItemKind};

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) twists: Vec<Pick>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) poison: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) keys: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) locks: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) crates: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) targets: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) par_ms: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) bodies: Vec<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) snakes: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) people: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) first_to: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) close_after: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) close_every: Option<u32>,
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

/// How well the bot plays against other snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Skill {
    Easy,
    Normal,
    Hard,
}

impl Rules {
    /// Each key that places items, what it places, and where.
    pub(crate) fn fixtures(&self) -> [(&'static str, ItemKind, &[Cell]); 5] {
        [
            ("poison", ItemKind::Poison, &self.poison),
            ("keys", ItemKind::Key, &self.keys),
            ("locks", ItemKind::Lock, &self.locks),
            ("crates", ItemKind::Crate, &self.crates),
            // Last, since a target leaves its cell empty.
            ("targets", ItemKind::Target, &self.targets),
        ]
    }

    /// Whether there is nothing but snakes, food and a board that never changes.
    pub(crate) fn is_plain(&self) -> bool {
        let has_fixtures = self.fixtures().iter().any(|(.., cells)| !cells.is_empty());
        self.twists.is_empty() && self.snakes.is_none() && !has_fixtures
    }

    pub(crate) fn has_rivals(&self) -> bool {
        self.rival.is_some() || self.snakes.is_some()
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
