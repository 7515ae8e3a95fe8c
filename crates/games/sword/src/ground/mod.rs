//! Where bodies can be, and how they get about: an arena's floor, or one of a quest's rooms.

mod block;
mod tiles;

pub use block::Block;
pub(crate) use tiles::Tiles;

use crate::rulebook::{RoomMap, TILE, Tile};
use crate::{Floor, Pillar, Vector};

const PILLAR_RADIUS: f32 = 22.0;
/// Of a pot or a barrel.
pub(crate) const CLUTTER_RADIUS: f32 = 18.0;
/// How near to a pit's edge a walker's centre comes, whatever its size.
const PIT_MARGIN: f32 = 10.0;
/// An overlap no deeper than this is only rounding.
const ROUNDING: f32 = 0.1;
/// A push out of one thing can be into another. A circle that needs more than these is wedged.
const MAX_PUSHES: u32 = 3;

/// Whether pits stop a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stance {
    #[default]
    OnFoot,
    Aloft,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Ground {
    pub(crate) floor: Floor,
    pub(crate) walls: Vec<Block>,
    pub(crate) pits: Vec<Block>,
    /// Where a room's boss, chest, fountain or stall stands.
    pub(crate) prize: Vector,
    /// Where pots and barrels stood at first. Routes go round them.
    clutter: Vec<Vector>,
    /// `None` in an arena, whose pillars are checked to leave room for everyone.
    pub(crate) tiles: Option<Tiles>,
}

impl Ground {
    pub(crate) fn of_arena(floor: &Floor) -> Self {
        let (walls, pits, clutter) = Default::default();
        Self { floor: floor.clone(), walls, pits, prize: floor.start, clutter, tiles: None }
    }

    pub(crate) fn of_room(room: &RoomMap, floor: &Floor) -> Self {
        let tiles = room.tiles();
        let pillars = tiles.all_of(Tile::Pillar).map(|at| Pillar::new(at, PILLAR_RADIUS)).collect();
        Self {
            floor: Floor { start: tiles.first(Tile::Start), pillars, ..*floor },
            walls: tiles.blocks(Tile::is_wall),
            pits: tiles.blocks(|tile| tile == Tile::Pit),
            prize: tiles.first(Tile::Prize),
            clutter: tiles.all_of(Tile::Pot).chain(tiles.all_of(Tile::Barrel)).collect(),
            tiles: Some(tiles),
        }
    }

    /// The work of trying a body against all that stands in its way. A block is as three circles.
    pub(crate) fn obstacles(&self) -> u64 {
        let circles = self.floor.pillars.len() + self.clutter.len();
        (circles + 3 * (self.walls.len() + self.pits.len())) as u64
    }

    pub(crate) fn tile_at(&self, place: Vector) -> Tile {
        self.tiles.as_ref().map_or(Tile::Floor, |tiles| tiles.at(place))
    }

    /// The nearest place to `at` where a circle can stand, and that can be walked to.
    pub(crate) fn nearest_free(&self, at: Vector, radius: f32) -> Vector {
        let Some(tiles) = &self.tiles else { return self.floor.nearest_free(at, radius) };
        let settled = self.settle(at, radius, Stance::OnFoot);
        settled
            .filter(|&at| tiles.at(at).is_walkable())
            .or_else(|| tiles.nearest_open(at, radius))
            .expect("every fighter fits on the `$` of a room that it can be in")
    }

    /// `at`, pushed out of whatever a circle there overlaps, or `None` if it is wedged.
    pub(crate) fn settle(&self, at: Vector, radius: f32, stance: Stance) -> Option<Vector> {
        let Some(tiles) = &self.tiles else { return Some(self.floor.nearest_free(at, radius)) };
        if tiles.is_open_around(at, radius.max(PIT_MARGIN) + ROUNDING) {
            return Some(at);
        }
        let pits = if stance == Stance::OnFoot { &self.pits[..] } else { &[] };
        let mut at = self.floor.nearest_free(at, radius);
        for _ in 0..MAX_PUSHES {
            let is_in_pillar =
                |pillar: &Pillar| pillar.centre().distance(at) < pillar.radius + radius - ROUNDING;
            let is_stuck = self.floor.pillars.iter().any(is_in_pillar)
                || self.walls.iter().any(|wall| wall.overlaps(at, radius - ROUNDING))
                || pits.iter().any(|pit| pit.overlaps(at, PIT_MARGIN - ROUNDING));
            if !is_stuck {
                return Some(at);
            }
            at = self.walls.iter().fold(at, |at, wall| wall.push_out(at, radius));
            at = pits.iter().fold(at, |at, pit| pit.push_out(at, PIT_MARGIN));
            at = self.floor.nearest_free(at, radius);
        }
        None
    }

    /// Where a circle ends up after trying to move by `motion`, sliding along what it meets. No
    /// step is longer than its radius, so no speed carries it through anything.
    pub(crate) fn slide(
        &self,
        from: Vector,
        motion: Vector,
        radius: f32,
        stance: Stance,
    ) -> Vector {
        let longest = if self.pits.is_empty() { radius } else { radius.min(PIT_MARGIN) };
        let steps = (motion.length() / longest) as u32 + 1;
        let step = motion * (1.0 / steps as f32);
        let mut at = from;
        for _ in 0..steps {
            at = match self.settle(at + step, radius, stance) {
                Some(next) => next,
                None if self.settle(at, radius, stance).is_some() => at,
                // It came down between a pit and a pillar, where only the pit can give way.
                None => self.settle(at + step, radius, Stance::Aloft).unwrap_or(at),
            };
        }
        at
    }

    /// How far a circle can go along `direction` before it meets a wall or pillar.
    pub(crate) fn clear_run(&self, from: Vector, direction: Vector, radius: f32) -> f32 {
        let walls = self.walls.iter().filter_map(|wall| wall.run_to(from, direction, radius));
        walls.fold(self.floor.clear_run(from, direction, radius), f32::min)
    }

    /// The same for one on foot, whom pits, pots and barrels stop too.
    pub(crate) fn walking_run(&self, from: Vector, direction: Vector, radius: f32) -> f32 {
        let pits = self.pits.iter().filter_map(|pit| pit.run_to(from, direction, PIT_MARGIN));
        let reach = radius + CLUTTER_RADIUS;
        let clutter =
            self.clutter.iter().filter_map(|&at| from.run_to_circle(direction, at, reach));
        pits.chain(clutter).fold(self.clear_run(from, direction, radius), f32::min)
    }

    /// Whether a circle can go `distance` along `direction` past every pillar and inner wall.
    pub(crate) fn is_clear(
        &self,
        from: Vector,
        direction: Vector,
        distance: f32,
        radius: f32,
    ) -> bool {
        let is_far = |run: f32| run >= distance;
        self.floor.first_pillar(from, direction, radius).is_none_or(|(_, run)| is_far(run))
            && self.walls.iter().all(|wall| wall.run_to(from, direction, radius).is_none_or(is_far))
    }

    /// Whether a pillar or wall stands on the line between two places.
    pub(crate) fn is_between(&self, from: Vector, to: Vector) -> bool {
        let blocks = |wall: &Block| {
            let run = (to - from).direction().and_then(|along| wall.run_to(from, along, 0.0));
            run.is_some_and(|run| run < from.distance(to))
        };
        self.floor.has_pillar_between(from, to) || self.walls.iter().any(blocks)
    }

    /// Which way a circle should set off to get `distance` along `direction`, towards `goal`.
    pub(crate) fn way_to(&self, goal: Vector, trip: Trip) -> Vector {
        let Trip { from, direction, distance, radius, stance } = trip;
        // A boss fits no route, and its lair needs none.
        let Some(tiles) = self.tiles.as_ref().filter(|_| radius < TILE / 2.0) else {
            return self.floor.way_round(from, direction, distance, radius);
        };
        let is_straight = match stance {
            Stance::Aloft => self.is_clear(from, direction, distance, radius),
            Stance::OnFoot => self.walking_run(from, direction, radius) >= distance,
        };
        let next = if is_straight { None } else { tiles.next_on_route(from, goal) };
        next.and_then(|next| (next - from).direction()).unwrap_or(direction)
    }
}

/// A circle that wants to go straight somewhere.
#[derive(Clone, Copy)]
pub(crate) struct Trip {
    pub(crate) from: Vector,
    pub(crate) direction: Vector,
    pub(crate) distance: f32,
    pub(crate) radius: f32,
    pub(crate) stance: Stance,
}
