//! The mid-end's tests, in temporary folders and on a clock that the test turns.

mod boards;
mod cards;
mod causes;
mod continuing;
mod cost;
mod daily;
mod drills;
mod library;
mod links;
mod matches;
mod notebook;
mod online;
mod opening;
mod pacing;
mod photos;
mod pictures;
mod racing;
mod released_home;
mod review;
mod saving;
mod settings;
mod sitting;
mod verdict;
mod viewer;
mod waiting;
