//! What a quest adds to the fight: its route, its rooms and what stands in them.

pub(super) mod coins;
pub(super) mod course;
mod dealing;
pub(super) mod deeds;
mod journey;
pub(super) mod pits;
pub(super) mod props;
pub(super) mod rooms;
mod route;
mod stall;
pub(super) mod stations;
pub(super) mod traps;

pub(crate) use coins::Coin;
pub(crate) use deeds::Deeds;
pub(crate) use journey::Journey;
pub(crate) use pits::Footing;
pub(crate) use props::Clutter;
pub(crate) use route::Stop;
pub(crate) use stations::{Service, Station};
pub(crate) use traps::{Beat, Spikes, Trap, Vent};
