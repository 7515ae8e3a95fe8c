//! A run as JSON and as text.

use pentacade_core::{Game, Player, printable};
use serde_json::{Value, json};

use super::Cubes;
use crate::Cell;

const LINE_WIDTH: i32 = 78;
const GAP: usize = 2;

pub(super) fn report(game: &Cubes, player: Player) -> Value {
    let mut report = report_well(game.well_of(player));
    if let Some(rounds) = game.rounds() {
        let rival = if player == Player::ONE { Player::TWO } else { Player::ONE };
        let won = [player, rival].map(|player| rounds.won(player));
        report["rounds"] =
            json!({ "number": rounds.number(), "to_win": rounds.to_win(), "won": won });
        report["rival"] = report_well(game.well_of(rival));
    }
    if let Some(attempt) = game.puzzle() {
        let left = attempt.pieces().filter(|piece| !piece.is_placed);
        report["puzzle"] = json!({
            "name": attempt.puzzle().name(),
            "number": attempt.puzzle().number(),
            "unfilled": attempt.unfilled().collect::<Vec<_>>(),
            "pieces_left": left.map(|piece| piece.shape.name()).collect::<Vec<_>>(),
            "sticking_out": game.sticking_out(),
            "undos": attempt.undos(),
            "stars": attempt.stars_earned(),
        });
    }
    report
}

fn report_well(game: &Cubes) -> Value {
    let size = game.well().size();
    let piece = game.piece().map(|piece| {
        let cells: Vec<_> = piece.cells().collect();
        json!({ "name": piece.shape().name(), "pivot": piece.pivot(), "cells": cells })
    });
    let mut report = json!({
        "size": [size.width, size.depth, size.height],
        "cells": game.well().cells().collect::<Vec<_>>(),
        "cubes_placed": game.cubes_placed(),
        "pieces_placed": game.pieces_placed(),
        "layers": game.layers(),
        "level": game.level(),
        "piece": piece,
        "next_cells": game.next_piece().map(|next| next.cubes().collect::<Vec<_>>()),
        "next": game.next_piece().map(|next| next.shape().name()),
    });
    let closed = size.columns().filter(|&(x, z)| !game.well().is_open(x, z));
    report["closed"] = closed.map(|column| json!(column)).collect();
    if game.has_rival() {
        report["raised"] =
            json!(game.well().cells().filter(|&cell| game.is_raised(cell)).collect::<Vec<_>>());
        report["incoming"] = game.incoming().count().into();
        report["sent"] = game.layers_sent().into();
        report["surge"] = game.surge().into();
    }
    report
}

pub(super) fn draw(game: &Cubes) -> String {
    let wells = game.wells().map(|(player, well)| match game.rounds() {
        Some(rounds) => {
            let (seat, won) = (player.index() + 1, rounds.won(player));
            format!("player {seat}  rounds {won}/{}  {}", rounds.to_win(), draw_well(well))
        }
        None => draw_well(well),
    });
    wells.collect::<Vec<_>>().join("\n")
}

/// Each layer that has anything in it, seen from above: `#` is locked, `@` is the falling piece,
/// `o` its pivot and `+` its ghost. `X` was raised. In a puzzle `_` is still to fill, and `!` is
/// where the ghost sticks out.
fn draw_well(game: &Cubes) -> String {
    let (well, size) = (game.well(), game.well().size());
    let mut marks: Vec<(Cell, char)> = Vec::new();
    if let Some(piece) = game.piece() {
        marks.push((piece.pivot(), 'o'));
        marks.extend(piece.cells().map(|cell| (cell, '@')));
        marks.extend(game.sticking_out().into_iter().map(|cell| (cell, '!')));
        marks.extend(piece.ghost().map(|cell| (cell, '+')));
    }
    marks.extend(game.puzzle().into_iter().flat_map(|it| it.unfilled()).map(|cell| (cell, '_')));
    let character = |cell: Cell| match marks.iter().find(|&&(marked, _)| marked == cell) {
        Some(&(_, symbol)) => symbol,
        None if game.is_raised(cell) => 'X',
        None if well.is_filled(cell) => '#',
        None if well.is_open(cell.x, cell.z) => '.',
        None => ' ',
    };
    let is_used =
        |&y: &i32| y < well.stack().len() as i32 || marks.iter().any(|(cell, _)| cell.y == y);
    let layers: Vec<_> = (0..size.height).filter(is_used).collect();

    let mut text = heading(game);
    let column = size.width.max("y=19".len() as i32) as usize + GAP;
    for band in layers.chunks(LINE_WIDTH as usize / column) {
        let line = |part: &dyn Fn(i32) -> String| {
            let line: String = band.iter().map(|&y| format!("{:column$}", part(y))).collect();
            format!("{}\n", line.trim_end())
        };
        text += &line(&|y| format!("y={y}"));
        for z in 0..size.depth {
            text += &line(&|y| (0..size.width).map(|x| character(Cell::new(x, y, z))).collect());
        }
    }
    text
}

fn heading(game: &Cubes) -> String {
    if let Some(attempt) = game.puzzle() {
        let left = attempt.pieces().filter(|piece| !piece.is_placed);
        let left: String =
            left.map(|piece| format!(" {}", printable(piece.shape.name()))).collect();
        let (name, stars) = (printable(attempt.puzzle().name()), attempt.stars_earned());
        return format!("{name}  stars {stars}  undos {}  left{left}\n", attempt.undos());
    }
    let incoming = game.has_rival().then(|| format!("  incoming {}", game.incoming().count()));
    let (score, level, layers) = (game.score(), game.level(), game.layers());
    let next = game.next_piece().map(|next| format!("  next {}", printable(next.shape().name())));
    let rest: String = incoming.into_iter().chain(next).collect();
    format!("score {score}  level {level}  layers {layers}{rest}\n")
}
