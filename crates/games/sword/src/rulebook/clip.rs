//! Clips: what a fighter does, frame by frame.

use pentacade_core::InputError;
use serde::{Deserialize, Serialize};

use super::check::{Checked, Place};
use super::{Explosion, MAX_SPEED, Shot, is_default};

const MAX_FRAMES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Clip {
    pub(crate) frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Frame {
    pub(crate) ticks: u16,
    pub(crate) angle: f32,
    pub(crate) turn: f32,
    pub(crate) scale: f32,
    pub(crate) forward: f32,
    pub(crate) steer: f32,
    pub(crate) hit: Option<Hitbox>,
    pub(crate) power: f32,
    pub(crate) shoot: Option<Volley>,
    pub(crate) cancel: Option<Cancel>,
    pub(crate) warn: bool,
    pub(crate) aim: bool,
    pub(crate) armour: bool,
    pub(crate) dodge: bool,
    pub(crate) crash: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) reach: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ahead: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) push: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) stun: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) leap: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) buried: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) lob: Option<Lob>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            ticks: 1,
            angle: 0.0,
            turn: 0.0,
            scale: 1.0,
            forward: 0.0,
            steer: 0.0,
            hit: None,
            power: 1.0,
            shoot: None,
            cancel: None,
            warn: false,
            aim: false,
            armour: false,
            dodge: false,
            crash: false,
            reach: 0.0,
            ahead: 0.0,
            push: 0.0,
            stun: false,
            leap: false,
            buried: false,
            lob: None,
        }
    }
}

/// What hurts during a frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hitbox {
    Blade,
    Body,
    /// A circle of this radius.
    Blast(f32),
}

/// What the hero may cut a frame short with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cancel {
    Dash,
    Any,
}

/// A fan of arrows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Volley {
    pub(crate) count: u8,
    pub(crate) spread: f32,
    pub(crate) speed: f32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) look: Shot,
    /// Degrees a tick that each turns towards the nearest hero.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) homing: f32,
}

impl Default for Volley {
    fn default() -> Self {
        Self { count: 1, spread: 0.0, speed: 6.0, look: Shot::Arrow, homing: 0.0 }
    }
}

impl Volley {
    /// Each arrow's angle from straight ahead.
    pub(crate) fn angles(self) -> impl Iterator<Item = f32> {
        let middle = (f32::from(self.count) - 1.0) / 2.0;
        (0..self.count).map(move |arrow| (f32::from(arrow) - middle) * self.spread)
    }
}

/// Bombs thrown over everything: the first at the nearest hero, and the rest round about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Lob {
    pub(crate) count: u8,
    pub(crate) scatter: f32,
    pub(crate) blast: Explosion,
    pub(crate) look: Shot,
}

impl Default for Lob {
    fn default() -> Self {
        Self { count: 1, scatter: 150.0, blast: Explosion::default(), look: Shot::Bomb }
    }
}

impl Frame {
    pub(crate) fn strikes(&self) -> bool {
        self.hit.is_some() || self.shoot.is_some()
    }

    /// Whether moving its body would make a warning false.
    pub(crate) fn is_committed(&self) -> bool {
        self.warn || self.strikes()
    }

    pub(crate) fn is_heavy(&self) -> bool {
        self.power > 1.0
    }

    pub(crate) fn angle_at(&self, tick: u16) -> f32 {
        self.angle + self.turn * f32::from(tick)
    }

    fn check(&self, at: &Place) -> Checked {
        at.range("ticks", self.ticks, 1..=3600)?;
        at.range("angle", self.angle, -720.0..=720.0)?;
        at.range("turn", self.turn, -360.0..=360.0)?;
        at.range("scale", self.scale, 0.5..=2.0)?;
        at.range("forward", self.forward, -MAX_SPEED..=MAX_SPEED)?;
        at.range("steer", self.steer, 0.0..=4.0)?;
        at.range("power", self.power, 0.01..=100.0)?;
        if let Some(Hitbox::Blast(radius)) = self.hit {
            at.range("hit.blast", radius, 1.0..=2000.0)?;
        }
        if let Some(volley) = self.shoot {
            at.range("shoot.count", volley.count, 1..=64)?;
            at.range("shoot.spread", volley.spread, 0.0..=180.0)?;
            at.range("shoot.speed", volley.speed, 1.0..=MAX_SPEED)?;
            at.range("shoot.homing", volley.homing, 0.0..=10.0)?;
        }
        at.range("reach", self.reach, 0.0..=1000.0)?;
        at.range("ahead", self.ahead, 0.0..=500.0)?;
        at.range("push", self.push, -4.0..=4.0)?;
        if let Some(lob) = self.lob {
            at.range("lob.count", lob.count, 1..=8)?;
            at.range("lob.scatter", lob.scatter, 0.0..=2000.0)?;
            lob.blast.check(&at.key("lob.blast"))?;
        }
        Ok(())
    }
}

impl Clip {
    pub(crate) fn ticks(&self) -> u32 {
        self.frames.iter().map(|frame| u32::from(frame.ticks)).sum()
    }

    pub(super) fn is_ever_open(&self) -> bool {
        self.frames.iter().any(|frame| !frame.dodge)
    }

    pub(super) fn check(&self, at: &Place) -> Checked {
        if self.frames.is_empty() {
            return Err(InputError::at_key(at, "the clip is empty; it needs at least one frame"));
        }
        at.at_most(self.frames.len(), MAX_FRAMES, "frames")?;
        self.frames.iter().enumerate().try_for_each(|(index, frame)| frame.check(&at.item(index)))
    }
}
