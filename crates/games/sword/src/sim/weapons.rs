//! A hero's weapon, and the attack that is charged by holding the button.

use bevy_ecs::prelude::*;

use super::body::Intent;
use super::{Activity, Animator, Book, Card, Fallen, Id, Loadout, Pad, Waves};
use crate::SwordAction;
use crate::rulebook::{Cancel, Key, Perk, Rulebook, WeaponRule};

/// The share of its speed that a hero keeps while charging.
const CHARGING_PACE: f32 = 0.65;

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Wielding {
    pub(crate) weapon: Key<WeaponRule>,
    /// Ticks that attack has been held, since the blow that its press began.
    pub(super) charge: u16,
    /// Whether the latest attack was the held one.
    pub(super) is_unleashed: bool,
}

/// What a hero's weapon did, as against a blast or a fire that came of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    pub(super) hero: Id,
    pub(super) is_held: bool,
    /// The length of the blade as it struck, from the hero's centre.
    pub(super) reach: f32,
}

impl Wielding {
    pub(super) fn new(weapon: Key<WeaponRule>) -> Self {
        Self { weapon, charge: 0, is_unleashed: false }
    }

    /// From 0 to 1, at which letting go plays the held attack.
    pub(crate) fn readiness(&self, book: &Rulebook, loadout: &Loadout) -> f32 {
        let haste = loadout.perk(Perk::QuickCharge) as u16;
        let needed = book.weapons[self.weapon].charge.saturating_sub(haste).max(1);
        (f32::from(self.charge) / f32::from(needed)).min(1.0)
    }
}

/// A dash keeps the charge, and a wound loses it.
pub(super) fn charge(
    mut heroes: Query<(&mut Wielding, &mut Intent, &Pad, &Animator, &Loadout, Has<Fallen>)>,
    book: Res<Book>,
) {
    for (mut wielding, mut intent, pad, animator, loadout, has_fallen) in &mut heroes {
        let is_free = intent.play.is_none() && animator.cancel(&book) == Some(Cancel::Any);
        if animator.activity == Activity::Hurt || has_fallen {
            wielding.charge = 0;
        } else if is_free && pad.is_attack_held {
            wielding.charge = wielding.charge.saturating_add(1);
            intent.walk = intent.walk * CHARGING_PACE;
        } else if is_free {
            if wielding.readiness(&book, loadout) == 1.0 {
                let own = || book.clips.key(&book.weapons[wielding.weapon].held);
                intent.play = Some((loadout.held.unwrap_or_else(own), Activity::Attack));
                wielding.is_unleashed = true;
            }
            wielding.charge = 0;
        }
    }
}

/// The setup arms the first hero. Each of the others begins by choosing among the rest.
pub(super) fn offer(
    mut heroes: Query<(&Id, &mut Loadout)>,
    book: Res<Book>,
    mut waves: ResMut<Waves>,
) {
    let Some(first) = book.weapon else { return };
    let others: Vec<_> = book.weapons.keys().filter(|&key| key != first).collect();
    if others.is_empty() || !book.is_together() {
        return;
    }
    for (&Id(seat), mut loadout) in heroes.iter_mut().filter(|(id, _)| id.0 > 0) {
        loadout.offered = others.iter().copied().map(Card::Weapon).collect();
        // Each sees another first, so that taking the first card makes a mixed party.
        loadout.offered.rotate_left((seat as usize - 1) % others.len());
        loadout.offered.truncate(SwordAction::CHOICES.len());
    }
    waves.begin_choice(&book);
}
