//! The checked rules of a run.

use std::ops::Deref;

use bevy_ecs::prelude::*;
use pentacade_core::InputError;

use crate::ground::Ground;
use crate::rulebook::{Handicap, Key, QuestRules, Rulebook, WeaponRule};
use crate::{Name, Rules, Vector};

/// From this revision of the rules on, no blow passes through a pillar.
const SHELTER_FROM: u16 = 2;
/// From this one on, what a tick can cost is capped: see `MAX_BLASTS` and `MAX_SWEEP`.
const CAPS_FROM: u16 = 2;

/// The rules file, and what the setup chose from it.
#[derive(Resource)]
pub(crate) struct Book {
    file: Rulebook,
    /// The difficulty's, the vows' and the party's together.
    pub(super) handicap: Handicap,
    pub(super) heroes: u8,
    pub(crate) people: u8,
    pub(super) weapon: Option<Key<WeaponRule>>,
    pub(crate) vows_taken: Vec<Name>,
    pub(crate) endless_mode: bool,
    pub(crate) revision: u16,
}

impl Book {
    pub(super) fn new(rules: &Rules, revision: u16) -> Result<Self, InputError> {
        let mut file = rules.checked_book()?;
        if rules.heroes > 1 {
            // One hero's blows should not hold up another's.
            (file.timing.hit_stop, file.timing.heavy_hit_stop) = (0, 0);
        }
        let vows = rules.vows.iter().map(|name| file.vows[file.vows.key(name)].changes);
        let handicap =
            file.difficulty.at(rules.difficulty).and(file.together.handicap(rules.heroes));
        Ok(Self {
            handicap: vows.fold(handicap, Handicap::and),
            heroes: rules.heroes,
            people: rules.heroes - rules.companions,
            weapon: rules.weapon.as_ref().map(|name| file.weapons.key(name)),
            vows_taken: rules.vows.clone(),
            endless_mode: rules.endless,
            revision,
            file,
        })
    }

    /// For the systems that are scheduled only in a quest.
    pub(crate) fn quest(&self) -> &QuestRules {
        self.quest.as_ref().expect("only a quest asks")
    }

    pub(crate) fn is_together(&self) -> bool {
        self.heroes > 1
    }

    /// Whether a pillar or wall keeps a blow struck at `from` off what is at `to`.
    pub(super) fn shelters(&self, ground: &Ground, from: Vector, to: Vector) -> bool {
        self.revision >= SHELTER_FROM && ground.is_between(from, to)
    }

    pub(super) fn has_caps(&self) -> bool {
        self.revision >= CAPS_FROM
    }
}

impl Deref for Book {
    type Target = Rulebook;

    fn deref(&self) -> &Rulebook {
        &self.file
    }
}
