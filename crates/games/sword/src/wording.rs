//! The parts of a rules file that are only shown, and that bests do not depend on.

use pentacade_core::Digest;

use crate::rulebook::{Rulebook, Table};
use crate::{Guise, Rarity, Scenery};

/// `arena.toml` as first released: on easy, normal and hard, and then the same but endless.
pub(crate) const RELEASED_RULES_IDS: &[(Digest, Digest)] = &[
    (Digest(0x1fa8_bc48_7f9a_ecc7), Digest(0x8c1a_cc82_0e41_8dbe)),
    (Digest(0x014b_0654_0221_94f4), Digest(0xa718_65f1_4066_d807)),
    (Digest(0xf5f5_2549_b32e_f084), Digest(0x9061_79d6_3ba4_6b17)),
    (Digest(0x9b3e_33cc_c09e_7a65), Digest(0x8148_4e53_a431_aab4)),
    (Digest(0x55f5_cf18_c950_a98a), Digest(0x404d_febf_cd29_50bd)),
    (Digest(0x37ff_2402_db59_7a3a), Digest(0x79c8_0853_6d9d_026d)),
];

pub(crate) fn remove(book: &mut Rulebook) {
    for upgrade in book.upgrades.values_mut() {
        upgrade.name.clear();
        upgrade.description.clear();
        upgrade.icon = None;
        // Only a quest deals by rarity.
        if book.quest.is_none() {
            upgrade.rarity = Rarity::default();
        }
    }
    let weapons = book.weapons.values_mut().map(|it| [&mut it.name, &mut it.description]);
    let vows = book.vows.values_mut().map(|it| [&mut it.name, &mut it.description]);
    weapons.chain(vows).flatten().for_each(String::clear);
    // Feats unlock things in menus, and change no run.
    book.feats = Table::default();
    book.weapons.values_mut().for_each(|it| (it.look, it.unlocked_by) = Default::default());
    book.vows.values_mut().for_each(|it| it.unlocked_by = None);
    for region in book.quest.iter_mut().flat_map(|quest| &mut quest.regions) {
        region.look = Scenery::default();
    }
    for fighter in book.enemies.values_mut().chain([&mut book.hero]) {
        fighter.look = Guise::Circle;
    }
}
