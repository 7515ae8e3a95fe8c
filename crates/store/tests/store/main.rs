//! The store's tests, in temporary folders.

mod bests;
mod bin;
mod daily;
mod drafts;
mod faults;
mod files;
mod replays;
mod settings;
mod shelf;
mod tally;
