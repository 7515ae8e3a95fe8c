//! What is said of a run of Snake.

pub mod levels;

use std::cmp::Reverse;

use pentacade_core::figures::grouped;
use pentacade_core::{Game, Player, PlayerStatus};
use pentacade_snake::{Crash, ItemKind, Obstacle, Snake, Twist};

pub use self::levels::level_task;
use super::Ending;
use crate::{Breakdown, Stat, Words};

/// The names of the messages that call each seat by its colour.
pub const SEAT_NAMES: [&str; 8] = [
    "snake-green",
    "snake-blue",
    "snake-red",
    "snake-purple",
    "snake-yellow",
    "snake-pink",
    "snake-mint",
    "snake-orange",
];

/// What a seat's snake is called.
pub fn name(player: Player, words: &Words) -> String {
    words.get(SEAT_NAMES[player.index()])
}

/// What a twist is called.
pub fn twist_name(twist: Twist, words: &Words) -> String {
    words.get(&format!("snake-option-{}", twist.option()))
}

/// What it does, in a line.
pub fn twist_help(twist: Twist, words: &Words) -> String {
    words.get(&format!("snake-option-{}-help", twist.option()))
}

/// How a run ended.
pub fn ending(game: &Snake, words: &Words) -> Ending {
    let (serpent, [green, blue]) = (&game.serpents()[0], game.wins());
    let (headline, figure) = match game.serpents().len() {
        1 => (words.get(lone_end(game)), None),
        _ if game.is_party() => (winner(game, words), Some(place(game))),
        _ => (winner(game, words), Some(Stat::new("snake-rounds", format!("{green}–{blue}")))),
    };
    let stats = [
        Stat::new("snake-length", serpent.length()),
        Stat::new("snake-speed", game.speed()),
        Stat::new("snake-steps", grouped(game.steps())),
    ];
    Ending {
        headline,
        figure,
        stats: levels::stars_earned(game).into_iter().chain(stats).collect(),
    }
}

/// A party's table of rounds and points, or what each of a level's stars asked.
pub fn breakdown(game: &Snake, words: &Words) -> Option<Breakdown> {
    let mut table = Breakdown::default();
    if game.is_party() {
        let figures = |player: Player| {
            vec![game.wins_of(player).to_string(), grouped(game.standing(player).score)]
        };
        table.sides = vec![words.get("snake-rounds"), words.get("score")];
        table
            .groups
            .push(ranking(game).into_iter().map(|it| (name(it, words), figures(it))).collect());
    } else {
        let earned = game.stars().unwrap_or(0);
        let sign = |star| vec![if star < earned { "★" } else { "×" }.to_owned()];
        let conditions = levels::conditions(game.par_ms()?, words);
        table.groups.push(conditions.into_iter().zip((0..).map(sign)).collect());
    }
    Some(table)
}

/// One side of a duel: its length, and then its rounds won of those needed.
pub fn side(game: &Snake, player: usize) -> String {
    format!("{} · {}/{}", game.serpents()[player].length(), game.wins()[player], game.wins_needed())
}

/// The seats, from the most rounds won, and then the most points.
pub fn ranking(game: &Snake) -> Vec<Player> {
    let mut players: Vec<_> = seats(game).collect();
    players.sort_by_key(|&it| Reverse(merit(game, it)));
    players
}

/// Who took a round. In a party they go by `called`, if that is given, and not by their colour.
pub fn round_over(
    game: &Snake,
    winner: Option<Player>,
    called: Option<String>,
    words: &Words,
) -> String {
    let Some(winner) = winner else { return words.get("snake-round-drawn") };
    let name = called.filter(|_| game.is_party()).unwrap_or_else(|| name(winner, words));
    words.with("snake-round-won", [("name", name.into())])
}

/// Everyone who plays.
pub fn seats(game: &Snake) -> impl Iterator<Item = Player> + use<> {
    Player::all().take(game.serpents().len())
}

fn winner(game: &Snake, words: &Words) -> String {
    match seats(game).find(|&player| game.standing(player).status == PlayerStatus::Won) {
        Some(winner) => words.with("snake-end-winner", [("name", name(winner, words).into())]),
        None => words.get("results-draw"),
    }
}

fn merit(game: &Snake, player: Player) -> (u32, u64) {
    (game.wins_of(player), game.standing(player).score)
}

/// The first seat's.
fn place(game: &Snake) -> Stat {
    let ahead = seats(game).filter(|&it| merit(game, it) > merit(game, Player::ONE)).count();
    Stat::new("snake-place", format!("{} / {}", ahead + 1, game.serpents().len()))
}

fn lone_end(game: &Snake) -> &'static str {
    let serpent = &game.serpents()[0];
    let Some(Crash { cell, obstacle, .. }) = serpent.crash() else {
        return match (game.goal(), game.ticks_left()) {
            (Some(_), _) => "snake-end-goal",
            (_, Some(0)) => "snake-end-time",
            _ => "snake-end-full",
        };
    };
    let is_there = |kind| game.items().iter().any(|item| (item.kind, item.cell) == (kind, cell));
    match obstacle {
        Obstacle::Edge => "snake-end-edge",
        Obstacle::Wall if is_there(ItemKind::Skin) => "snake-end-skin",
        Obstacle::Wall if is_there(ItemKind::Lock) => "snake-end-lock",
        Obstacle::Wall => "snake-end-wall",
        _ if serpent.segments().any(|segment| segment.cell == cell) => "snake-end-body",
        _ => "snake-end-twin",
    }
}
