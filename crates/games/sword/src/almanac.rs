//! What there is to earn, unlock and meet between runs, and what one run did towards it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use bevy_ecs::world::World;
use pentacade_core::{Earnings, TextFile};

use crate::rulebook::Rulebook;
use crate::sim::Book;
use crate::sim::quest::Deeds;
use crate::{Guise, Name, QUEST_RULES, setup};

/// The built-in quest, read once: menus start it many times a frame.
pub(crate) static QUEST: LazyLock<Rulebook> = LazyLock::new(|| {
    let book = TextFile::new("quest.toml", QUEST_RULES).and_then(|file| file.parse_toml());
    book.expect("the built-in quest is tested")
});

/// The lists of the built-in quest. What is locked is for menus: a setup may name anything.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Almanac {
    /// In the order of the menus.
    pub weapons: Vec<Entry>,
    /// Likewise.
    pub vows: Vec<Entry>,
    /// By their ids.
    pub feats: Vec<Entry>,
    /// In the order that a quest meets them.
    pub beasts: Vec<Beast>,
}

/// A weapon, vow or feat, as the rules file words it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What setups and translations know it by.
    pub id: Name,
    /// Its title.
    pub name: String,
    /// One line on it.
    pub description: String,
    /// The feat that unlocks it, unless it is open from the start.
    pub unlocked_by: Option<Name>,
}

/// A kind of enemy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Beast {
    /// Its name in the rules file.
    pub id: Name,
    /// Which art to use.
    pub guise: Guise,
    /// The region that it is first met in.
    pub region: Name,
    /// Whether it is that region's boss.
    pub is_boss: bool,
}

impl Almanac {
    /// That of [`QUEST_RULES`].
    pub fn built_in() -> &'static Self {
        static ALMANAC: LazyLock<Almanac> = LazyLock::new(|| Almanac::of(&QUEST));
        &ALMANAC
    }

    fn of(book: &Rulebook) -> Self {
        let entry =
            |id: &Name, name: &String, description: &String, unlocked_by: &Option<Name>| Entry {
                id: id.clone(),
                name: name.clone(),
                description: description.clone(),
                unlocked_by: unlocked_by.clone(),
            };
        let weapon = |id| {
            let (id, it) = (Name::known(id), &book.weapons[book.weapons.key(&Name::known(id))]);
            entry(&id, &it.name, &it.description, &it.unlocked_by)
        };
        let vow = |id| {
            let (id, it) = (Name::known(id), &book.vows[book.vows.key(&Name::known(id))]);
            entry(&id, &it.name, &it.description, &it.unlocked_by)
        };
        Self {
            weapons: setup::WEAPONS.iter().copied().map(weapon).collect(),
            vows: setup::VOWS.iter().copied().map(vow).collect(),
            feats: book
                .feats
                .iter()
                .map(|(id, it)| entry(id, &it.name, &it.description, &None))
                .collect(),
            beasts: beasts(book),
        }
    }
}

fn beasts(book: &Rulebook) -> Vec<Beast> {
    let (mut beasts, fighter) = (Vec::<Beast>::new(), |id| &book.enemies[book.enemies.key(id)]);
    for region in book.quest.iter().flat_map(|quest| &quest.regions) {
        let dealt = region.waves.iter().flat_map(|wave| wave.enemies.keys());
        let met = dealt.flat_map(|id| [id].into_iter().chain(fighter(id).splits.keys()));
        for id in met.chain([&region.boss]) {
            if beasts.iter().all(|beast| beast.id != *id) {
                let (guise, is_boss) = (fighter(id).look, *id == region.boss);
                beasts.push(Beast { id: id.clone(), guise, region: region.name.clone(), is_boss });
            }
        }
    }
    beasts
}

/// What one run of a quest has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploits {
    /// How many of each kind of enemy have died, where any has.
    pub slain: BTreeMap<Name, u32>,
    /// The feats that it has earned.
    pub feats: BTreeSet<Name>,
}

impl Exploits {
    pub(crate) fn of(world: &World) -> Self {
        let (book, deeds) = (world.resource::<Book>(), world.resource::<Deeds>());
        let slain =
            book.enemies.keys().map(|kind| (book.enemies.name(kind).clone(), deeds.slain(kind)));
        let feats = book.feats.iter().filter(|(_, feat)| deeds.earn(feat, book));
        Self {
            slain: slain.filter(|entry| entry.1 > 0).collect(),
            feats: feats.map(|(id, _)| id.clone()).collect(),
        }
    }
}

impl From<Exploits> for Earnings {
    fn from(Exploits { slain, feats }: Exploits) -> Self {
        let mut earnings = Self::default();
        earnings.feats.extend(feats.into_iter().map(String::from));
        earnings.counts.extend(slain.into_iter().map(|(kind, count)| (kind.into(), count)));
        earnings
    }
}
