//! A player's controls. They are read on every tick, so hit-stop loses nothing.

use bevy_ecs::prelude::*;
use pentacade_core::{Aim, Control, Hasher, Stick};

use crate::{SwordAction, Vector};

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Pad {
    /// Up, down, left and right.
    held: [bool; 4],
    /// Pressed since the hero last moved, so that the shortest tap is still a step.
    tapped: [bool; 4],
    stick: Stick,
    aim: Option<Aim>,
    buffer: u8,
    pub(super) attack: Buffered,
    /// Only a weapon cares, so it is hashed with that.
    pub(super) is_attack_held: bool,
    pub(super) dash: Buffered,
    pub(super) choice: Option<usize>,
}

/// A press that waits a few ticks for the hero to be free.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buffered {
    ticks_left: u16,
}

impl Buffered {
    pub(super) fn take(&mut self) -> bool {
        std::mem::take(&mut self.ticks_left) > 0
    }
}

impl Pad {
    pub(super) fn new(buffer: u8) -> Self {
        Self { buffer, ..Self::default() }
    }

    pub(crate) fn apply(&mut self, control: Control<SwordAction>) {
        match control {
            Control::Press(action) => self.press(action),
            Control::Held { action, .. } => self.hold(action, true),
            Control::Release(action) => self.hold(action, false),
            Control::Aim(aim) => self.aim = Some(aim),
            Control::StopAiming => self.aim = None,
            Control::Stick(stick) => self.stick = stick,
        }
    }

    pub(crate) fn walk(&self) -> Vector {
        let [up, down, left, right] =
            std::array::from_fn(|key| f32::from(self.held[key] || self.tapped[key]));
        let [x, y] = self.stick.axes();
        Vector::new(right - left + x, up - down + y).at_most(1.0)
    }

    pub(super) fn aim(&self) -> Option<Vector> {
        let full_turn = Aim::from_units(360.0).0;
        self.aim.map(|aim| Vector::RIGHT.turned(Aim(aim.0.rem_euclid(full_turn)).units()))
    }

    /// Ends a tick in which the hero could have acted.
    pub(super) fn age(&mut self) {
        self.tapped = [false; 4];
        for press in [&mut self.attack, &mut self.dash] {
            press.ticks_left = press.ticks_left.saturating_sub(1);
        }
    }

    /// Lets go of everything.
    pub(super) fn release(&mut self) {
        *self = Self::new(self.buffer);
    }

    /// Drops presses that were meant for a menu and not for the fight.
    pub(super) fn forget_presses(&mut self) {
        (self.tapped, self.attack, self.dash) = Default::default();
    }

    pub(super) fn hash(&self, hasher: &mut Hasher) {
        hasher.bytes(&self.held.map(u8::from)).bytes(&self.tapped.map(u8::from));
        hasher.i8(self.stick.x).i8(self.stick.y);
        hasher.bool(self.aim.is_some()).i32(self.aim.unwrap_or_default().0);
        hasher.u16(self.attack.ticks_left).u16(self.dash.ticks_left);
    }

    fn press(&mut self, action: SwordAction) {
        let press = Buffered { ticks_left: u16::from(self.buffer) + 1 };
        match (action, direction_key(action)) {
            (_, Some(key)) => (self.held[key], self.tapped[key]) = (true, true),
            (SwordAction::Attack, _) => (self.attack, self.is_attack_held) = (press, true),
            (SwordAction::Dash, _) => self.dash = press,
            _ => {
                self.choice =
                    self.choice.or(SwordAction::CHOICES.iter().position(|&choice| choice == action))
            }
        }
    }

    fn hold(&mut self, action: SwordAction, is_down: bool) {
        if let Some(key) = direction_key(action) {
            self.held[key] = is_down;
        } else if action == SwordAction::Attack {
            self.is_attack_held = is_down;
        }
    }
}

fn direction_key(action: SwordAction) -> Option<usize> {
    use SwordAction::{Down, Left, Right, Up};
    [Up, Down, Left, Right].iter().position(|&key| key == action)
}
