//! Blocks, played through its public API.

mod bot;
mod classic;
mod falling;
mod finesse;
mod fumen;
mod handling;
mod modes;
mod moves;
mod outside;
mod practice;
mod run;
mod scoring;
mod setup;
mod versus;
