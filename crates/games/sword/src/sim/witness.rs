//! What reached the first hero, for the coach. It decides nothing, so it is in no snapshot or hash.

use bevy_ecs::prelude::*;

use super::damage::{Cause, Hits};
use super::{Book, Id};
use crate::{Name, Vector};

const FIRST_HERO: Id = Id(0);

/// What came at the hero in the last tick that moved.
#[derive(Resource, Default)]
pub(crate) struct Witness {
    /// The hit that lands, or that a ward stops.
    pub(crate) blow: Option<Blow>,
    /// Whether one passed through a dash.
    pub(crate) dodged: bool,
}

#[derive(Clone)]
pub(crate) struct Blow {
    /// The enemy or arrow that touched.
    pub(crate) source: Id,
    /// The kind of enemy behind it.
    pub(crate) enemy: Option<Name>,
    pub(crate) cause: Cause,
    /// The unit vector that it travelled along.
    pub(crate) direction: Vector,
}

pub(super) fn note(hits: Res<Hits>, book: Res<Book>, mut witness: ResMut<Witness>) {
    let blow = hits.list.iter().find(|hit| hit.target_id == FIRST_HERO).map(|hit| {
        let enemy = hit.culprit.map(|kind| book.enemies.name(kind).clone());
        Blow { source: hit.source, enemy, cause: hit.cause, direction: hit.direction }
    });
    *witness = Witness { blow, dodged: hits.dodgers.contains(&FIRST_HERO) };
}
