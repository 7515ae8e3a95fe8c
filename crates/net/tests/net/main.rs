//! Rooms and matches, played through the state machines on a network that is only imagined.

mod addresses;
mod bad_networks;
mod battle;
mod network;
mod ranked;
mod replays;
mod returning;
mod rooms;
mod shared;
mod together;
