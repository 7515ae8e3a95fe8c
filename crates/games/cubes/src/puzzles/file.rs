//! A puzzle as it is written, and its checks.

use std::sync::{Arc, LazyLock};

use pentacade_core::{InputError, one_line, plain_char};
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::glyph::{Glyph, describe};
use crate::pieces::Template;
use crate::{Cell, PieceSet, Size, Well};

const MAX_NAME_CHARS: usize = 40;
const MAX_TIP_CHARS: usize = 200;
const MAX_PIECES: usize = 12;
const MAX_CONDITION: u32 = 3600;
/// The most cells along each side of a shape or a piece. A well is as high as both together.
const MAX_SIDE: i32 = Size::LARGEST.width;

static NAMED: LazyLock<PieceSet> =
    LazyLock::new(|| PieceSet::built_in("extended").expect("it is built in"));

/// The keys of a file, which a replay's rules hold too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleFile {
    pub(super) name: String,
    #[serde(default)]
    pub(super) tip: String,
    /// Slices from the bottom up, as a piece has.
    shape: Vec<String>,
    /// Names in the set `extended`. Checking draws them in front of `piece`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<String>,
    #[serde(default)]
    piece: Vec<Template>,
    #[serde(default)]
    pub(super) undos: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) seconds: Option<u32>,
}

impl PuzzleFile {
    pub(super) fn check(self) -> Result<Puzzle, InputError> {
        InputError::check_range("undos", self.undos, 0..=MAX_CONDITION)?;
        InputError::check_range("seconds", self.seconds.unwrap_or(1), 1..=MAX_CONDITION)?;
        let name = one_line("name", &self.name, MAX_NAME_CHARS)?;
        let tip = one_line("tip", &self.tip, MAX_TIP_CHARS)?;
        if name.is_empty() {
            return Err(InputError::at_key("name", "is empty"));
        }
        let (cells, span) = read_shape(&self.shape)?;
        let set = self.set_in(&Well::new(Size { height: MAX_SIDE, ..Size::LARGEST }))?;
        let cubes: usize = set.shapes().iter().map(|shape| shape.cubes().len()).sum();
        if cubes != cells.len() {
            let cause = format!("has {} cells, but the pieces have {cubes} cubes", cells.len());
            return Err(InputError::at_key("shape", cause));
        }

        // Every piece has room to turn every way above the finished shape.
        let sizes = set.shapes().iter().map(|shape| shape.bounds().1);
        let room = sizes.flat_map(|size| [size.width, size.depth, size.height]).fold(3, i32::max);
        let (width, depth) = (span.width.max(room), span.depth.max(room));
        let height = (span.height + room).max(Size::SMALLEST.height);
        let mut solved = Well::new(Size { width, depth, height });
        let set = Arc::new(self.set_in(&solved)?);
        let margin = Cell::new((width - span.width) / 2, 0, (depth - span.depth) / 2);
        solved.fill(cells.iter().map(|&cell| cell + margin));

        let piece = set.shapes().iter().map(Template::of).collect();
        let shape = draw_shape(&cells, span);
        let file = Self { name, tip, shape, pieces: Vec::new(), piece, ..self };
        Ok(Puzzle { file, solved, set })
    }

    /// Leaves what decides a run, so that a puzzle keeps its bests when it is reworded.
    pub(super) fn remove_wording(&mut self) {
        self.name.clear();
        self.tip.clear();
        self.piece.iter_mut().for_each(|piece| piece.name.clear());
    }

    fn set_in(&self, well: &Well) -> Result<PieceSet, InputError> {
        let key = if self.pieces.is_empty() && !self.piece.is_empty() { "piece" } else { "pieces" };
        InputError::check_length(key, self.pieces.len() + self.piece.len(), 1..=MAX_PIECES)?;
        let mut templates =
            self.pieces.iter().enumerate().map(named).collect::<Result<Vec<_>, _>>()?;
        templates.extend_from_slice(&self.piece);
        let key = |index: usize| format!("piece[{}]", index.saturating_sub(self.pieces.len()));
        PieceSet::of_templates(&templates, well, key)
    }
}

fn named((index, name): (usize, &String)) -> Result<Template, InputError> {
    let plain: String = name.chars().map(plain_char).collect();
    let shape = NAMED.shapes().iter().find(|it| it.name().eq_ignore_ascii_case(plain.trim()));
    shape.map(Template::of).ok_or_else(|| {
        let cause = format!("the set `extended` has no piece `{name}`");
        InputError::at_key(format!("pieces[{index}]"), cause)
    })
}

/// Its cells, from the low corner of the box around them, and the size of that box.
fn read_shape(slices: &[String]) -> Result<(Vec<Cell>, Size), InputError> {
    let (mut cells, mut low, mut high) = (Vec::new(), None::<Cell>, Cell::ZERO);
    for (y, slice) in (0..).zip(slices) {
        for (z, line) in (0..).zip(slice.lines()) {
            let refuse =
                |cause| Err(InputError::at_key(format!("shape[{y}]"), cause).in_row(z as usize));
            for (x, character) in (0..).zip(line.chars()) {
                let cell = Cell::new(x, y, z);
                match Glyph::read(character) {
                    Some(Glyph::Empty) => continue,
                    Some(Glyph::Cube) => cells.push(cell),
                    Some(Glyph::Pivot) | None => {
                        let found = describe(character);
                        return refuse(format!("has {found}; draw with `#` and spaces or `.`"));
                    }
                }
                let least = *low.insert(low.unwrap_or(cell).zip(cell, i32::min));
                high = high.zip(cell, i32::max);
                if <[i32; 3]>::from(high - least).iter().any(|&side| side >= MAX_SIDE) {
                    return refuse(format!("spans more than the limit of {MAX_SIDE} cells"));
                }
            }
        }
    }
    let low = low.ok_or_else(|| InputError::at_key("shape", "is empty"))?;
    let far = high - low;
    let span = Size { width: far.x + 1, depth: far.z + 1, height: far.y + 1 };
    Ok((cells.into_iter().map(|cell| cell - low).collect(), span))
}

fn draw_shape(cells: &[Cell], span: Size) -> Vec<String> {
    let glyph = |cell| if cells.contains(&cell) { Glyph::Cube } else { Glyph::Empty };
    let row = |y, z| (0..span.width).map(|x| glyph(Cell::new(x, y, z)).character()).collect();
    let slice = |y| (0..span.depth).map(|z| row(y, z)).collect::<Vec<String>>().join("\n");
    (0..span.height).map(slice).collect()
}
