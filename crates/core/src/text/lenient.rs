//! From TOML values to typed ones, taking `5.0` and `"5"` for `5`, and keys and words in any case.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Error as _, IntoDeserializer, Visitor};
use serde::{Deserializer, Serialize, forward_to_deserialize_any};
use toml::de::Error;
use toml::{Table, Value};

use super::spelling::meant;
use crate::{InputError, plain_char};

/// Up to here a float holds every whole number.
const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

const OUT_OF_RANGE: &str = "is out of range";
const NOT_WHOLE: &str = "expected a whole number";

pub(crate) fn to_table(value: &impl Serialize) -> Result<Table, InputError> {
    Table::try_from(value).map_err(InputError::new)
}

/// Whether [`from_table`] gave `error` for what it could not read as a whole number.
pub(crate) fn is_about_a_number(error: &InputError) -> bool {
    error.cause.ends_with(OUT_OF_RANGE) || error.cause.ends_with(NOT_WHOLE)
}

/// An error has its key, but no file or line.
pub(crate) fn from_table<T: DeserializeOwned>(table: Table) -> Result<T, InputError> {
    serde_path_to_error::deserialize(Lenient(Value::Table(table))).map_err(|error| InputError {
        key: error.path().iter().next().is_some().then(|| error.path().to_string()),
        ..InputError::new(plain_cause(error.inner()))
    })
}

/// Serde's message, without Rust's number types, whose ranges are seldom a key's.
fn plain_cause(error: &Error) -> String {
    let Some((found, wanted)) = error.message().rsplit_once(", expected ") else {
        return error.message().to_owned();
    };
    let is_whole =
        matches!(wanted, "u8" | "u16" | "u32" | "u64" | "usize" | "i8" | "i16" | "i32" | "i64");
    match found.strip_prefix("invalid value: integer ") {
        Some(number) if is_whole => format!("{number} {OUT_OF_RANGE}"),
        _ if is_whole => format!("{found}, {NOT_WHOLE}"),
        _ if matches!(wanted, "f32" | "f64") => format!("{found}, expected a number"),
        _ => error.message().to_owned(),
    }
}

struct Lenient(Value);

impl Lenient {
    /// The number or switch that a string spells, for where one is wanted. Anything else as it is.
    fn unquoted(self) -> Self {
        let Value::String(text) = &self.0 else { return self };
        let text = text.chars().map(plain_char).collect::<String>().trim().to_ascii_lowercase();
        let number = || text.parse().ok().filter(|number: &f64| number.is_finite());
        let value = text.parse().map(Value::Integer).or(text.parse().map(Value::Boolean)).ok();
        value.or_else(|| number().map(Value::Float)).map_or(self, Self)
    }
}

/// `table`'s entries, with each key in the case of the one among `known` that it means. A key that is
/// also there in the right case is left alone: release 0.1 saved settings with both.
fn entries<'de>(
    table: Table,
    known: &'static [&'static str],
) -> MapDeserializer<'de, impl Iterator<Item = (String, Lenient)>, Error> {
    let absent: Vec<_> = known.iter().copied().filter(|&key| !table.contains_key(key)).collect();
    MapDeserializer::new(
        table.into_iter().map(move |(key, value)| {
            (meant(&absent, &key).map_or(key, str::to_owned), Lenient(value))
        }),
    )
}

macro_rules! deserialize_unquoted {
    ($($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.unquoted().deserialize_any(visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Lenient {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            // What wants a float takes a whole number too.
            Value::Float(number) if number.fract() == 0.0 && number.abs() <= LARGEST_EXACT => {
                visitor.visit_i64(number as i64)
            }
            Value::Array(items) => {
                SeqDeserializer::new(items.into_iter().map(Self)).deserialize_any(visitor)
            }
            Value::Table(table) => {
                let entries = table.into_iter().map(|(key, value)| (Self(key.into()), Self(value)));
                MapDeserializer::new(entries).deserialize_any(visitor)
            }
            other => other.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::String(word) => {
                let word = meant(variants, &word).unwrap_or(&word);
                visitor.visit_enum(word.into_deserializer())
            }
            Value::Table(table) if table.len() == 1 => {
                let entry = entries(table, variants);
                MapAccessDeserializer::new(entry).deserialize_enum(name, variants, visitor)
            }
            _ => Err(Error::custom(format!("must be one of `{}`", variants.join("`, `")))),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.0 {
            Value::Table(table) => entries(table, fields).deserialize_any(visitor),
            _ => self.deserialize_any(visitor),
        }
    }

    // A struct that is read through a visitor of its own does not say which fields it has.
    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::String(key) if key.starts_with(char::is_uppercase) => {
                visitor.visit_string(key.to_ascii_lowercase())
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    // As written, so that the sign of a zero is kept.
    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.unquoted().0.deserialize_f32(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.unquoted().0.deserialize_f64(visitor)
    }

    deserialize_unquoted! {
        deserialize_bool deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
    }

    forward_to_deserialize_any! {
        char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Lenient {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
