//! What is written round the board: its figures, its tip or twists, and its news.

use pentacade_core::{Game, Player};
use pentacade_front::course::MOST_STARS;
use pentacade_front::games::snake::{self as wording, levels};
use pentacade_snake::{Happening, Phase, Snake, Twist};

use super::looks;
use crate::draw::wrap::wrapped;
use crate::kit::*;

/// More twists than this are only named.
const MOST_EXPLAINED: usize = 3;

pub(super) fn figures(&Seen { game, elapsed, .. }: &Seen<Snake>, pen: &Pen) -> Line<'static> {
    let left = game.ticks_left().map(|ticks| time_left(Snake::TICK_RATE, ticks));
    let clock = Stat::new("time", left.as_deref().unwrap_or("–:––"));
    let length = game.serpents()[0].length();
    let mut stats = if game.is_party() {
        vec![clock]
    } else if game.serpents().len() > 1 {
        let side = |player: Player| {
            let (pattern, place) = (looks::skin(player).1, player.index());
            let figure =
                format!("{pattern} {}{}", wording::side(game, place), rewinds(game, player));
            Stat::new(wording::SEAT_NAMES[place], figure)
        };
        vec![side(Player::ONE), clock, side(Player::TWO)]
    } else if let Some(goal) = game.goal() {
        let length = Stat::new("snake-length", format!("{length} / {goal}"));
        vec![length, Stat::new("time", stopwatch(elapsed))]
    } else {
        let last = if left.is_some() { clock } else { Stat::new("snake-speed", game.speed()) };
        vec![Stat::new("score", grouped(game.score())), Stat::new("snake-length", length), last]
    };
    if game.serpents().len() == 1 {
        stats.extend(game.rewinds(Player::ONE).map(|held| Stat::new("snake-rewinds", held)));
    }
    let mut line = pen.stat_line(&stats);
    if game.is_party() {
        line.spans.insert(0, format!("{}  ", round(game, pen.words)).bold());
    }
    line.extend(levels::in_reach(game).map(|(stars, limit)| {
        let signs = (0..MOST_STARS).map(|star| if star < stars.into() { '★' } else { '·' });
        format!(" {} {}", String::from_iter(signs), limit.unwrap_or_default()).fg(GOLD)
    }));
    line
}

/// The rewinds that one of several snakes holds, to follow its figures.
pub(super) fn rewinds(game: &Snake, player: Player) -> String {
    game.rewinds(player).map(|held| format!(" «{held}")).unwrap_or_default()
}

/// A level's tip and the twists that are on, as fully as `room` allows.
pub(super) fn notes(game: &Snake, words: &Words, room: Size) -> Vec<Line<'static>> {
    let named = |twist: Twist| {
        let signs = looks::legend(twist).into_iter();
        let signs = signs.map(|tile| format!("{} ", String::from_iter(tile.plain)).fg(tile.color));
        signs.chain([wording::twist_name(twist, words).fg(CREAM).bold()])
    };
    let explained = |twist| {
        let help = wording::twist_help(twist, words);
        Line::from_iter(named(twist).chain([format!("  {help}").fg(DIM)]))
    };
    let names = game.twists().flat_map(|twist| ["   ".into()].into_iter().chain(named(twist)));
    let names = Some(Line::from_iter(names.skip(1))).filter(|line| line.width() > 0);
    let fullest = match wording::level_task(game, words) {
        Some(task) => names.iter().cloned().chain([task.tip.fg(DIM).into()]).collect(),
        None if game.twists().count() <= MOST_EXPLAINED => game.twists().map(explained).collect(),
        None => Vec::from_iter(names.clone()),
    };
    let choices = [fullest, Vec::from_iter(names)].map(|lines| wrapped(lines, room.width));
    choices.into_iter().find(|lines| lines.len() <= room.height.into()).unwrap_or_default()
}

pub(super) fn news(game: &Snake, words: &Words, rewound: bool) -> Option<String> {
    Some(match game.phase() {
        Phase::Ready => round(game, words),
        Phase::RoundOver { winner } => wording::round_over(game, winner, None, words),
        Phase::Playing if rewound => words.get("snake-rewound"),
        Phase::Playing if game.ring().is_warning() => words.get("snake-walls-close"),
        Phase::Playing => return None,
    })
}

fn round(game: &Snake, words: &Words) -> String {
    words.with("snake-round", [("round", game.round().into())])
}

/// Whether the latest step was a rewind.
pub(super) fn has_rewound(game: &Snake) -> bool {
    game.happenings().iter().any(|happening| matches!(happening, Happening::Rewound(..)))
}
