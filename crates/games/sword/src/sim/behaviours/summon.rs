//! Calls up other enemies now and then.

use bevy_ecs::prelude::*;
use pentacade_core::{Hasher, InputError};
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::Name;
use crate::rulebook::{Checked, Place, Rulebook};
use crate::sim::party::Party;
use crate::sim::spawn::choose_place;
use crate::sim::spawner::Spawner;
use crate::sim::{Book, Id, Kind, Mark, by_id};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Summon {
    enemy: Name,
    count: u8,
    every: u16,
    /// It calls none while this many enemies of any kind are about.
    most: u8,
    #[serde(skip)]
    ticks: u16,
}

impl Behaviour for Summon {
    fn check(&self, at: &Place, book: &Rulebook) -> Checked {
        at.range("every", self.every, 30..=3600)?;
        let called = at.key("enemy").minion(book, &self.enemy)?;
        match called.behaviours.summon {
            Some(_) => {
                Err(InputError::at_key(at.key("enemy"), "summons too, so its wave might never end"))
            }
            None => Ok(()),
        }
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.u16(self.ticks);
    }
}

pub(super) fn call(
    mut summoners: Query<(&Id, &mut Summon)>,
    present: Query<(), Or<(With<Kind>, With<Mark>)>>,
    party: Party,
    book: Res<Book>,
    mut spawner: Spawner,
) {
    let mut present = present.count();
    for (_, mut summon) in by_id(&mut summoners) {
        summon.ticks = (summon.ticks + 1) % summon.every;
        if summon.ticks > 0 {
            continue;
        }
        let room = usize::from(summon.most).saturating_sub(present);
        for _ in 0..room.min(summon.count.into()) {
            let (kind, rng) = (book.enemies.key(&summon.enemy), &mut spawner.spawns.rng);
            let at =
                choose_place(&spawner.ground, book.enemies[kind].radius, &party.standing(), rng);
            spawner.mark(kind, at);
            present += 1;
        }
    }
}
