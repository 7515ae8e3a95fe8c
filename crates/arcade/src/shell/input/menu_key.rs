//! The keys that work the menus.

use bevy::math::CompassOctant;
use bevy::prelude::*;

use super::binding::Binding;

pentacade_core::actions! {
    /// A key of the menus.
    pub enum MenuKey {
        Up = 0 => "up",
        Down = 1 => "down",
        Left = 2 => "left",
        Right = 3 => "right",
        Confirm = 4 => "confirm",
        Back = 5 => "back",
        Previous = 6 => "previous",
        Next = 7 => "next",
        Settings = 8 => "settings",
        Watch = 9 => "watch",
        TakeOver = 10 => "take-over",
        NewRun = 11 => "new-run",
    }
}

impl MenuKey {
    pub(super) fn default_binding(self) -> Binding {
        use GamepadButton as Pad;
        use KeyCode as Key;
        match self {
            Self::Up => Binding::key(Key::ArrowUp).or(Key::KeyW).pad(Pad::DPadUp),
            Self::Down => Binding::key(Key::ArrowDown).or(Key::KeyS).pad(Pad::DPadDown),
            Self::Left => Binding::key(Key::ArrowLeft).or(Key::KeyA).pad(Pad::DPadLeft),
            Self::Right => Binding::key(Key::ArrowRight).or(Key::KeyD).pad(Pad::DPadRight),
            Self::Confirm => Binding::key(Key::Enter).or(Key::Space).pad(Pad::South),
            Self::Back => Binding::key(Key::Escape).or(Key::Backspace).pad(Pad::East),
            Self::Previous => Binding::key(Key::KeyQ).or(Key::PageUp).pad(Pad::LeftTrigger),
            Self::Next => Binding::key(Key::KeyE).or(Key::PageDown).pad(Pad::RightTrigger),
            Self::Settings => Binding::key(Key::KeyO).pad(Pad::RightTrigger2),
            Self::Watch => Binding::key(Key::KeyV).pad(Pad::West),
            Self::NewRun => Binding::key(Key::KeyN).pad(Pad::LeftTrigger2),
            Self::TakeOver => Binding::key(Key::KeyT).pad(Pad::North),
        }
    }

    /// The way that it points.
    pub(crate) fn direction(self) -> Option<CompassOctant> {
        match self {
            Self::Up => Some(CompassOctant::North),
            Self::Down => Some(CompassOctant::South),
            Self::Left => Some(CompassOctant::West),
            Self::Right => Some(CompassOctant::East),
            _ => None,
        }
    }
}
