//! The true causes of the commonest mistakes in TOML, which its parser names only by their effect.

use super::line_at;
use crate::InputError;

/// The cause to give for a Windows path between double quotes.
pub const BACKSLASH_IN_PATH: &str =
    "has a `\\` between double quotes, where it starts an escape; write a path with `/`";

pub(super) fn syntax_error(text: &str, error: &toml::de::Error) -> InputError {
    let Some(span) = error.span() else { return InputError::new(error.message()) };
    let (before, rest) = text.split_at_checked(span.start).unwrap_or_default();
    let before = before.rsplit('\n').next().unwrap_or_default();
    let is_about_escape = ["escape", "unicode"].iter().any(|word| error.message().contains(word));
    let follows_digit = before.ends_with(|last: char| last.is_ascii_digit());
    let starts_with_digit = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    // Word processors, and some editors, curl quotes as they are typed.
    let cause = if rest.starts_with(['“', '”', '‘', '’']) {
        "has a curly quote; use a straight one, \""
    } else if is_about_escape && before.contains('\\') {
        BACKSLASH_IN_PATH
    } else if follows_digit && rest.strip_prefix(',').is_some_and(starts_with_digit) {
        "has a comma in a number; write it as in 0.5 or 1000, or a list as in [1, 2]"
    } else {
        error.message()
    };
    InputError::new(cause).on_line(line_at(text.as_bytes(), span.start))
}
