//! The whole front end on ratatui's test backend, with a clock that the test turns.

mod colours;
mod daily;
mod harness;
mod keys;
mod languages;
mod library;
mod replays;
mod saving;
mod screens;
mod settings;
mod speed;
