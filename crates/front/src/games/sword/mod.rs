//! What is said of a run of Sword.

mod journal;
mod names;

pub use journal::{Journal, Page};
pub use names::{build, card, door, enemy, heart, place, rarity, region, slayer, weapon, worded};
use pentacade_core::{Game, Player, Status};
use pentacade_sword::{MAX_HEROES, Sword};

use super::Ending;
use crate::{Stat, Words};

/// The names of the messages that call each hero by its colour.
pub const SEAT_NAMES: [&str; MAX_HEROES as usize] =
    ["sword-seat-blue", "sword-seat-orange", "sword-seat-green", "sword-seat-pink"];

/// How a run ended for its first hero.
pub fn ending(game: &Sword, words: &Words) -> Ending {
    ending_for(game, Player::ONE, words)
}

/// How a run ended for one of its heroes.
pub fn ending_for(game: &Sword, player: Player, words: &Words) -> Ending {
    let scene = game.scene();
    let hero = scene.heroes.get(player.index()).unwrap_or(&scene.heroes[0]);
    let headline = match (game.status(), &hero.wound) {
        (Status::Won, _) if scene.quest.is_some() => words.get("sword-end-quest-won"),
        (Status::Won, _) => words.get("sword-end-won"),
        (Status::Lost, Some(wound)) => names::epitaph(wound, words),
        _ => words.get("sword-end-lost"),
    };
    let mut stats = match &scene.quest {
        Some(quest) => vec![
            Stat::new("sword-region", region(&quest.region, words)),
            Stat::new("sword-room", format!("{}/{}", quest.room, quest.rooms)),
        ],
        None => vec![Stat::new("sword-wave", scene.wave)],
    };
    stats.push(Stat::new("sword-kills", scene.kills));
    stats.push(Stat::new("sword-upgrades", hero.owned.len()));
    Ending { headline, figure: None, stats }
}
