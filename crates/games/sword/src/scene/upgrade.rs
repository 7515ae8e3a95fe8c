//! What is seen of a card.

use crate::rulebook::{Key, Rulebook, UpgradeRule};
use crate::sim::Card;
use crate::{Arms, Name, Rarity};

/// An upgrade, or a weapon on offer, as the rules file words it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upgrade {
    /// What translations and reports know it by.
    pub id: Name,
    /// Its title.
    pub name: String,
    /// One line on what it does.
    pub description: String,
    /// The built-in upgrade whose picture it has.
    pub icon: Name,
    /// How rare it is.
    pub rarity: Rarity,
    /// What it looks like, if it is a weapon.
    pub arms: Option<Arms>,
}

impl Upgrade {
    pub(super) fn of(key: Key<UpgradeRule>, book: &Rulebook) -> Self {
        let (id, UpgradeRule { name, description, icon, rarity, .. }) =
            (book.upgrades.name(key), &book.upgrades[key]);
        Self {
            id: id.clone(),
            name: name.clone(),
            description: description.clone(),
            icon: icon.as_ref().unwrap_or(id).clone(),
            rarity: *rarity,
            arms: None,
        }
    }

    pub(super) fn of_card(card: Card, book: &Rulebook) -> Self {
        let (id, weapon) = match card {
            Card::Upgrade(key) => return Self::of(key, book),
            Card::Weapon(key) => (book.weapons.name(key), &book.weapons[key]),
        };
        Self {
            id: id.clone(),
            name: weapon.name.clone(),
            description: weapon.description.clone(),
            icon: id.clone(),
            rarity: Rarity::Common,
            arms: Some(weapon.look),
        }
    }
}
