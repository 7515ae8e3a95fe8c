//! From a drawing in text to cubes.

use std::fmt;

use crate::cell::Cell;

pub const SCREW: &str = "\
o#
#
---
.#
";

/// Where a character is in the text, counted from 1 as an editor counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    Unknown(Spot, char),
    TwoPivots(Spot),
    NoPivot,
}

/// The cubes that `text` draws, with the pivot at (0, 0, 0).
pub fn read(text: &str) -> Result<Vec<Cell>, Fault> {
    let mut cubes = Vec::new();
    let mut pivot = None;
    let (mut y, mut z) = (0, 0);
    for (index, line) in text.lines().enumerate() {
        if line.trim() == "---" {
            y += 1;
            z = 0;
            continue;
        }
        for (x, character) in line.chars().enumerate() {
            let cell = Cell { x: x as i32, y, z };
            let spot = Spot { line: index + 1, column: x + 1 };
            match character {
                '.' | ' ' => {}
                '#' => cubes.push(cell),
                'o' | 'O' | '0' => {
                    if pivot.is_some() {
                        return Err(Fault::TwoPivots(spot));
                    }
                    pivot = Some(cell);
                    cubes.push(cell);
                }
                _ => return Err(Fault::Unknown(spot, character)),
            }
        }
        z += 1;
    }
    let Some(pivot) = pivot else {
        return Err(Fault::NoPivot);
    };
    for cube in &mut cubes {
        *cube = *cube - pivot;
    }
    Ok(cubes)
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Unknown(Spot { line, column }, character) => {
                write!(f, "line {line}, column {column}: {character:?} is not '#', 'o' or '.'")
            }
            Fault::TwoPivots(Spot { line, column }) => {
                write!(f, "line {line}, column {column}: a second 'o'; a piece has one pivot")
            }
            Fault::NoPivot => write!(f, "no pivot; draw the cube that it turns about as 'o'"),
        }
    }
}

impl std::error::Error for Fault {}
