//! Whatever presses a widget, Bevy's [`Activate`] is triggered on it.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::picking::PickingSystems;
use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::ui::UiStack;
use bevy::ui_widgets::{Activate, ActivateOnPress, ValueChange};
use bevy::window::PrimaryWindow;

use crate::shell::input::fingers::{Fingers, reach};
use crate::shell::input::menu::{REPEAT_AFTER, REPEAT_EVERY};
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::theme::OUTLINE;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    // Bevy's picking loses a tap that begins and ends in one frame, and takes a finger that
    // scrolls for a click. `tap` stands in for it.
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, is_mouse_enabled: true });
    app.add_systems(First, keep_to_primary_button.after(PickingSystems::Input));
    app.add_systems(Update, (tap, locate_hold.pipe(repeat)).in_set(Step::Route))
        .add_observer(activate_radio_button);
}

/// Marks a widget that the mouse or a finger can press.
// On the press, since a page may be laid out again before the release.
#[derive(Component, Default)]
#[require(ActivateOnPress)]
pub(crate) struct Pressable;

/// Marks a widget that is pressed again and again while the mouse or a finger is held on it.
#[derive(Component)]
pub(crate) struct Repeats;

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

/// Finds widgets by where they are.
#[derive(SystemParam)]
struct Widgets<'w, 's, Kind: Component> {
    stack: Res<'w, UiStack>,
    nodes: Query<
        'w,
        's,
        (
            Entity,
            (&'static ComputedNode, &'static UiGlobalTransform),
            Option<&'static CalculatedClip>,
        ),
        With<Kind>,
    >,
}

impl<Kind: Component> Widgets<'_, '_, Kind> {
    fn topmost_at(&self, point: Vec2) -> Option<Entity> {
        let mut nodes = self.nodes.iter_many(self.stack.uinodes.iter().rev());
        let under = nodes.find(|(_, bounds, clip)| {
            let physical = point / bounds.0.inverse_scale_factor();
            reach(*bounds).inflate(OUTLINE).contains(point)
                && clip.is_none_or(|clip| clip.clip.contains(physical))
        });
        under.map(|(entity, ..)| entity)
    }
}

/// A finger presses as it lifts, since until then it may be about to scroll.
fn tap(mut commands: Commands, fingers: Res<Fingers>, widgets: Widgets<Pressable>) {
    let taps = fingers.iter().filter(|finger| finger.is_tap());
    for entity in taps.filter_map(|finger| widgets.topmost_at(finger.start)) {
        commands.trigger(Activate { entity });
    }
}

/// Where a finger is resting, or the mouse's button is held.
fn locate_hold(
    (fingers, mouse): (Res<Fingers>, Res<ButtonInput<MouseButton>>),
    (windows, scale): (Query<&Window, With<PrimaryWindow>>, Res<UiScale>),
) -> Option<Vec2> {
    let resting = fingers.iter().find(|finger| !finger.has_strayed && finger.end.is_none());
    let cursor = || Some(windows.single().ok()?.cursor_position()? / scale.0);
    resting
        .map(|finger| finger.start)
        .or_else(|| cursor().filter(|_| mouse.pressed(MouseButton::Left)))
}

/// By place and not by entity, since each press lays the page out again.
fn repeat(
    In(held): In<Option<Vec2>>,
    mut commands: Commands,
    (widgets, time): (Widgets<Repeats>, Res<Time<Real>>),
    mut due: Local<Option<Duration>>,
) {
    let Some(entity) = held.and_then(|point| widgets.topmost_at(point)) else {
        *due = None;
        return;
    };
    if *due.get_or_insert(time.elapsed() + REPEAT_AFTER) <= time.elapsed() {
        *due = Some(time.elapsed() + REPEAT_EVERY);
        commands.trigger(Activate { entity });
    }
}
