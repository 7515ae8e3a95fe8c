//! The core's tests, played on a toy game.

mod forgery;
mod fuse;
mod hashes;
mod limits;
mod pinned;
mod playback;
mod queue;
mod refusals;
mod replay;
mod review;
mod revisions;
mod rollback;
mod seats;
mod session;
mod setup;
mod text;
mod walk;
