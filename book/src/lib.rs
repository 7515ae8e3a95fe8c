//! Builds the manual and the course as a book, and checks them. `docs/contributing.md` says how it
//! is used.

mod checkout;
mod excerpt;
mod item;
mod language;
pub mod lesson;
mod markdown;
pub mod site;
pub mod translation;

pub use checkout::Checkout;
pub use language::Language;

/// What a check has found wrong, each with its place. One fault does not hide the next.
pub type Faults = Vec<String>;
