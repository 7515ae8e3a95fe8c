//! Bodies that overlap push each other apart, at a cost that grows in step with their number.

use bevy_ecs::prelude::*;

use super::{Id, Pose, Position, Radius, Velocity};
use crate::Vector;
use crate::rulebook::Hitbox;

/// The share of an overlap that is undone in a tick.
const FIRMNESS: f32 = 0.6;
const MAX_PUSH: f32 = 6.0;
/// How many bodies of one bucket can push. It bounds the work in a floor packed past all reason.
const MAX_PUSHERS: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Disc {
    id: Id,
    centre: Vector,
    radius: f32,
}

impl Disc {
    /// Whatever dodges, or hurts by touch, passes through the others.
    fn of_solid(&id: &Id, position: &Position, radius: &Radius, pose: &Pose) -> Option<Self> {
        let is_solid = !pose.frame.dodge && pose.frame.hit != Some(Hitbox::Body);
        is_solid.then_some(Self { id, centre: position.0, radius: radius.0 })
    }

    fn overlap(&self, other: &Self) -> f32 {
        self.radius + other.radius - self.centre.distance(other.centre)
    }

    fn cell(&self, cell_size: f32) -> [i32; 2] {
        [self.centre.x, self.centre.y].map(|along| (along / cell_size) as i32)
    }
}

pub(super) fn spread(
    mut bodies: Query<(&mut Velocity, &Id, &Position, &Radius, &Pose)>,
    mut discs: Local<Vec<Disc>>,
) {
    discs.clear();
    let all = bodies.iter();
    all.for_each(|(_, id, at, radius, pose)| discs.extend(Disc::of_solid(id, at, radius, pose)));
    let cell_size = 2.0 * discs.iter().map(|disc| disc.radius).fold(0.0, f32::max);
    // With fewer, no bucket could be full, and trying every pair is quicker than making a grid.
    let grid = (discs.len() > MAX_PUSHERS as usize).then(|| Grid::new(&discs, cell_size));

    for (mut velocity, id, position, radius, pose) in &mut bodies {
        let Some(disc) = Disc::of_solid(id, position, radius, pose) else { continue };
        // An attack lands where its warning is drawn. Those that hop to one spot part as they recover.
        if pose.frame.is_committed() {
            continue;
        }
        let mut pushes = Vector::ZERO;
        let add = |other: &Disc, overlap| pushes += push(&disc, other, overlap);
        match &grid {
            Some(grid) => grid.for_each_overlap(&disc, add),
            None => for_each_overlap_among(&discs, cell_size, &disc, add),
        }
        velocity.0 += pushes.at_most(MAX_PUSH);
    }
}

/// Visits the discs that a [`Grid`] would, in the same order, since a sum of floats depends on it.
fn for_each_overlap_among(
    few: &[Disc],
    cell_size: f32,
    disc: &Disc,
    mut visit: impl FnMut(&Disc, f32),
) {
    let (mut found, mut count) = ([disc; MAX_PUSHERS as usize], 0);
    for other in few.iter().filter(|other| disc.overlap(other) > 0.0 && other.id != disc.id) {
        let ([x, y], [at_x, at_y]) = (disc.cell(cell_size), other.cell(cell_size));
        found[count] = other;
        count += usize::from(at_x.abs_diff(x) <= 1 && at_y.abs_diff(y) <= 1);
    }
    found[..count].sort_unstable_by_key(|other| {
        let [x, y] = other.cell(cell_size);
        (y, x, other.id)
    });
    found[..count].iter().for_each(|other| visit(other, disc.overlap(other)));
}

/// How `other` pushes `disc`. The bigger of the two gives less way.
fn push(disc: &Disc, other: &Disc, overlap: f32) -> Vector {
    // Two on one spot go opposite ways, so that even in a corner one of them can move.
    let away = (disc.centre - other.centre).direction().unwrap_or_else(|| {
        let side = if disc.id < other.id { 1.0 } else { -1.0 };
        Vector::spoke(disc.id.0 ^ other.id.0) * side
    });
    let (mass, other_mass) = (disc.radius * disc.radius, other.radius * other.radius);
    away * (overlap * FIRMNESS * other_mass / (mass + other_mass))
}

/// A spatial hash. Its size follows the number of discs, not the size of the floor.
struct Grid {
    cell_size: f32,
    /// A power of two.
    buckets: usize,
    /// By bucket and then by id, so that a sum over them does not depend on the query's order.
    discs: Vec<Disc>,
    /// Where in `discs` each bucket starts, and the last one ends.
    starts: Vec<u32>,
}

impl Grid {
    fn new(discs: &[Disc], cell_size: f32) -> Self {
        let buckets = (4 * discs.len()).next_power_of_two();
        let mut grid = Self {
            cell_size,
            buckets,
            discs: Vec::with_capacity(discs.len()),
            starts: vec![0; buckets + 1],
        };
        let file = |disc| (grid.bucket(grid.cell(disc)), disc);
        let mut filed: Vec<_> = discs.iter().map(file).collect();
        filed.sort_unstable_by_key(|&(bucket, disc)| (bucket as u64) << 32 | u64::from(disc.id.0));
        for &(bucket, disc) in &filed {
            let count = &mut grid.starts[bucket + 1];
            if *count < MAX_PUSHERS {
                *count += 1;
                grid.discs.push(*disc);
            }
        }
        let mut total = 0;
        for start in &mut grid.starts {
            total += *start;
            *start = total;
        }
        grid
    }

    fn cell(&self, disc: &Disc) -> [i32; 2] {
        disc.cell(self.cell_size)
    }

    fn bucket(&self, [x, y]: [i32; 2]) -> usize {
        // Cells of one row get neighbouring buckets, so three of them are one slice of `discs`.
        (y as u32).wrapping_mul(0x9e37_79b1).wrapping_add(x as u32) as usize & (self.buckets - 1)
    }

    /// Gives `visit` each disc that overlaps `disc`, and how deeply.
    fn for_each_overlap(&self, disc: &Disc, mut visit: impl FnMut(&Disc, f32)) {
        let [x, y] = self.cell(disc);
        for row in [y - 1, y, y + 1] {
            let first = self.bucket([x - 1, row]);
            let past_the_end = (first + 3).saturating_sub(self.buckets);
            for [from, to] in [[first, first + 3 - past_the_end], [0, past_the_end]] {
                for other in &self.discs[self.starts[from] as usize..self.starts[to] as usize] {
                    let overlap = disc.overlap(other);
                    // Another cell can share these buckets, and its discs must count only once.
                    let is_here = |[at_x, at_y]: [i32; 2]| at_y == row && at_x.abs_diff(x) <= 1;
                    if overlap > 0.0 && other.id != disc.id && is_here(self.cell(other)) {
                        visit(other, overlap);
                    }
                }
            }
        }
    }
}
