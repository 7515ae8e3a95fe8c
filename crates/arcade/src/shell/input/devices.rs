//! Reads every device into one ordered stream of presses and releases.
//!
//! Bevy's `ButtonInput` is not used: it loses the order of a frame's keys, and a tap within one.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use pentacade_core::Player;

use super::binding::Trigger;
use crate::shell::step::Step;

/// A stick presses past the first tilt and lets go below the second, so that it never chatters.
const STICK_TILTS: [f32; 2] = [0.6, 0.4];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Change>().add_message::<Interrupted>();
    app.init_resource::<Held>().init_resource::<Pads>().init_resource::<Device>();
    app.init_resource::<WindowFocus>();
    let read = (read_keys, read_mouse, read_pads, read_sticks).chain();
    let let_go = release_all.run_if(on_message::<Interrupted>);
    app.add_systems(
        Update,
        (note_focus, note_pads, read, let_go, note_device).chain().in_set(Step::Input),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Key(KeyCode),
    Pad(Entity, GamepadButton),
    /// A left stick, tilted the way of this D-pad button.
    Stick(Entity, GamepadButton),
    Mouse(MouseButton),
    Finger(u64),
}

impl Button {
    pub(crate) fn trigger(self) -> Option<Trigger> {
        match self {
            Self::Key(key) => Some(Trigger::Key(key)),
            Self::Pad(_, button) | Self::Stick(_, button) => Some(Trigger::Pad(button)),
            Self::Mouse(_) | Self::Finger(_) => None,
        }
    }
}

/// A button went down or came up. A key that repeats does neither.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Change {
    pub(crate) button: Button,
    pub(crate) state: ButtonState,
}

/// The window lost focus, or a gamepad was unplugged. Everything held has been released.
#[derive(Message)]
pub(crate) struct Interrupted;

/// Whether the player is at this window. A gamepad, unlike a keyboard, reports to every window.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum WindowFocus {
    /// A new window is told that it has no focus before it is given any, which is no loss.
    #[default]
    NotYet,
    Here,
    Lost,
}

/// The buttons that are down, oldest first, each with the start of the frame that pressed it.
#[derive(Resource, Default, Deref)]
pub(crate) struct Held(Vec<(Button, Duration)>);

impl Held {
    pub(crate) fn has(&self, button: Button) -> bool {
        self.iter().any(|(held, _)| *held == button)
    }
}

/// The gamepads, in the order that they were plugged in.
#[derive(Resource, Default, Deref)]
pub(crate) struct Pads(Vec<Entity>);

impl Pads {
    /// With fewer gamepads than people, the first players are the ones at the keyboard.
    pub(crate) fn player(&self, pad: Entity, people: &[Player]) -> Player {
        let place = self.iter().position(|&other| other == pad).unwrap_or_default();
        let place = place + people.len().saturating_sub(self.len());
        people.get(place).copied().unwrap_or(Player::ONE)
    }
}

/// What was used last, and so what hints show.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

#[derive(bevy::ecs::system::SystemParam)]
struct Stream<'w> {
    held: ResMut<'w, Held>,
    changes: MessageWriter<'w, Change>,
    time: Res<'w, Time<Real>>,
    focus: Res<'w, WindowFocus>,
}

impl Stream<'_> {
    fn set(&mut self, button: Button, state: ButtonState) {
        let is_elsewhere = *self.focus == WindowFocus::Lost
            && matches!(button, Button::Pad(..) | Button::Stick(..));
        if self.held.has(button) == state.is_pressed() || (is_elsewhere && state.is_pressed()) {
            return;
        }
        self.held.0.retain(|held| held.0 != button);
        let frame_start = self.time.elapsed() - self.time.delta();
        self.held.0.extend(state.is_pressed().then_some((button, frame_start)));
        self.changes.write(Change { button, state });
    }
}

fn note_focus(
    mut events: MessageReader<WindowFocused>,
    mut focus: ResMut<WindowFocus>,
    mut losses: MessageWriter<Interrupted>,
) {
    for window in events.read() {
        if window.focused {
            *focus = WindowFocus::Here;
        } else if *focus == WindowFocus::Here {
            *focus = WindowFocus::Lost;
            losses.write(Interrupted);
        }
    }
}

fn read_keys(mut keys: MessageReader<KeyboardInput>, mut stream: Stream) {
    for key in keys.read().filter(|key| !key.repeat) {
        stream.set(Button::Key(key.key_code), key.state);
    }
}

fn read_mouse(mut clicks: MessageReader<MouseButtonInput>, mut stream: Stream) {
    clicks.read().for_each(|click| stream.set(Button::Mouse(click.button), click.state));
}

fn read_pads(mut buttons: MessageReader<GamepadButtonStateChangedEvent>, mut stream: Stream) {
    buttons
        .read()
        .for_each(|change| stream.set(Button::Pad(change.entity, change.button), change.state));
}

fn read_sticks(pads: Query<(Entity, &Gamepad)>, mut stream: Stream) {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let ways =
        [(DPadLeft, -Vec2::X), (DPadRight, Vec2::X), (DPadDown, -Vec2::Y), (DPadUp, Vec2::Y)];
    for ((pad, gamepad), (way, axis)) in pads.iter().flat_map(|pad| ways.map(|way| (pad, way))) {
        let (along, across) = (gamepad.left_stick().dot(axis), gamepad.left_stick().perp_dot(axis));
        if along > STICK_TILTS[0] && along > across.abs() {
            stream.set(Button::Stick(pad, way), ButtonState::Pressed);
        } else if along < STICK_TILTS[1] {
            stream.set(Button::Stick(pad, way), ButtonState::Released);
        }
    }
}

fn note_pads(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut pads: ResMut<Pads>,
    mut losses: MessageWriter<Interrupted>,
) {
    for connection in connections.read() {
        pads.0.retain(|&pad| pad != connection.gamepad);
        pads.0.extend(connection.connected().then_some(connection.gamepad));
        losses.write_batch(connection.disconnected().then_some(Interrupted));
    }
}

fn release_all(mut stream: Stream) {
    for (button, _) in stream.held.clone() {
        stream.set(button, ButtonState::Released);
    }
}

fn note_device(
    (mut changes, mut touches): (MessageReader<Change>, MessageReader<TouchInput>),
    pads: Res<Pads>,
    mut device: ResMut<Device>,
) {
    let latest = changes.read().filter(|change| change.state.is_pressed()).last();
    let used = match (latest.map(|change| change.button), *device) {
        _ if touches.read().count() > 0 => Device::Touch,
        (Some(Button::Key(_)), _) | (Some(Button::Mouse(_)), Device::Touch) => Device::Keyboard,
        (Some(Button::Pad(..) | Button::Stick(..)), _) => Device::Gamepad,
        (_, Device::Gamepad) if pads.is_empty() => Device::Keyboard,
        (_, same) => same,
    };
    device.set_if_neq(used);
}
