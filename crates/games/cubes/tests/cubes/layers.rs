//! Clearing, scoring, losing, and what a view is told of the stack.

use pentacade_core::{Game, Status};
use pentacade_cubes::{Action, Cell, Event};
use serde_json::json;

use crate::run::Run;

const SMALL: &str = "size = [3, 3, 8]\ncube_points = 0\ndrop_points = 0\n";

/// Drops a piece on each column of a 3×3 well, and gives the last drop's events.
fn fill(run: &mut Run) -> Vec<Event> {
    (0..9).map(|index| run.drop_at(index % 3, index / 3)).collect::<Vec<_>>().remove(8)
}

#[test]
fn more_layers_at_once_score_more_for_each() {
    for (slices, points) in [(&["o"][..], 180), (&["o", "#"], 540), (&["o", "#", "#"], 1080)] {
        let mut run = Run::of_piece(slices, &format!("{SMALL}empty_points = 0"));
        let layers = (0..slices.len() as i32).collect();
        assert!(fill(&mut run).contains(&Event::Cleared { layers, points, empty_well: true }));
        assert_eq!((run.game().score(), run.game().layers()), (points, slices.len() as u32));
    }
}

#[test]
fn only_an_empty_well_earns_the_bonus() {
    let mut run = Run::of_piece(&["o"], SMALL);
    fill(&mut run);
    assert_eq!(run.game().score(), 9 * (20 + 80));
    run.drop_at(0, 0);
    let cleared = Event::Cleared { layers: vec![0], points: 9 * 20, empty_well: false };
    assert!(fill(&mut run).contains(&cleared));
    assert_eq!(run.game().report()["cells"], json!([[0, 0, 0]]));
}

#[test]
fn layers_that_are_not_adjacent_clear_together_and_the_rest_come_down() {
    // Cubes at heights 0, 1 and 2 in one column, and at 0 and 2 in the other two.
    let mut run = Run::of_piece(&["o##", "#", "###"], SMALL);
    run.drop_at(0, 0);
    run.drop_at(0, 1);
    let cleared = Event::Cleared { layers: vec![0, 2], points: 540, empty_well: false };
    assert!(run.drop_at(0, 2).contains(&cleared));
    assert_eq!(run.game().report()["cells"], json!([[0, 0, 0], [0, 0, 1], [0, 0, 2]]));
}

#[test]
fn a_shaped_floor_is_a_wall_and_needs_only_its_own_cells() {
    let mut run = Run::of_piece(&["o"], &format!("{SMALL}floor = \" #\\n###\\n #\""));
    run.tap(Action::Forward);
    assert_eq!(run.tap(Action::Left), [Event::Blocked(Action::Left)]);
    for (x, z) in [(1, 0), (0, 1), (1, 2), (2, 1), (1, 1)] {
        assert_eq!(run.game().layers(), 0);
        run.drop_at(x, z);
    }
    assert_eq!((run.game().layers(), run.game().well().cells_per_layer()), (1, 5));
}

#[test]
fn cubes_and_hard_drops_score_and_the_ghost_is_where_the_piece_lands() {
    let mut run = Run::of_piece(&["o#"], "");
    let cells: Vec<_> = run.game().piece().unwrap().ghost().collect();
    assert_eq!(cells, [Cell::new(1, 0, 2), Cell::new(2, 0, 2)]);
    let dropped = Event::HardDropped { cells: cells.clone(), distance: 11 };
    assert_eq!(run.tap(Action::HardDrop), [dropped, Event::Locked { cells }]);
    assert_eq!(run.game().score(), 2 * 5 + 11 * 2);
}

#[test]
fn levels_come_with_layers_and_raise_speed_and_points() {
    let keys = format!("{SMALL}layers_per_level = 2\nfall_ms = [1000, 500]\nempty_points = 0");
    let mut run = Run::of_piece(&["o"], &keys);
    fill(&mut run);
    assert_eq!((run.game().level(), run.game().level_progress()), (1, 0.5));
    assert!(fill(&mut run).contains(&Event::LevelUp(2)));
    assert_eq!(run.wait(60), [Event::Fell, Event::Fell]);
    fill(&mut run);
    assert_eq!(run.game().score(), 180 + 180 + 2 * 180);
}

#[test]
fn a_blocked_spawn_ends_the_game() {
    let mut run = Run::of_piece(&["o"], SMALL);
    for _ in 0..7 {
        run.tap(Action::HardDrop);
    }
    assert_eq!(run.game().status(), Status::Playing);
    assert_eq!(run.tap(Action::HardDrop).last(), Some(&Event::ToppedOut));
    assert_eq!(run.game().status(), Status::Lost);
    assert!(run.game().piece().is_none());
}

#[test]
fn the_gauges_and_the_height_map_show_covered_holes() {
    let mut run = Run::of_piece(&["o", "#", "##"], SMALL);
    run.drop_at(0, 0);
    let well = run.game().well();
    let fills: Vec<_> = well.fills().map(|fill| (fill.cubes, fill.holes)).collect();
    assert_eq!(fills, [&[(1, 1), (1, 1), (2, 0)][..], &[(0, 0); 5]].concat());
    assert_eq!([0, 1, 2].map(|x| well.column_height(x, 0)), [3, 3, 0]);
}

#[test]
fn the_report_and_the_text_show_the_run() {
    let mut run = Run::of_piece(&["o#"], SMALL);
    run.drop_at(1, 0);
    let expected = json!({
        "size": [3, 3, 8], "cells": [[1, 0, 0], [2, 0, 0]], "cubes_placed": 2, "pieces_placed": 1,
        "layers": 0, "level": 1, "next": "it", "next_cells": [[0, 0, 0], [1, 0, 0]], "closed": [],
        "piece": { "name": "it", "pivot": [0, 7, 1], "cells": [[0, 7, 1], [1, 7, 1]] },
    });
    assert_eq!(run.game().report(), expected);
    let text = "score 0  level 1  layers 0  next it\ny=0   y=7\n.##   ...\n++.   o@.\n...   ...\n";
    assert_eq!(run.game().draw_text(), text);
}

#[test]
fn the_holes_that_a_drop_would_make_are_those_that_it_then_covers() {
    use pentacade_core::{Input, Player, Seed, Session, Setup};
    use pentacade_cubes::{Action, Cubes};
    let mut made_in_all = 0;
    for seed in 0..10 {
        let mut run =
            Session::<Cubes>::new(&Setup::parse("standard", "").unwrap(), Seed(seed)).unwrap();
        let holes =
            |game: &Cubes| game.well().fills().map(|fill| fill.holes as usize).sum::<usize>();
        for _ in 0..3 {
            let landing: Vec<_> = run.game().piece().unwrap().ghost().collect();
            let (before, made) = (holes(run.game()), run.game().well().holes_under(&landing));
            run.queue(Input::press(Player::ONE, Action::HardDrop));
            run.queue(Input::release(Player::ONE, Action::HardDrop));
            run.step();
            let well = run.game().well();
            assert_eq!(holes(run.game()), before + made.len(), "seed {seed}");
            assert!(made.iter().all(|hole| well.covers_hole(hole.x, hole.z)));
            let top = well.cells().map(|cell| cell.y + 1).max().unwrap();
            assert_eq!(well.headroom(), well.size().height - top);
            made_in_all += made.len();
        }
    }
    assert!(made_in_all > 0);
}
