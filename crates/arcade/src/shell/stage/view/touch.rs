//! How a view declares the way that fingers play it.

use std::marker::PhantomData;

use pentacade_core::{Action, Game};

use super::GameView;
use crate::shell::input::scheme::Purpose;

type GameAction<V> = <<V as GameView>::Game as Game>::Action;

/// A game's on-screen buttons, and what a finger does anywhere else.
pub struct Touch<V: GameView>(pub(crate) Pad, PhantomData<V>);

#[derive(Default)]
pub(crate) struct Pad {
    pub(crate) keys: Vec<PadKey>,
    pub(crate) gesture: Gesture,
}

impl Pad {
    /// The name of the message that says what a finger does away from the buttons.
    pub(crate) fn gesture_message(&self) -> Option<&'static str> {
        match self.gesture {
            Gesture::Free => None,
            Gesture::Swipe(_) => Some("touch-swipe"),
            Gesture::AimAndRelease(_) => Some("touch-aim"),
            Gesture::Stick => Some("touch-stick"),
        }
    }

    pub(crate) fn face_of(&self, purpose: Purpose) -> Option<Face> {
        self.keys.iter().find(|key| key.purpose == purpose).map(|key| key.face)
    }

    /// The picture on the button for `purpose`, if it has one.
    pub(crate) fn icon_of(&self, purpose: Purpose) -> Option<&'static str> {
        match self.face_of(purpose)? {
            Face::Icon(icon) | Face::Main(icon, _) => Some(icon),
            Face::Word(_) | Face::Name => None,
        }
    }
}

pub(crate) struct PadKey {
    pub(crate) purpose: Purpose,
    pub(crate) face: Face,
    pub(crate) column: f32,
    pub(crate) row: f32,
    pub(crate) span: f32,
}

/// What is on a button.
#[derive(Clone, Copy)]
pub enum Face {
    /// A picture, by name.
    Icon(&'static str),
    /// A message, by name.
    Word(&'static str),
    /// Both, on gold.
    Main(&'static str, &'static str),
    /// The name that the settings give to its control.
    Name,
}

/// Actions go by their numbers.
#[derive(Clone, Copy, Default)]
pub(crate) enum Gesture {
    /// It is left to the view, as a [`FreeDrag`](crate::kit::FreeDrag).
    #[default]
    Free,
    /// Left, up, down and right.
    Swipe([u8; 4]),
    AimAndRelease(u8),
    Stick,
}

impl<V: GameView> Touch<V> {
    /// No buttons yet.
    pub fn new() -> Self {
        Self(Pad::default(), PhantomData)
    }

    /// A swipe left, up, down or right taps its action, and one finger may swipe many times.
    pub fn swipes(actions: [GameAction<V>; 4]) -> Self {
        Self::with(Gesture::Swipe(actions.map(Action::number)))
    }

    /// A finger aims as the mouse does, and lifting it taps `action`.
    pub fn aim_and_release(action: GameAction<V>) -> Self {
        Self::with(Gesture::AimAndRelease(action.number()))
    }

    /// A stick appears under the finger.
    pub fn stick() -> Self {
        Self::with(Gesture::Stick)
    }

    /// A named button for each action.
    pub fn every_action() -> Self {
        let place = |index: usize| [3.0 * (index % 2) as f32, (index / 2) as f32, 3.0];
        let actions = GameAction::<V>::ALL.iter().enumerate();
        actions.fold(Self::new(), |touch, (index, &action)| {
            touch.action(action, Face::Name, place(index))
        })
    }

    /// Adds a button at a column and a row, so many columns wide. Columns 0 to 3 are under the left
    /// thumb and 3 to 6 under the right; rows count up from 0.
    pub fn action(self, action: GameAction<V>, face: Face, place: [f32; 3]) -> Self {
        self.key(Purpose::Action(action.number()), face, place)
    }

    /// Adds a button for a command of the view.
    pub fn command(self, command: V::Command, face: Face, place: [f32; 3]) -> Self {
        self.key(Purpose::Command(command.number()), face, place)
    }

    fn with(gesture: Gesture) -> Self {
        Self(Pad { keys: Vec::new(), gesture }, PhantomData)
    }

    fn key(mut self, purpose: Purpose, face: Face, [column, row, span]: [f32; 3]) -> Self {
        self.0.keys.push(PadKey { purpose, face, column, row, span });
        self
    }
}

impl<V: GameView> Default for Touch<V> {
    fn default() -> Self {
        Self::new()
    }
}
