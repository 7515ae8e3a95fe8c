//! Taking an upgrade.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use super::body::Gait;
use super::{Book, Card, Health, Hurtbox, Loadout, Outbox, Pad, Phase, Waves, Weapon, Wielding};
use crate::Event;
use crate::rulebook::{Key, MAX_SPEED, Perk, UpgradeRule, WeaponRule};

/// However many upgrades add to it. The steps of a sweep grow with the blade.
const MAX_BLADE: f32 = 1000.0;

/// The parts of a hero that an upgrade can change.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Gear {
    pub(super) loadout: &'static mut Loadout,
    pub(super) health: &'static mut Health,
    weapon: &'static mut Weapon,
    wielding: Option<&'static mut Wielding>,
    gait: &'static mut Gait,
    hurtbox: &'static mut Hurtbox,
}

impl GearItem<'_, '_> {
    pub(super) fn arms(&self) -> Option<Key<WeaponRule>> {
        self.wielding.as_ref().map(|wielding| wielding.weapon)
    }

    pub(super) fn can_take(&self, key: Key<UpgradeRule>, book: &Book) -> bool {
        self.loadout.can_take(key, self.arms(), book)
    }

    pub(super) fn take(&mut self, card: Card, book: &Book, events: &mut Outbox) {
        let key = match card {
            Card::Upgrade(key) => key,
            Card::Weapon(key) => {
                let WeaponRule { damage, blade, .. } = book.weapons[key];
                (self.weapon.damage, self.weapon.blade) = (damage, blade);
                if let Some(wielding) = &mut self.wielding {
                    **wielding = Wielding::new(key);
                }
                return events.0.push(Event::Upgrade { id: book.weapons.name(key).clone() });
            }
        };
        let loadout = &mut *self.loadout;
        loadout.add(key, book);
        events.0.push(Event::Upgrade { id: book.upgrades.name(key).clone() });
        self.weapon.blade = (self.weapon.blade + loadout.spend(Perk::Reach)).min(MAX_BLADE);
        self.gait.speed = (self.gait.speed * (1.0 + loadout.spend(Perk::Speed))).min(MAX_SPEED);
        self.hurtbox.lengthen_safety(loadout.spend(Perk::Safe) as u16);
        self.health.full += loadout.spend(Perk::MaxHealth) as u32;
        events.healed(self.health.heal(loadout.spend(Perk::Heal) as u32));
    }
}

/// Heroes choose at the same time. One who keeps the others waiting is given the first card.
pub(super) fn choose(
    mut heroes: Query<(Gear, &mut Pad)>,
    book: Res<Book>,
    mut waves: ResMut<Waves>,
    mut events: ResMut<Outbox>,
) {
    let is_choosing = waves.phase == Phase::Choosing;
    let is_late = is_choosing && waves.pause == 1;
    let mut is_waiting = false;
    for (mut gear, mut pad) in &mut heroes {
        let pressed = pad.choice.take().filter(|&choice| choice < gear.loadout.offered.len());
        let choice = pressed.or(is_late.then_some(0));
        if let Some(&card) = choice.and_then(|choice| gear.loadout.offered.get(choice)) {
            gear.loadout.offered.clear();
            gear.take(card, &book, &mut events);
        }
        is_waiting |= !gear.loadout.offered.is_empty();
    }
    if is_waiting {
        waves.pause = waves.pause.saturating_sub(1);
    } else if is_choosing {
        waves.end_choice();
        heroes.iter_mut().for_each(|(_, mut pad)| pad.forget_presses());
    }
}
