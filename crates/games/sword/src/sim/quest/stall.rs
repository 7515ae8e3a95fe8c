//! A stall's wares.

use super::dealing::{self, Favour};
use super::{Journey, Service, Station};
use crate::Vector;
use crate::rulebook::{Perk, TILE};
use crate::sim::spawner::Spawner;
use crate::sim::upgrades::GearItem;
use crate::sim::{Book, Loadout, Position};

const UPGRADES: usize = 3;
/// From one ware to the next, and from the stall to their row.
const PITCH: f32 = 2.4 * TILE;
const DROP: f32 = 1.7 * TILE;

/// Lays out upgrades that suit every hero, and a heart.
pub(super) fn stock(
    heroes: &[GearItem],
    book: &Book,
    journey: &mut Journey,
    spawner: &mut Spawner,
) {
    let haggle = Loadout::best(heroes.iter().map(|hero| &*hero.loadout), Perk::Haggle);
    let markup = (1.0 + book.handicap.dearer).max(0.0) * (1.0 - haggle).max(0.0);
    let asked = |price: u16| (f32::from(price) * markup).round() as u32;

    let suits = |key| heroes.iter().all(|hero| hero.can_take(key, book));
    let mut wares = Vec::new();
    for upgrade in dealing::hand(book, suits, Favour::Any, UPGRADES, &mut journey.rng) {
        let price = book.quest().prices[&book.upgrades[upgrade].rarity];
        wares.push(Service::Ware { upgrade, price: asked(price) });
    }
    wares.push(Service::Heart { price: asked(book.quest().heart.price) });

    let stall = spawner.ground.prize;
    for (place, ware) in wares.into_iter().enumerate() {
        let offset = Vector::new((place as f32 - UPGRADES as f32 / 2.0) * PITCH, -DROP);
        let at = spawner.ground.nearest_free(stall + offset, book.hero.radius);
        spawner.spawn((Station::new(ware), Position(at)));
    }
}
