//! One value inside a component, or inside a game's plain state.

use serde_json::Value as Json;

/// No list is of use past this many lines.
const MOST_FIELDS: usize = 200;

/// A value and where it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// Such as `velocity.x`. It is empty for the only value of a component.
    pub path: String,
    /// Its value, written in full.
    pub text: String,
    /// Its value, if that can be changed.
    pub value: Option<Value>,
    /// Whether the last step changed it.
    pub is_changed: bool,
}

/// What a field that can be changed holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// An integer.
    Whole(i64),
    /// A float.
    Real(f64),
    /// A `bool`.
    Flag(bool),
}

impl Field {
    /// One that cannot be changed.
    pub fn new(path: String, text: String) -> Self {
        Self { path, text, value: None, is_changed: false }
    }

    /// Everything in a game's state. A list of plain values is one field, but rows of text are many.
    pub fn all_in(state: &Json) -> Vec<Self> {
        let mut fields = Vec::new();
        add_json(&mut fields, String::new(), state);
        fields
    }

    /// The path of what `part` names inside the value at `path`.
    pub fn path_within(path: &str, part: &str) -> String {
        if path.is_empty() { part.to_owned() } else { format!("{path}.{part}") }
    }

    /// Marks those of `fields` that were something else, or not there, in `before`.
    pub fn mark_changes(fields: &mut [Self], before: &[Self]) {
        for field in fields {
            let was = before.iter().find(|old| old.path == field.path);
            field.is_changed = was.is_none_or(|old| old.text != field.text);
        }
    }

    /// Its value, with a float cut to two places.
    pub fn shown(&self) -> String {
        match self.text.parse::<f64>() {
            Ok(real) if self.text.contains(['.', 'e']) => {
                // Adding zero turns −0.0 into 0.0.
                format!("{:?}", (real * 100.0).round() / 100.0 + 0.0)
            }
            _ => self.text.clone(),
        }
    }
}

fn add_json(fields: &mut Vec<Field>, path: String, value: &Json) {
    let is_plain = |item: &Json| item.is_number() || item.is_boolean() || item.is_null();
    let is_short = |item: &Json| item.as_str().is_some_and(|text| text.len() < 3);
    match value {
        _ if fields.len() >= MOST_FIELDS => {}
        Json::Object(keys) => {
            keys.iter().for_each(|(key, it)| add_json(fields, Field::path_within(&path, key), it));
        }
        Json::Array(items) if !items.iter().all(|item| is_plain(item) || is_short(item)) => {
            for (index, item) in items.iter().enumerate() {
                add_json(fields, Field::path_within(&path, &index.to_string()), item);
            }
        }
        Json::String(text) => fields.push(Field::new(path, text.clone())),
        other => fields.push(Field::new(path, other.to_string().replace('"', ""))),
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Whole(whole) => whole.fmt(formatter),
            // Every float of a game is an `f32`, whose digits would otherwise run on.
            Self::Real(real) => (real as f32).fmt(formatter),
            Self::Flag(flag) => flag.fmt(formatter),
        }
    }
}

impl Value {
    /// No number may be set further from zero than this, which keeps the rules' sums in range.
    pub const LIMIT: i64 = 10_000;

    /// A step up or down, of about a tenth of its size. A flag flips either way.
    pub fn nudged(self, is_up: bool) -> Self {
        let sign = if is_up { 1.0 } else { -1.0 };
        let step = |size: f64, steps: &[f64]| {
            let fitting = steps.iter().rfind(|&&step| step * 4.0 < size.abs());
            sign * fitting.unwrap_or(&steps[0])
        };
        match self {
            Self::Whole(whole) => Self::Whole(whole + step(whole as f64, &[1.0, 10.0]) as i64),
            Self::Real(real) => Self::Real(real + step(real, &[0.1, 0.5, 5.0, 20.0])),
            Self::Flag(flag) => Self::Flag(!flag),
        }
    }

    /// The number of the same kind that somebody has typed.
    pub fn typed(self, text: &str) -> Option<Self> {
        let text: String = text.trim().chars().map(crate::plain_char).collect();
        match self {
            Self::Whole(_) => text.parse().ok().map(Self::Whole),
            Self::Real(_) => text.replace(',', ".").parse().ok().map(Self::Real),
            Self::Flag(_) => text.parse().ok().map(Self::Flag),
        }
    }

    /// The value that `json` holds, if it is of a kind that can be changed.
    pub fn of_json(json: &Json) -> Option<Self> {
        let number = json.as_i64().map(Self::Whole).or(json.as_f64().map(Self::Real));
        number.or(json.as_bool().map(Self::Flag))
    }

    /// As JSON, unless it is past the [limit](Self::LIMIT).
    pub fn to_json(self) -> Option<Json> {
        match self {
            Self::Whole(whole) => {
                (-Self::LIMIT..=Self::LIMIT).contains(&whole).then(|| whole.into())
            }
            Self::Real(real) => (real.abs() <= Self::LIMIT as f64).then(|| real.into()),
            Self::Flag(flag) => Some(flag.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_state_is_one_field_for_each_value_and_each_row() {
        let state = json!({"board": ["..#.", "####"], "head": [3, 4], "next": ["T", "I"]});
        let lines: Vec<_> =
            Field::all_in(&state).iter().map(|it| format!("{} {}", it.path, it.text)).collect();
        assert_eq!(lines, ["board.0 ..#.", "board.1 ####", "head [3,4]", "next [T,I]"]);
    }

    #[test]
    fn a_float_is_shown_to_two_places() {
        let shown = |text: &str| Field::new(String::new(), text.to_owned()).shown();
        assert_eq!(
            ["312.4049", "-1e-7", "26", "Enemy"].map(shown),
            ["312.4", "0.0", "26", "Enemy"]
        );
    }

    #[test]
    fn a_typed_number_keeps_its_kind_and_its_limit() {
        assert_eq!(Value::Real(0.0).typed(" １,5 "), Some(Value::Real(1.5)));
        assert_eq!(Value::Whole(0).typed("1.5"), None);
        for text in ["NaN", "inf", "1e9"] {
            assert_eq!(Value::Real(0.0).typed(text).and_then(Value::to_json), None, "{text}");
        }
    }
}
