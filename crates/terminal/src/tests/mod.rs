//! The whole front end on ratatui's test backend, with a clock that the test turns.

mod boards;
mod club;
mod colours;
mod daily;
mod harness;
mod keys;
mod languages;
mod library;
mod matches;
mod replays;
mod rooms;
mod saving;
mod screens;
mod settings;
mod speed;
