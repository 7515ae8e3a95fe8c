//! The generator against a plain search, with each set of vector instructions that is at hand.

use std::collections::{BTreeMap, BTreeSet};

use pentacade_core::{Player, Rng, Seed};

use super::batch::Batch;
use super::route::dropped;
use super::{Landings, Motion, Moves, OPEN_SKY_HEIGHT, Step, Vectors, add_taps, taps};
use crate::field::{Field, rows_below};
use crate::pose::Pose;
use crate::turning::{Kicks, Spins, Turning};
use crate::{BlocksAction, Point, Shape, Spin, Turn};

/// Each landing's best spin, by trying every move from every place.
fn plain_search(field: &Field, moves: Moves) -> BTreeMap<[Point; 4], Spin> {
    let Moves { start, motion, turning, turns, .. } = moves;
    let (mut landings, mut seen) = (BTreeMap::new(), Vec::new());
    let mut open = vec![(start, Spin::None)];
    while let Some((pose, spin)) = open.pop() {
        if pose == pose.landed(field) {
            let best = landings.entry(pose.footprint()).or_insert(spin);
            *best = spin.max(*best);
        }
        if seen.contains(&pose) {
            continue;
        }
        seen.push(pose);
        let shifted = |by| Some((pose.shifted(field, by)?, Spin::None));
        open.extend(shifted((0, -1)));
        if motion == Motion::Free || pose == pose.landed(field) {
            open.extend([(-1, 0), (1, 0)].into_iter().filter_map(shifted));
            open.extend(turns.iter().filter_map(|&turn| pose.turned(field, turn, turning)));
        }
    }
    landings
}

/// Pieces over ragged stacks of any height: new, turned and half fallen, and grounded.
fn situations(count: usize) -> Vec<(Field, Moves<'static>)> {
    let (mut rng, mut all) = (Rng::new(Seed(0), "stacks", Player::ONE), Vec::new());
    for shape in Shape::ALL.into_iter().cycle().take(count) {
        let kicks = *rng.pick(&[Kicks::Srs, Kicks::SrsPlus]).unwrap();
        let spins = *rng.pick(&[Spins::T, Spins::All, Spins::AllMini]).unwrap();
        let turning = Turning { kicks, spins };
        let rows = (1 << rng.below(32)) - 1;
        let field = Field([(); 10].map(|()| u64::from(rng.next_u32() & rng.next_u32() & rows)));
        let Some(entered) = Pose::enter(shape, &field) else { continue };
        let turn = *rng.pick(&Turn::ALL).unwrap();
        let turned = entered.turned(&field, turn, turning).map_or(entered, |(pose, _)| pose);
        let fallen = turned.offset((0, -field.drop_distance(turned) / 2));
        let starts = [
            (entered, Motion::Free),
            (fallen, Motion::Free),
            (turned.landed(&field), Motion::Grounded),
        ];
        all.extend(starts.map(|(start, motion)| (field, Moves::all(start, motion, turning))));
    }
    all
}

/// New pieces over towers that are about as high as they can pass over.
fn towers(count: usize) -> Vec<(Field, Moves<'static>)> {
    let mut rng = Rng::new(Seed(0), "towers", Player::ONE);
    let situation = |shape| {
        let top = OPEN_SKY_HEIGHT + 1 + rng.below(3);
        let mut column = |()| {
            let height = if rng.below(2) == 0 { top } else { rng.below(top) };
            rows_below(height) & u64::from(rng.next_u32() | rng.next_u32() | rng.next_u32())
        };
        let field = Field([(); 10].map(&mut column));
        (field, Moves::all(Pose::enter(shape, &field).unwrap(), Motion::Free, Turning::default()))
    };
    Shape::ALL.into_iter().cycle().take(count).map(situation).collect()
}

#[test]
fn it_agrees_with_a_plain_search_from_any_start() {
    for (field, moves @ Moves { start, motion, .. }) in [situations(1000), towers(700)].concat() {
        let expected = plain_search(&field, moves);
        for vectors in Vectors::available() {
            let mut landings = BTreeMap::new();
            Landings::on(&field, moves, vectors).for_each(|pose, spin| {
                assert_eq!(landings.insert(pose.footprint(), spin), None);
            });
            assert_eq!(landings, expected, "{field:?} {start:?} {motion:?} {vectors:?}");
        }
    }
}

#[test]
fn a_route_found_with_no_search_is_there_just_when_a_search_finds_one() {
    for (field, moves @ Moves { start, motion, turning, .. }) in situations(700) {
        let start = (start, Spin::None);
        let press = |(pose, _), key: &BlocksAction| {
            let taps = [Step::Shift(-1), Step::Shift(1), Step::Down].into_iter();
            let step = taps.chain(Turn::ALL.map(Step::Turn)).find(|it| it.action() == *key);
            step.unwrap().take(&field, motion, turning, pose).expect("no key is wasted")
        };
        Landings::on(&field, moves, Vectors::widest()).for_each(|pose, best| {
            for spin in [Spin::None, Spin::Mini, Spin::Full].into_iter().filter(|&it| it <= best) {
                let (goal, mut keys) = ((pose, spin), Vec::new());
                let is_found = add_taps(&field, motion, turning, start, goal, &mut keys).is_some();
                let (end, last) = dropped(&field, keys.iter().fold(start, press));
                let case = || format!("{field:?} {start:?} {motion:?} {turning:?} {goal:?}");
                if is_found {
                    assert_eq!((end.footprint(), last), (pose.footprint(), spin), "{}", case());
                } else {
                    assert!(spin < best && keys.is_empty(), "{}", case());
                    assert_eq!(taps(&field, motion, turning, start, goal), None, "{}", case());
                }
            }
        });
    }
}

#[test]
fn a_batch_agrees_with_a_plain_search_up_to_the_highest_stack_that_it_takes() {
    let mut rng = Rng::new(Seed(0), "stacks", Player::ONE);
    for shape in Shape::ALL {
        let mut stack = |rows: u32| {
            Field([(); 10].map(|()| u64::from(rng.next_u32() & rng.next_u32()) & ((1 << rows) - 1)))
        };
        let stacks =
            (0..180).map(|index| stack(if index % 2 == 0 { index % 8 } else { 10 + index % 7 }));
        let fields: Vec<_> = stacks.filter(|field| Batch::takes(field, shape)).collect();
        let moves =
            Moves::all(Pose::spawn(shape).offset((0, -1)), Motion::Free, Turning::default());
        let landings =
            |&field: &Field| plain_search(&field, moves).into_keys().map(move |it| (field.0, it));
        let expected: BTreeSet<_> = fields.iter().flat_map(landings).collect();
        for vectors in Vectors::available() {
            let (mut batch, mut found) = (Batch::new(moves), BTreeSet::new());
            for (index, field) in fields.iter().enumerate() {
                if batch.push(field) || index + 1 == fields.len() {
                    batch.flush(vectors, |batch| {
                        let mut count = 0;
                        batch.for_each(|field, pose| {
                            found.insert((field.0, pose.footprint()));
                            count += 1;
                        });
                        assert_eq!(batch.count(), count);
                    });
                }
            }
            assert_eq!(found, expected, "{shape:?} {vectors:?}");
        }
    }
}
