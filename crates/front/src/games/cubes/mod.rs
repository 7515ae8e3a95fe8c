//! What is said of a run of Cubes.

pub mod puzzles;

use pentacade_core::figures::{grouped, minutes};
use pentacade_core::{Player, printable};
use pentacade_cubes::{Cubes, Event};

use super::{Ending, duel};
use crate::{Stat, Words};

/// The colour of a cube that a rival raised, as `0xRRGGBB`. No layer is as dull.
pub const RAISED_COLOUR: u32 = 0x857C96;

/// How a run ended.
pub fn ending(game: &Cubes, words: &Words) -> Ending {
    if let Some(attempt) = game.puzzle() {
        return puzzles::ending(attempt, words);
    }
    let sent = Stat::new("cubes-sent", game.layers_sent());
    let stats = vec![
        Stat::new("level", game.level()),
        Stat::new("cubes-layers", game.layers()),
        Stat::new("cubes-pieces", grouped(game.pieces_placed())),
        Stat::new("cubes-cubes", grouped(game.cubes_placed())),
    ];
    if game.rounds().is_none() {
        let figure = game.has_rival().then_some(sent);
        return Ending { headline: words.get("cubes-end"), stats, figure };
    }
    let headline = duel::headline(game, game.is_against_bot(), words);
    Ending { headline, stats, figure: rounds_won(game).or(Some(sent)) }
}

/// A duel's rounds won, if it has several, the round's clock, and the surge once there is one.
pub fn duel(game: &Cubes) -> Vec<Stat> {
    let clock = game.rounds().map(|rounds| Stat::new("time", minutes(rounds.time())));
    let surge = (game.surge() > 0).then(|| Stat::new("cubes-surge", format!("+{}", game.surge())));
    rounds_won(game).into_iter().chain(clock).chain(surge).collect()
}

fn rounds_won(game: &Cubes) -> Option<Stat> {
    duel::rounds_won(game.rounds()?)
}

/// What to say over `player`'s well between two rounds.
pub fn round_result(game: &Cubes, player: Player, words: &Words) -> Option<String> {
    let are_both_out = game.wells().all(|(_, well)| well.is_topped_out());
    duel::between_rounds(
        game.rounds()?,
        [game.well_of(player).is_topped_out(), are_both_out],
        words,
    )
}

/// What to call out for an event of a rivalry or a puzzle, in the well where it happened.
pub fn call_out(event: &Event, words: &Words) -> Option<String> {
    let (id, layers) = match *event {
        Event::Sent { layers } => ("cubes-sends", layers),
        Event::Cancelled { layers } => ("cubes-cancels", layers),
        Event::Surged(layers) => ("cubes-surged", layers),
        Event::StuckOut { .. } => return Some(words.get("cubes-sticks-out")),
        _ => return None,
    };
    Some(words.with(id, [("layers", layers.into())]))
}

/// The names that the built-in sets use are translated. Any other is shown as typed.
pub fn piece_name(name: &str, words: &Words) -> String {
    let original = name.strip_suffix("-mirror");
    let base = original.unwrap_or(name);
    let known = match base.strip_prefix("solid-").and_then(|number| number.parse::<u32>().ok()) {
        Some(number) => words.with("cubes-piece-solid", [("number", number.into())]),
        None if words.has(&format!("cubes-shape-{base}")) => {
            words.get(&format!("cubes-shape-{base}"))
        }
        None => return printable(name),
    };
    match original {
        Some(_) => words.with("cubes-piece-mirror", [("name", known.into())]),
        None => known,
    }
}

/// A layer's colour, as `0xRRGGBB`, which says how high a cube is. Twelve layers all differ.
pub fn layer_colour(y: i32) -> u32 {
    const LAYERS: [u32; 12] = [
        0xFF7B6B, 0xFFC94A, 0x6CC95A, 0x9BE8E0, 0x4F9DF0, 0xD3B8FF, 0xF56FC8, 0xC98B4E, 0xE9F59A,
        0x2FA88A, 0xB8C4D0, 0x9074F5,
    ];
    LAYERS[y.rem_euclid(LAYERS.len() as i32) as usize]
}
