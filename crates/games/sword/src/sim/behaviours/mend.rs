//! Heals the most wounded of its friends, for as long as it is left alone.

use bevy_ecs::prelude::*;
use pentacade_core::Hasher;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::rulebook::{Checked, Place, Rulebook};
use crate::sim::{Activity, Animator, Effort, Health, Id, Kind, Position, by_id};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mend {
    within: f32,
    amount: u32,
    every: u16,
    #[serde(skip)]
    ticks: u16,
    /// Whom it is healing.
    #[serde(skip)]
    pub(crate) patient: Option<Id>,
}

impl Behaviour for Mend {
    fn check(&self, at: &Place, _: &Rulebook) -> Checked {
        at.range("within", self.within, 0.0..=2000.0)?;
        at.range("every", self.every, 1..=3600)
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.u16(self.ticks);
    }
}

/// Healers never heal one another, or two could outlast any hero.
pub(super) fn heal(
    mut healers: Query<(&Id, (&mut Mend, &Position, &Animator))>,
    mut friends: Query<(&Id, &mut Health, &Position), (With<Kind>, Without<Mend>)>,
    mut effort: ResMut<Effort>,
) {
    for (_, (mut mend, position, animator)) in by_id(&mut healers) {
        if animator.activity != Activity::Idle {
            (mend.ticks, mend.patient) = (0, None);
            continue;
        }
        mend.ticks = (mend.ticks + 1) % mend.every;
        if mend.ticks > 0 {
            continue;
        }
        let near = friends.iter_mut().take_while(|_| effort.spend(Effort::PAIR));
        let wounded = near.filter(|(_, health, at)| {
            health.left < health.full && at.0.distance(position.0) <= mend.within
        });
        let worst = wounded.max_by_key(|(id, health, _)| (health.full - health.left, **id));
        mend.patient = worst.map(|(&id, mut health, _)| {
            health.heal(mend.amount);
            id
        });
    }
}
