//! From the keys of the people at the keyboard to the run or the match that they play.

use std::time::Duration;

use pentacade_core::Control;
use pentacade_front::Front;
use ratatui::crossterm::event::KeyCode;

use super::Keyboard;
use super::controls::{Purpose, Scheme};
use super::hands::{Finger, Hands, Motion, Move};

pub(crate) struct Steering {
    pub(crate) scheme: Scheme,
    pub(crate) wants_hint: bool,
    hands: Hands,
    /// Held keys go by real time, whatever the game's speed.
    clock: Duration,
}

impl Steering {
    pub(crate) fn new(scheme: Scheme) -> Self {
        Self { scheme, wants_hint: false, hands: Hands::default(), clock: Duration::ZERO }
    }

    pub(crate) fn takes(&self, key: KeyCode) -> bool {
        self.scheme.route(key).is_some()
    }

    pub(crate) fn press(&mut self, key: KeyCode, keyboard: Keyboard, front: &mut Front) {
        match self.scheme.route(key) {
            Some((_, Purpose::Hint)) => self.wants_hint = !self.wants_hint,
            Some((player, Purpose::Button(button))) => {
                let finger = Finger { key, player, button, since: self.clock };
                send(self.hands.press(finger, keyboard), front);
            }
            None => {}
        }
    }

    pub(crate) fn release(&mut self, key: KeyCode, front: &mut Front) {
        send(self.hands.release(key), front);
    }

    pub(crate) fn let_go(&mut self, front: &mut Front) {
        send(self.hands.let_go(), front);
    }

    /// Tells the game what is held as its countdown ends.
    pub(crate) fn begin(&self, front: &mut Front) {
        send(self.hands.held(self.clock), front);
    }

    pub(crate) fn advance(&mut self, time: Duration, front: &mut Front) {
        self.clock += time;
        send(self.hands.expire(self.clock), front);
    }
}

/// During a countdown the hands move, but the game hears only what is held at its end.
fn send(moves: Vec<Move>, front: &mut Front) {
    let Some(steered) = front.steered() else { return };
    let hertz = steered.sight().tick_rate().hertz() as f32;
    for Move { player, action, motion } in moves {
        let control = match motion {
            Motion::Press => Control::Press(action),
            Motion::Release => Control::Release(action),
            Motion::Held(time) => {
                Control::Held { action, ticks: (time.as_secs_f32() * hertz).round() as u16 }
            }
        };
        steered.send(player, control);
    }
}
