//! A piece as it is written.

use serde::{Deserialize, Serialize};

use super::fault::{Fault, Flaw, Spot};
use super::{PieceSet, Shape};
use crate::Cell;
use crate::glyph::Glyph;

/// A name and a drawing, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Template {
    pub(crate) name: String,
    /// From the bottom up. Within one, lines are z and columns are x.
    pub(crate) slices: Vec<String>,
}

impl Template {
    /// `shape` drawn in the plainest way, so that two spellings of a set are the same rules.
    pub(crate) fn of(shape: &Shape) -> Self {
        let blank = [Glyph::Empty.character(), '\n'];
        let trimmed = |slice: &String| {
            let rows = slice.trim_end_matches(blank).lines();
            rows.map(|row| row.trim_end_matches(blank)).collect::<Vec<_>>().join("\n")
        };
        Self { name: shape.name().to_owned(), slices: shape.slices().iter().map(trimmed).collect() }
    }

    /// Its cubes about the pivot, and where the pivot is drawn.
    pub(super) fn read(&self) -> Result<(Vec<Cell>, Spot), Fault> {
        if self.name.chars().count() > PieceSet::MAX_NAME_CHARS {
            return Err(Fault { flaw: Flaw::LongName, spot: None });
        }
        let (mut cubes, mut pivot) = (Vec::new(), None);
        for (spot, character) in self.characters() {
            let refuse = |flaw| Err(Fault { flaw, spot: Some(spot) });
            match Glyph::read(character) {
                None => return refuse(Flaw::Character(character)),
                Some(Glyph::Empty) => continue,
                Some(Glyph::Pivot) if pivot.is_some() => return refuse(Flaw::TwoPivots),
                Some(Glyph::Pivot) => pivot = Some(spot),
                Some(Glyph::Cube) => {}
            }
            if cubes.len() == PieceSet::MAX_CUBES {
                return refuse(Flaw::TooManyCubes);
            }
            cubes.push(spot);
        }
        match (pivot, cubes.first()) {
            (Some(pivot), _) => {
                Ok((cubes.iter().map(|cube| cube.cell() - pivot.cell()).collect(), pivot))
            }
            (None, Some(&first)) => Err(Fault { flaw: Flaw::NoPivot, spot: Some(first) }),
            (None, None) => {
                let spot = (!self.slices.is_empty()).then(Spot::default);
                Err(Fault { flaw: Flaw::NoCubes, spot })
            }
        }
    }

    fn characters(&self) -> impl Iterator<Item = (Spot, char)> {
        self.slices.iter().enumerate().flat_map(|(slice, text)| {
            text.lines().enumerate().flat_map(move |(row, line)| {
                line.chars()
                    .enumerate()
                    .map(move |(column, character)| (Spot { slice, row, column }, character))
            })
        })
    }
}
