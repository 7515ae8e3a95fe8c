//! The move generator: where a piece can lock, and the keys that take it there.

mod direct;
mod grid;
mod landings;
mod low;
mod perft;
mod reach;
mod route;
mod rows;
mod sheet;
mod spins;
mod trail;
mod turns;
mod vectors;

pub(crate) use self::direct::add_taps;
pub(crate) use self::landings::{Landings, Moves, Spots};
pub use self::perft::perft;
pub(crate) use self::route::{Step, classic_landings, route, taps};
pub(crate) use self::rows::OPEN_SKY_HEIGHT;
pub(crate) use self::vectors::Vectors;
use crate::pose::Pose;
use crate::turning::Turning;
use crate::{BlocksAction, Board, Point, Shape, Spin, Well};

/// How a piece gets about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// It stays in the air for as long as it needs.
    Free,
    /// It falls to rest after every move.
    Grounded,
    /// It turns one way, with no kicks, and only below the top.
    Classic,
}

/// A place where a piece can lock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// Its cells, sorted.
    pub cells: [Point; 4],
    /// The best spin that it can lock there with.
    pub spin: Spin,
    /// The taps that do it, ending with a hard drop. A soft drop among them is one row.
    pub keys: Vec<BlocksAction>,
}

impl Board {
    /// Every place that a new piece can reach by the modern rules, tucks and spins included, given
    /// time. There are none if its spawn is blocked.
    pub fn placements(&self, shape: Shape) -> Vec<Placement> {
        self.placements_by(shape, Turning::default())
    }

    pub(crate) fn placements_by(&self, shape: Shape, turning: Turning) -> Vec<Placement> {
        let field = self.field();
        let Some(start) = Pose::enter(shape, field) else { return Vec::new() };
        let mut placements = Vec::new();
        Landings::on(field, Moves::all(start, Motion::Free, turning), Vectors::widest()).for_each(
            |pose, spin| {
                let keys = taps(field, Motion::Free, turning, (start, Spin::None), (pose, spin));
                let mut keys = keys.expect("a route leads to every landing");
                keys.push(BlocksAction::HardDrop);
                placements.push(Placement { cells: pose.footprint(), spin, keys });
            },
        );
        placements
    }
}

impl Well {
    /// [`Board::placements`] on its board, with the kicks and spins of its own rules.
    pub fn placements(&self, shape: Shape) -> Vec<Placement> {
        self.board().placements_by(shape, self.rules().turning())
    }
}

#[cfg(test)]
mod tests;
