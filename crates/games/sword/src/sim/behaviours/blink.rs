//! Vanishes from a hero who comes close, and must then rest before it can again.

use bevy_ecs::prelude::*;
use pentacade_core::Hasher;
use serde::{Deserialize, Serialize};

use super::Behaviour;
use crate::rulebook::{Checked, Place, Rulebook};
use crate::sim::party::Party;
use crate::sim::spawn::choose_place;
use crate::sim::spawner::Spawns;
use crate::sim::{
    Activity, Animator, Hero, Id, Outbox, Position, Previous, Radius, Terrain, by_id,
};
use crate::{Event, Vector};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Blink {
    within: f32,
    rest: u16,
    #[serde(skip)]
    resting: u16,
}

impl Behaviour for Blink {
    fn check(&self, at: &Place, _: &Rulebook) -> Checked {
        at.range("within", self.within, 0.0..=2000.0)?;
        at.range("rest", self.rest, 30..=3600)
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.u16(self.resting);
    }
}

pub(super) fn vanish(
    mut blinkers: Query<
        (&Id, (&mut Blink, &mut Position, &mut Previous, &Radius, &Animator)),
        Without<Hero>,
    >,
    party: Party,
    ground: Res<Terrain>,
    mut spawns: ResMut<Spawns>,
    mut events: ResMut<Outbox>,
) {
    let heroes = party.standing();
    for (body, (mut blink, mut position, mut previous, radius, animator)) in by_id(&mut blinkers) {
        blink.resting = blink.resting.saturating_sub(1);
        let is_able = blink.resting == 0 && animator.activity == Activity::Idle;
        if is_able && heroes.distance(position.0) < blink.within {
            let (from, to) =
                (position.0, choose_place(&ground, radius.0, &heroes, &mut spawns.rng));
            (position.0, previous.0, blink.resting) = (to, to, blink.rest);
            let direction = (to - from).direction().unwrap_or(Vector::RIGHT);
            events.0.extend([Event::Dash { at: from, direction }, Event::Spawn { body, at: to }]);
        }
    }
}
