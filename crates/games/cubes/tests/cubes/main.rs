//! Cubes, through its public API.

mod balance;
mod bot;
mod built_in_sets;
mod coach;
mod facing;
mod keys;
mod layers;
mod piece_files;
mod practice;
mod properties;
mod puzzle_files;
mod puzzles;
mod run;
mod setups;
mod timing;
mod turning;
mod versus;
