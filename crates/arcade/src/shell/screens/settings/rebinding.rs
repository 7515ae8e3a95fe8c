//! Waits for the key or button that is to fill a slot.

use bevy::prelude::*;
use pentacade_front::Command;

use super::Open;
use crate::shell::input::binding::{Slot, Trigger};
use crate::shell::input::devices::{Button, Change};
use crate::shell::input::menu::TakesKeys;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::step::Step;
use crate::shell::widgets::page::Refresh;
use crate::shell::widgets::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Rebind>().add_systems(Update, (listen, begin).chain().in_set(Step::Respond));
}

/// A slot of the table.
#[derive(Message, Clone, Copy, PartialEq)]
pub(super) struct Rebind {
    pub(super) row: usize,
    pub(super) slot: Slot,
}

#[derive(Component)]
#[require(TakesKeys)]
pub(super) struct Rebinding(pub(super) Rebind);

fn begin(mut commands: Commands, mut messages: MessageReader<Rebind>) {
    if let Some(&rebind) = messages.read().last() {
        commands.spawn((Rebinding(rebind), DespawnOnExit(Screen::Settings)));
        commands.write_message(Refresh);
    }
}

fn listen(
    mut commands: Commands,
    mut changes: MessageReader<Change>,
    waiting: Query<(Entity, &Rebinding)>,
    (open, arcade): (Res<Open>, Arcade),
) {
    let pressed = changes
        .read()
        .filter(|change| change.state.is_pressed())
        .map(|change| change.button)
        .reduce(|first, _| first);
    let (Some(pressed), Ok((entity, &Rebinding(Rebind { row, slot })))) =
        (pressed, waiting.single())
    else {
        return;
    };
    commands.entity(entity).despawn();
    commands.write_message(Refresh);
    let trigger = match (pressed, slot) {
        (Button::Key(KeyCode::Escape), _) => return,
        (Button::Key(KeyCode::Delete), Slot::SecondKey) => None,
        (Button::Key(key), Slot::Key | Slot::SecondKey) => Some(Trigger::Key(key)),
        (Button::Pad(_, button), Slot::Gamepad) => Some(Trigger::Pad(button)),
        _ => return,
    };
    if trigger.is_none_or(Trigger::has_name) {
        let change =
            open.scheme(&arcade).rebind(arcade.settings(), (open.player, row, slot), trigger);
        commands.write_message(Ask(Command::Set(change)));
    }
}
