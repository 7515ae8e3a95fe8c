//! The tool on a small checkout of its own, sound and then broken in each way that it looks for.

mod fixture;
mod lessons;
mod site;
mod translations;
