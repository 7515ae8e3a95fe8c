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
    /// Its place among the file's upgrades, or its weapons, in the order of their ids.
    pub number: u8,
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
            number: key.number(),
            name: name.clone(),
            description: description.clone(),
            icon: icon.as_ref().unwrap_or(id).clone(),
            rarity: *rarity,
            arms: None,
        }
    }

    pub(super) fn of_card(card: Card, book: &Rulebook) -> Self {
        let (key, weapon) = match card {
            Card::Upgrade(key) => return Self::of(key, book),
            Card::Weapon(key) => (key, &book.weapons[key]),
        };
        let id = book.weapons.name(key);
        Self {
            id: id.clone(),
            number: key.number(),
            name: weapon.name.clone(),
            description: weapon.description.clone(),
            icon: id.clone(),
            rarity: Rarity::Common,
            arms: Some(weapon.look),
        }
    }
}
