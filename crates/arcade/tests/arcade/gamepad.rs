//! A gamepad, plugged in while the arcade runs.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::GamepadButton::*;
use bevy::prelude::*;
use pentacade::kit::Screen;
use pentacade_core::{Action, Control, Game, Stick};
use pentacade_sword::Sword;

use crate::harness::{Arcade, controls, home};

pub(crate) struct Pad(Entity);

impl Pad {
    pub(crate) fn plug_into(arcade: &mut Arcade) -> Self {
        let pad = Self(arcade.app.world_mut().spawn_empty().id());
        pad.connect(
            arcade,
            GamepadConnection::Connected {
                name: "Pad".to_owned(),
                vendor_id: None,
                product_id: None,
            },
        );
        pad
    }

    fn connect(&self, arcade: &mut Arcade, connection: GamepadConnection) {
        arcade.app.world_mut().write_message(GamepadConnectionEvent::new(self.0, connection));
        arcade.frames(2);
    }

    pub(crate) fn tap(&self, arcade: &mut Arcade, buttons: &[GamepadButton]) {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            let change = RawGamepadButtonChangedEvent::new(self.0, button, value);
            arcade.app.world_mut().write_message(RawGamepadEvent::Button(change));
            arcade.frames(1);
        }
    }

    fn tilt(&self, arcade: &mut Arcade, axis: GamepadAxis, value: f32) {
        let change = RawGamepadAxisChangedEvent::new(self.0, axis, value);
        arcade.app.world_mut().write_message(RawGamepadEvent::Axis(change));
        arcade.frames(2);
    }
}

#[test]
fn a_gamepad_alone_reaches_every_screen() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    let pad = Pad::plug_into(&mut arcade);
    for (buttons, screen) in [
        (&[RightTrigger2][..], Screen::Settings),
        (&[East, West], Screen::Library),
        (&[East], Screen::Menu),
        (&[DPadRight, South], Screen::Modes),
        (&[DPadUp, South], Screen::Workshop),
        (&[East, DPadUp, DPadRight, DPadRight, DPadRight, South], Screen::Records),
        (&[East, East, DPadRight, South, South], Screen::Playing),
        (&[Start], Screen::Paused),
    ] {
        pad.tap(&mut arcade, buttons);
        assert_eq!(arcade.screen(), screen, "after {buttons:?}");
    }
    assert!(arcade.shows("Start") && !arcade.shows("Esc"), "hints follow the device");
    pad.tap(&mut arcade, &[South, DPadRight]);
    arcade.run_until(Screen::Results);
    pad.tap(&mut arcade, &[DPadRight, South]);
    assert_eq!(arcade.screen(), Screen::Watching);
}

#[test]
fn a_stick_steers_and_unplugging_pauses_and_lets_go() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["sword"]);
    arcade.run_until(Screen::Playing);
    let pad = Pad::plug_into(&mut arcade);
    pad.tilt(&mut arcade, GamepadAxis::LeftStickX, 1.0);
    pad.connect(&mut arcade, GamepadConnection::Disconnected);
    assert_eq!(arcade.screen(), Screen::Paused);
    arcade.tap(&[KeyCode::Enter]);
    arcade.run_until(Screen::Playing);
    let recording = arcade.close()[0].recording::<Sword>().unwrap();
    let controls: Vec<_> = recording.inputs().iter().map(|(_, input)| input.control).collect();
    assert!(
        controls
            .ends_with(&[Control::Stick(Stick { x: 16, y: 0 }), Control::Stick(Stick::default())]),
        "{controls:?}"
    );
}

#[test]
fn every_action_that_a_game_needs_has_a_button() {
    fn check<G: Game>(for_practice: &[&str]) {
        let home = home();
        let mut arcade = Arcade::open(home.path(), &[G::NAME, "--seed", "1"]);
        let pad = Pad::plug_into(&mut arcade);
        arcade.run_until(Screen::Playing);
        pad.tap(&mut arcade, &[DPadUp, DPadLeft, DPadDown, DPadRight, South, East, North, West]);
        pad.tap(&mut arcade, &[LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2]);
        let sent = controls::<G>(&arcade.close()[0]);
        for action in G::Action::ALL.iter().filter(|action| !for_practice.contains(&action.name()))
        {
            assert!(sent.contains(&Control::Press(*action)), "{} {}", G::NAME, action.name());
        }
    }
    check::<pentacade_blocks::Blocks>(&[]);
    check::<pentacade_cubes::Cubes>(&["undo", "redo"]);
    check::<pentacade_snake::Snake>(&[]);
    check::<pentacade_fruit::Fruit>(&[]);
    check::<Sword>(&[]);
}

#[test]
fn a_gamepad_is_ignored_while_another_window_has_the_focus() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    let (pad, window) = (Pad::plug_into(&mut arcade), arcade.window());
    arcade.send(bevy::window::WindowFocused { window, focused: true });
    for (focused, screen) in [(false, Screen::Menu), (true, Screen::Modes)] {
        arcade.send(bevy::window::WindowFocused { window, focused });
        arcade.frames(1);
        pad.tap(&mut arcade, &[South]);
        assert_eq!(arcade.screen(), screen);
    }
}

#[test]
fn practice_in_cubes_has_undo_redo_and_a_hint() {
    use pentacade_cubes::{Action, Cubes};
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["cubes", "--mode", "practice"]);
    let pad = Pad::plug_into(&mut arcade);
    arcade.run_until(Screen::Playing);
    pad.tap(&mut arcade, &[South, LeftThumb, RightThumb, Select]);
    assert_eq!(arcade.screen(), Screen::Playing, "the hint's button is not a retry here");
    let mut sent = controls::<Cubes>(&arcade.close()[0]);
    sent.retain(|control| matches!(control, Control::Press(_)));
    assert_eq!(sent, [Action::HardDrop, Action::Undo, Action::Redo].map(Control::Press));
}
