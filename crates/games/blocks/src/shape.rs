//! The seven pieces.

use pentacade_core::{InputError, plain_char};
use serde::{Deserialize, Serialize};

/// A cell's place: x to the right, y up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column, from 0.
    pub x: i8,
    /// The row, from 0.
    pub y: i8,
}

/// A shift, right and up.
pub(crate) type Offset = (i8, i8);

/// A piece's shape, named for the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the letters are their own pictures")]
pub enum Shape {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

/// Which way a piece points. North is flat side down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "they are the points of the compass")]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    /// Clockwise, from the way that a piece appears.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

/// Each shape facing north, about the cell that it turns on.
const NORTH: [[Offset; 4]; 7] = [
    [(0, 0), (-1, 0), (1, 0), (2, 0)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(0, 0), (-1, 0), (1, 0), (0, 1)],
    [(0, 0), (-1, 0), (1, 0), (1, 1)],
    [(0, 0), (-1, 0), (1, 0), (-1, 1)],
    [(0, 0), (-1, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (0, 1), (-1, 1)],
];

static OFFSETS: [[[Offset; 4]; 4]; 7] = {
    let mut table = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (shape, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        let (x, y) = NORTH[shape][cell];
        table[shape][facing][cell] = [(x, y), (y, -x), (-x, -y), (-y, x)][facing];
        index += 1;
    }
    table
};

/// The low left and the high right corner of the box round each shape and facing.
static BOUNDS: [[[Offset; 2]; 4]; 7] = {
    let mut table = [[[(0, 0); 2]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (shape, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        let ((x, y), [low, high]) = (OFFSETS[shape][facing][cell], &mut table[shape][facing]);
        *low = (if x < low.0 { x } else { low.0 }, if y < low.1 { y } else { low.1 });
        *high = (if x > high.0 { x } else { high.0 }, if y > high.1 { y } else { high.1 });
        index += 1;
    }
    table
};

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IOTLJSZ"[self as usize] as char
    }

    /// The one with this letter, in either case.
    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
    }

    pub(crate) const fn offsets(self, facing: Facing) -> [Offset; 4] {
        OFFSETS[self as usize][facing as usize]
    }

    pub(crate) const fn bounds(self, facing: Facing) -> [Offset; 2] {
        BOUNDS[self as usize][facing as usize]
    }

    /// The facings that have cells of their own. The others repeat them.
    pub(crate) const fn distinct_facings(self) -> &'static [Facing] {
        let count = match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::L | Self::J => 4,
        };
        Facing::ALL.split_at(count).0
    }

    /// The facings that may lead somewhere new. An O's never do.
    pub(crate) fn flooded_facings(self) -> &'static [Facing] {
        if self == Self::O { &[Facing::North] } else { &Facing::ALL }
    }

    /// The way it points when it appears in the classic style.
    pub(crate) fn classic_facing(self) -> Facing {
        match self {
            Self::O | Self::T => Facing::North,
            Self::J | Self::S | Self::Z => Facing::East,
            Self::I | Self::L => Facing::West,
        }
    }
}

/// Reads up to `most` piece letters, in either case.
pub(crate) fn parse_queue(text: &str, most: usize) -> Result<Vec<Shape>, InputError> {
    let error = |cause| InputError::at_key("queue", cause);
    let letters =
        text.chars().map(plain_char).zip(1..).filter(|(letter, _)| !letter.is_whitespace());
    let length = letters.clone().count();
    if length > most {
        return Err(error(format!("has {length} pieces, and the most is {most}")));
    }
    let shape = |(letter, place): (char, usize)| {
        Shape::of_letter(letter).ok_or_else(|| {
            error(format!("character {place}, `{letter}`, is not one of I, O, T, L, J, S and Z"))
        })
    };
    letters.map(shape).collect()
}

/// One of the six colours of the classic style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub(crate) u8);

impl Colour {
    /// How many there are.
    pub const COUNT: usize = 6;

    /// Which it is, below [`COUNT`](Self::COUNT).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A piece as it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its shape.
    pub shape: Shape,
    /// Its colour in the classic style. Otherwise its shape says how it looks.
    pub colour: Option<Colour>,
}

impl Piece {
    /// Its cells as it will appear, about the cell that it turns on.
    pub fn spawn_cells(self) -> [Point; 4] {
        let facing = self.colour.map_or(Facing::North, |_| self.shape.classic_facing());
        self.shape.offsets(facing).map(|(x, y)| Point { x, y })
    }

    /// A number for hashes. Zero is left for "no piece".
    pub(crate) fn code(self) -> u8 {
        1 + self.shape as u8 + self.colour.map_or(0, |colour| 8 * (colour.0 + 1))
    }
}
