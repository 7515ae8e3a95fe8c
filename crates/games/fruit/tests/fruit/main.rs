//! Fruit, as a player or a front end meets it.

mod allocation;
mod balance;
mod bot;
mod classic;
mod coach;
mod dropper;
mod ending;
mod merging;
mod physics;
mod puzzle_files;
mod puzzles;
mod replays;
mod review;
mod setup;
mod table;
mod versus;
