//! What each game offers to outside bots and learning agents.

use pentacade_blocks::{Blocks, Happening};
use pentacade_core::conformance::check_shortcuts;
use pentacade_core::{Control, Game, Input, Player, Rng, Seed, Setup, Status};
use pentacade_cubes::{Cubes, Event};
use pentacade_snake::Snake;
use serde_json::{Value, json};

fn check_every_shortcut<G: Game>(extras: &[(&str, &str)]) {
    let modes = G::modes().into_iter().map(|mode| (mode.name, ""));
    let check = |(mode, keys)| check_shortcuts(&Setup::<G>::parse(mode, keys).unwrap(), 150);
    let idled: Vec<_> = modes.chain(extras.iter().copied()).map(check).collect();
    assert!(idled[0] > 100, "{idled:?}");
}

#[test]
fn idling_and_restarting_change_nothing() {
    check_every_shortcut::<Blocks>(&[
        ("marathon", "start_level = 12\nlock_resets = 1"),
        ("marathon", "start_level = 20"),
        ("ultra", "time_limit_ms = 3000\nstack = 'fading'"),
    ]);
    check_every_shortcut::<Snake>(&[
        ("arcade", "edges = 'wrap'\nfoods = 40\nstep_ms = 71"),
        ("twists", "twists = ['peace', 'rush']\nround_ms = 4000\nfoods = 30"),
    ]);
}

/// Plays random placements, and checks each one that is listed on the way by what `locked` finds.
fn check_placements<G: Game>(
    mode: &str,
    keys: &str,
    locked: fn(&[G::Event]) -> Value,
) -> Vec<Value> {
    let rules = Setup::<G>::parse(mode, keys).unwrap().rules;
    let (mut rng, mut listed) = (Rng::new(Seed(0), "placements", Player::ONE), Vec::new());
    let play = |game: &mut G, placement: &Value| {
        let keys = game.keys_to(Player::ONE, placement).unwrap_or_else(|| panic!("{placement}"));
        let taps = keys
            .into_iter()
            .chain(G::DROP)
            .flat_map(|it| [Control::Press(it), Control::Release(it)]);
        let (inputs, mut events) =
            (taps.map(|control| Input { player: Player::ONE, control }), Vec::new());
        game.tick(&inputs.collect::<Vec<_>>(), &mut events);
        let found = locked(&events);
        found
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, it)| assert_eq!(it, &placement[key], "{placement}"));
    };
    for seed in 0..3 {
        let mut game = G::start(&rules, Seed(seed)).unwrap();
        for _ in 0..25 {
            let (placements, before) = (game.placements(Player::ONE).unwrap(), game.snapshot());
            let Some(chosen) = rng.pick(&placements).filter(|_| game.status() == Status::Playing)
            else {
                break;
            };
            for placement in placements.iter().chain([chosen]) {
                game.restore(&before);
                play(&mut game, placement);
            }
            listed.extend(placements);
        }
    }
    listed
}

#[test]
fn each_placement_of_blocks_locks_in_its_cells_with_its_spin() {
    let locked = |events: &[<Blocks as Game>::Event]| {
        let mut found = json!({ "spin": "none", "hold": false });
        for event in events {
            match event.what.clone() {
                Happening::Locked { mut cells, .. } => {
                    cells.sort_unstable();
                    found["cells"] = json!(cells.map(|cell| [cell.x, cell.y]));
                }
                Happening::Cleared(clear) => found["spin"] = json!(clear.spin),
                Happening::Held(_) => found["hold"] = json!(true),
                _ => {}
            }
        }
        assert!(found["cells"].is_array());
        found
    };
    for keys in ["", "spins = 'all'\nkicks = 'srs-plus'", "start_level = 20"] {
        let listed = check_placements::<Blocks>("marathon", keys, locked);
        assert!(listed.iter().any(|it| it["spin"] != "none"), "{keys}: no spin was tried");
    }
}

#[test]
fn each_placement_of_cubes_locks_in_its_cells() {
    let locked = |events: &[Event]| {
        let cells = |event: &Event| {
            if let Event::Locked { cells } = event { Some(cells.clone()) } else { None }
        };
        let mut cells = events.iter().find_map(cells).unwrap();
        cells.sort_unstable();
        json!({ "cells": cells })
    };
    assert!(check_placements::<Cubes>("tight", "", locked).len() > 500);
}
