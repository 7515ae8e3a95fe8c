//! Burning and chill: components that an enemy has only while it suffers them.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::body::Intent;
use super::brain::Attacker;
use super::damage::{Cause, Hit, Hits};
use super::figure::Figure;
use super::{Book, Id, Loadout, Team};
use crate::Vector;
use crate::rulebook::Perk;

const BURN_INTERVAL: u16 = 30;

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Burning {
    pub(super) ticks: u16,
}

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Chilled {
    pub(super) ticks: u16,
}

pub(super) fn afflict(
    hits: Res<Hits>,
    heroes: Query<(&Id, &Loadout)>,
    book: Res<Book>,
    mut commands: Commands,
) {
    for hit in hits.list.iter().filter(|hit| hit.target_team == Team::Enemy) {
        let carries = |by_cut, by_blast| {
            heroes.iter().any(|(&id, loadout)| {
                hit.is_cut_by(id) && loadout.has(by_cut)
                    || hit.cause == Cause::Blast && loadout.has(by_blast)
            })
        };
        if carries(Perk::Burn, Perk::BlastBurn) {
            // A fire that is already lit is left alone, or quick cuts would keep putting it off.
            commands.entity(hit.target).insert_if_new(Burning { ticks: book.perks.burn_ticks });
        }
        if carries(Perk::Chill, Perk::BlastChill) {
            commands.entity(hit.target).insert(Chilled { ticks: book.perks.chill_ticks });
        }
    }
}

pub(super) fn burn(
    mut bodies: Query<(&mut Burning, Figure)>,
    party: Query<&Loadout>,
    mut hits: ResMut<Hits>,
    mut commands: Commands,
) {
    for (mut burning, body) in &mut bodies {
        burning.ticks -= 1;
        if burning.ticks.is_multiple_of(BURN_INTERVAL) {
            let damage = Loadout::best(party, Perk::Burn);
            hits.list.push(Hit::new(*body.id, &body, Cause::Burn, Vector::ZERO, damage));
        }
        if burning.ticks == 0 {
            commands.entity(body.entity).remove::<Burning>();
        }
    }
}

pub(super) fn chill(
    mut bodies: Query<(Entity, &mut Chilled, &mut Intent, Option<&mut Attacker>)>,
    mut commands: Commands,
) {
    for (entity, mut chilled, mut intent, attacker) in &mut bodies {
        chilled.ticks -= 1;
        intent.walk = intent.walk * 0.5;
        // Every other tick of rest is given back.
        if let Some(mut attacker) = attacker
            && attacker.rest > 0
            && intent.play.is_none()
        {
            attacker.rest = attacker.rest.saturating_add(chilled.ticks % 2);
        }
        if chilled.ticks == 0 {
            commands.entity(entity).remove::<Chilled>();
        }
    }
}
