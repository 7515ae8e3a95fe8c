//! Which picture and colour stands for what.

use bevy::prelude::*;
use pentacade_sword::{Arms, Body, Guise, Quest, Rarity, Reward, Upgrade};

use super::SwordView;
use crate::kit::*;

pub(super) const STEEL: Color = rgb(0xA5DBFF);
pub(super) const HEALTH: Color = rgb(0xFF4D5E);

#[derive(Clone, Copy)]
pub(super) struct Costume {
    pub(super) picture: &'static str,
    /// Its width, and its height above the body's centre, in the body's radii.
    pub(super) width: f32,
    pub(super) lift: f32,
    pub(super) color: Color,
}

/// `None` for a plain circle.
pub(super) fn costume(guise: Guise) -> Option<Costume> {
    let (picture, width, lift, color) = match guise {
        Guise::Hero => ("sword-hero", 4.2, 0.8, SwordView::SEAT_COLORS[0]),
        Guise::Slime => ("enemy-slime", 2.7, 0.25, GREEN),
        Guise::Charger => ("enemy-charger", 3.2, 0.4, rgb(0xE08236)),
        Guise::Archer => ("enemy-archer", 3.8, 0.7, rgb(0x9E74F0)),
        Guise::Knight => ("enemy-knight-bare", 3.6, 0.7, rgb(0xA9B4CF)),
        Guise::Boss => ("enemy-boss", 2.9, 0.5, rgb(0xB44FA5)),
        Guise::Bomber => ("enemy-bomber", 4.2, 0.9, rgb(0xF0503F)),
        Guise::Bat => ("enemy-bat", 4.4, 1.1, rgb(0x9670EA)),
        Guise::Mage => ("enemy-mage", 4.2, 0.9, rgb(0x5D7BE0)),
        Guise::Mole => ("enemy-mole", 3.8, 0.8, rgb(0xA8744A)),
        Guise::Priest => ("enemy-priest", 4.0, 0.85, rgb(0x2F9C9C)),
        Guise::Bomb => ("enemy-bomb", 3.2, 0.5, rgb(0x59648A)),
        Guise::Toad => ("enemy-boss-toad", 2.9, 0.5, rgb(0x3FB8A8)),
        Guise::Golem => ("enemy-boss-golem", 2.9, 0.55, rgb(0xFF9A3C)),
        _ => return None,
    };
    Some(Costume { picture, width, lift, color })
}

/// A figure on its own, as in a list.
pub(super) fn portrait(guise: Guise) -> &'static str {
    match guise {
        Guise::Knight => "enemy-knight",
        _ => costume(guise).map_or("ui-target", |costume| costume.picture),
    }
}

/// A hero's id is its seat.
pub(super) fn hero(hero: &Body) -> &'static str {
    let standing = ["sword-hero", "sword-hero-2", "sword-hero-3", "sword-hero-4"];
    if hero.health == 0 { "sword-hero-down" } else { standing[hero.id.0 as usize] }
}

pub(super) fn hero_color(hero: &Body) -> Color {
    SwordView::SEAT_COLORS[hero.id.0 as usize]
}

pub(super) fn arms(arms: Arms) -> &'static str {
    match arms {
        Arms::Spear => "emblem-spear",
        Arms::Hammer => "emblem-hammer",
        Arms::Daggers => "emblem-daggers",
        _ => "emblem-sword",
    }
}

pub(super) fn upgrade(upgrade: &Upgrade) -> &'static str {
    let own = || Art::built_in(&format!("upgrade-{}", upgrade.icon)).unwrap_or("emblem-upgrade");
    upgrade.arms.map_or_else(own, arms)
}

pub(super) fn rarity(rarity: Rarity) -> Color {
    match rarity {
        Rarity::Rare => rgb(0x5DB7F5),
        Rarity::Epic => rgb(0xB79CFF),
        Rarity::Pair => GOLD,
        _ => SAND,
    }
}

/// What a door shows to a hero who carries `held`.
pub(super) fn reward(reward: Reward, held: Arms, quest: &Quest) -> &'static str {
    match reward {
        Reward::Weapon => arms(held),
        Reward::Coins => "sword-coin",
        Reward::Stall => "emblem-stall",
        Reward::Fountain => "sword-heart",
        Reward::Chest => "sword-chest",
        Reward::Boss => portrait(quest.boss.1),
        _ => "emblem-upgrade",
    }
}

/// A cream disc with a rim, for an icon to lie on.
pub(super) fn badge(drawing: &mut Drawing, centre: Vec2, radius: f32, rim: Color) {
    drawing.disc(centre, radius, INK);
    drawing.disc(centre, radius - 2.0, rim);
    drawing.disc(centre, (radius - 2.0) * 0.84, CREAM);
}
