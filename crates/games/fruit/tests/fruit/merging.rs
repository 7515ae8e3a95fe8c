//! Two alike become one, and score.

use pentacade_core::Game;
use pentacade_fruit::{FruitEvent, FruitId};

use crate::table::{SECOND, Table, assert_near, fruit_key};

const DIAMETERS: [f32; 11] =
    [33.0, 48.0, 61.0, 69.0, 89.0, 114.0, 129.0, 156.0, 177.0, 220.0, 259.0];

#[test]
fn each_pair_becomes_the_next_tier_at_its_midpoint() {
    for (tier, diameter) in (1..).zip(DIAMETERS) {
        let radius = diameter / 2.0;
        let pair = fruit_key(&[(tier, 400.0 - radius, radius), (tier, 400.0 + radius, radius)]);
        let mut table = Table::new("orchard", &format!("width = 800\n{pair}"));
        assert_eq!(table.game.fruit()[0].pose().radius, radius);
        table.tick(&[]);

        let merge = table.merges()[0];
        assert_near(merge.position, [400.0, radius], 0.01);
        assert_eq!(merge.parents, [FruitId(0), FruitId(1)]);
        assert_eq!(table.game.score(), u64::from(tier) * u64::from(tier + 1) / 2);
        assert_eq!(table.game.biggest().unwrap().number(), 11.min(tier + 1));
        if tier == 11 {
            assert_eq!((merge.child, merge.points, table.tiers()), (None, 66, vec![]));
        } else {
            assert_eq!((merge.child, table.tiers()), (Some(FruitId(2)), vec![tier + 1]));
        }
    }
}

#[test]
fn fruit_that_differ_or_do_not_touch_stay_as_they_are() {
    let mut table = Table::with("orchard", &[(1, 100.0, 16.5), (1, 134.0, 16.5), (2, 173.0, 24.0)]);
    table.settle();
    assert_eq!(table.tiers(), [1, 1, 2]);
}

#[test]
fn three_alike_merge_one_pair() {
    for mode in ["orchard", "classic"] {
        let mut table = Table::with(mode, &[(1, 100.0, 20.0), (1, 130.0, 20.0), (1, 115.0, 46.0)]);
        table.tick(&[]);
        assert_eq!((table.tiers(), table.merges().len()), (vec![1, 2], 1), "{mode}");
    }
}

#[test]
fn a_fruit_merges_once_a_tick() {
    for mode in ["orchard", "classic"] {
        let mut table = Table::with(mode, &[(1, 150.0, 100.0); 4]);
        table.tick(&[]);
        assert_eq!(table.tiers(), [2, 2], "{mode}");
    }
}

#[test]
fn a_merge_at_a_wall_stays_inside() {
    for (tier, diameter) in (1..=10).zip(DIAMETERS) {
        let radius = diameter / 2.0;
        for x in [radius, 448.0 - radius] {
            let mut table = Table::with("orchard", &[(tier, x, radius), (tier, x, 3.0 * radius)]);
            for _ in 0..SECOND {
                table.tick(&[]);
                table.assert_inside();
            }
            assert_eq!(table.tiers(), [tier + 1]);
        }
    }
}

#[test]
fn a_new_fruit_swells_from_its_parents_size() {
    let mut table = Table::with("orchard", &[(5, 150.0, 44.5), (5, 239.0, 44.5)]);
    let mut radii = Vec::new();
    for _ in 0..9 {
        table.tick(&[]);
        radii.push(table.game.fruit()[0].pose().radius);
    }
    assert!(radii.is_sorted_by(|a, b| a < b), "{radii:?}");
    assert_eq!([radii[0], radii[8]], [44.5, 57.0]);
}

#[test]
fn a_merge_nudges_its_neighbours() {
    // The cherry is just clear of the new fruit, so only the nudge can lift it.
    let fruit = fruit_key(&[(3, 169.5, 30.5), (3, 230.5, 30.5), (1, 200.0, 88.0)]);
    let rise = |keys: &str| {
        let mut table = Table::new("orchard", &format!("{keys}\n{fruit}"));
        table.wait(2);
        table.game.fruit()[0].velocity()[1]
    };
    assert!(rise("nudge = 0") < -1.4, "{}", rise("nudge = 0"));
    assert!(rise("") > 0.0, "{}", rise(""));
}

/// Two cherries whose child overlaps a strawberry, and so on up.
fn chain_of_three(mode: &str, keys: &str) -> Table {
    let fruit = [1, 1, 2, 3].map(|tier| (tier, 200.0, 40.0));
    let mut table = Table::new(mode, &format!("{keys}\n{}", fruit_key(&fruit)));
    while table.merges().len() < 3 {
        assert!(!table.game.is_settled(), "{:?}", table.positions());
        table.tick(&[]);
    }
    table
}

#[test]
fn a_chain_multiplies_points_only_in_rush() {
    for (mode, keys, points) in [
        ("orchard", "", [1, 3, 6]),
        ("rush", "", [1, 6, 18]),
        ("rush", "max_multiplier = 2", [1, 6, 12]),
    ] {
        let table = chain_of_three(mode, keys);
        let scored: Vec<_> =
            table.merges().iter().map(|merge| (merge.chain, merge.points)).collect();
        assert_eq!(scored, (1..).zip(points).collect::<Vec<_>>(), "{mode}");
        assert_eq!(table.game.score(), u64::from(points.iter().sum::<u32>()));
    }
}

#[test]
fn a_chain_lapses() {
    let mut table = chain_of_three("rush", "");
    table.wait(SECOND / 2);
    assert_eq!((table.game.chain(), table.game.multiplier()), (3, 3));
    table.wait(1);
    assert_eq!((table.game.chain(), table.game.multiplier()), (0, 1));
}

#[test]
fn the_sum_of_two_to_the_tier_is_conserved_but_for_the_vanishing_pair() {
    let watermelons = fruit_key(&[(11, 129.5, 129.5), (10, 338.0, 260.0), (10, 130.0, 380.0)]);
    let mut vanished = 0;
    for (mode, toml) in [("orchard", ""), ("orchard", &watermelons), ("rush", ""), ("classic", "")]
    {
        for seed in 0..4 {
            let mut table = Table::seeded(mode, toml, seed);
            let sum = |table: &Table| table.tiers().iter().map(|tier| 1 << tier).sum::<u32>();
            let (mut expected, mut score) = (sum(&table), 0);
            while table.is_playing() {
                table.tick_at_random();
                for event in table.events.drain(..) {
                    match event {
                        FruitEvent::Dropped { tier, .. } => expected += 1 << tier.number(),
                        FruitEvent::Merged(merge) => {
                            score += u64::from(merge.points);
                            if merge.child.is_none() {
                                assert_eq!(Some(merge.tier), table.game.tiers().last());
                                expected -= 2 << merge.tier.number();
                                vanished += 1;
                            }
                        }
                        _ => {}
                    }
                }
                assert_eq!((sum(&table), table.game.score()), (expected, score), "{mode} {seed}");
                table.assert_inside();
            }
        }
    }
    assert!(vanished > 0);
}
