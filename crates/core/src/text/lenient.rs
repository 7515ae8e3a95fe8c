//! From TOML values to typed ones, taking `5.0` for `5` and a word such as `"Hard"` in any case.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Error as _, IntoDeserializer, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use toml::de::Error;
use toml::{Table, Value};

use crate::InputError;

/// Up to here a float holds every whole number.
const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// An error has its key, but no file or line.
pub(crate) fn from_table<T: DeserializeOwned>(table: Table) -> Result<T, InputError> {
    serde_path_to_error::deserialize(Lenient(Value::Table(table))).map_err(|error| InputError {
        key: error.path().iter().next().is_some().then(|| error.path().to_string()),
        ..InputError::new(plain_cause(error.inner()))
    })
}

/// Serde's message, without the names of Rust's number types.
fn plain_cause(error: &Error) -> String {
    let Some((found, wanted)) = error.message().rsplit_once(", expected ") else {
        return error.message().to_owned();
    };
    let wanted = match wanted {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number, 0 or more",
        "i8" => "a whole number from -128 to 127",
        "i16" => "a whole number from -32768 to 32767",
        "i32" => "a whole number from -2147483648 to 2147483647",
        "i64" => "a whole number",
        "f32" | "f64" => "a number",
        other => other,
    };
    format!("{found}, expected {wanted}")
}

struct Lenient(Value);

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
                let entries =
                    table.into_iter().map(|(key, value)| (Value::String(key), Self(value)));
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
                let exact = variants.iter().find(|&&variant| variant == word);
                let known =
                    exact.or(variants.iter().find(|variant| variant.eq_ignore_ascii_case(&word)));
                visitor
                    .visit_enum(known.map_or(word.as_str(), |variant| variant).into_deserializer())
            }
            Value::Table(table) if table.len() == 1 => {
                let entry = table.into_iter().map(|(key, value)| (key, Self(value)));
                let entry = MapDeserializer::new(entry);
                MapAccessDeserializer::new(entry).deserialize_enum(name, variants, visitor)
            }
            _ => Err(Error::custom(format!("must be one of `{}`", variants.join("`, `")))),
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
        self.0.deserialize_f32(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.0.deserialize_f64(visitor)
    }

    forward_to_deserialize_any! {
        bool u8 u16 u32 u64 i8 i16 i32 i64 char str string bytes byte_buf unit unit_struct seq
        tuple tuple_struct map struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Lenient {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
