//! A drill's answer: a line for each piece, with its letter and the keys before its hard drop.

use std::collections::VecDeque;
use std::iter::successors;

use pentacade_core::{InputError, plain_char};

use super::Drill;
use crate::field::Field;
use crate::pose::Pose;
use crate::turning::Turning;
use crate::{Shape, Spin, Turn};

const MAX_KEYS: usize = 40;

#[derive(Clone, Copy)]
enum Key {
    Tap((i8, i8)),
    /// Held until the piece stops.
    Held((i8, i8)),
    Turn(Turn),
}

const KEYS: [(&str, Key); 9] = [
    ("left", Key::Tap((-1, 0))),
    ("right", Key::Tap((1, 0))),
    ("down", Key::Tap((0, -1))),
    ("left-wall", Key::Held((-1, 0))),
    ("right-wall", Key::Held((1, 0))),
    ("floor", Key::Held((0, -1))),
    ("cw", Key::Turn(Turn::Clockwise)),
    ("ccw", Key::Turn(Turn::Anticlockwise)),
    ("180", Key::Turn(Turn::Half)),
];

/// Where a solution locks a piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    /// The stack that it is played on.
    pub(super) before: Field,
    pub(super) pose: Pose,
    pub(super) spin: Spin,
    /// Its row of the text, for errors.
    pub(super) row: usize,
}

/// Plays `text` on `drill`. Returns its moves, and its one spelling.
pub(super) fn read(text: &str, drill: &Drill) -> Result<(Vec<Move>, String), InputError> {
    let mut field = *drill.board.field();
    let mut supply = Supply { queue: drill.queue.iter().copied().collect(), held: drill.held };
    let (mut moves, mut spelling) = (Vec::new(), Vec::new());
    for (row, line) in text.lines().enumerate() {
        let line: String = line.chars().map(plain_char).collect::<String>().to_ascii_lowercase();
        let is_gap = |symbol: char| symbol.is_whitespace() || ",:".contains(symbol);
        let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
        let Some((letter, keys)) = words.split_first() else { continue };
        let played = supply.take(letter, drill.has_hold()).and_then(|s| play(s, keys, &field));
        let (pose, spin) = played.map_err(|error| error.or_at_key("solution").in_row(row))?;
        moves.push(Move { before: field, pose, spin, row });
        spelling.push(words.join(" "));
        field.place(pose);
    }
    Ok((moves, spelling.join("\n")))
}

/// The pieces that are yet to be played.
struct Supply {
    queue: VecDeque<Shape>,
    held: Option<Shape>,
}

impl Supply {
    /// Takes the piece called `word`, by way of the hold if it is not the one in play.
    fn take(&mut self, word: &str, has_hold: bool) -> Result<Shape, InputError> {
        let wanted = word.parse().ok().and_then(Shape::of_letter).ok_or_else(|| {
            InputError::new(format!("a line starts with the letter of its piece, not `{word}`"))
        })?;
        let mut piece = self.queue.pop_front();
        if piece != Some(wanted) && has_hold {
            piece = std::mem::replace(&mut self.held, piece).or_else(|| self.queue.pop_front());
        }
        let letter = wanted.letter();
        let cause = || InputError::new(format!("`{letter}` cannot be played at this point"));
        piece.filter(|&piece| piece == wanted).ok_or_else(cause)
    }
}

fn play(shape: Shape, words: &[&str], field: &Field) -> Result<(Pose, Spin), InputError> {
    let count = words.len();
    if count > MAX_KEYS {
        return Err(InputError::new(format!("has {count} keys; the limit is {MAX_KEYS}")));
    }
    let start = Pose::enter(shape, field).ok_or(InputError::new("does not reach the goal"))?;
    let (pose, spin) = words.iter().try_fold((start, Spin::None), |(pose, _), word| {
        let blocked = || InputError::new(format!("`{word}` cannot move the piece at this point"));
        press(key_called(word)?, pose, field).ok_or_else(blocked)
    })?;
    let landed = pose.landed(field);
    Ok((landed, if landed == pose { spin } else { Spin::None }))
}

fn key_called(word: &str) -> Result<Key, InputError> {
    KEYS.iter().find(|key| key.0 == word).map(|key| key.1).ok_or_else(|| {
        let names = KEYS.map(|key| key.0).join(", ");
        InputError::new(format!("must be one of {names}, not `{word}`"))
    })
}

fn press(key: Key, pose: Pose, field: &Field) -> Option<(Pose, Spin)> {
    let moved = match key {
        Key::Turn(turn) => return pose.turned(field, turn, Turning::default()),
        Key::Tap(by) => pose.shifted(field, by),
        Key::Held(by) => successors(pose.shifted(field, by), |pose| pose.shifted(field, by)).last(),
    };
    Some((moved?, Spin::None))
}
