//! Fumen, the text in which players share boards.
//!
//! Version 115 is little-endian base 64. A page is runs of cells, top left first, each given as a
//! change from the page before; then a piece with some flags; then perhaps a comment. Version
//! 110 differs in having two rows fewer.

use std::fmt::Display;

use pentacade_core::{InputError, MAX_TEXT_BYTES};

use crate::board::letter;
use crate::field::WIDTH;
use crate::{Board, Cell, Piece, Point, Shape};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const ROWS: usize = 23;
/// Each version that is read, with its rows.
const VERSIONS: [(&str, usize); 2] = [("115", ROWS), ("110", 21)];
/// What may follow a link in a sentence.
const CLOSERS: &str = ")]}>.,;:!\"'`*”’。、，）」』";
/// A page has one more row, under the floor, which Blocks has no use for.
const CELLS: usize = (ROWS + 1) * WIDTH;
/// Cell codes 1 to 7. Code 0 is empty.
const SHAPES: [Shape; 7] = [Shape::I, Shape::L, Shape::O, Shape::Z, Shape::T, Shape::J, Shape::S];
const GARBAGE: usize = 8;
/// Changes run from -8 to 8, and are stored with this added.
const UNCHANGED: usize = 8;
/// A page's flags come after its piece's shape, facing and place.
const SHAPES_AND_FACINGS: usize = 8 * 4;
const COLOUR_FLAG: usize = 4;
const COMMENT_FLAG: usize = 8;

impl Board {
    /// The field of the first page of a fumen, which may be inside a URL.
    pub fn from_fumen(text: &str) -> Result<Self, InputError> {
        read(text).map(|(board, _)| board)
    }

    /// What to tell whoever gave a fumen whose board is empty although it shows something.
    pub fn remark_on_fumen(text: &str) -> Option<InputError> {
        let (board, shows_more) = read(text).ok()?;
        let cause = "gives an empty board: only its first page's field is used, and all that it \
                     shows is in its pieces or later pages";
        (shows_more && board.field().is_empty()).then(|| error(cause))
    }

    /// The board as a fumen of one page, which has room for the lowest 23 rows.
    pub fn to_fumen(&self) -> String {
        let point =
            |index| Point { x: (index % WIDTH) as i8, y: ROWS as i8 - 1 - (index / WIDTH) as i8 };
        let codes: Vec<_> = (0..CELLS).map(|index| code_of(self.cell(point(index)))).collect();
        let mut text = String::from("v115@");
        let mut write = |value: usize, digits| {
            for place in 0..digits {
                // Other writers break the text with a `?` after every 47 characters.
                text.extend((text.len() % 48 == 47).then_some('?'));
                text.push(DIGITS[value >> (6 * place) & 63].into());
            }
        };
        for run in codes.chunk_by(|a, b| a == b) {
            write((run[0] + UNCHANGED) * CELLS + run.len() - 1, 2);
        }
        if codes.iter().all(|&code| code == 0) {
            write(0, 1);
        }
        write(COLOUR_FLAG * SHAPES_AND_FACINGS * CELLS, 3);
        text
    }
}

/// The first page's field, and whether there is a piece on any page or a change on a later one.
fn read(text: &str) -> Result<(Board, bool), InputError> {
    let mut reader = Reader::new(text)?;
    let mut unchanged_pages = 0;
    let codes = reader.field(&mut unchanged_pages, UNCHANGED)?;
    let mut shows_more = reader.skip_piece_and_comment()?;
    // The other pages also tell a whole fumen from one that was cut short.
    while !reader.is_at_end() {
        if unchanged_pages > 0 {
            unchanged_pages -= 1;
        } else {
            shows_more |=
                reader.field(&mut unchanged_pages, 0)?.iter().any(|&change| change != UNCHANGED);
        }
        shows_more |= reader.skip_piece_and_comment()?;
    }
    let mut board = Board::default();
    for row in codes[..reader.cells - WIDTH].chunks(WIDTH) {
        board.push_under(std::array::from_fn(|x| cell_of(row[x] - UNCHANGED)));
    }
    Ok((board, shows_more))
}

fn cell_of(code: usize) -> Option<Cell> {
    let shape = SHAPES.get(code.checked_sub(1)?);
    Some(shape.map_or(Cell::Garbage, |&shape| Cell::Piece(Piece { shape, colour: None })))
}

fn code_of(cell: Option<Cell>) -> usize {
    (0..=GARBAGE).find(|&code| letter(cell_of(code)) == letter(cell)).unwrap_or(GARBAGE)
}

fn error(cause: impl Display) -> InputError {
    InputError::at_key("fumen", cause)
}

struct Digit {
    value: usize,
    /// Which character of the text it is, from 1.
    place: usize,
}

struct Reader {
    digits: std::vec::IntoIter<Digit>,
    /// How many a page has in its version.
    cells: usize,
    /// The place of the last digit read.
    place: usize,
}

impl Reader {
    fn new(text: &str) -> Result<Self, InputError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(error("is larger than the limit of 1 MB"));
        }
        let after = |mark: String| Some(text.find(&mark)? + mark.len());
        let find = |(version, rows)| {
            Some((after(format!("{version}@")).or_else(|| after(format!("{version}%40")))?, rows))
        };
        let Some((start, rows)) = VERSIONS.into_iter().find_map(find) else {
            return Err(error(
                "has no `v115@` or `v110@` to start it; no other version can be read",
            ));
        };
        let data = text[start..].split(['&', '#']).next().unwrap_or_default();
        let mut rest =
            data.trim_end_matches(|last: char| last.is_whitespace() || CLOSERS.contains(last));
        let before = text[..start].chars().count();
        let (mut digits, mut place) = (Vec::new(), before + 1);
        while let Some((character, length)) = first_character(rest) {
            match DIGITS.iter().position(|&digit| char::from(digit) == character) {
                Some(value) => digits.push(Digit { value, place }),
                None if matches!(character, '?' | '\r' | '\n') => {}
                None => {
                    let cause = format!("character {place}, `{character}`, is not a fumen digit");
                    return Err(error(cause));
                }
            }
            // Anything longer than a byte that gets here is an ASCII escape.
            (rest, place) = (&rest[length..], place + length);
        }
        Ok(Self { digits: digits.into_iter(), cells: (rows + 1) * WIDTH, place: before })
    }

    fn is_at_end(&self) -> bool {
        self.digits.len() == 0
    }

    fn number(&mut self, digits: usize, part: &str) -> Result<usize, InputError> {
        (0..digits).try_fold(0, |number, index| {
            let digit = self.digits.next().ok_or_else(|| {
                error(format!("is cut short after character {}, in a page's {part}", self.place))
            })?;
            self.place = digit.place;
            Ok(number | digit.value << (6 * index))
        })
    }

    /// A page's changes, none of which may be under `least`.
    fn field(
        &mut self,
        unchanged_pages: &mut usize,
        least: usize,
    ) -> Result<Vec<usize>, InputError> {
        let cells = self.cells;
        let mut changes = Vec::with_capacity(cells);
        while changes.len() < cells {
            let run = self.number(2, "field")?;
            let (change, length) = (run / cells, run % cells + 1);
            let wrong =
                |what| error(format!("the run of cells at character {} {what}", self.place));
            if !(least..=UNCHANGED + GARBAGE).contains(&change) {
                return Err(wrong("is of no known kind"));
            }
            if changes.len() + length > cells {
                return Err(wrong("goes past the end of the field"));
            }
            changes.resize(changes.len() + length, change);
            if (change, length) == (UNCHANGED, cells) {
                *unchanged_pages = self.number(1, "field")?;
            }
        }
        Ok(changes)
    }

    /// Says whether the page has a piece.
    fn skip_piece_and_comment(&mut self) -> Result<bool, InputError> {
        let piece = self.number(3, "piece")?;
        if (piece / (SHAPES_AND_FACINGS * self.cells)) & COMMENT_FLAG != 0 {
            // Four characters take five digits.
            for _ in 0..self.number(2, "comment")?.div_ceil(4) {
                self.number(5, "comment")?;
            }
        }
        Ok(!piece.is_multiple_of(SHAPES.len() + 1))
    }
}

/// The first character, with a URL's `%2B` and the like undone, and how many bytes it takes.
fn first_character(text: &str) -> Option<(char, usize)> {
    let escaped =
        || Some((u8::from_str_radix(text.strip_prefix('%')?.get(..2)?, 16).ok()?.into(), 3));
    escaped().or_else(|| text.chars().next().map(|first| (first, first.len_utf8())))
}
