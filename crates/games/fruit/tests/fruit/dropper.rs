//! Aiming and dropping, and what a view is told of them.

use pentacade_core::Control::{self, Held, Press, Release};
use pentacade_core::{Game, Stick};
use pentacade_fruit::FruitAction::{Drop, Left, Right};
use pentacade_fruit::FruitEvent;

use crate::table::{SECOND, Table, aim, assert_near, distance, fruit_key};

#[test]
fn a_key_is_fine_on_a_tap_and_fast_when_held() {
    let mut table = Table::new("orchard", "queue = [1]");
    table.tap(Right);
    assert_eq!((table.game.previous_dropper_x(), table.game.dropper_x()), (224.0, 225.0));

    table.tick(&[Press(Left)]);
    table.wait(4);
    assert!(table.game.dropper_x() > 218.0, "a finger's tap lasts about five ticks");
    table.wait(35);
    assert_eq!(table.game.dropper_x(), 16.5);
}

#[test]
fn the_later_of_two_keys_steers() {
    let mut table = Table::new("classic", "");
    let mut after = |controls: &[_]| {
        table.tick(controls);
        table.game.dropper_x()
    };
    assert_eq!(after(&[Press(Left)]), 148.0);
    assert_eq!(after(&[Press(Right)]), 150.0);
    assert_eq!(after(&[]), 152.0);
    assert_eq!(after(&[Release(Right)]), 150.0);
    assert_eq!(after(&[Release(Left)]), 150.0);
}

#[test]
fn a_stick_moves_it_in_proportion() {
    let mut table = Table::new("orchard", "");
    table.tick(&[Control::Stick(Stick::from_axes(0.5, 0.0))]);
    table.wait(9);
    table.tick(&[Control::Stick(Stick::default())]);
    assert_eq!(table.game.dropper_x(), 224.0 + 45.0);
}

#[test]
fn an_aim_keeps_the_held_fruit_between_the_walls() {
    let mut table = Table::new("orchard", "queue = [5, 1]");
    table.drop_at(-1e9);
    assert_eq!((table.positions()[0][0], table.game.dropper_x()), (44.5, 16.5));
    table.tick(&[aim(1e9)]);
    assert_eq!(table.game.dropper_x(), 431.5);
}

#[test]
fn a_drop_falls_from_where_the_aim_was_at_the_press() {
    let mut table = Table::new("orchard", "");
    table.tick(&[Press(Drop), aim(100.0)]);
    assert_eq!((table.positions()[0][0], table.game.dropper_x()), (224.0, 100.0));
}

#[test]
fn a_button_held_from_before_steers_but_never_drops() {
    let mut table = Table::new("orchard", "");
    table.tick(&[Held { action: Drop, ticks: 60 }, Held { action: Left, ticks: 60 }]);
    assert_eq!(table.game.dropper_x(), 215.0);
    table.wait(SECOND);
    assert_eq!(table.game.drops(), 0);
}

#[test]
fn drops_keep_their_distance() {
    for (mode, apart) in [("orchard", 30), ("rush", 18), ("classic", 15)] {
        let mut table = Table::new(mode, "queue = [1, 1, 1]");
        let drops_now = |_: &u32| {
            let before = table.game.drops();
            table.tap(Drop);
            table.game.drops() > before
        };
        assert_eq!((0..=2 * apart).filter(drops_now).collect::<Vec<_>>(), [0, apart, 2 * apart]);
    }
}

#[test]
fn a_press_a_little_early_counts_and_one_much_too_early_does_not() {
    for (wait, drops) in [(19, 1), (20, 2)] {
        let mut table = Table::new("orchard", "");
        table.tap(Drop);
        table.wait(wait);
        table.tap(Drop);
        table.wait(SECOND);
        assert_eq!(table.game.drops(), drops);
    }
}

#[test]
fn the_fruit_shown_are_the_fruit_dropped() {
    let mut table = Table::new("orchard", "queue = [9, 1, 7]");
    assert_eq!([table.game.held().number(), table.game.next().number()], [9, 1]);
    for _ in 0..6 {
        let (held, next) = (table.game.held(), table.game.next());
        table.events.clear();
        table.tap(Drop);
        assert!(matches!(table.events[0], FruitEvent::Dropped { tier, .. } if tier == held));
        assert_eq!(table.game.held(), next);
        table.wait(SECOND);
    }
}

#[test]
fn each_mode_deals_its_own_odds() {
    for (mode, expected) in [("orchard", &[400_u32; 5][..]), ("classic", &[1000, 500, 500])] {
        let rules = Table::rules(mode, "");
        let mut counts = vec![0; expected.len()];
        for seed in 0..1000 {
            let game = Table::start(&rules, seed).game;
            counts[game.held().index()] += 1;
            counts[game.next().index()] += 1;
        }
        let is_near =
            expected.iter().zip(&counts).all(|(wanted, &count)| wanted.abs_diff(count) < 70);
        assert!(is_near, "{mode}: {counts:?}");
    }
}

#[test]
fn the_guide_shows_where_the_fruit_first_touches() {
    let pile = fruit_key(&[(6, 100.0, 57.0), (8, 330.0, 78.0)]);
    for x in (20..440).step_by(15) {
        let mut table = Table::new("orchard", &format!("queue = [1]\n{pile}"));
        table.settle();
        table.tick(&[aim(x as f32)]);
        let touch = table.game.first_touch();
        assert!((distance(touch.centre, touch.point) - 16.5).abs() < 0.01);
        table.tap(Drop);
        while table.game.fruit()[2].is_falling() {
            table.tick(&[]);
        }
        // It touched within the last tick, so it was above that place by less than a tick's fall.
        let before = table.game.fruit()[2].previous_pose().position;
        assert_near(before, [touch.centre[0], touch.centre[1] + 15.0], 15.5);
    }
}

#[test]
fn a_view_can_follow_each_fruit_from_tick_to_tick() {
    for mode in ["orchard", "classic"] {
        let mut table = Table::new(mode, "");
        let mut newest = None;
        while table.is_playing() && table.game.drops() < 40 {
            let before = table.game.fruit().to_vec();
            table.events.clear();
            table.tick_at_random();
            for body in table.game.fruit().iter().filter(|_| table.is_playing()) {
                if let Some(old) = before.iter().find(|old| old.id() == body.id()) {
                    assert_eq!((old.pose(), old.tier()), (body.previous_pose(), body.tier()));
                    let says_landed = |event: &FruitEvent| matches!(event, FruitEvent::Landed { id, .. } if *id == old.id());
                    let has_landed = old.is_falling() && !body.is_falling();
                    assert_eq!(table.events.iter().any(says_landed), has_landed);
                } else {
                    assert!(newest.replace(body.id()) < Some(body.id()), "an id was used again");
                }
            }
        }
        assert!(table.game.score() > 0);
    }
}
