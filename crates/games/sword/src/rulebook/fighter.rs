//! The hero and the kinds of enemy.

use std::collections::BTreeMap;

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use super::check::{Checked, Place};
use super::clip::Hitbox;
use super::{Frame, Guise, MAX_SPEED, MIN_RADIUS, Name, Rulebook, is_default};
use crate::sim::Behaviours;

pub(super) const MAX_HEALTH: u32 = 1_000_000;
const MAX_RANGE: f32 = 100_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Fighter {
    pub(crate) look: Guise,
    pub(crate) radius: f32,
    pub(crate) health: u32,
    pub(crate) damage: u32,
    pub(crate) speed: f32,
    pub(crate) turn: Option<f32>,
    pub(crate) blade: f32,
    pub(crate) shield: Option<f32>,
    pub(crate) knockback: Recoil,
    pub(crate) safe: u16,
    pub(crate) idle: Name,
    pub(crate) hurt: Name,
    pub(crate) stunned: Option<Name>,
    pub(crate) walk: Walk,
    pub(crate) attacks: Vec<Attack>,
    pub(crate) rest: u16,
    pub(crate) splits: BTreeMap<Name, u32>,
    pub(crate) score: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) coins: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) behaviours: Behaviours,
}

impl Default for Fighter {
    fn default() -> Self {
        Self {
            look: Guise::Circle,
            radius: 20.0,
            health: 10,
            damage: 1,
            speed: 0.0,
            turn: None,
            blade: 0.0,
            shield: None,
            knockback: Recoil::default(),
            safe: 0,
            idle: Name::known("idle"),
            hurt: Name::known("hurt"),
            stunned: None,
            walk: Walk::Chase,
            attacks: Vec::new(),
            rest: 60,
            splits: BTreeMap::new(),
            score: 0,
            coins: 0,
            behaviours: Behaviours::default(),
        }
    }
}

/// How a body flies when it is hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Recoil {
    pub(crate) speed: f32,
    pub(crate) ticks: u8,
    pub(crate) keep: f32,
}

impl Default for Recoil {
    fn default() -> Self {
        Self { speed: 0.0, ticks: 0, keep: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Walk {
    Chase,
    KeepAway { near: f32, far: f32 },
    Creep { share: f32, within: f32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    pub(crate) clip: Name,
    pub(crate) within: f32,
}

/// What the hero's buttons play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Moves {
    pub(crate) combo: Vec<Name>,
    pub(crate) combo_grace: u16,
    pub(crate) dash: Option<Name>,
    pub(crate) dash_rest: u16,
}

impl Fighter {
    pub(super) fn check(&self, at: &Place, book: &Rulebook) -> Checked {
        // With bodies this small, some corner always has room for a spawn clear of the hero.
        let widest = (book.floor.width.min(book.floor.height) / 6.0).min(500.0);
        at.range("radius", self.radius, MIN_RADIUS..=widest)?;
        at.range("health", self.health, 1..=MAX_HEALTH)?;
        at.range("damage", self.damage, 1..=MAX_HEALTH)?;
        at.range("speed", self.speed, 0.0..=MAX_SPEED)?;
        at.range("turn", self.turn.unwrap_or(180.0), 0.0..=180.0)?;
        at.range("blade", self.blade, 0.0..=500.0)?;
        at.range("shield", self.shield.unwrap_or(0.0), 0.0..=270.0)?;
        at.range("knockback.speed", self.knockback.speed, 0.0..=MAX_SPEED)?;
        at.range("knockback.keep", self.knockback.keep, 0.0..=1.0)?;
        match self.walk {
            Walk::Chase => {}
            Walk::KeepAway { near, far } => {
                at.range("walk.keep-away.near", near, 0.0..=MAX_RANGE)?;
                at.range("walk.keep-away.far", far, near..=MAX_RANGE)?;
            }
            Walk::Creep { share, within } => {
                at.range("walk.creep.share", share, 0.0..=1.0)?;
                at.range("walk.creep.within", within, 0.0..=MAX_RANGE)?;
            }
        }
        at.key("attacks").at_most(self.attacks.len(), 16, "attacks")?;
        for (index, attack) in self.attacks.iter().enumerate() {
            let at = at.key("attacks").item(index);
            at.range("within", attack.within, 0.0..=MAX_RANGE)?;
            at.key("clip").clip(book, &attack.clip)?;
        }
        for name in self.splits.keys() {
            at.key("splits").key(name).minion(book, name)?;
        }
        if let Some(stunned) = &self.stunned {
            at.key("stunned").clip(book, stunned)?;
        }
        at.key("hurt").clip(book, &self.hurt)?;
        self.behaviours.check(&at.key("behaviours"), book)?;
        let idle = at.key("idle").clip(book, &self.idle)?;
        let is_buried = idle.frames.iter().all(|frame| frame.buried);
        if !(idle.is_ever_open() || is_buried && self.surfaces(book)) {
            return Err(InputError::at_key(at.key("idle"), "always dodges, so can never be hit"));
        }
        Ok(())
    }

    /// Whether it lays itself open to attack a hero that it has walked up to.
    fn surfaces(&self, book: &Rulebook) -> bool {
        self.attacks.iter().any(|attack| {
            attack.within >= self.radius + book.hero.radius
                && book.clips[book.clips.key(&attack.clip)].is_ever_open()
        })
    }
}

impl Moves {
    pub(super) fn check(&self, at: &Place, book: &Rulebook) -> Checked {
        check_combo(&at.key("combo"), &self.combo, (&Place::top("hero"), book.hero.blade), book)?;
        self.dash.iter().try_for_each(|dash| at.key("dash").clip(book, dash).map(drop))
    }
}

/// `blade` is the length that the table at `owner` gives.
pub(super) fn check_combo(
    at: &Place,
    combo: &[Name],
    (owner, blade): (&Place, f32),
    book: &Rulebook,
) -> Checked {
    at.at_most(combo.len(), 16, "blows")?;
    let mut strikes = false;
    for (index, name) in combo.iter().enumerate() {
        let frames = &at.item(index).clip(book, name)?.frames;
        if blade == 0.0 && frames.iter().any(|frame| frame.hit == Some(Hitbox::Blade)) {
            let cause = "must be given, as the combo cuts with it";
            return Err(InputError::at_key(owner.key("blade"), cause));
        }
        strikes |= frames.iter().any(Frame::strikes);
    }
    if !strikes {
        return Err(InputError::at_key(at, "no frame hits or shoots, so no wave can end"));
    }
    Ok(())
}
