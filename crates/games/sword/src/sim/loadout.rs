//! What a hero has gained, and what it may be offered.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use pentacade_core::{Player, Rng, Seed};

use crate::SwordAction;
use crate::rulebook::{Clip, Key, Perk, Rulebook, UpgradeRule, WeaponRule};

/// Something on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Card {
    Upgrade(Key<UpgradeRule>),
    Weapon(Key<WeaponRule>),
}

#[derive(Component, Clone, Debug)]
pub(crate) struct Loadout {
    pub(crate) offered: Vec<Card>,
    /// In the order that they were taken.
    pub(crate) owned: Vec<Key<UpgradeRule>>,
    perks: BTreeMap<Perk, f32>,
    /// The clips that take the place of the usual ones.
    pub(super) finisher: Option<Key<Clip>>,
    pub(super) held: Option<Key<Clip>>,
    pub(super) dash: Option<Key<Clip>>,
    /// Hits that will still be ignored in this wave.
    pub(crate) wards: u32,
    pub(crate) riposte_ready: bool,
    /// These two are kept only once [`Perk::AfterDash`] and [`Perk::EveryFourth`] need them.
    pub(super) has_dashed: bool,
    pub(super) cuts: u8,
    /// The last wave after which an offer was made.
    offered_after: u32,
    pub(super) rng: Rng,
}

impl Loadout {
    pub(super) fn new(seed: Seed, player: Player) -> Self {
        Self {
            offered: Vec::new(),
            owned: Vec::new(),
            perks: BTreeMap::new(),
            finisher: None,
            held: None,
            dash: None,
            wards: 0,
            riposte_ready: false,
            has_dashed: false,
            cuts: 0,
            offered_after: 0,
            rng: Rng::new(seed, "upgrades", player),
        }
    }

    pub(super) fn perk(&self, perk: Perk) -> f32 {
        self.perks.get(&perk).copied().unwrap_or(0.0)
    }

    pub(super) fn has(&self, perk: Perk) -> bool {
        self.perk(perk) > 0.0
    }

    /// A perk that acts on no hero in particular serves the whole party, at the best amount in it.
    pub(super) fn best<'a>(party: impl IntoIterator<Item = &'a Self>, perk: Perk) -> f32 {
        party.into_iter().map(|loadout| loadout.perk(perk)).fold(0.0, f32::max)
    }

    /// Uses up a perk that works only once.
    pub(super) fn spend(&mut self, perk: Perk) -> f32 {
        self.perks.remove(&perk).unwrap_or(0.0)
    }

    pub(super) fn renew_wards(&mut self) {
        self.wards = self.perk(Perk::Ward) as u32;
    }

    pub(super) fn add(&mut self, key: Key<UpgradeRule>, book: &Rulebook) {
        let upgrade = &book.upgrades[key];
        self.owned.push(key);
        for (&perk, amount) in &upgrade.gives {
            *self.perks.entry(perk).or_default() += amount;
        }
        let clip = |name: &Option<_>| name.as_ref().map(|name| book.clips.key(name));
        self.finisher = clip(&upgrade.finisher).or(self.finisher);
        self.held = clip(&upgrade.held).or(self.held);
        self.dash = clip(&upgrade.dash).or(self.dash);
    }

    /// Whether an upgrade suits a hero with this weapon, is not used up, and has what it needs.
    pub(super) fn can_take(
        &self,
        key: Key<UpgradeRule>,
        weapon: Option<Key<WeaponRule>>,
        book: &Rulebook,
    ) -> bool {
        let UpgradeRule { most, weapons, needs, .. } = &book.upgrades[key];
        let taken = self.owned.iter().filter(|&&owned| owned == key).count();
        taken < usize::from(most.unwrap_or(1))
            && (weapons.is_empty()
                || weapon.is_some_and(|it| weapons.contains(book.weapons.name(it))))
            && needs.iter().all(|name| self.owned.contains(&book.upgrades.key(name)))
    }

    /// Makes the one offer that follows an arena's `wave`, and says whether it has any cards.
    pub(super) fn offer(
        &mut self,
        book: &Rulebook,
        weapon: Option<Key<WeaponRule>>,
        wave: u32,
    ) -> bool {
        if std::mem::replace(&mut self.offered_after, wave) == wave {
            return false;
        }
        let left = book.upgrades.keys().filter(|&key| self.can_take(key, weapon, book));
        self.offered = left.map(Card::Upgrade).collect();
        self.rng.shuffle(&mut self.offered);
        self.offered.truncate(SwordAction::CHOICES.len());
        !self.offered.is_empty()
    }
}
