//! The part of a level that is drawn.

use std::collections::BTreeSet;
use std::fmt::Display;

use pentacade_core::InputError;

use crate::board::SIDES;
use crate::limits::MOST_FIXTURES;
use crate::{Cell, Direction};

/// The things that a level places, besides food.
#[derive(Debug)]
pub(crate) struct Fixtures {
    pub(crate) poison: Vec<Cell>,
    pub(crate) keys: Vec<Cell>,
    pub(crate) locks: Vec<Cell>,
    pub(crate) crates: Vec<Cell>,
    pub(crate) targets: Vec<Cell>,
}

pub(super) fn is_symbol(symbol: char) -> bool {
    ".#@o*123456789!klct".contains(symbol.to_ascii_lowercase())
}

/// The drawn board: each row with its line, from the top.
#[derive(Default)]
pub(super) struct Map {
    pub(super) rows: Vec<(usize, Vec<u8>)>,
}

impl Map {
    pub(super) fn read(&mut self, line: usize, row: &str) -> Result<(), InputError> {
        let width = self.rows.first().map_or(row.len(), |first| first.1.len());
        let (least, most) = SIDES.into_inner();
        let cause = if let Some(unknown) = row.chars().find(|&symbol| !is_symbol(symbol)) {
            format!(
                "`{unknown}` means nothing; use `.` floor, `#` wall, `@` head, `o` body, \
                 `*` food, `1` to `9` portals, `!` poison, `K` key, `L` lock, `C` crate and \
                 `T` target"
            )
        } else if !SIDES.contains(&(row.len() as u32)) {
            format!("a row has from {least} to {most} cells, not {}", row.len())
        } else if row.len() != width {
            format!("this row has {} cells, but the first has {width}", row.len())
        } else if self.rows.len() == most as usize {
            format!("a level has at most {most} rows")
        } else {
            self.rows.push((line, row.to_ascii_lowercase().into_bytes()));
            return Ok(());
        };
        Err(InputError::new(cause))
    }

    pub(super) fn size(&self) -> [u32; 2] {
        [self.rows[0].1.len() as u32, self.rows.len() as u32]
    }

    /// Where `symbol` is, in reading order.
    pub(super) fn cells_of(&self, symbol: u8) -> impl Iterator<Item = Cell> {
        let rows = (0..self.rows.len() as i16).rev().zip(&self.rows);
        rows.flat_map(move |(y, (_, row))| {
            (0..)
                .zip(row)
                .filter(move |&(_, drawn)| *drawn == symbol)
                .map(move |(x, _)| Cell::new(x, y))
        })
    }

    pub(super) fn error_at(&self, cell: Cell, cause: impl Display) -> InputError {
        InputError::new(cause).on_line(self.rows[self.rows.len() - 1 - cell.y as usize].0)
    }

    pub(super) fn portals(&self) -> Result<Vec<[Cell; 2]>, InputError> {
        let mut pairs = Vec::new();
        for digit in '1'..='9' {
            match self.cells_of(digit as u8).collect::<Vec<_>>()[..] {
                [] => {}
                [one, other] => pairs.push([one, other]),
                [odd] | [_, _, odd, ..] => {
                    return Err(self.error_at(odd, format!("portal {digit} must appear twice")));
                }
            }
        }
        Ok(pairs)
    }

    pub(super) fn fixtures(&self) -> Result<Fixtures, InputError> {
        let [poison, keys, locks, crates, targets] = b"!klct".map(|symbol| {
            let cells: Vec<_> = self.cells_of(symbol).collect();
            let Some(&extra) = cells.get(MOST_FIXTURES) else { return Ok(cells) };
            let symbol = char::from(symbol).to_ascii_uppercase();
            Err(self.error_at(extra, format!("a level has at most {MOST_FIXTURES} of `{symbol}`")))
        });
        let (crates, targets) = (crates?, targets?);
        if let Some(&odd) = crates.get(targets.len()).or(targets.get(crates.len())) {
            return Err(self.error_at(odd, "there must be as many targets, `T`, as crates, `C`"));
        }
        Ok(Fixtures { poison: poison?, keys: keys?, locks: locks?, crates, targets })
    }

    /// Follows the `o`s from the `@`.
    pub(super) fn body(&self) -> Result<Vec<Cell>, InputError> {
        let mut end = match self.cells_of(b'@').collect::<Vec<_>>()[..] {
            [] => return Err(InputError::new("there is no head, `@`").on_line(self.rows[0].0)),
            [head] => head,
            [_, second, ..] => return Err(self.error_at(second, "there is a second head, `@`")),
        };
        let mut loose: BTreeSet<Cell> = self.cells_of(b'o').collect();
        let mut body = vec![end];
        loop {
            let around = Direction::EACH.map(|way| end.towards(way));
            let mut joined = around.into_iter().filter(|cell| loose.remove(cell));
            match (joined.next(), joined.next()) {
                (None, _) => break,
                (Some(next), None) => end = next,
                _ => return Err(self.error_at(end, "the snake forks or touches itself")),
            }
            body.push(end);
        }
        match loose.first() {
            Some(&stray) => Err(self.error_at(stray, "an `o` is not joined to the snake")),
            None if body.len() == 1 => Err(self.error_at(end, "the head needs an `o` behind it")),
            None => Ok(body),
        }
    }
}
