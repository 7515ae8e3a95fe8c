//! The figures above the board.

use std::time::Duration;

use pentacade_core::{Game, Player};
use pentacade_front::games::snake::{levels, side};
use pentacade_snake::Snake;

use super::SnakeView;
use crate::kit::*;

const GAP: f32 = 12.0;

/// A label, the width of its pill, and its figure.
type Figure = (&'static str, f32, fn(&Snake, Duration) -> String);

fn length(game: &Snake, _: Duration) -> String {
    let length = game.serpents()[0].length();
    game.goal().map_or(length.to_string(), |goal| format!("{length} / {goal}"))
}

fn clock(game: &Snake, _: Duration) -> String {
    game.ticks_left().map_or("–".to_owned(), |left| time_left(Snake::TICK_RATE, left))
}

/// The time that still earns the most stars that are left to earn.
fn par(game: &Snake, _: Duration) -> String {
    levels::in_reach(game).and_then(|(_, time)| time).unwrap_or("–".to_owned())
}

/// The most telling first, since a phone shows only three.
fn figures(game: &Snake) -> Vec<Figure> {
    let mut figures: Vec<Figure> = match game.serpents().len() {
        _ if game.is_party() => {
            vec![
                ("snake-round-label", 180.0, |game, _| game.round().to_string()),
                ("time", 188.0, clock),
            ]
        }
        2.. => vec![
            ("snake-green", 280.0, |game, _| side(game, 0)),
            ("time", 188.0, clock),
            ("snake-blue", 280.0, |game, _| side(game, 1)),
        ],
        _ if game.goal().is_some() => {
            vec![("snake-length", 230.0, length), ("time", 230.0, |_, elapsed| stopwatch(elapsed))]
        }
        _ => {
            vec![("score", 204.0, |game, _| grouped(game.score())), ("snake-length", 180.0, length)]
        }
    };
    if game.serpents().len() == 1 {
        let rewinds = |game: &Snake, _| game.rewinds(Player::ONE).unwrap_or(0).to_string();
        figures.extend(game.rewinds(Player::ONE).map(|_| ("snake-rewinds", 168.0, rewinds as _)));
        figures.push(match (game.goal(), game.ticks_left()) {
            (Some(_), _) if game.par_ms().is_none() => return figures,
            (Some(_), _) => ("snake-par", 160.0, par),
            (None, Some(_)) => ("time", 170.0, clock),
            (None, None) => ("snake-speed", 148.0, |game, _| game.speed().to_string()),
        });
    }
    figures
}

pub(super) fn on_phone(game: &Snake, elapsed: Duration) -> Vec<Stat> {
    let stat = |(label, _, read): Figure| Stat::new(label, read(game, elapsed));
    figures(game).into_iter().take(3).map(stat).collect()
}

pub(super) fn spawn(game: &Snake, stage: &mut Stage<SnakeView>) {
    let figures = figures(game);
    let width = figures.iter().map(|(_, width, _)| width + GAP).sum::<f32>() - GAP;
    let mut left = if game.is_party() { 507.0 } else { 640.0 } - width / 2.0;
    for (label, width, read) in figures {
        stage.pill(left, width, label, move |seen: &Seen<SnakeView>| read(seen.game, seen.elapsed));
        left += width + GAP;
    }
}
