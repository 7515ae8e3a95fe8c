//! Waits for the key or button that is to fill a slot.

use bevy::prelude::*;
use pentacade_front::Command;

use super::Open;
use crate::platform::is_free;
use crate::shell::input::binding::{Slot, Trigger};
use crate::shell::input::devices::{Button, Change};
use crate::shell::input::loss::{Loss, LossKind};
use crate::shell::input::menu::TakesKeys;
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::step::Step;
use crate::shell::widgets::notice::Notice;
use crate::shell::widgets::page::Refresh;
use crate::shell::widgets::screen::Screen;

/// It cancels, except for a control that it belongs to and has been taken from.
pub(super) const ESCAPE: Trigger = Trigger::Key(KeyCode::Escape);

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
    (open, arcade, words): (Res<Open>, Arcade, Res<Words>),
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
    let (scheme, settings) = (open.scheme(&arcade), arcade.settings());
    let takes_escape = scheme.has_lost(settings, (open.player, row), ESCAPE);
    let trigger = match (pressed, slot) {
        (Button::Key(KeyCode::Escape), _) if !takes_escape => return,
        (Button::Key(KeyCode::Delete), Slot::SecondKey) => None,
        (Button::Key(key), Slot::Key | Slot::SecondKey) if !is_free(key) => {
            commands.write_message(Notice::problem(words.get("rebind-not-free")));
            return;
        }
        (Button::Key(key), Slot::Key | Slot::SecondKey) => Some(Trigger::Key(key)),
        (Button::Pad(_, button), Slot::Gamepad) => Some(Trigger::Pad(button)),
        _ => return,
    };
    if !trigger.is_none_or(Trigger::has_name) {
        return;
    }
    let (change, loss) = scheme.rebind(settings, (open.player, row, slot), trigger);
    if loss.as_ref().is_none_or(|loss| loss.kind != LossKind::Key) {
        commands.write_message(Ask(Command::Set(change)));
    }
    if let Some(Loss { player, control, kind }) = loss {
        let message = match kind {
            LossKind::Key => "rebind-only-key",
            LossKind::KeyInCompany => "rebind-shared-key",
            LossKind::Button => "rebind-only-button",
        };
        let control = words.get(&scheme.message_of(&control));
        let variables = [("control", control.into()), ("number", (player.0 + 1).into())];
        commands.write_message(Notice::problem(words.with(message, variables)));
    }
}
