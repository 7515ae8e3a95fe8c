//! A run as JSON and as text.

use pentacade_core::{Game, printable};
use serde_json::{Value, json};

use super::Cubes;
use crate::Cell;

const LINE_WIDTH: i32 = 78;
const GAP: usize = 2;

pub(super) fn report(game: &Cubes) -> Value {
    let size = game.well().size();
    let piece = game.piece().map(|piece| {
        let cells: Vec<_> = piece.cells().collect();
        json!({ "name": piece.shape().name(), "pivot": piece.pivot(), "cells": cells })
    });
    json!({
        "size": [size.width, size.depth, size.height],
        "cells": game.well().cells().collect::<Vec<_>>(),
        "cubes_placed": game.cubes_placed(),
        "pieces_placed": game.pieces_placed(),
        "layers": game.layers(),
        "level": game.level(),
        "piece": piece,
        "next": game.next_piece().map(|next| next.shape().name()),
    })
}

/// Each layer that has anything in it, seen from above: `#` is locked, `@` is the falling piece,
/// `o` its pivot and `+` its ghost.
pub(super) fn draw(game: &Cubes) -> String {
    let (well, size) = (game.well(), game.well().size());
    let mut marks: Vec<(Cell, char)> = Vec::new();
    if let Some(piece) = game.piece() {
        marks.push((piece.pivot(), 'o'));
        marks.extend(piece.cells().map(|cell| (cell, '@')));
        marks.extend(piece.ghost().map(|cell| (cell, '+')));
    }
    let character = |cell: Cell| match marks.iter().find(|&&(marked, _)| marked == cell) {
        Some(&(_, symbol)) => symbol,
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
    let (score, level, layers) = (game.score(), game.level(), game.layers());
    let next = game.next_piece().map(|next| format!("  next {}", printable(next.shape().name())));
    format!("score {score}  level {level}  layers {layers}{}\n", next.unwrap_or_default())
}
