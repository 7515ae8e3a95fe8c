//! What a run has done, for feats and the bestiary. It decides nothing, and so is not hashed.

use bevy_ecs::prelude::*;

use super::Journey;
use crate::rulebook::{FeatRule, Fighter, Key};
use crate::sim::damage::Hits;
use crate::sim::{Book, Cause, Health, Kind, Tally, Team};

#[derive(Resource, Clone, Default)]
pub(crate) struct Deeds {
    /// By the number of each kind's key.
    slain: Vec<u32>,
    unhurt_rooms: u32,
    was_hurt: bool,
    hazard_kills: u32,
    most_coins: u32,
    best_combo: u32,
}

impl Deeds {
    pub(crate) fn slain(&self, kind: Key<Fighter>) -> u32 {
        self.slain.get(usize::from(kind.number())).copied().unwrap_or(0)
    }

    pub(crate) fn earn(&self, FeatRule { needs, .. }: &FeatRule, book: &Book) -> bool {
        needs.slain.iter().all(|(name, &count)| self.slain(book.enemies.key(name)) >= count)
            && self.unhurt_rooms >= needs.unhurt_rooms
            && self.hazard_kills >= needs.hazard_kills
            && self.most_coins >= needs.coins
            && self.best_combo >= needs.combo
            && book.vows_taken.len() as u32 >= needs.vows
            && needs.weapon.iter().all(|name| book.weapon == Some(book.weapons.key(name)))
    }

    pub(super) fn end_fight(&mut self) {
        self.unhurt_rooms += u32::from(!std::mem::take(&mut self.was_hurt));
    }
}

pub(in crate::sim) fn note(
    enemies: Query<(Entity, &Health, &Kind)>,
    (hits, tally, journey): (Res<Hits>, Res<Tally>, Res<Journey>),
    mut deeds: ResMut<Deeds>,
) {
    deeds.was_hurt |= hits.list.iter().any(|hit| hit.target_team == Team::Hero);
    deeds.most_coins = deeds.most_coins.max(journey.coins());
    deeds.best_combo = deeds.best_combo.max(tally.combo);
    for (enemy, _, kind) in enemies.iter().filter(|(_, health, _)| health.left == 0) {
        let place = usize::from(kind.0.number());
        let kinds = deeds.slain.len().max(place + 1);
        deeds.slain.resize(kinds, 0);
        deeds.slain[place] += 1;
        let cause = hits.list.iter().rfind(|hit| hit.target == enemy).map(|hit| hit.cause);
        deeds.hazard_kills += u32::from(matches!(
            cause,
            Some(Cause::Barrel | Cause::Vent | Cause::Spikes | Cause::Pit)
        ));
    }
}
