//! The events that people, bots, scripts and replays all send.

use serde::{Deserialize, Serialize};

use crate::InputError;

/// A player's place in a game, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Player(pub u8);

impl Player {
    /// The first player, whose result is the run's result.
    pub const ONE: Self = Self(0);
    /// The rival.
    pub const TWO: Self = Self(1);

    /// This player's place in a list.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The players in order of seat, to be zipped with a list of seats.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }
}

/// A pointed-at value, in quarters of the game's own unit: a position or an angle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim(pub i32);

impl Aim {
    const STEPS_PER_UNIT: f32 = 4.0;

    /// The nearest aim to `units`.
    pub fn from_units(units: f32) -> Self {
        Self((units * Self::STEPS_PER_UNIT).round() as i32)
    }

    /// Like [`from_units`](Self::from_units), for a number from outside. The limit is far past any
    /// board or angle, and near enough for an `f32` to hold every quarter.
    pub fn checked(units: f32) -> Result<Self, InputError> {
        InputError::check_range("aim", units, -1e6..=1e6).map(|()| Self::from_units(units))
    }

    /// This aim in the game's unit.
    pub fn units(self) -> f32 {
        self.0 as f32 / Self::STEPS_PER_UNIT
    }
}

/// A stick's tilt, right and up, in sixteenths of its reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stick {
    /// Right.
    pub x: i8,
    /// Up.
    pub y: i8,
}

impl Stick {
    const REACH: f32 = 16.0;

    /// The nearest tilt to these axes, each from -1 to 1.
    pub fn from_axes(x: f32, y: f32) -> Self {
        let quantise = |axis: f32| (axis.clamp(-1.0, 1.0) * Self::REACH).round() as i8;
        Self { x: quantise(x), y: quantise(y) }
    }

    /// Both axes, each from -1 to 1.
    pub fn axes(self) -> [f32; 2] {
        [self.x, self.y].map(|axis| (f32::from(axis) / Self::REACH).clamp(-1.0, 1.0))
    }
}

/// One thing that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control<A> {
    /// A button went down.
    Press(A),
    /// A button came up.
    Release(A),
    /// A button went down during a countdown and is still down. It should steer or charge, but
    /// not fire a one-shot action such as a drop.
    Held {
        /// The button.
        action: A,
        /// For how many ticks it has been down.
        ticks: u16,
    },
    /// The pointer moved.
    Aim(Aim),
    /// The player went back from the pointer to keys or a stick.
    StopAiming,
    /// The stick moved.
    Stick(Stick),
}

impl<A> Control<A> {
    /// Whether a player meant something by it, as they need not by a resting stick or a pointer.
    pub fn is_deliberate(&self) -> bool {
        match self {
            Self::Press(_) | Self::Held { .. } => true,
            Self::Stick(stick) => *stick != Stick::default(),
            Self::Release(_) | Self::Aim(_) | Self::StopAiming => false,
        }
    }

    /// The same control, with its button as `convert` gives it.
    pub fn try_map<B>(self, convert: impl FnOnce(A) -> Option<B>) -> Option<Control<B>> {
        Some(match self {
            Self::Press(action) => Control::Press(convert(action)?),
            Self::Release(action) => Control::Release(convert(action)?),
            Self::Held { action, ticks } => Control::Held { action: convert(action)?, ticks },
            Self::Aim(aim) => Control::Aim(aim),
            Self::StopAiming => Control::StopAiming,
            Self::Stick(stick) => Control::Stick(stick),
        })
    }
}

/// A [`Control`] and who used it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input<A> {
    /// Who.
    pub player: Player,
    /// What.
    pub control: Control<A>,
}

impl<A> Input<A> {
    /// `player` presses `action`.
    pub const fn press(player: Player, action: A) -> Self {
        Self { player, control: Control::Press(action) }
    }

    /// `player` releases `action`.
    pub const fn release(player: Player, action: A) -> Self {
        Self { player, control: Control::Release(action) }
    }
}
