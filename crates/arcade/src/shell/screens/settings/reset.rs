//! The button that puts a page's settings back to their defaults, and then offers to undo that.

use bevy::prelude::*;
use pentacade_front::{Command, Setting};

use super::Open;
use crate::shell::stage::mid_end::Ask;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Reset>().init_resource::<Undo>();
    app.add_systems(Update, apply.in_set(Step::Respond).after(super::turn));
}

/// The change that brings back what was reset on the open page.
#[derive(Resource, Default)]
pub(super) struct Undo(Option<Setting>);

#[derive(Message, Clone)]
pub(super) enum Reset {
    Do { change: Setting, undo: Option<Setting> },
    Undo(Setting),
}

impl Reset {
    /// What the button does on a page whose settings are `present`, and are changed by `set`.
    pub(super) fn of<T: Default + PartialEq>(
        present: T,
        set: impl Fn(T) -> Setting,
        undo: &Undo,
    ) -> Self {
        let is_changed = present != T::default();
        match &undo.0 {
            Some(undo) if !is_changed => Self::Undo(undo.clone()),
            _ => Self::Do { change: set(T::default()), undo: is_changed.then(|| set(present)) },
        }
    }

    pub(super) fn add_button(self, ui: &mut Ui, size: Node) {
        let (icon, message) = match self {
            Self::Do { .. } => ("ui-rotate-ccw", "reset"),
            Self::Undo(_) => ("ui-skip-back", "undo"),
        };
        let icon = ui.form.desk_or_phone(icon, "");
        ui.button(size, Color::WHITE, icon, message).with(Focusable("reset", 0)).sends(self);
    }
}

fn apply(
    mut resets: MessageReader<Reset>,
    (open, mut kept): (Res<Open>, ResMut<Undo>),
    mut asks: MessageWriter<Ask>,
) {
    if open.is_changed() {
        kept.0 = None;
    }
    for reset in resets.read().cloned() {
        let (change, undo) = match reset {
            Reset::Do { change, undo } => (change, undo),
            Reset::Undo(change) => (change, None),
        };
        kept.0 = undo;
        asks.write(Ask(Command::Set(change)));
    }
}
