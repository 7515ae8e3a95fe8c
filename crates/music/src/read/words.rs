//! Numbers and names, and what is said of a wrong one.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pentacade_core::InputError;

pub(super) fn number<T: FromStr + PartialOrd + Display>(
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T, InputError> {
    let refusal =
        || format!("expected a number from {} to {}, not `{word}`", range.start(), range.end());
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| InputError::new(refusal()))
}

pub(super) fn named<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, InputError> {
    let found = choices.iter().find(|(name, _)| *name == word);
    found.map(|&(_, choice)| choice).ok_or_else(|| unknown(word, choices.iter().map(|it| it.0)))
}

pub(super) fn unknown<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> InputError {
    let names: Vec<_> = names.into_iter().collect();
    InputError::new(format!("`{word}` is not one of: {}", names.join(", ")))
}

pub(super) fn expected(example: &str) -> InputError {
    InputError::new(format!("expected a line such as `{example}`"))
}

pub(super) fn missing(word: &str) -> InputError {
    InputError::new(format!("needs a `{word}` line before its first section"))
}

pub(super) fn taken(name: &str) -> InputError {
    InputError::new(format!("the name `{name}` is in use already"))
}

pub(super) fn at_most(count: usize, limit: usize, things: &str) -> Result<(), InputError> {
    if count > limit { Err(InputError::new(format!("more than {limit} {things}"))) } else { Ok(()) }
}
