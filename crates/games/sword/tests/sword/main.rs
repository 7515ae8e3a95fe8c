//! Sword, tested through its public API.

mod balance;
mod classic;
mod coach;
mod combat;
mod controls;
mod cues;
mod enemies;
mod faults;
mod fight;
mod outing;
mod quest;
mod quest_balance;
mod quest_bot;
mod quest_coach;
mod replays;
mod review;
mod rules_file;
mod upgrades;
mod waves;
