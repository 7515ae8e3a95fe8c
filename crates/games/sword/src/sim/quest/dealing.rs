//! Which upgrades a quest offers.

use pentacade_core::Rng;

use crate::Rarity;
use crate::rulebook::{Key, UpgradeRule};
use crate::sim::Book;

/// Which cards are dealt first. The rest fill up the hand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Favour {
    Any = 0,
    /// Those that only the hero's weapon has.
    Weapon = 1,
    /// Those that are not common.
    Rare = 2,
}

/// Up to `count` different upgrades of those that `is_open`, each as likely as its rarity's odds.
pub(super) fn hand(
    book: &Book,
    is_open: impl Fn(Key<UpgradeRule>) -> bool,
    favour: Favour,
    count: usize,
    rng: &mut Rng,
) -> Vec<Key<UpgradeRule>> {
    let odds =
        |key| book.quest().odds.get(&book.upgrades[key].rarity).map_or(0, |&odds| odds.into());
    let is_favoured = |&(key, _): &(Key<UpgradeRule>, u32)| match favour {
        Favour::Any => true,
        Favour::Weapon => !book.upgrades[key].weapons.is_empty(),
        Favour::Rare => book.upgrades[key].rarity != Rarity::Common,
    };
    let open = book.upgrades.keys().filter(|&key| is_open(key)).map(|key| (key, odds(key)));
    let (mut favoured, mut others): (Vec<_>, Vec<_>) = open.partition(is_favoured);
    (0..count).map_while(|_| draw(&mut favoured, rng).or_else(|| draw(&mut others, rng))).collect()
}

/// Takes one thing out of `pool`, by the weights beside them.
pub(super) fn draw<T>(pool: &mut Vec<(T, u32)>, rng: &mut Rng) -> Option<T> {
    let total: u32 = pool.iter().map(|entry| entry.1).sum();
    let mut left = (total > 0).then(|| rng.below(total))?;
    let mut place = 0;
    while left >= pool[place].1 {
        left -= pool[place].1;
        place += 1;
    }
    Some(pool.remove(place).0)
}
