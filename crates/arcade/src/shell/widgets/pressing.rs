//! Whatever presses a widget, Bevy's [`Activate`] is triggered on it.

use bevy::picking::PickingSystems;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::ui::UiStack;
use bevy::ui_widgets::{Activate, ActivateOnPress, ValueChange};

use crate::shell::input::fingers::{Fingers, reach};
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::theme::OUTLINE;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    // Bevy's picking loses a tap that begins and ends in one frame, and takes a finger that
    // scrolls for a click. `tap` stands in for it.
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, is_mouse_enabled: true });
    app.add_systems(First, keep_to_primary_button.after(PickingSystems::Input));
    app.add_systems(Update, tap.in_set(Step::Route)).add_observer(activate_radio_button);
}

/// Marks a widget that the mouse or a finger can press.
// On the press, since a page may be laid out again before the release.
#[derive(Component, Default)]
#[require(ActivateOnPress)]
pub(crate) struct Pressable;

/// Presses this widget, wherever the focus is.
#[derive(Component)]
pub(crate) struct Shortcut(pub(crate) MenuKey);

/// An observer that writes a message.
pub(super) fn writer<E: EntityEvent, M: Message + Clone>(
    message: M,
) -> impl Fn(On<E>, MessageWriter<M>) {
    move |_, mut messages| _ = messages.write(message.clone())
}

/// Bevy's widgets answer to every button of a mouse, and games have uses for the others.
fn keep_to_primary_button(mut inputs: MessageMutator<PointerInput>) {
    for input in inputs.read() {
        if let PointerAction::Press(button) | PointerAction::Release(button) = input.action
            && button != PointerButton::Primary
        {
            input.action = PointerAction::Move { delta: Vec2::ZERO };
        }
    }
}

fn activate_radio_button(chosen: On<ValueChange<bool>>, mut commands: Commands) {
    commands.trigger(Activate { entity: chosen.source });
}

/// A finger presses as it lifts, since until then it may be about to scroll.
fn tap(
    mut commands: Commands,
    (fingers, stack): (Res<Fingers>, Res<UiStack>),
    widgets: Query<
        (Entity, (&ComputedNode, &UiGlobalTransform), Option<&CalculatedClip>),
        With<Pressable>,
    >,
) {
    for finger in fingers.iter().filter(|finger| finger.is_tap()) {
        let under = widgets.iter_many(stack.uinodes.iter().rev()).find(|(_, bounds, clip)| {
            let physical = finger.start / bounds.0.inverse_scale_factor();
            reach(*bounds).inflate(OUTLINE).contains(finger.start)
                && clip.is_none_or(|clip| clip.clip.contains(physical))
        });
        if let Some((entity, ..)) = under {
            commands.trigger(Activate { entity });
        }
    }
}
