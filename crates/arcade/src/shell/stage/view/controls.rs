//! How a view declares its default controls, and which of them to show.

use std::marker::PhantomData;

use bevy::prelude::*;
use pentacade_core::{Action, Aim, Game, Player};

use super::{GameView, Switch};
use crate::shell::input::binding::Binding;
use crate::shell::input::scheme::{Bound, Purpose};
use crate::shell::look::theme::SCREEN;
use crate::shell::widgets::hints::{Hint, HintGroup, HintPlace};

type GameAction<V> = <<V as GameView>::Game as Game>::Action;

/// One player's default controls, in the order that the settings list them.
pub struct Controls<V: GameView>(pub(crate) Vec<Bound>, PhantomData<V>);

impl<V: GameView> Default for Controls<V> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<V: GameView> Controls<V> {
    /// Binds an action of the rules.
    pub fn action(mut self, action: GameAction<V>, binding: Binding) -> Self {
        self.0.push(Bound::new(Purpose::Action(action.number()), action.name(), binding));
        self
    }

    /// Binds a command of the view.
    pub fn command(mut self, command: V::Command, binding: Binding) -> Self {
        self.0.push(Bound::new(Purpose::Command(command.number()), command.name(), binding));
        self
    }
}

/// A press at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickKind {
    /// The left button.
    Primary,
    /// The right button.
    Secondary,
    /// A finger that was lifted where it landed.
    Tap,
}

/// How the mouse plays. Positions are on the stage.
pub struct Pointing<G: Game> {
    /// What the pointer aims at.
    pub aim: fn(&G, Vec2) -> Aim,
    /// What the right stick aims at, if it aims.
    pub stick_aim: Option<fn(Vec2) -> Aim>,
    /// What a click does.
    pub click: fn(&G, ClickKind, Vec2) -> Option<G::Action>,
    /// The actions whose keys take the aim back from the pointer.
    pub ended_by: &'static [G::Action],
}

/// A group of key caps with labels, which always show the present bindings.
pub struct Hints<V: GameView>(pub(crate) HintGroup, PhantomData<V>);

impl<V: GameView> Hints<V> {
    /// A line along the bottom of the screen.
    pub fn along_bottom() -> Self {
        Self::along_part_of_bottom(0.0, SCREEN.x)
    }

    /// A line in the middle of a stretch of the bottom of the screen.
    pub fn along_part_of_bottom(left: f32, width: f32) -> Self {
        Self::placed(HintPlace::Bottom { left, width })
    }

    /// A column, from a point measured from the screen's top left, with a line every `pitch`.
    pub fn column(x: f32, y: f32, pitch: f32) -> Self {
        Self::placed(HintPlace::Column { x, y, pitch })
    }

    fn placed(place: HintPlace) -> Self {
        let (player, hints) = (Player::ONE, Vec::new());
        Self(HintGroup { place, player, hints, changes_sides: false, shift: None }, PhantomData)
    }

    /// Shows another player's keys, if a person sits there.
    pub fn of(mut self, player: Player) -> Self {
        self.0.player = player;
        self
    }

    /// Puts a line on the other side of the screen when two people share the keyboard.
    pub fn changing_sides(mut self) -> Self {
        self.0.changes_sides = true;
        self
    }

    /// Moves a column this far to the right while a switch is on.
    pub fn shifted_by(mut self, switch: Switch, distance: f32) -> Self {
        self.0.shift = Some((switch.0, distance));
        self
    }

    /// Adds the keys of some actions. `label` is a message's name, or empty for none.
    pub fn actions(mut self, actions: &[GameAction<V>], label: &'static str) -> Self {
        let purposes = actions.iter().map(|action| Purpose::Action(action.number())).collect();
        self.0.hints.push(Hint { purposes, label });
        self
    }

    /// Adds the keys of some commands.
    pub fn commands(mut self, commands: &[V::Command], label: &'static str) -> Self {
        let purposes = commands.iter().map(|command| Purpose::Command(command.number())).collect();
        self.0.hints.push(Hint { purposes, label });
        self
    }
}
