//! Catch: walk a basket under falling apples. Pentacade's `docs/add-a-game.md` is its lesson.

mod bot;
mod rules;

pub use rules::{Apple, Catch, Event, HEIGHT, WIDTH, Walk};
