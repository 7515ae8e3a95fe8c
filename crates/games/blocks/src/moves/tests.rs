//! The generator against a plain search, with each set of vector instructions that is at hand.

use std::collections::BTreeMap;

use pentacade_core::{Player, Rng, Seed};

use super::low::LOW_HEIGHT;
use super::route::dropped;
use super::{Landings, Motion, Moves, OPEN_SKY_HEIGHT, Spots, Step, Vectors, add_taps, taps};
use crate::field::{Field, HEIGHT, WIDTH, rows_below};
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

/// New pieces over stacks with caves, half of them about as high as a sheet allows.
fn low_stacks(count: usize) -> Vec<(Field, Moves<'static>)> {
    let mut rng = Rng::new(Seed(0), "low stacks", Player::ONE);
    let situation = |shape| {
        let top = if rng.below(2) == 0 { LOW_HEIGHT + rng.below(2) } else { rng.below(LOW_HEIGHT) };
        let draws = 1 + rng.below(3);
        let mut column = |()| {
            let rows = (0..draws).fold(rows_below(top), |rows, _| rows & u64::from(rng.next_u32()));
            rows & rows_below(top.saturating_sub(rng.below(2) * rng.below(6)))
        };
        let field = Field([(); WIDTH].map(&mut column));
        let kicks = *rng.pick(&[Kicks::Srs, Kicks::SrsPlus]).unwrap();
        let turning = Turning { kicks, spins: Spins::T };
        let moves = Moves::all(Pose::enter(shape, &field).unwrap(), Motion::Free, turning);
        (field, Moves { turns: &moves.turns[..2 + rng.below(2) as usize], ..moves })
    };
    Shape::ALL.into_iter().cycle().take(count).map(situation).collect()
}

fn listed(landings: &Landings) -> Vec<(Pose, Spin)> {
    let mut list = Vec::new();
    landings.for_each(|pose, spin| list.push((pose, spin)));
    list
}

#[test]
fn it_agrees_with_a_plain_search_from_any_start() {
    let cases = [situations(1000), towers(700), low_stacks(700)].concat();
    for (field, moves @ Moves { start, motion, .. }) in cases {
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

/// The bot breaks ties by the order, so that must be the same too.
#[test]
fn sheets_give_the_same_list_count_and_map_as_the_general_flood() {
    let mut landings = Landings::none();
    for (field, moves) in low_stacks(35_000) {
        // Sheets take the turns only in their usual order.
        let turns: Vec<_> = moves.turns.iter().rev().copied().collect();
        let general = Moves { turns: &turns, ..moves };
        let map = |moves, vectors| {
            let mut map = Spots::default();
            Landings::mark(&field, moves, vectors, &mut map);
            map
        };
        let expected = listed(&Landings::on(&field, general, Vectors::widest()));
        for vectors in Vectors::available() {
            landings.find(&field, moves, vectors);
            assert_eq!(listed(&landings), expected, "{field:?} {:?} {vectors:?}", moves.turning);
            assert_eq!(landings.count() as usize, expected.len());
            assert_eq!(map(moves, vectors), map(general, vectors));
        }
    }
}

#[test]
fn a_lone_cell_is_seen_at_any_height() {
    for (x, y) in (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))) {
        let mut field = Field::default();
        field.0[x] = 1 << y;
        let Some(start) = Pose::enter(Shape::O, &field) else { continue };
        let moves = Moves::all(start, Motion::Free, Turning::default());
        let expected = plain_search(&field, Moves { turns: &[], ..moves }).len();
        for vectors in Vectors::available() {
            let count = Landings::on(&field, moves, vectors).count();
            assert_eq!(count as usize, expected, "{x} {y} {vectors:?}");
        }
    }
}
