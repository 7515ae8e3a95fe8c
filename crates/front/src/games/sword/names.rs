//! What things are called. A rules file may be anyone's: only the built-in wording is translated.

use pentacade_sword::{Cause, Name, Quest, Rarity, Reward, Upgrade, Wound};

use crate::Words;

/// An upgrade's name and description.
pub fn worded(name: &str, description: &str, words: &Words) -> [String; 2] {
    translated("upgrade", name, description, words)
}

/// The name and description of an upgrade, or of a weapon on offer.
pub fn card(card: &Upgrade, words: &Words) -> [String; 2] {
    let kind = if card.arms.is_some() { "weapon" } else { "upgrade" };
    translated(kind, &card.name, &card.description, words)
}

/// `kind` is the table of the rules file that the wording comes from.
pub(super) fn translated(kind: &str, name: &str, description: &str, words: &Words) -> [String; 2] {
    let message = message_of(kind, name);
    [words.translated(&message, name), words.translated(&format!("{message}-help"), description)]
}

fn message_of(kind: &str, name: &str) -> String {
    format!("sword-{kind}-{}", name.to_lowercase().replace(' ', "-"))
}

/// The name and description of the heart that a stall sells.
pub fn heart(words: &Words) -> [String; 2] {
    ["sword-heart", "sword-heart-help"].map(|message| words.get(message))
}

/// Each upgrade once, in the order first taken, with how many times it was.
pub fn build(owned: &[Upgrade]) -> Vec<(&Upgrade, usize)> {
    let mut build: Vec<(&Upgrade, usize)> = Vec::new();
    for upgrade in owned {
        match build.iter_mut().find(|(held, _)| held.id == upgrade.id) {
            Some((_, count)) => *count += 1,
            None => build.push((upgrade, 1)),
        }
    }
    build
}

/// What a rarity is called.
pub fn rarity(rarity: Rarity, words: &Words) -> String {
    words.get(match rarity {
        Rarity::Rare => "sword-rarity-rare",
        Rarity::Epic => "sword-rarity-epic",
        Rarity::Pair => "sword-rarity-pair",
        _ => "sword-rarity-common",
    })
}

/// What a door is called. That of a weapon's own upgrades is named after the hero's `weapon`.
pub fn door(reward: Reward, weapon: Option<&Name>, words: &Words) -> String {
    words.get(match (reward, weapon) {
        (Reward::Weapon, Some(name)) => return self::weapon(name, words),
        (Reward::Weapon, None) => "sword-door-weapon",
        (Reward::Coins, _) => "sword-door-coins",
        (Reward::Stall, _) => "sword-door-stall",
        (Reward::Fountain, _) => "sword-door-fountain",
        (Reward::Chest, _) => "sword-door-chest",
        (Reward::Boss, _) => "sword-door-boss",
        _ => "sword-door-upgrade",
    })
}

/// What a weapon is called.
pub fn weapon(name: &Name, words: &Words) -> String {
    named("weapon", name, words)
}

/// What a region is called.
pub fn region(name: &Name, words: &Words) -> String {
    named("region", name, words)
}

/// What a kind of enemy is called.
pub fn enemy(name: &Name, words: &Words) -> String {
    named("beast", name, words)
}

fn named(kind: &str, name: &Name, words: &Words) -> String {
    words.get_or(&format!("sword-{kind}-{}", name.as_str()), name.as_str())
}

/// Such as `Room 3 of 9`.
pub fn place(quest: &Quest, words: &Words) -> String {
    words.with("sword-place", [("room", quest.room.into()), ("rooms", quest.rooms.into())])
}

/// What dealt a wound: an enemy, or a part of the room.
pub fn slayer(wound: &Wound, words: &Words) -> String {
    match &wound.enemy {
        Some(name) => enemy(name, words),
        None => words.get(hazard(wound.cause)),
    }
}

/// Such as `Slain by an Archer`. Each has a message of its own, as articles and verbs differ.
pub(super) fn epitaph(wound: &Wound, words: &Words) -> String {
    let Some(name) = &wound.enemy else {
        return words.get(&format!("{}-slew", hazard(wound.cause)));
    };
    let plain = words.with("sword-end-slain", [("enemy", name.as_str().into())]);
    words.get_or(&format!("sword-beast-{}-slew", name.as_str()), &plain)
}

fn hazard(cause: Cause) -> &'static str {
    match cause {
        Cause::Arrow => "sword-hazard-dart",
        Cause::Bomb => "sword-hazard-bomb",
        Cause::Barrel => "sword-hazard-barrel",
        Cause::Vent => "sword-hazard-vent",
        Cause::Spikes => "sword-hazard-spikes",
        Cause::Pit => "sword-hazard-pit",
        _ => "sword-hazard-room",
    }
}
