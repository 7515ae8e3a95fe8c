//! The move generator, against published counts and against the game itself.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use pentacade_blocks::BlocksAction::*;
use pentacade_blocks::{Facing, LandingMap, Shape, Spin, perft};
use pentacade_core::{Player, Rng, Seed};
use proptest::prelude::*;
use proptest::sample::select;

use crate::run::{Run, borrowed, fumen, rough_stack, seeded, sorted};

const PUBLISHED: [u64; 7] = [17, 153, 5_266, 188_374, 3_497_187, 67_002_200, 2_647_076_135];

fn check_perft(depth: usize) {
    assert_eq!(perft(&"IOLJSZT"[..depth], None), Ok(PUBLISHED[depth - 1]));
}

#[test]
fn perft_to_depth_6_is_as_published() {
    (1..=6).for_each(check_perft);
}

#[test]
#[ignore = "takes about half a minute"]
fn perft_to_depth_7_is_as_published() {
    check_perft(7);
}

#[test]
fn perft_starts_from_a_fumen() {
    // On the roof or beside it there are nine places, and under it two more.
    let cave = fumen(&["XX........", "..........", ".........."]);
    assert_eq!(perft("o", Some(&cave)), Ok(11));
    assert_eq!(perft("O", Some(&fumen(&["....X....."; 20]))), Ok(0));
}

type Landing = ([(i8, i8); 4], Spin);

fn landing(run: &Run) -> Landing {
    (run.locked(), run.clears().first().map_or(Spin::None, |clear| clear.spin))
}

/// Taps every key from every place in the real game, and keeps each landing's best spin.
fn plain_search(start: &Run) -> Vec<Landing> {
    let mut landings = BTreeMap::new();
    let mut seen = BTreeSet::new();
    let mut open = VecDeque::from([start.clone()]);
    while let Some(run) = open.pop_front() {
        if run.well().ghost() == run.well().falling().map(|falling| falling.1) {
            let (cells, spin) = landing(run.clone().tap(&[HardDrop]));
            let best = landings.entry(cells).or_insert(spin);
            *best = spin.max(*best);
        }
        // The cells keep their order as a piece turns, so they tell its facing too.
        if seen.insert(run.well().falling().unwrap().1) {
            for action in [Left, Right, SoftDrop, RotateCw, RotateCcw, Rotate180] {
                let mut next = run.clone();
                next.tap(&[action]).events.clear();
                open.push_back(next);
            }
        }
    }
    landings.into_iter().collect()
}

fn check_generator(rows: &[String], shape: Shape) {
    check_generator_under("", rows, shape);
}

fn check_generator_under(keys: &str, rows: &[String], shape: Shape) {
    let unhurried = format!("lock_delay_ms = 60000\nsoft_drop_factor = 1\n{keys}");
    let run = Run::new("practice", &borrowed(rows), &shape.letter().to_string(), &unhurried);
    let placements = run.well().placements(shape);
    if keys.is_empty() {
        assert_eq!(placements, run.well().board().placements(shape));
    }
    if run.well().is_topped_out() {
        return assert_eq!(placements, []);
    }
    let mut generated: Vec<_> =
        placements.iter().map(|placement| (sorted(placement.cells), placement.spin)).collect();
    for (placement, promised) in placements.iter().zip(&generated) {
        assert_eq!(landing(run.clone().tap(&placement.keys)), *promised, "{placement:?}");
    }
    generated.sort();
    assert_eq!(generated, plain_search(&run));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_generator_agrees_with_a_plain_search(rows in rough_stack(23), shape in select(&Shape::ALL[..])) {
        check_generator(&rows, shape);
    }

    #[test]
    fn the_generator_finds_the_same_t_spins(rows in rough_stack(18)) {
        check_generator(&rows, Shape::T);
    }

    #[test]
    fn the_generator_agrees_under_other_kicks_and_spins(
        rows in rough_stack(20),
        shape in select(&[Shape::I, Shape::I, Shape::L, Shape::J, Shape::S, Shape::Z][..]),
        spins in select(&["all", "all-mini"][..]),
    ) {
        check_generator_under(&format!("kicks = 'srs-plus'\nspins = '{spins}'"), &rows, shape);
    }

    /// These take the generator's short cut, up to and past the height at which it must stop.
    #[test]
    fn the_generator_agrees_on_stacks_with_no_overhang(
        heights in (0..17_usize).prop_flat_map(|least| prop::array::uniform9(least..least + 5)),
        gap in 0..10_usize,
        shape in select(&Shape::ALL[..]),
    ) {
        let mut heights = heights.to_vec();
        heights.insert(gap, 0);
        let row = |y| heights.iter().map(|&height| if y < height { 'X' } else { '.' }).collect();
        check_generator(&(0..21).rev().map(row).collect::<Vec<_>>(), shape);
    }
}

#[test]
fn a_map_of_landings_has_just_those_of_their_list() {
    let (mut rng, mut spins) = (Rng::new(Seed(0), "landings", Player::ONE), BTreeSet::new());
    for (seed, keys) in (0..30).zip(["", "spins = 'all'", "start_level = 20"].into_iter().cycle()) {
        let (mut run, mut map) = (Run::seeded("marathon", keys, seed), LandingMap::default());
        for _ in 0..15 {
            let (well, mut listed, mut mapped) = (&run.game.wells()[0], Vec::new(), Vec::new());
            well.each_landing(|landing| listed.push(landing));
            well.map_landings(&mut map);
            for (hold, by_facing) in [false, true].into_iter().zip(map.counts()) {
                for (facing, by_column) in Facing::ALL.into_iter().zip(by_facing) {
                    for (x, count) in by_column.into_iter().enumerate() {
                        let rows =
                            (0..=count).rev().filter_map(|it| map.row(hold, facing, x, it.into()));
                        mapped.extend(
                            rows.map(|y| well.landing_at(hold, facing, x as i8, y).unwrap()),
                        );
                    }
                }
            }
            assert_eq!(mapped, listed);
            spins.extend(listed.iter().map(|landing| landing.spin));
            let (Some(&chosen), mut taps) = (rng.pick(&listed), Vec::new()) else { break };
            well.keys_to(chosen, &mut taps).unwrap();
            for tap in taps.into_iter().chain([HardDrop]) {
                run.press(tap).release(tap);
            }
            run.wait(1);
        }
    }
    assert_eq!(spins.len(), 3);
}
