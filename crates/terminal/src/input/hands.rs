//! Which keys are down: known where the terminal reports releases, and guessed where it does not.

use std::time::Duration;

use pentacade_core::Player;
use ratatui::crossterm::event::KeyCode;

use super::Keyboard;
use super::controls::{Button, Hold};

/// Directions pressed this close together are one diagonal.
const CHORD: Duration = Duration::from_millis(60);

/// An input whose action is known only by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) player: Player,
    pub(crate) action: u8,
    pub(crate) motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Press,
    Release,
    /// Down since this long before play began.
    Held(Duration),
}

#[derive(Clone, Copy)]
pub(crate) struct Finger {
    pub(crate) key: KeyCode,
    pub(crate) player: Player,
    pub(crate) button: Button,
    /// When it went down.
    pub(crate) since: Duration,
}

impl Finger {
    fn does(&self, motion: Motion) -> Move {
        Move { player: self.player, action: self.button.action, motion }
    }

    fn is_on(&self, player: Player, action: u8) -> bool {
        (self.player, self.button.action) == (player, action)
    }
}

/// Each method gives the moves that the game should be told of.
#[derive(Default)]
pub(crate) struct Hands {
    /// Each with the time at which it is taken to come up, if nothing will say so.
    down: Vec<(Finger, Option<Duration>)>,
    /// The latest direction, last, and any that were pressed with it.
    chord: Vec<Finger>,
}

impl Hands {
    pub(crate) fn press(&mut self, finger: Finger, keyboard: Keyboard) -> Vec<Move> {
        match (keyboard, finger.button.steers) {
            // Windows reports a repeat as another press.
            (Keyboard::Releases, _) if self.down.iter().any(|(down, _)| down.key == finger.key) => {
                vec![]
            }
            (Keyboard::Releases, _) => self.put_down(finger, None),
            (Keyboard::PressesOnly, Some((hold, opposite))) => self.steer(finger, hold, opposite),
            (Keyboard::PressesOnly, None) if self.is_down(&finger) => {
                self.lift(|down, _| down.is_on(finger.player, finger.button.action))
            }
            (Keyboard::PressesOnly, None) if finger.button.latches => self.put_down(finger, None),
            (Keyboard::PressesOnly, None) => {
                vec![finger.does(Motion::Press), finger.does(Motion::Release)]
            }
        }
    }

    pub(crate) fn release(&mut self, key: KeyCode) -> Vec<Move> {
        self.lift(|finger, _| finger.key == key)
    }

    pub(crate) fn let_go(&mut self) -> Vec<Move> {
        self.chord.clear();
        self.lift(|_, _| true)
    }

    /// Ends the holds that have run out.
    pub(crate) fn expire(&mut self, now: Duration) -> Vec<Move> {
        self.lift(|_, until| until.is_some_and(|until| until <= now))
    }

    /// What is down as a countdown ends.
    pub(crate) fn held(&self, now: Duration) -> Vec<Move> {
        self.down.iter().map(|(finger, _)| finger.does(Motion::Held(now - finger.since))).collect()
    }

    fn steer(&mut self, finger: Finger, hold: Hold, opposite: u8) -> Vec<Move> {
        let (now, last) = (finger.since, self.chord.pop());
        let is_same_key = last.is_some_and(|last| last.key == finger.key);
        let is_within = |time| last.is_some_and(|last| now - last.since < time);
        let mut moves = Vec::new();
        if is_same_key && is_within(hold.repeat) {
            // Only the last key of a diagonal repeats, so it keeps the others down too.
            for finger in self.chord.clone().into_iter().chain([finger]) {
                match self.down.iter_mut().find(|(down, _)| down.key == finger.key) {
                    Some((_, until)) => *until = Some(now + hold.repeat),
                    None => moves.extend(self.put_down(finger, Some(now + hold.repeat))),
                }
            }
        } else {
            // The same key after a wait may be its first repeat, so the chord is kept for the next.
            if !is_same_key {
                let joins =
                    |last: &Finger| is_within(CHORD) && !last.is_on(finger.player, opposite);
                self.chord = last.filter(joins).into_iter().collect();
            }
            moves =
                self.lift(|down, _| down.is_on(finger.player, opposite) || down.key == finger.key);
            moves.extend(self.put_down(finger, Some(now + hold.first)));
        }
        self.chord.push(finger);
        moves
    }

    /// Two keys may share an action. The second presses it anew, and it is down until both are up.
    fn put_down(&mut self, finger: Finger, until: Option<Duration>) -> Vec<Move> {
        let again = self.is_down(&finger).then(|| finger.does(Motion::Release));
        self.down.push((finger, until));
        again.into_iter().chain([finger.does(Motion::Press)]).collect()
    }

    fn lift(&mut self, is_up: impl Fn(&Finger, Option<Duration>) -> bool) -> Vec<Move> {
        let lifted: Vec<_> =
            self.down.extract_if(.., |(finger, until)| is_up(finger, *until)).collect();
        let released = lifted.iter().filter(|(finger, _)| !self.is_down(finger));
        released.map(|(finger, _)| finger.does(Motion::Release)).collect()
    }

    fn is_down(&self, like: &Finger) -> bool {
        self.down.iter().any(|(finger, _)| finger.is_on(like.player, like.button.action))
    }
}
