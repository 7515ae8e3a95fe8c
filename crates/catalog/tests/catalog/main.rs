//! The catalog's tests, on the built-in games.

mod cost;
mod drops;
mod golden;
mod guests;
mod hand;
mod review;
mod revision_2;
mod runs;
mod scripts;
mod setups;
mod sim;
mod sizes;
mod wording;
mod xray;
