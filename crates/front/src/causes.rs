//! Recognises the clauses of an error by their English.
//!
//! An error's cause is a public `String`, and many come from the parsers and from the system, so
//! the English itself is the key, as it is in gettext.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::messages::ERRORS;

/// Every message of `errors.ftl`, those with the most fixed text first.
static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let lines = ERRORS.english.lines().filter(|line| !line.starts_with('#'));
    let mut patterns: Vec<_> = lines.filter_map(Pattern::parse).collect();
    patterns.sort_by_key(|pattern| Reverse(pattern.fixed_length()));
    patterns
});

/// Where some text stands in an error.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// On its own, where it may be a file or a key that only looks like one of the terms.
    Clause,
    /// Inside a clause that has been recognised.
    Part,
}

/// A message, and the text that stood for each of its variables.
pub(crate) struct Recognised<'a> {
    pub(crate) id: &'static str,
    pub(crate) variables: Vec<(&'static str, &'a str)>,
}

pub(crate) fn recognise(text: &str, role: Role) -> Option<Recognised<'_>> {
    let patterns = PATTERNS.iter();
    let mut fitting =
        patterns.filter(|pattern| role == Role::Part || pattern.id.starts_with("cause-"));
    fitting.find_map(|pattern| Some(Recognised { id: pattern.id, variables: pattern.read(text)? }))
}

/// Each clause, with the `: ` or `; ` after it. Those in brackets or backticks part nothing.
pub(crate) fn clauses(text: &str) -> Vec<(&str, &str)> {
    let (mut clauses, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0_usize, false);
    for (index, character) in text.char_indices() {
        match character {
            '`' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ':' | ';' if depth == 0 && text[index + 1..].starts_with(' ') => {
                clauses.push((&text[start..index], &text[index..index + 2]));
                start = index + 2;
            }
            _ => {}
        }
    }
    clauses.push((&text[start..], ""));
    clauses
}

/// A clause that ends in brackets, as what is before them and what is in them.
pub(crate) fn split_note(text: &str) -> Option<(&str, &str)> {
    text.strip_suffix(')')?.rsplit_once(" (")
}

struct Pattern {
    id: &'static str,
    start: &'static str,
    /// Each variable, with the fixed text after it.
    rest: Vec<(&'static str, &'static str)>,
}

impl Pattern {
    fn parse(line: &'static str) -> Option<Self> {
        let (id, text) = line.split_once(" = ")?;
        let mut parts = text.split("{ $");
        let start = parts.next()?;
        Some(Self { id, start, rest: parts.filter_map(|part| part.split_once(" }")).collect() })
    }

    fn fixed_length(&self) -> usize {
        self.start.len() + self.rest.iter().map(|(_, fixed)| fixed.len()).sum::<usize>()
    }

    fn read<'a>(&self, text: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
        let mut left = text.strip_prefix(self.start)?;
        let Some((&(last, end), others)) = self.rest.split_last() else {
            return left.is_empty().then(Vec::new);
        };
        let mut variables = Vec::new();
        for &(name, fixed) in others {
            let (value, after) = left.split_once(fixed)?;
            variables.push((name, value));
            left = after;
        }
        variables.push((last, left.strip_suffix(end)?));
        Some(variables)
    }
}
