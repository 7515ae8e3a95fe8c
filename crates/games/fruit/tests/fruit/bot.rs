//! The bot plays well and fairly.

use std::ops::Range;

use pentacade_core::{Bot, Game, Player, Seat, Seed, Session, Setup, Status};
use pentacade_fruit::{Fruit, FruitBot};

use crate::table::{SECOND, Table, fruit_key};

/// Plays whole games, and fails if one is not over in an hour.
fn mean_score(mode: &str, seeds: Range<u64>) -> u64 {
    let setup = Setup::<Fruit>::parse(mode, "").unwrap();
    let play = |seed| {
        let session = Session::with_seats(&setup, Seed(seed), |_, _| Seat::Bot).unwrap();
        let (game, outcome) = session.finish_unrecorded(|tick| tick.0 < 3600 * u64::from(SECOND));
        println!(
            "{mode} {seed}: {} in {} drops, {} ticks",
            outcome.score,
            game.drops(),
            outcome.tick.0
        );
        assert_ne!(outcome.status, Status::Playing, "{mode} {seed}");
        assert!(outcome.tick.0 < game.drops() * 3 * u64::from(SECOND), "{mode} {seed} drags");
        outcome.score
    };
    let mean = seeds.clone().map(play).sum::<u64>() / (seeds.end - seeds.start);
    println!("{mode}: mean {mean}");
    mean
}

/// Lets a new bot play until it has made one more drop, and returns all that it did.
fn one_drop(table: &mut Table, mode: &str, toml: &str) -> String {
    let mut bot = FruitBot::new(&Table::rules(mode, toml), Player::ONE, Seed(1));
    let (drops, mut done) = (table.game.drops(), Vec::new());
    while table.game.drops() == drops {
        assert!(done.len() < 10 * SECOND as usize, "the bot is stuck");
        let mut controls = Vec::new();
        bot.act(&table.game, &mut controls);
        table.tick(&controls);
        done.push(controls);
    }
    format!("{done:?}")
}

#[test]
fn it_scores_over_2000() {
    assert!(mean_score("orchard", 0..1) > 2000);
}

#[test]
#[ignore = "takes several minutes"]
fn it_averages_over_3000() {
    assert!(mean_score("orchard", 0..30) > 3000);
}

#[test]
fn it_plays_rush_to_its_end() {
    assert!(mean_score("rush", 0..1) > 2500);
}

#[test]
fn it_lasts_in_classic() {
    let setup = Setup::<Fruit>::parse("classic", "").unwrap();
    let session = Session::with_seats(&setup, Seed(0), |_, _| Seat::Bot).unwrap();
    let (_, outcome) = session.finish_unrecorded(|tick| tick.0 < 180 * u64::from(SECOND));
    assert!(outcome.status == Status::Playing && outcome.score > 1500, "{outcome:?}");
}

#[test]
fn it_takes_a_merge_that_is_on_offer() {
    let toml = format!("queue = [3, 1]\n{}", fruit_key(&[(3, 400.0, 30.5), (5, 100.0, 44.5)]));
    let mut table = Table::new("orchard", &toml);
    one_drop(&mut table, "orchard", &toml);
    table.settle();
    assert_eq!(table.tiers(), [5, 4]);
}

#[test]
fn it_hurries_to_merge_a_fruit_that_it_had_to_leave_over_the_line() {
    let tube = "width = 44\nheight = 150\ndrop_weights = [1]\nqueue = [2, 2]
        tiers = [{radius = 20, points = 1}, {radius = 22, points = 3}]";
    let toml = format!("{tube}\n{}", fruit_key(&[(2, 22.0, 22.0), (1, 22.0, 64.0)]));
    let mut table = Table::new("orchard", &toml);
    let mut bot = FruitBot::new(&Table::rules("orchard", &toml), Player::ONE, Seed(1));
    while table.game.drops() < 2 {
        assert_eq!(table.game.status(), Status::Playing);
        let mut controls = Vec::new();
        bot.act(&table.game, &mut controls);
        table.tick(&controls);
    }
    table.settle();
    assert_eq!((table.game.status(), table.tiers()), (Status::Playing, vec![2, 1]));
}

#[test]
fn it_sees_no_further_than_the_next_fruit() {
    let pile = fruit_key(&[(3, 400.0, 30.5), (5, 100.0, 44.5), (1, 250.0, 16.5)]);
    let play = |(seed, hidden)| {
        let toml = format!("queue = [2, 4{hidden}]\n{pile}");
        one_drop(&mut Table::seeded("orchard", &toml, seed), "orchard", &toml)
    };
    let plays = [(0, ""), (1, ""), (2, ", 1, 1"), (3, ", 5, 3")].map(play);
    assert!(plays.iter().all(|play| *play == plays[0]));
}

#[test]
fn it_takes_over_at_any_tick() {
    for mode in ["orchard", "rush", "classic"] {
        let mut table = Table::new(mode, "");
        for ticks in [1, 17, 95, 130] {
            (0..ticks).for_each(|_| table.tick_at_random());
            let drops = table.game.drops();
            one_drop(&mut table, mode, "");
            assert_eq!(table.game.drops(), drops + 1, "{mode}");
        }
    }
}

#[test]
fn it_still_plays_in_a_pile_too_big_to_search() {
    let row: Vec<_> = (0..300).map(|place| (1, 20.0 + 40.0 * place as f32, 16.5)).collect();
    let toml = format!("width = 12000\n{}", fruit_key(&row));
    let mut table = Table::new("orchard", &toml);
    one_drop(&mut table, "orchard", &toml);
    assert_eq!(table.game.fruit().len(), 301);
}
