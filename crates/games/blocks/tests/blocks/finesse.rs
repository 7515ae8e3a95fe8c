//! Finesse, against every way of pressing up to four keys.

use std::collections::BTreeMap;

use pentacade_blocks::BlocksAction::{self, *};
use pentacade_blocks::Happening;

use crate::run::Run;

/// Each key, and for how many ticks it is held: long enough to reach the wall, or not.
const KEYS: [(BlocksAction, u32); 7] =
    [(Left, 0), (Right, 0), (Left, 3), (Right, 3), (RotateCw, 0), (RotateCcw, 0), (Rotate180, 0)];

struct Route {
    keys: Vec<(BlocksAction, u32)>,
    cells: [(i8, i8); 4],
    is_fault: bool,
}

fn try_every_route(run: &Run, keys: &[(BlocksAction, u32)], routes: &mut Vec<Route>) {
    let mut dropped = run.clone();
    let is_fault = dropped.tap(&[HardDrop]).well().tally().finesse_faults > 0;
    routes.push(Route { keys: keys.to_vec(), cells: dropped.locked(), is_fault });
    for (action, ticks) in KEYS.into_iter().filter(|_| keys.len() < 4) {
        let mut run = run.clone();
        run.press(action).wait(ticks).release(action).wait(1);
        try_every_route(&run, &[keys, &[(action, ticks)]].concat(), routes);
    }
}

#[test]
fn every_shortest_route_is_accepted_and_every_longer_one_is_a_fault() {
    let placements = [("I", 17), ("O", 9), ("T", 34), ("L", 34), ("J", 34), ("S", 17), ("Z", 17)];
    for (shape, count) in placements {
        let rows = ["X......X..", "XX.X..XXX.", "XXXXX.XXX."];
        let mut routes = Vec::new();
        try_every_route(
            &Run::new("sprint", &rows, shape, "das_ms = 10\narr_ms = 0"),
            &[],
            &mut routes,
        );
        // A player need not have a key for the half turn.
        let mut fewest = BTreeMap::new();
        for route in routes.iter().filter(|route| !route.keys.contains(&(Rotate180, 0))) {
            let least = fewest.entry(route.cells).or_insert(usize::MAX);
            *least = route.keys.len().min(*least);
        }
        assert_eq!(fewest.len(), count, "{shape}");
        for Route { keys, cells, is_fault } in routes {
            assert_eq!(is_fault, keys.len() > fewest[&cells], "{shape} by {keys:?}");
        }
    }
}

#[test]
fn a_fault_says_how_many_keys_were_wasted() {
    let mut run = Run::new("sprint", &[], "O", "");
    run.tap(&[Left, Left, Left, Left, HardDrop]);
    assert!(run.happenings().any(|what| *what == Happening::FinesseFault { extra_keys: 3 }));
    assert_eq!(run.well().tally().keys, 5);
}

#[test]
fn a_piece_that_had_to_be_walked_over_the_stack_is_not_judged() {
    let mut run = Run::new("marathon", &[], "O", "start_level = 19");
    run.wait(10).tap(&[Left, Left, Left, Left, HardDrop]);
    assert_eq!((run.locked()[0], run.well().tally().finesse_faults), ((0, 0), 0));
}

#[test]
fn a_tuck_is_not_judged() {
    let mut run = Run::new("sprint", &["XXXX......", "..........", ".........."], "O", "");
    run.ticks_until(20 * 240, |run| run.row() == 0);
    run.tap(&[Left, Left, Left, Left, HardDrop]);
    assert_eq!((run.locked()[0], run.well().tally().finesse_faults), ((0, 0), 0));
}
