//! A scene as JSON and as text.

mod json;
mod text;

pub(crate) use json::json;
pub(crate) use text::text;
