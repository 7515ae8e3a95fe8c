//! What the player has unlocked, earned and met, and what is still to come.

use pentacade_core::Game;
use pentacade_sword::{Almanac, Beast, Entry, Guise, Name, Sword};

use super::names::{enemy, region, translated};
use crate::{Feat, Front, Words};

/// The built-in quest's lists, as the player has filled them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Journal {
    /// In the order of the menus.
    pub weapons: Vec<Page>,
    /// Likewise.
    pub vows: Vec<Page>,
    /// Each says how it is earned, whether it has been or not.
    pub feats: Vec<Page>,
    /// In the order that a quest meets them.
    pub beasts: Vec<Page>,
}

/// One weapon, vow, feat or kind of enemy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// Its name in the rules file.
    pub id: Name,
    /// Its title, which for an enemy is hidden until one is slain.
    pub name: String,
    /// A line on it or, until it is open, on how to open it.
    pub text: String,
    /// Whether it is unlocked, earned or met.
    pub is_open: bool,
    /// How many of an enemy have been slain.
    pub slain: u32,
    /// An enemy's art.
    pub guise: Option<Guise>,
    /// Whether an enemy is a boss.
    pub is_boss: bool,
}

impl Journal {
    /// The player's.
    pub fn of(front: &Front, words: &Words) -> Self {
        let (almanac, earned) = (Almanac::built_in(), front.earnings(Sword::NAME));
        let has = |feat: &Name| earned.feats.contains(feat.as_str());
        let unlockable = |kind, entry: &Entry| {
            let page = Page::of(kind, entry, words);
            match entry.unlocked_by.as_ref().filter(|feat| !has(feat)) {
                Some(feat) => {
                    let text = Feat::new(Sword::NAME, feat.as_str()).as_lock(words);
                    Page { text, is_open: false, ..page }
                }
                None => page,
            }
        };
        let feat = |it: &Entry| Page { is_open: has(&it.id), ..Page::of("feat", it, words) };
        let slain = |it: &Beast| earned.counts.get(it.id.as_str()).copied().unwrap_or_default();
        Self {
            weapons: almanac.weapons.iter().map(|it| unlockable("weapon", it)).collect(),
            vows: almanac.vows.iter().map(|it| unlockable("vow", it)).collect(),
            feats: almanac.feats.iter().map(feat).collect(),
            beasts: almanac.beasts.iter().map(|it| Page::of_beast(it, slain(it), words)).collect(),
        }
    }

    /// Each list, under the name of its heading's message.
    pub fn chapters(&self) -> [(&'static str, &[Page]); 4] {
        [
            ("sword-journal-weapons", &self.weapons),
            ("sword-journal-vows", &self.vows),
            ("sword-journal-feats", &self.feats),
            ("sword-journal-beasts", &self.beasts),
        ]
    }
}

impl Page {
    fn of(kind: &str, entry: &Entry, words: &Words) -> Self {
        let [name, text] = translated(kind, &entry.name, &entry.description, words);
        Self {
            id: entry.id.clone(),
            name,
            text,
            is_open: true,
            slain: 0,
            guise: None,
            is_boss: false,
        }
    }

    fn of_beast(beast: &Beast, slain: u32, words: &Words) -> Self {
        let (id, is_open) = (beast.id.clone(), slain > 0);
        let (name, text) = if is_open {
            (enemy(&id, words), words.get(&format!("sword-beast-{}-help", id.as_str())))
        } else {
            let home = [("region", region(&beast.region, words).into())];
            (words.get("sword-journal-unmet"), words.with("sword-journal-unmet-help", home))
        };
        Self { id, name, text, is_open, slain, guise: Some(beast.guise), is_boss: beast.is_boss }
    }
}
