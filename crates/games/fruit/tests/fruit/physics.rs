//! The pile is solid: it does not sink, jitter, leak or explode.

use std::ops::Range;

use pentacade_core::{Game, Player, Rng, Seat, Seed, Session, Setup};
use pentacade_fruit::{Fruit, FruitAction, FruitEvent};

use crate::table::{SECOND, Table, assert_near, distance, fruit_key};

/// The worst of each figure over some games.
#[derive(Debug, Default)]
struct Worst {
    piles: u32,
    overlap: f32,
    ticks_to_settle: u32,
    drift: f32,
    /// The highest that the top of a landed fruit got within a second of the jar being half empty.
    highest_throw: f32,
}

impl Worst {
    /// Plays whole games at random, and after every tenth drop sees how the pile would settle.
    fn of_random_games(seeds: Range<u64>) -> Self {
        let mut worst = Self::default();
        for seed in seeds {
            let mut table = Table::seeded("orchard", "", seed);
            let mut ticks_since_half_empty = 0;
            while table.is_playing() {
                let drops = table.game.drops();
                table.tick_at_random();
                table.assert_inside();

                let landed = table.game.fruit().iter().filter(|body| !body.is_falling());
                let tops = landed.map(|body| body.pose().position[1] + body.pose().radius);
                let top = tops.fold(0.0, f32::max);
                ticks_since_half_empty = if top <= 295.0 { 0 } else { ticks_since_half_empty + 1 };
                if ticks_since_half_empty < SECOND {
                    worst.highest_throw = worst.highest_throw.max(top);
                }

                if table.game.drops() > drops && drops % 10 == 9 {
                    let moment = table.game.snapshot();
                    worst.watch_it_settle(&mut table);
                    table.game.restore(&moment);
                }
            }
        }
        worst
    }

    fn watch_it_settle(&mut self, table: &mut Table) {
        let ticks = table.settle();
        if table.is_playing() {
            self.piles += 1;
            self.ticks_to_settle = self.ticks_to_settle.max(ticks);
            self.overlap = self.overlap.max(table.worst_overlap());
            let before = table.positions();
            table.wait(10 * SECOND);
            let moves = before.into_iter().zip(table.positions()).map(|(a, b)| distance(a, b));
            self.drift = moves.fold(self.drift, f32::max);
        }
    }

    fn assert_solid(&self) {
        println!("{self:?}");
        assert!(self.piles > 0 && self.overlap <= 0.05, "{self:?}");
        assert!(self.ticks_to_settle <= 10 * SECOND && self.drift <= 0.5, "{self:?}");
        assert!(self.highest_throw < 540.0, "{self:?}");
    }
}

#[test]
fn random_piles_are_solid() {
    Worst::of_random_games(0..6).assert_solid();
}

#[test]
#[ignore = "takes about half a minute"]
fn many_random_piles_are_solid() {
    Worst::of_random_games(6..106).assert_solid();
}

#[test]
#[ignore = "takes about a minute"]
fn the_bots_piles_of_big_fruit_are_solid() {
    let setup = Setup::<Fruit>::parse("orchard", "").unwrap();
    let (mut worst, mut table) = (Worst::default(), Table::new("orchard", ""));
    for seed in 0..4 {
        let mut session = Session::with_seats(&setup, Seed(seed), |_, _| Seat::Bot).unwrap();
        while !session.is_over() {
            if matches!(session.step(), [FruitEvent::Dropped { .. }, ..]) {
                table.game.restore(&session.game().snapshot());
                worst.watch_it_settle(&mut table);
            }
        }
    }
    worst.assert_solid();
}

#[test]
fn heaps_of_every_size_that_start_inside_each_other_become_solid() {
    let radii = [16.5, 24.0, 30.5, 34.5, 44.5, 57.0, 64.5, 78.0, 88.5, 110.0, 129.5];
    let (mut worst, mut rng) = (Worst::default(), Rng::new(Seed(0), "heaps", Player::ONE));
    for _ in 0..200 {
        let fruit = [3, 3, 3, 3, 5, 5, 5, 5, 8, 8, 11, 11, 11].map(|tiers| {
            let tier = rng.below(tiers) as u8 + 1;
            let radius = radii[usize::from(tier) - 1];
            (tier, radius + rng.unit() * (448.0 - 2.0 * radius), radius + rng.unit() * 300.0)
        });
        worst.watch_it_settle(&mut Table::with("orchard", &fruit));
    }
    worst.assert_solid();
}

#[test]
fn a_cherry_bears_the_biggest_fruit() {
    // The jar is as wide as the watermelon, and grips so well that the cherry cannot roll out.
    let fruit = fruit_key(&[(1, 129.5, 16.5), (11, 129.5, 162.5), (9, 129.5, 380.5)]);
    let mut table = Table::new("orchard", &format!("width = 259\nfriction = 2\n{fruit}"));
    table.wait(SECOND / 2);
    assert!(table.positions()[1][1] > 160.0, "the cherry is still under it");
    assert!(table.worst_overlap() <= 0.05, "{}", table.worst_overlap());
    assert!(table.settle() <= 10 * SECOND);
    assert!(table.worst_overlap() <= 0.05, "{}", table.worst_overlap());
}

#[test]
fn fruit_too_wide_to_lie_side_by_side_do_not_stay_wedged() {
    // Two pineapples make a melon, which with the watermelon is 31 wider than the jar.
    let fruit = [(11, 129.5, 129.5), (9, 359.5, 88.5), (9, 359.5, 265.0)];
    let mut table = Table::with("orchard", &fruit);
    assert!(table.settle() <= 10 * SECOND);
    assert_eq!(table.tiers(), [11, 10]);
    assert!(table.worst_overlap() <= 0.05, "{}", table.worst_overlap());
}

#[test]
fn a_cherry_wedged_in_a_corner_is_not_crushed() {
    let fruit = [(2, 24.0, 24.0), (1, 431.5, 16.5), (11, 129.5, 150.0), (10, 338.0, 300.0)];
    let mut table = Table::with("orchard", &fruit);
    assert!(table.settle() <= 10 * SECOND);
    assert!(table.worst_overlap() <= 0.05, "{}", table.worst_overlap());
}

#[test]
fn a_fall_takes_seven_tenths_of_a_second_and_barely_bounces() {
    let mut table = Table::new("orchard", "queue = [1]");
    table.tap(FruitAction::Drop);
    let mut ticks = 1;
    while table.game.fruit()[0].is_falling() {
        table.tick(&[]);
        ticks += 1;
    }
    assert!((40..=44).contains(&ticks), "{ticks}");
    assert!(matches!(table.events[1], FruitEvent::Landed { strength, .. } if strength > 0.9));
    let mut highest = 0.0_f32;
    for _ in 0..SECOND {
        table.tick(&[]);
        highest = highest.max(table.positions()[0][1] - 16.5);
    }
    assert!((2.0..12.0).contains(&highest), "{highest}");
}

#[test]
fn fruit_roll_without_slipping() {
    let mut table = Table::with("orchard", &[(6, 57.0, 57.0), (2, 80.0, 140.0)]);
    table.wait(SECOND);
    let before = table.game.fruit()[1].pose();
    table.wait(5);
    let after = table.game.fruit()[1].pose();
    let travelled = after.position[0] - before.position[0];
    assert!(travelled > 5.0, "{travelled}");
    assert!(((before.angle - after.angle) * 24.0 / travelled - 1.0).abs() < 0.05);
}

#[test]
fn a_settled_pile_falls_when_its_support_merges_away() {
    // The small fruit rests between the wall and a watermelon, which the drop makes vanish.
    let fruit = fruit_key(&[(11, 129.5, 129.5), (3, 30.5, 255.3)]);
    let mut table = Table::new("orchard", &format!("width = 259\nqueue = [11]\n{fruit}"));
    table.settle();
    assert!(table.game.is_settled() && table.positions()[1][1] > 250.0);
    table.drop_at(129.5);
    table.settle();
    assert_eq!(table.tiers(), [3]);
    assert!(table.positions()[0][1] < 31.0);
}

#[test]
fn fruit_on_one_centre_part() {
    for mode in ["orchard", "classic"] {
        let mut table = Table::with(mode, &[(1, 150.0, 100.0), (3, 150.0, 100.0)]);
        table.wait(5 * SECOND);
        table.assert_inside();
        assert!(table.is_playing() && table.worst_overlap() <= 0.05, "{mode}");
    }
}

#[test]
fn a_crowd_on_one_centre_parts() {
    let crowd: Vec<_> = (0..100).map(|place| (1 + place % 5, 2000.0, 100.0)).collect();
    let mut table = Table::new("orchard", &format!("width = 4000\n{}", fruit_key(&crowd)));
    table.wait(10 * SECOND);
    table.assert_inside();
    assert!(table.is_playing() && table.worst_overlap() <= 0.05, "{}", table.worst_overlap());
}

#[test]
fn fruit_dropped_on_one_another_do_not_balance() {
    for (lower, upper) in (1..=5).flat_map(|a| (1..=5).map(move |b| (a, b))).filter(|(a, b)| a != b)
    {
        let mut table = Table::new("orchard", &format!("queue = [{lower}, {upper}]"));
        for _ in 0..2 {
            table.drop_at(224.0);
            table.settle();
        }
        for body in table.game.fruit() {
            let pose = body.pose();
            assert!(pose.position[1] < pose.radius + 0.5, "{upper} stands on {lower}");
        }
    }
}

#[test]
fn a_tower_built_at_rest_falls() {
    let tower = [(5, 224.0, 44.5), (4, 224.0, 123.5), (3, 224.0, 188.5)];
    let mut table = Table::with("orchard", &tower);
    table.settle();
    assert!(table.positions().iter().all(|at| at[1] < 45.0), "{:?}", table.positions());
}

#[test]
fn a_near_miss_is_a_miss() {
    let toml = format!("queue = [1]\n{}", fruit_key(&[(5, 200.0, 44.5)]));
    let mut table = Table::new("orchard", &toml);
    table.drop_at(200.0 + 44.5 + 16.5 + 0.5);
    table.settle();
    assert_near(table.positions()[1], [261.5, 16.5], 0.01);
}

#[test]
fn the_biggest_merges_throw_nothing_out() {
    for (tier, radius) in [(7, 64.5), (8, 78.0), (9, 88.5), (10, 110.0_f32)] {
        // Small fruit lie in the hollows above and below the pair, where the new fruit appears.
        let hollow = |small: f32| (small * small + 2.0 * small * radius).sqrt();
        let (middle, right) = (2.0 * radius, 3.0 * radius);
        let above = (2, middle, radius + hollow(24.0));
        let below = (1, middle, (radius - hollow(16.5)).max(16.5));
        let pair = [(tier, radius, radius), (tier, right, radius)];
        let mut table = Table::with("orchard", &[pair[0], pair[1], above, below]);
        for _ in 0..5 * SECOND {
            table.tick(&[]);
            table.assert_inside();
            assert!(table.positions().iter().all(|at| at[1] < 400.0), "tier {tier}");
        }
        assert_eq!(table.tiers(), [2, 1, tier + 1]);
        assert!(table.worst_overlap() <= 0.05, "tier {tier}");
    }
}
