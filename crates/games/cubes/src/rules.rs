//! Everything that a mode decides.

use pentacade_core::{Files, Game, InputError, SetupKey};
use serde::{Deserialize, Serialize};

use crate::dealer::Randomizer;
use crate::pieces::Pieces;
use crate::puzzles::PuzzleKey;
use crate::versus::Rival;
use crate::{Cubes, Size, Well, floor};

pub(crate) const SETUP_KEYS: &[SetupKey] = &[
    SetupKey::new("size", "[width, depth, height] in one; it overrides those three keys"),
    SetupKey::new("width", "cells along x, 3 to 10"),
    SetupKey::new("depth", "cells along z, 3 to 10"),
    SetupKey::new("height", "layers, 6 to 20"),
    SetupKey::new("floor", "full, cross, ring, or text in which `#` is open"),
    SetupKey::new("pieces", "starter, flat, basic, extended, a file, or a list of pieces"),
    SetupKey::new("randomizer", "bag or uniform"),
    SetupKey::new("preview", "whether the next piece is shown"),
    SetupKey::new("gravity", "whether pieces fall and lock by themselves"),
    SetupKey::new("practice", "whether there are undo, redo and hints, and no bests"),
    SetupKey::new("level", "the first level, 1 to 100"),
    SetupKey::new("layers_per_level", "layers to clear for each new level, 1 to 1000"),
    SetupKey::new("fall_ms", "a list: the time to fall a layer at each level; the last goes on"),
    SetupKey::new("lock_ms", "how long a piece rests before it locks, up to 60000"),
    SetupKey::new("lock_resets", "how many moves or turns may restart that wait, up to 255"),
    SetupKey::new("cube_points", "points for each cube placed"),
    SetupKey::new("drop_points", "points for each layer of a hard drop"),
    SetupKey::new("layer_points", "points for each cell of a layer cleared alone at level 1"),
    SetupKey::new("empty_points", "points for each floor cell of an emptied well at level 1"),
    SetupKey::new("rival", "`none`; a `bot` or `person` in a second well; `others` in a battle"),
    SetupKey::new("strength", "how well and fast the bot plays when there is a rival, 1 to 3"),
    SetupKey::new("rounds", "the rounds to win against a `bot` or `person`, 1 to 99"),
    SetupKey::new("rise_ms", "how long a rival's layer is shown before it can rise, up to 60000"),
    SetupKey::new("rise_holes", "the holes in a rival's layer, 1 to 8"),
    SetupKey::new("surge_ms", "how often clears come to send one layer more; 0 is never"),
    SetupKey::new("puzzle", "a shape to fill: a built-in one's number, or a file's path"),
    SetupKey::new("das_ms", "handling: how long a move is held before it repeats, 1 to 1000"),
    SetupKey::new("arr_ms", "handling: the time between repeats, 1 to 1000"),
    SetupKey::new("soft_drop_ms", "handling: the time that a soft drop takes a layer, 1 to 1000"),
    SetupKey::new(
        "safe_lock_ms",
        "handling: how long a hard drop is ignored after a piece locks by itself, 0 to 1000",
    ),
    SetupKey::new(
        "drop_gap_ms",
        "handling: how long a hard drop is ignored after another, 0 to 1000",
    ),
    SetupKey::new(
        "soft_drop_carries",
        "handling: whether a soft drop that is held goes on to the next piece",
    ),
];

const MAX_LEVELS: usize = 100;
pub(crate) const MAX_MILLIS: u32 = 60_000;

/// The rules of a run. Each field is a setup key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// Resolving moves it into the next three, which a mode's screen sets one at a time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) size: Option<Vec<i32>>,
    pub(crate) width: i32,
    pub(crate) depth: i32,
    pub(crate) height: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) floor: Option<String>,
    pub(crate) pieces: Pieces,
    pub(crate) randomizer: Randomizer,
    pub(crate) preview: bool,
    pub(crate) gravity: bool,
    pub(crate) practice: bool,
    pub(crate) level: u32,
    pub(crate) layers_per_level: u32,
    pub(crate) fall_ms: Vec<u32>,
    pub(crate) lock_ms: u32,
    pub(crate) lock_resets: u8,
    pub(crate) cube_points: u16,
    pub(crate) drop_points: u16,
    pub(crate) layer_points: u16,
    pub(crate) empty_points: u16,
    #[serde(default, skip_serializing_if = "Rival::is_none")]
    pub(crate) rival: Rival,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) strength: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rounds: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rise_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rise_holes: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) surge_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) puzzle: Option<PuzzleKey>,
}

impl Rules {
    pub(crate) fn resolve(&mut self, files: &dyn Files) -> Result<(), InputError> {
        self.check_versus()?;
        self.spell_versus();
        if let Some(puzzle) = self.load_puzzle(files)? {
            self.hold_puzzle(puzzle);
            return Ok(());
        }
        let well = self.empty_well()?;
        let Size { width, depth, height } = well.size();
        (self.size, self.width, self.depth, self.height) = (None, width, depth, height);
        self.floor = floor::draw(&well);
        self.pieces.resolve(&well, files)
    }

    pub(crate) fn empty_well(&self) -> Result<Well, InputError> {
        let size = self.checked_size()?;
        Ok(match &self.floor {
            Some(text) => Well::with_floor(size, floor::read(text, size)?),
            None => Well::new(size),
        })
    }

    pub(crate) fn check_pace(&self) -> Result<(), InputError> {
        InputError::check_range("level", self.level, 1..=MAX_LEVELS as u32)?;
        InputError::check_range("layers_per_level", self.layers_per_level, 1..=1000)?;
        InputError::check_range("lock_ms", self.lock_ms, 0..=MAX_MILLIS)?;
        InputError::check_length("fall_ms", self.fall_ms.len(), 1..=MAX_LEVELS)?;
        self.fall_ms.iter().enumerate().try_for_each(|(index, &millis)| {
            InputError::check_range(format_args!("fall_ms[{index}]"), millis, 1..=MAX_MILLIS)
        })
    }

    pub(crate) fn level_after(&self, layers: u32) -> u32 {
        self.level.saturating_add(layers / self.layers_per_level)
    }

    pub(crate) fn fall_ticks(&self, level: u32) -> u32 {
        ticks(self.fall_ms[(level as usize).min(self.fall_ms.len()) - 1])
    }

    pub(crate) fn lock_ticks(&self) -> u32 {
        ticks(self.lock_ms).max(1)
    }

    /// What clearing `layers` at once scores, given the `well` that they left.
    pub(crate) fn clear_points(&self, layers: u32, well: &Well, level: u32) -> u64 {
        let bonus = if well.stack().is_empty() { self.empty_points } else { 0 };
        let per_cell = u32::from(self.layer_points) * layers * (layers + 1) / 2 + u32::from(bonus);
        u64::from(per_cell * well.cells_per_layer()) * u64::from(level)
    }

    fn checked_size(&self) -> Result<Size, InputError> {
        let (keys, [width, depth, height]) = match self.size.as_deref() {
            None => (["width", "depth", "height"], [self.width, self.depth, self.height]),
            Some(&[width, depth, height]) => {
                (["size[0]", "size[1]", "size[2]"], [width, depth, height])
            }
            Some(_) => return Err(InputError::at_key("size", "must be [width, depth, height]")),
        };
        let (least, most) = (Size::SMALLEST, Size::LARGEST);
        InputError::check_range(keys[0], width, least.width..=most.width)?;
        InputError::check_range(keys[1], depth, least.depth..=most.depth)?;
        InputError::check_range(keys[2], height, least.height..=most.height)?;
        Ok(Size { width, depth, height })
    }
}

/// The whole ticks that cover `millis`.
pub(crate) fn ticks(millis: u32) -> u32 {
    Cubes::TICK_RATE.ticks_in_millis(millis) as u32
}
