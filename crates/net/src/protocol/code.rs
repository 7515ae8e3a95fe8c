//! A room's code and a player's token.

use std::fmt;
use std::str::FromStr;

use pentacade_core::{InputError, plain_char};
use serde::{Deserialize, Serialize};

/// No two of them are easily taken for each other, in either case.
const ALPHABET: &[u8] = b"3479ACDEFGHJKMNPQRTWXY";
const LENGTH: usize = 8;

/// What a room is joined by. It displays as `KQ7M-3XPD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// The code that a random `number` stands for.
    pub fn generated(mut number: u64) -> Self {
        Self(std::array::from_fn(|_| {
            let letter = ALPHABET[(number % ALPHABET.len() as u64) as usize];
            number /= ALPHABET.len() as u64;
            letter
        }))
    }

    /// The same, but starting with `letter`, if a code can have that.
    pub fn starting_with(mut self, letter: char) -> Option<Self> {
        self.0[0] = u8::try_from(letter).ok().filter(|letter| ALPHABET.contains(letter))?;
        Some(self)
    }

    /// Without the dash, as in a link.
    pub fn plain(self) -> String {
        self.0.map(char::from).iter().collect()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let plain = self.plain();
        let (first, second) = plain.split_at(LENGTH / 2);
        write!(formatter, "{first}-{second}")
    }
}

impl FromStr for RoomCode {
    type Err = InputError;

    /// In any case, with or without spaces and dashes.
    fn from_str(text: &str) -> Result<Self, InputError> {
        let is_dash = |character| matches!(character, '-' | '\u{2010}'..='\u{2015}' | 'ー');
        let kept = text.chars().map(plain_char).filter(|it| !it.is_whitespace() && !is_dash(*it));
        let kept: String = kept.take(LENGTH + 1).map(|it| it.to_ascii_uppercase()).collect();
        let letters = <[u8; LENGTH]>::try_from(kept.as_bytes()).ok();
        let code = letters.filter(|letters| letters.iter().all(|letter| ALPHABET.contains(letter)));
        code.map(Self).ok_or_else(|| {
            InputError::new(format!("`{text}` is not a room's code, which looks like KQ7M-3XPD"))
        })
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.plain()
    }
}

impl TryFrom<String> for RoomCode {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

/// The secret that a server knows a player by. It never shows in a log.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}
