//! Printing. `println!` is not used, because it panics when a pipe is closed.

use std::fmt::Display;
use std::io::{self, Write};

use pentacade_core::is_obeyed;
use serde::Serialize;

use crate::failure::Failure;

/// Who the output is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
}

impl Format {
    /// Prints `value` as a line of JSON, or else what `text` makes of it.
    pub(crate) fn print<T: Serialize>(
        self,
        value: &T,
        text: impl FnOnce(&T) -> String,
    ) -> Result<(), Failure> {
        print(match self {
            Self::Text => text(value),
            Self::Json => escaped(&serde_json::to_string(value).expect("output is plain data")),
        })
    }
}

/// The same JSON, with an escape for each character that a terminal would obey.
fn escaped(json: &str) -> String {
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        match is_obeyed(character) {
            true => line += &format!("\\u{:04x}", u32::from(character)),
            false => line.push(character),
        }
    }
    line
}

/// Prints a line on standard output.
pub(crate) fn print(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(Failure::Output)
}

/// Prints a line on standard error. If that fails there is nowhere left to say so.
pub(crate) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Tells of input that was taken, but perhaps not as it was meant.
pub(crate) fn remark(remark: impl Display) {
    note(format_args!("note: {remark}"));
}
