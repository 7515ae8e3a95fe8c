//! Keys typed in another case.

use toml::Table;

use crate::InputError;

/// Which of the `known` words was meant by one `typed` in any case. An exact match comes first.
pub(super) fn meant<'a>(known: &[&'a str], typed: &str) -> Option<&'a str> {
    let exact = known.iter().find(|&&word| word == typed);
    exact.or_else(|| known.iter().find(|word| word.eq_ignore_ascii_case(typed))).copied()
}

/// `table` with its keys in the case of the `known` ones. Any other is left as it is.
pub(crate) fn spelled_as(known: &[&str], table: Table) -> Result<Table, InputError> {
    let mut spelled = Table::new();
    for (typed, value) in table {
        let key = meant(known, &typed).unwrap_or(&typed);
        if spelled.insert(key.to_owned(), value).is_some() {
            return Err(InputError::at_key(key, "is given twice"));
        }
    }
    Ok(spelled)
}
