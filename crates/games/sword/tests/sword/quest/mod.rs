//! The quest's rules.

mod enemies;
mod feats;
mod files;
mod hazards;
mod limits;
mod marks;
mod moves;
mod perks;
mod promises;
mod rewards;
mod route;
mod stage;
mod state;
mod together;
mod tour;
mod walking;
mod weapons;
