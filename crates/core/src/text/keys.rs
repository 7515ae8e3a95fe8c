//! A text file as TOML, and the lines that its keys are on.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use super::spelling::meant;
use super::syntax::syntax_error;
use super::typed::plain_toml;
use super::{TextFile, from_table, line_at};
use crate::InputError;

impl TextFile {
    /// Reads the text as TOML. `5.0` and `"5"` count as `5`, a field or an enum's word may be in any
    /// case, and outside strings a character counts as its [`plain_char`](crate::plain_char).
    pub fn parse_toml<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        let text = plain_toml(&self.text);
        let table =
            text.parse().map_err(|error| syntax_error(&text, &error).in_file(&self.name))?;
        from_table(table).map_err(|error| {
            let mut error = self.locate(error);
            // A key that the top level lacks has no line of its own.
            error.line.get_or_insert(1);
            error
        })
    }

    /// Gives an error about a TOML key this file's name and the line of the key's value, or of its
    /// [row](InputError::in_row). One that already names a file is left as it is.
    pub fn locate(&self, mut error: InputError) -> InputError {
        if let (None, None, Some(key)) = (&error.file, error.line, &error.key) {
            error.line = line_of(&plain_toml(&self.text), key, error.row.map(|row| row as usize));
        }
        error.in_file(&self.name)
    }
}

/// The line of the value at a path such as `piece[2].slices[0]`; if the text has only the first
/// part of the path, that part's line.
fn line_of(text: &str, path: &str, row: Option<usize>) -> Option<usize> {
    let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    let (mut value, mut span) = (&root, None::<Range<usize>>);
    for step in path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        let child = match value {
            DeValue::Array(items) => step.parse().ok().and_then(|index: usize| items.get(index)),
            DeValue::Table(table) => {
                let typed: Vec<&str> = table.keys().map(|key| key.get_ref().as_ref()).collect();
                meant(&typed, step).and_then(|key| value.get(key))
            }
            _ => None,
        };
        let Some(child) = child else { break };
        (value, span) = (child.get_ref(), Some(child.span()));
    }
    let span = span?;
    let first = line_at(text.as_bytes(), span.start);
    Some(first + row.filter(|_| value.is_str()).map_or(0, |row| lines_to_row(&text[span], row)))
}

/// How many lines below its opening quotes a TOML `string` has `row`.
fn lines_to_row(string: &str, row: usize) -> usize {
    // TOML drops a line break that follows the opening quotes.
    let dropped = usize::from(string.starts_with("\"\"\"\n") || string.starts_with("'''\n"));
    // Rows that are parted by `\n` escapes share a line.
    (dropped + row).min(string.matches('\n').count())
}
