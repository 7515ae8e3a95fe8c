//! Which upgrades the bot likes.

use super::Sight;
use crate::{Rarity, SwordAction, Upgrade};

/// Best first. Anything else comes after.
const FAVOURITES: [&str; 19] = [
    "ward",
    "guardian",
    "second-wind",
    "long-blade",
    "bloodthirst",
    "big-heart",
    "momentum",
    "whetstone",
    "keen-edge",
    "long-haft",
    "wide-quake",
    "shield-breaker",
    "needle-point",
    "vital-point",
    "swift-boots",
    "heavy-hand",
    "giant-slayer",
    "first-blood",
    "poise",
];

/// Lower is better. One that needs a pair is too seldom seen to pass up.
pub(super) fn rank(upgrade: &Upgrade) -> usize {
    let place = FAVOURITES.iter().position(|&favourite| favourite == upgrade.id.as_str());
    if upgrade.rarity == Rarity::Pair { 0 } else { 1 + place.unwrap_or(FAVOURITES.len()) }
}

/// Of weapons it takes the first, which makes a mixed party.
pub(super) fn choose(sight: Sight) -> Option<SwordAction> {
    let choices = sight.hero.offered.iter().zip(SwordAction::CHOICES);
    choices.min_by_key(|(offer, _)| rank(offer)).map(|(_, choice)| choice)
}
