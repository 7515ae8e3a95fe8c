//! What a hero uses by standing at it, which every kind of controller can do.

use bevy_ecs::prelude::*;

use super::dealing::Favour;
use super::{Journey, coins};
use crate::rulebook::{Key, UpgradeRule};
use crate::sim::spawner::Spawner;
use crate::sim::upgrades::{Gear, GearItem};
use crate::sim::{Book, Card, Id, Outbox, Phase, Position, Waves, by_id};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Service {
    /// Which of the next stop's doors.
    Door(u8),
    Chest,
    Fountain,
    Ware {
        upgrade: Key<UpgradeRule>,
        price: u32,
    },
    Heart {
        price: u32,
    },
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Station {
    pub(crate) service: Service,
    /// Ticks that a hero has stood at it.
    pub(crate) stood: u16,
    pub(crate) is_spent: bool,
}

impl Station {
    pub(super) fn new(service: Service) -> Self {
        Self { service, stood: 0, is_spent: false }
    }
}

impl Service {
    /// How near to it a hero's centre must be.
    pub(crate) fn reach(self) -> f32 {
        match self {
            Self::Chest | Self::Fountain => 70.0,
            Self::Door(_) => 50.0,
            Self::Ware { .. } | Self::Heart { .. } => 40.0,
        }
    }

    /// What cannot be undone takes longer than walking past it does.
    pub(crate) fn ticks(self, book: &Book) -> u16 {
        match self {
            Self::Chest | Self::Fountain => 10,
            Self::Door(_) if book.is_together() => 70,
            Self::Door(_) => 30,
            Self::Ware { .. } | Self::Heart { .. } => 50,
        }
    }

    fn serves(self, hero: &GearItem, journey: &Journey, waves: &Waves, book: &Book) -> bool {
        let is_hurt = hero.health.left < hero.health.full;
        hero.health.left > 0
            && match self {
                // Nobody is taken away as a fight ends, before its reward has come.
                Self::Door(_) => journey.owed.is_none() && waves.pause == 0,
                Self::Chest | Self::Fountain => true,
                Self::Ware { upgrade, price } => {
                    price <= journey.coins() && hero.can_take(upgrade, book)
                }
                Self::Heart { price } => price <= journey.coins() && is_hurt,
            }
    }
}

pub(in crate::sim) fn work(
    mut stations: Query<(&Id, (&mut Station, &Position))>,
    mut heroes: Query<(&Id, (Gear, &Position))>,
    book: Res<Book>,
    (mut journey, mut waves): (ResMut<Journey>, ResMut<Waves>),
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    if waves.phase != Phase::Cleared {
        return;
    }
    let (mut heroes, quest) = (by_id(&mut heroes), book.quest());
    let unspent = stations.iter_mut().filter(|(_, (station, _))| !station.is_spent);
    for (_, (mut station, &Position(at))) in by_id(unspent) {
        let service = station.service;
        let user = heroes.iter().position(|(_, (hero, position))| {
            position.0.distance(at) <= service.reach()
                && service.serves(hero, &journey, &waves, &book)
        });
        station.stood = if user.is_some() { station.stood + 1 } else { 0 };
        let Some(user) = user.filter(|_| station.stood >= service.ticks(&book)) else { continue };
        (station.is_spent, station.stood) = (true, 0);
        let (_, (hero, _)) = &mut heroes[user];
        match service {
            Service::Door(door) => return journey.door = Some(door),
            Service::Chest => {
                coins::scatter(&mut spawner, at, quest.chest.coins);
                (journey.owed, waves.pause) = (Some(Favour::Rare), book.timing.wave_pause);
            }
            Service::Fountain => {
                for (_, (hero, _)) in &mut heroes {
                    events.healed(hero.health.heal(quest.fountain));
                }
            }
            Service::Ware { upgrade, price } => {
                journey.purse -= price * 100;
                hero.take(Card::Upgrade(upgrade), &book, &mut events);
            }
            Service::Heart { price } => {
                journey.purse -= price * 100;
                events.healed(hero.health.heal(quest.heart.heal));
            }
        }
    }
}
