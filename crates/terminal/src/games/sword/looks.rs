//! The letters and colours that things are told apart by.

use pentacade_core::Player;
use pentacade_sword::{Guise, Rarity, Reward, Scene, Scenery};

use crate::kit::*;

pub(super) const STEEL: Color = rgb(0xA5DBFF);
pub(super) const GREEN: Color = rgb(0x7FD062);
pub(super) const FIRE: Color = rgb(0xFF6A2B);
pub(super) const HEROES: [Color; 4] = [rgb(0x5DB7F5), rgb(0xFF9A3C), rgb(0x5FD88A), rgb(0xF78FC8)];

/// `@` is the player's. Where that could be any of several, and for friends, it is the seat's number.
pub(super) fn sign(seat: usize, scene: &Scene, own: &[Player]) -> String {
    let is_the_one = scene.heroes.len() == 1 || own == [Player(seat as u8)];
    if is_the_one { "@".to_owned() } else { (seat + 1).to_string() }
}

pub(super) fn enemy(guise: Guise) -> (&'static str, Color) {
    let (letter, color) = match guise {
        Guise::Slime => ("s", 0x7FD062),
        Guise::Charger => ("c", 0xFFB63D),
        Guise::Archer => ("a", 0xFF9FD0),
        Guise::Knight => ("k", 0xB79CFF),
        Guise::Bomber => ("b", 0xFF8A7A),
        Guise::Bat => ("v", 0xD58CF0),
        Guise::Mage => ("m", 0x8FA8FF),
        Guise::Mole => ("w", 0xD2A679),
        Guise::Priest => ("p", 0x6FE0D0),
        Guise::Bomb => ("x", 0xFFD9A0),
        Guise::Boss => ("B", 0xFF7B6B),
        Guise::Toad => ("T", 0x5CC9A7),
        Guise::Golem => ("G", 0xC9B8A8),
        _ => ("e", 0xFF7B6B),
    };
    (letter, rgb(color))
}

/// The floor, and what is built on it.
pub(super) fn ground(scene: &Scene) -> [Color; 2] {
    match scene.quest.as_ref().map(|quest| quest.scenery) {
        Some(Scenery::Garden) => [rgb(0x24452B), rgb(0x4E9A52)],
        Some(Scenery::Forge) => [rgb(0x40302E), rgb(0x94796B)],
        _ => [WELL, rgb(0x8C7F9F)],
    }
}

pub(super) fn reward(reward: Reward) -> (&'static str, Color) {
    match reward {
        Reward::Weapon => ("†", STEEL),
        Reward::Coins => ("$", GOLD),
        Reward::Stall => ("%", rgb(0xFFB63D)),
        Reward::Fountain => ("♥", rgb(0xFF9FB0)),
        Reward::Chest => ("■", rgb(0xD2A679)),
        Reward::Boss => ("!", rgb(0xFF7B6B)),
        _ => ("★", rgb(0xB79CFF)),
    }
}

pub(super) fn rarity(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Rare => rgb(0x6FC3FF),
        Rarity::Epic => rgb(0xD58CF0),
        Rarity::Pair => GOLD,
        _ => CREAM,
    }
}
