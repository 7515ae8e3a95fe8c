//! Comparing and merging the tables of a TOML file.

use toml::{Table, Value};

/// Makes in `table` the changes that lead from `before` to `after`, and no others.
pub(super) fn apply_changes(table: &mut Table, before: &Table, after: &Table) {
    let empty = Table::new();
    for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
        match (before.get(key), after.get(key)) {
            (old, new) if old == new => {}
            (old, Some(Value::Table(new))) => {
                let mut inner = table.get(key).and_then(Value::as_table).unwrap_or(&empty).clone();
                apply_changes(&mut inner, old.and_then(Value::as_table).unwrap_or(&empty), new);
                table.insert(key.clone(), inner.into());
            }
            (_, Some(new)) => _ = table.insert(key.clone(), new.clone()),
            (_, None) => _ = table.remove(key),
        }
    }
}

/// The key that was meant by one that starts with a capital, unless `table` has that one too.
fn meant(key: &str, table: &Table) -> String {
    let lower = key.to_ascii_lowercase();
    let is_meant = key.starts_with(char::is_uppercase) && !table.contains_key(&lower);
    if is_meant { lower } else { key.to_owned() }
}

/// `table` with each key as it was [`meant`], at any depth.
pub(super) fn uncapitalised(table: &Table) -> Table {
    let entry = |(key, value): (&String, &Value)| {
        let inner = value.as_table().map(|inner| uncapitalised(inner).into());
        (meant(key, table), inner.unwrap_or_else(|| value.clone()))
    };
    table.iter().map(entry).collect()
}

/// What `table` has under keys that `known` lacks.
pub(super) fn unknown_part(table: &Table, known: &Table) -> Table {
    let unknown = |(key, value): (&String, &Value)| match (value, known.get(&meant(key, table))) {
        (Value::Table(inner), Some(Value::Table(known))) => {
            let inner = unknown_part(inner, known);
            (!inner.is_empty()).then(|| (key.clone(), inner.into()))
        }
        (_, Some(_)) => None,
        (_, None) => Some((key.clone(), value.clone())),
    };
    table.iter().filter_map(unknown).collect()
}

/// The path to a table's first value, such as `sound.music`.
pub(super) fn first_path(table: &Table) -> Option<String> {
    let (key, value) = table.iter().next()?;
    Some(value.as_table().and_then(first_path).map_or(key.clone(), |rest| format!("{key}.{rest}")))
}
