//! The arcade, worked as a player would. One binary, since each one that holds Bevy links slowly.

mod access;
mod bindings;
mod blocks;
mod boards;
mod building;
mod endings;
mod gamepad;
mod harness;
mod input;
mod latency;
mod layers;
mod legibility;
mod library;
mod matches;
mod memory;
mod modes;
mod music;
mod quest;
mod replays;
mod review;
mod screens;
mod settings;
mod touch;
mod widgets;
#[cfg(target_os = "linux")]
mod window;
mod xray;
