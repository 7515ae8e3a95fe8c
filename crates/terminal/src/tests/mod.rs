//! The whole front end on ratatui's test backend, with a clock that the test turns.

mod blocks;
mod boards;
mod club;
mod colours;
mod cubes;
mod daily;
mod editor;
mod fruit;
mod harness;
mod keys;
mod languages;
mod library;
mod matches;
mod pictures;
mod records;
mod replays;
mod review;
mod rooms;
mod saving;
mod screens;
mod settings;
mod sixth;
mod snake;
mod speed;
mod sword;
