//! The one error for anything a person typed or saved.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// What is wrong with an input, and where: `file, line 3: key: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    /// The file's name.
    pub file: Option<String>,
    /// The line, counted from 1.
    pub line: Option<usize>,
    /// The path to the value, such as `fruit[2].tier`.
    pub key: Option<String>,
    /// What is wrong.
    pub cause: String,
    // Narrow, since every `Result` that can hold this error is as large as it is.
    pub(crate) row: Option<u32>,
}

impl InputError {
    /// An error with no place yet.
    pub fn new(cause: impl Display) -> Self {
        Self { file: None, line: None, key: None, cause: cause.to_string(), row: None }
    }

    /// An error in the value at `key`. [`TextFile::locate`](crate::TextFile::locate) finds its line.
    pub fn at_key(key: impl Display, cause: impl Display) -> Self {
        Self { key: Some(key.to_string()), ..Self::new(cause) }
    }

    /// Checks that the value at `key` is in `range`. NaN never is.
    pub fn check_range<T: PartialOrd + Display>(
        key: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(Self::at_key(key, format!("must be from {least} to {most}, not {value}")))
    }

    /// Checks that the `length` of the list at `key` is in `range`.
    pub fn check_length(
        key: &str,
        length: usize,
        range: RangeInclusive<usize>,
    ) -> Result<(), Self> {
        Self::check_range(key, length, range)
            .map_err(|error| Self::at_key(key, format!("the list's length {}", error.cause)))
    }

    /// Blames `key`, unless the error is known to be in a file, such as the one that `key` names.
    pub fn or_at_key(self, key: impl Display) -> Self {
        if self.file.is_some() { self } else { Self { key: Some(key.to_string()), ..self } }
    }

    /// Says which row of the key's multi-line string the error is in, counted from 0.
    pub fn in_row(self, row: usize) -> Self {
        Self { row: row.try_into().ok(), ..self }
    }

    /// Says which line the error is on, counted from 1.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Says which file the error is in, unless that is known already.
    pub fn in_file(mut self, file: impl Display) -> Self {
        self.file.get_or_insert_with(|| file.to_string());
        self
    }
}

impl Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(formatter, "{}, line {line}: ", printable(file))?,
            (Some(file), None) => write!(formatter, "{}: ", printable(file))?,
            (None, Some(line)) => write!(formatter, "line {line}: ")?,
            (None, None) => {}
        }
        if let Some(key) = &self.key {
            write!(formatter, "{}: ", printable(key))?;
        }
        formatter.write_str(&printable(&self.cause))
    }
}

impl std::error::Error for InputError {}

/// Whether a terminal acts on `character`, or reorders text for it, and does not show it.
pub fn is_obeyed(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` as one line that a terminal shows and does not obey, with its middle cut if it is long.
pub fn printable(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 250;
    let cut = KEPT_AT_EACH_END..text.chars().count().saturating_sub(KEPT_AT_EACH_END);
    let mut line = String::new();
    for (index, character) in text.chars().enumerate() {
        if cut.contains(&index) {
            line.extend((index == cut.start).then_some('…'));
        } else if is_obeyed(character) {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}
