//! Snake, played through its public API.

mod balance;
mod bot;
mod duel;
mod food;
mod levels;
mod maze;
mod mixes;
mod movement;
mod party;
mod properties;
mod review;
mod run;
mod setups;
mod twists;
