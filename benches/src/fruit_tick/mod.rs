//! The same heap in Fruit's solver and in rapier2d, each stiff enough to keep its fruit apart.

mod heap;
mod rapier;

use pentacade_core::Game;
use pentacade_fruit::Fruit;

use self::heap::heap;
use self::rapier::world_like;
use crate::Result;
use crate::table::{Row, time};
use crate::timing::{median, timed};

const SECOND: u32 = 60;
const ROUNDS: usize = 101;
/// As a percentage of the smaller radius.
const MAX_OVERLAP: f32 = 5.0;
const MAX_SUBSTEPS: usize = 32;

struct Circle {
    centre: [f32; 2],
    radius: f32,
}

trait Solver {
    fn play(&mut self, ticks: u32);
    fn circles(&self) -> Vec<Circle>;
}

impl Solver for Fruit {
    fn play(&mut self, ticks: u32) {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| self.tick(&[], &mut events));
    }

    fn circles(&self) -> Vec<Circle> {
        let poses = self.fruit().iter().map(|body| body.pose());
        poses.map(|pose| Circle { centre: pose.position, radius: pose.radius }).collect()
    }
}

pub(crate) fn rows() -> Result<Vec<Row>> {
    [40, 400].map(row).into_iter().collect()
}

fn row(count: usize) -> Result<Row> {
    check_workload(count)?;
    let our_overlap = overlap_at_rest(heap(count));
    if our_overlap > MAX_OVERLAP {
        return Err(format!("{count} of our fruit overlap by {our_overlap:.1}%"));
    }
    let start = heap(count);
    let (substeps, their_overlap) = (1..=MAX_SUBSTEPS)
        .map(|substeps| (substeps, overlap_at_rest(world_like(&start, substeps))))
        .inspect(|(substeps, overlap)| {
            eprintln!("  rapier2d, {count} fruit, {substeps} substeps: {overlap:.1}% overlap")
        })
        .find(|&(_, overlap)| overlap <= MAX_OVERLAP)
        .ok_or(format!("rapier2d's {count} fruit overlap even at {MAX_SUBSTEPS} substeps"))?;

    let tick = |solver: &mut dyn Solver| timed(|| solver.play(SECOND)).1 / SECOND;
    let round = |_| (tick(&mut heap(count)), tick(&mut world_like(&start, substeps)));
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..ROUNDS).map(round).unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    let plural = if substeps == 1 { "" } else { "s" };
    let row = Row {
        what: format!("Fruit tick, {count} fruit, awake"),
        ours: format!("{}, {our_overlap:.1}% overlap", time(ours)),
        peer: format!(
            "rapier2d, {substeps} substep{plural}: {}, {their_overlap:.1}% overlap",
            time(theirs)
        ),
        ..Row::default()
    };
    Ok(row.with_ratio(theirs.div_duration_f64(ours), [1.0, 4.0]))
}

/// A sleeping pile costs nothing, and merges would leave ours with fewer fruit than rapier2d.
fn check_workload(count: usize) -> Result<()> {
    let mut game = heap(count);
    for tick in 1..=SECOND {
        game.play(1);
        if game.is_settled() || game.fruit().len() * 100 < count * 95 {
            return Err(format!("the heap of {count} has settled or merged by tick {tick}"));
        }
    }
    eprintln!("  {} of {count} fruit are left after the timed second", game.fruit().len());
    Ok(())
}

/// The worst of any pair after ten seconds, as a percentage of the smaller radius.
fn overlap_at_rest(mut solver: impl Solver) -> f32 {
    solver.play(10 * SECOND);
    let circles = solver.circles();
    let overlap = |a: &Circle, b: &Circle| {
        let distance = (a.centre[0] - b.centre[0]).hypot(a.centre[1] - b.centre[1]);
        100.0 * (a.radius + b.radius - distance) / a.radius.min(b.radius)
    };
    let pairs = (0..circles.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| overlap(&circles[a], &circles[b])).fold(0.0, f32::max)
}
