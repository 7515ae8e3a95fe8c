//! The catalog's tests, on the built-in games.

mod golden;
mod hand;
mod runs;
mod scripts;
mod setups;
mod sizes;
mod wording;
