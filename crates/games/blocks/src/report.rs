//! A run as JSON.

use std::time::Duration;

use pentacade_core::{Game, Player, Tick};
use serde_json::{Map, Value, json};

use crate::board::{Row, letter};
use crate::text::letters;
use crate::{Blocks, Grade, Point, Shape, Split, Well};

pub(crate) fn report(game: &Blocks) -> Value {
    from_seat(game, Player::ONE, report_well)
}

pub(crate) fn sight(game: &Blocks, player: Player) -> Value {
    from_seat(game, player, well_in_view)
}

pub(crate) fn placements(well: &Well) -> Option<Vec<Value>> {
    let mut placements = Vec::new();
    well.each_landing(|landing| {
        let mut placement = json!(landing);
        placement["cells"] = json!(landing.cells().map(pairs));
        placements.push(placement);
    });
    well.has_landings().then_some(placements)
}

fn from_seat(game: &Blocks, player: Player, show: fn(&Well) -> Value) -> Value {
    let other = if player == Player::ONE { Player::TWO } else { Player::ONE };
    let mut report = show(&game.wells()[player.index()]);
    report["time_ms"] = json!(millis(Blocks::TICK_RATE.duration(Tick(game.ticks))));
    if let Some(attempt) = game.drill() {
        report["drill"] = attempt.report();
    }
    if let Some(rival) = game.wells().get(other.index()) {
        report["rival"] = show(rival);
    }
    if let Some(rounds) = game.rounds() {
        report["rounds"] = json!({
            "number": rounds.number(),
            "to_win": rounds.to_win(),
            "won": [rounds.won(player), rounds.won(other)],
            "time_ms": millis(rounds.time()),
            "pause_ms": rounds.pause_left().map(millis),
        });
    }
    report
}

fn report_well(well: &Well) -> Value {
    let mut report = well_with(well, well.board().letters());
    report["fumen"] = json!(well.board().to_fumen());
    report
}

/// Cells that have faded are empty, and so the board is only as high as what can be seen.
fn well_in_view(well: &Well) -> Value {
    let in_view = |(y, row): (usize, &Row)| {
        let is_seen = |x| well.visibility(Point { x, y: y as i8 }) > 0.0;
        (0..).zip(row).map(|(x, cell)| letter(cell.filter(|_| is_seen(x)))).collect::<String>()
    };
    let rows = well.board().stack().iter().enumerate().rev().map(in_view);
    well_with(well, rows.skip_while(|row| row.chars().all(|it| it == letter(None))).collect())
}

fn well_with(well: &Well, board: Vec<String>) -> Value {
    let tally = well.tally();
    let keys_per_piece =
        if tally.pieces > 0 { tally.keys as f64 / tally.pieces as f64 } else { 0.0 };
    let clears: Map<_, _> =
        tally.clears().map(|(kind, count)| (kind.name(), count.into())).collect();
    let split = |split: &Split| json!({ "mark": split.mark, "time_ms": millis(split.time) });
    let falling = well.falling().zip(well.bearing()).map(|((piece, cells), (facing, centre))| {
        json!({
            "piece": piece.shape,
            "cells": pairs(cells),
            "orientation": facing,
            "x": centre.x,
            "y": centre.y,
        })
    });
    json!({
        "board": board,
        "falling": falling,
        "hold": well.hold().map(|piece| piece.shape.letter()),
        "can_hold": well.has_hold() && !well.is_hold_spent(),
        "next": letters(well.previews()),
        "bag": well.bag().map(|bag| bag.into_iter().map(Shape::letter).collect::<String>()),
        "score": tally.score,
        "level": well.level(),
        "lines": tally.lines,
        "pieces": tally.pieces,
        "attack": tally.attack,
        "keys": tally.keys,
        "finesse_faults": tally.finesse_faults,
        "pieces_per_second": rounded(well.pieces_per_second()),
        "keys_per_piece": rounded(keys_per_piece),
        "attack_per_minute": rounded(well.attack_per_minute()),
        "finesse_percent": tally.finesse_percent().map(rounded),
        "clears": clears,
        "perfect_clears": tally.perfect_clears,
        "best_combo": tally.best_combo,
        "best_back_to_back": tally.best_back_to_back,
        "splits": well.splits().iter().map(split).collect::<Value>(),
        "grade": well.grade().map(Grade::name),
        "danger": well.danger().name(),
        "combo": well.combo(),
        "back_to_back": well.back_to_back(),
        "clears_in_a_row": well.clears_in_a_row(),
        "chain": well.chain(),
        "incoming": well.incoming_rows(),
        "dig_rows_left": well.dig_rows_left(),
        "topped_out": well.is_topped_out(),
    })
}

fn pairs(cells: [Point; 4]) -> [[i8; 2]; 4] {
    cells.map(|cell| [cell.x, cell.y])
}

fn millis(time: Duration) -> u64 {
    time.as_millis() as u64
}

fn rounded(figure: f64) -> f64 {
    (figure * 1e3).round() / 1e3
}
