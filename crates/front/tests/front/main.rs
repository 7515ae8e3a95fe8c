//! The mid-end's tests, in temporary folders and on a clock that the test turns.

mod cards;
mod causes;
mod continuing;
mod cost;
mod daily;
mod library;
mod opening;
mod pacing;
mod racing;
mod saving;
mod settings;
mod sitting;
mod standing;
mod viewer;
