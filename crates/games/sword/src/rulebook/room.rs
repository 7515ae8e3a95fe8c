//! A room, drawn as rows of text.

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use super::{Checked, Floor, Place};
use crate::Vector;
use crate::ground::Tiles;

/// The side of a tile.
pub(crate) const TILE: f32 = 50.0;
const SIDES: std::ops::RangeInclusive<f32> = 8.0 * TILE..=32.0 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Pillar,
    Pit,
    Spikes,
    Barrel,
    Pot,
    Mud,
    Vent,
    /// A wall that shoots along its row.
    TrapRight,
    TrapLeft,
    Start,
    /// Where a boss, chest, fountain or stall stands.
    Prize,
}

impl Tile {
    const LEGEND: [(char, Self); 13] = [
        ('.', Self::Floor),
        ('#', Self::Wall),
        ('O', Self::Pillar),
        ('_', Self::Pit),
        ('^', Self::Spikes),
        ('b', Self::Barrel),
        ('p', Self::Pot),
        ('~', Self::Mud),
        ('v', Self::Vent),
        ('>', Self::TrapRight),
        ('<', Self::TrapLeft),
        ('@', Self::Start),
        ('$', Self::Prize),
    ];

    fn of(sign: char) -> Option<Self> {
        Self::LEGEND.iter().find(|entry| entry.0 == sign).map(|entry| entry.1)
    }

    pub(crate) fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::TrapRight | Self::TrapLeft)
    }

    /// Whether it is nothing but floor.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self, Self::Floor | Self::Start | Self::Prize)
    }

    /// Whether a route may lead over it.
    pub(crate) fn is_walkable(self) -> bool {
        self.is_plain() || matches!(self, Self::Spikes | Self::Mud | Self::Vent)
    }
}

/// Rows of [`Tile::LEGEND`]'s signs, from the top.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<String>")]
pub(crate) struct RoomMap(Vec<String>);

impl From<Vec<String>> for RoomMap {
    fn from(rows: Vec<String>) -> Self {
        Self(rows.iter().map(|row| row.trim().to_owned()).collect())
    }
}

impl RoomMap {
    /// The tiles of a room that has been checked.
    pub(crate) fn tiles(&self) -> Tiles {
        let tiles: Vec<_> =
            self.0.iter().rev().flat_map(|row| row.chars().filter_map(Tile::of)).collect();
        Tiles::new(tiles.len() / self.0.len(), tiles)
    }

    pub(super) fn check_floor(floor: &Floor) -> Checked {
        let at = Place::top("floor");
        for (key, side) in [("width", floor.width), ("height", floor.height)] {
            at.range(key, side, SIDES)?;
            if side % TILE != 0.0 {
                let cause = format!("must be a whole number of tiles, which are {TILE} wide");
                return Err(InputError::at_key(at.key(key), cause));
            }
        }
        Ok(())
    }

    pub(super) fn check(&self, at: &Place, floor: &Floor) -> Checked {
        let (columns, rows) = ((floor.width / TILE) as usize, (floor.height / TILE) as usize);
        if self.0.len() != rows {
            let cause = format!("has {} rows, but the floor has {rows}", self.0.len());
            return Err(InputError::at_key(at, cause));
        }
        for (index, row) in self.0.iter().enumerate() {
            if let Some(sign) = row.chars().find(|&sign| Tile::of(sign).is_none()) {
                let known = Tile::LEGEND.map(|entry| entry.0.to_string()).join(" ");
                let cause = format!("unknown tile `{sign}`; the tiles are {known}");
                return Err(InputError::at_key(at.item(index), cause));
            }
            if row.len() != columns {
                let cause = format!("has {} tiles, but the floor has {columns}", row.len());
                return Err(InputError::at_key(at.item(index), cause));
            }
        }
        self.check_layout(at, &self.tiles())
    }

    fn check_layout(&self, at: &Place, tiles: &Tiles) -> Checked {
        for (sign, tile) in [('@', Tile::Start), ('$', Tile::Prize)] {
            let count = tiles.all_of(tile).count();
            if count != 1 {
                return Err(InputError::at_key(at, format!("needs one `{sign}`, and has {count}")));
            }
        }
        let fault = |place: Vector, cause: &str| {
            let row = self.0.len() - 1 - (place.y / TILE) as usize;
            let column = (place.x / TILE) as usize + 1;
            Err(InputError::at_key(at.item(row), format!("the tile in column {column} {cause}")))
        };
        let doors = [tiles.doors(1), tiles.doors(2)].concat();
        if let Some(door) = doors.into_iter().find(|&door| !tiles.at(door).is_plain()) {
            return fault(door, "is under a door, so it must be floor");
        }
        match tiles.cut_off_from(tiles.first(Tile::Start)) {
            Some(place) => fault(place, "cannot be walked to from `@`"),
            None => Ok(()),
        }
    }

    /// Checks that something `radius` wide can stand on the `$`.
    pub(super) fn check_fits(&self, at: &Place, radius: f32) -> Checked {
        let tiles = self.tiles();
        if tiles.is_open_around(tiles.first(Tile::Prize), radius) {
            return Ok(());
        }
        Err(InputError::at_key(at, format!("its `$` needs open floor for {radius} all round")))
    }
}
