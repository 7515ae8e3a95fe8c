//! The lesson beside the arcade's `classic`, tick by tick.

use pentacade_core::{Aim, Control, Game, Input, Player, Rng, Seed, Setup, Status};
use pentacade_fruit::{FruitAction, FruitEvent};

use crate::fruit::{Fruit, HEIGHT, WIDTH};
use crate::jar::Jar;
use crate::physics::{CLASSIC, Rules};
use crate::picture::{COLUMNS, ROWS, picture};

/// Drops fruit at random into both jars until the real one is full, and returns the score.
fn play_both(setup: &str, rules: Rules, seed: u64) -> usize {
    let setup = Setup::<pentacade_fruit::Fruit>::parse("classic", setup).unwrap();
    let mut real = pentacade_fruit::Fruit::start(&setup.rules, Seed(seed)).unwrap();
    let mut rng = Rng::new(Seed(seed), "drops", Player::ONE);
    let mut jar = Jar::new(rules);
    for tick in 0..5000 {
        let x = rng.below(301) as f32;
        let mut controls = Vec::new();
        if tick % 30 == 0 {
            let (aim, drop) = (Control::Aim(Aim::from_units(x)), FruitAction::Drop);
            controls = vec![aim, Control::Press(drop), Control::Release(drop)];
        }
        let inputs: Vec<_> =
            controls.into_iter().map(|control| Input { player: Player::ONE, control }).collect();
        let mut events = Vec::new();
        real.tick(&inputs, &mut events);
        assert_eq!(jar.is_full(), real.status() == Status::Lost, "seed {seed}, tick {tick}");
        if jar.is_full() {
            break;
        }
        for event in events {
            if let FruitEvent::Dropped { tier, .. } = event {
                let x = x.clamp(real.radius(tier), WIDTH - real.radius(tier));
                jar.fruit.push(Fruit::new(usize::from(tier.number()) - 1, x, HEIGHT));
            }
        }
        jar.tick();
        let ours = jar.fruit.iter().map(|it| (it.radius(), [it.position.x, it.position.y]));
        let theirs = real.fruit().iter().map(|it| (it.pose().radius, it.pose().position));
        assert_eq!(Vec::from_iter(ours), Vec::from_iter(theirs), "seed {seed}, tick {tick}");
        assert_eq!(jar.score as u64, real.score());
    }
    jar.score
}

#[test]
fn whole_games_are_the_same_as_the_arcades() {
    let points: usize = (0..30).map(|seed| play_both("", CLASSIC, seed)).sum();
    assert!(points > 5_000, "too few merges to tell: {points}");
}

#[test]
fn the_sliders_mean_what_the_arcades_setup_keys_do() {
    let setup = "gravity = 0.5\ndamping = 0.95\nbounce = 0.6\nspring = 0.1";
    let rules = Rules { gravity: 0.5, damping: 0.95, bounce: 0.6, spring: 0.1 };
    let points: usize = (0..5).map(|seed| play_both(setup, rules, seed)).sum();
    assert!(points > 500, "too few merges to tell: {points}");
}

#[test]
fn a_held_button_drops_a_fruit_every_20_ticks_inside_the_walls() {
    let mut jar = Jar::new(CLASSIC);
    for tick in 0..40 {
        jar.drop_at(if tick == 0 { -100.0 } else { 1000.0 });
        jar.tick();
    }
    let across: Vec<f32> = jar.fruit.iter().map(|fruit| fruit.position.x).collect();
    assert_eq!(across, [20.0, 265.0]);
}

#[test]
fn a_fruit_is_drawn_with_y_up_and_cut_at_the_edges() {
    let empty = picture(&[]);
    let pixels = picture(&[Fruit::new(5, WIDTH, 0.0), Fruit::new(5, 0.0, 5000.0)]);
    let changed: Vec<usize> = (0..pixels.len()).filter(|&i| pixels[i] != empty[i]).collect();
    assert_eq!(changed[0] / COLUMNS, ROWS - 94);
    assert_eq!(changed.last(), Some(&(COLUMNS * ROWS - 1)));
}
