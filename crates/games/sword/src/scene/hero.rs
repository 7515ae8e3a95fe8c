//! What is seen of each hero.

use bevy_ecs::prelude::*;

use super::{Body, Upgrade};
use crate::rulebook::Rulebook;
use crate::sim::{self, Fallen, Loadout, Wielding};
use crate::{Cause, Guise, Name};

/// One player's hero.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hero {
    /// It stays in the scene at 0 health. Its id is its seat.
    pub body: Body,
    /// Its weapon's name in the rules file, if it has one.
    pub weapon: Option<Name>,
    /// How far its held attack is charged. At 1, letting go of attack plays it.
    pub charge: f32,
    /// Ticks until it can dash, or `None` if these rules have no dash.
    pub dash_in: Option<u16>,
    /// Hits that it will still ignore in this wave or room.
    pub wards: u32,
    /// Whether its next cut is a riposte.
    pub riposte_ready: bool,
    /// If it has fallen and can be raised, how much of the help it needs it has had, from 0 to 1.
    pub raising: Option<f32>,
    /// How near a friend must stand to raise it.
    pub raise_within: f32,
    /// What it can choose now: up to three.
    pub offered: Vec<Upgrade>,
    /// What it has taken, in order. One taken twice is here twice.
    pub owned: Vec<Upgrade>,
    /// What last hurt it. At 0 health, that is what felled it.
    pub wound: Option<Wound>,
}

/// What hurt a hero.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wound {
    /// What it was dealt with.
    pub cause: Cause,
    /// The kind of enemy that dealt it, unless the room did.
    pub enemy: Option<Name>,
    /// That enemy's art.
    pub guise: Option<Guise>,
}

impl Hero {
    pub(super) fn of(body: Body, entity: &EntityRef, book: &Rulebook) -> Option<Self> {
        let (hero, loadout) = (entity.get::<sim::Hero>()?, entity.get::<Loadout>()?);
        let wielding = entity.get::<Wielding>();
        let helped =
            |fallen: &Fallen| f32::from(fallen.helped) / f32::from(book.together.raise_ticks);
        Some(Self {
            body,
            weapon: wielding.map(|it| book.weapons.name(it.weapon).clone()),
            charge: wielding.map_or(0.0, |it| it.readiness(book, loadout)),
            dash_in: book.moves.dash.as_ref().map(|_| hero.dash_rest),
            wards: loadout.wards,
            riposte_ready: loadout.riposte_ready,
            raising: entity.get().map(helped),
            raise_within: book.together.raise_within,
            offered: loadout.offered.iter().map(|&card| Upgrade::of_card(card, book)).collect(),
            owned: loadout.owned.iter().map(|&key| Upgrade::of(key, book)).collect(),
            wound: hero.wound.map(|(cause, kind)| Wound {
                cause,
                enemy: kind.map(|kind| book.enemies.name(kind).clone()),
                guise: kind.map(|kind| book.enemies[kind].look),
            }),
        })
    }
}
