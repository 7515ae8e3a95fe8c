//! The default keys, and which are shown. Actions are as seen on screen, whichever way that faces.

use bevy::prelude::*;
use pentacade_cubes::{Action, Cubes};

use super::CubesView;
use super::panels::{TURN_PITCH, TURN_TOP, TURNS};
use crate::kit::*;

pentacade_core::actions! {
    /// The camera, and the hint.
    pub(in crate::games) enum Command {
        ViewLeft = 0 => "view-left",
        ViewRight = 1 => "view-right",
        LookDown = 2 => "look-down",
        Hint = 3 => "hint",
    }
}

pub(super) fn defaults() -> Controls<CubesView> {
    use GamepadButton as Pad;
    use KeyCode::*;
    Controls::default()
        .action(Action::Left, Binding::key(ArrowLeft).pad(Pad::DPadLeft))
        .action(Action::Right, Binding::key(ArrowRight).pad(Pad::DPadRight))
        .action(Action::Forward, Binding::key(ArrowUp).pad(Pad::DPadUp))
        .action(Action::Back, Binding::key(ArrowDown).pad(Pad::DPadDown))
        .action(Action::HardDrop, Binding::key(Space).pad(Pad::South))
        .action(Action::SoftDrop, Binding::key(KeyD).or(ShiftLeft).pad(Pad::LeftTrigger2))
        .action(Action::RotateXBack, Binding::key(KeyQ).pad(Pad::North))
        .action(Action::RotateX, Binding::key(KeyW).pad(Pad::RightTrigger2))
        .action(Action::RotateZ, Binding::key(KeyA).pad(Pad::West))
        .action(Action::RotateZBack, Binding::key(KeyS).pad(Pad::East))
        .action(Action::RotateYBack, Binding::key(KeyZ).pad(Pad::LeftTrigger))
        .action(Action::RotateY, Binding::key(KeyX).pad(Pad::RightTrigger))
        .action(Action::Undo, Binding::key(KeyU).or(Backspace).pad(Pad::LeftThumb))
        // A gamepad has no button left, so practice borrows those of looking down and of retry.
        .action(Action::Redo, Binding::key(KeyY).pad(Pad::RightThumb))
        .command(Command::Hint, Binding::key(KeyH).pad(Pad::Select))
        .command(Command::ViewLeft, Binding::key(KeyC))
        .command(Command::ViewRight, Binding::key(KeyV))
        .command(Command::LookDown, Binding::key(KeyF).or(Tab).pad(Pad::RightThumb))
}

pub(super) fn hints(game: &Cubes) -> Vec<Hints<CubesView>> {
    let turn = |(row, (_, _, actions)): (usize, (_, _, [Action; 2]))| {
        Hints::column(1094.0, TURN_TOP + TURN_PITCH * row as f32, TURN_PITCH - 6.0)
            .actions(&actions, "")
    };
    let mut groups: Vec<_> = TURNS.into_iter().enumerate().map(turn).collect();
    groups.push(
        Hints::column(976.0, 526.0, 38.0)
            .actions(&[Action::Left, Action::Forward, Action::Back, Action::Right], "cubes-move")
            .actions(&[Action::HardDrop, Action::SoftDrop], "cubes-drop")
            .commands(&[Command::ViewLeft, Command::ViewRight], "cubes-view")
            .commands(&[Command::LookDown], "cubes-control-look-down"),
    );
    let last = Hints::column(144.0, 588.0, 38.0);
    groups.push(match game.is_practice() {
        true => last
            .actions(&[Action::Undo, Action::Redo], "cubes-undo-redo")
            .commands(&[Command::Hint], "cubes-control-hint"),
        false => last,
    });
    groups
}

pub(super) fn lessons() -> Hints<CubesView> {
    let moves = [Action::Left, Action::Forward, Action::Back, Action::Right];
    let moves = Hints::along_bottom().actions(&moves, "cubes-move");
    let turns =
        TURNS.into_iter().fold(moves, |hints, (name, _, actions)| hints.actions(&actions, name));
    turns.actions(&[Action::HardDrop], "cubes-drop")
}

pub(super) fn touch(game: &Cubes) -> Touch<CubesView> {
    let mut touch = Touch::new()
        .action(Action::Forward, Face::Icon("ui-up"), [1.0, 1.0, 1.0])
        .action(Action::Left, Face::Icon("ui-left"), [0.0, 0.0, 1.0])
        .action(Action::Back, Face::Icon("ui-down"), [1.0, 0.0, 1.0])
        .action(Action::Right, Face::Icon("ui-right"), [2.0, 0.0, 1.0])
        .command(Command::LookDown, Face::Icon("ui-display"), [3.0, 0.0, 1.0])
        .action(Action::HardDrop, Face::Main("ui-drop", "cubes-drop"), [4.0, 0.0, 2.0]);
    for (column, (name, _, [action, _])) in [3.0, 4.0, 5.0].into_iter().zip(TURNS) {
        touch = touch.action(action, Face::Word(name), [column, 1.0, 1.0]);
    }
    if game.is_practice() {
        touch = touch.action(Action::Undo, Face::Icon("ui-skip-back"), [0.0, 1.0, 1.0]).command(
            Command::Hint,
            Face::Icon("ui-star-line"),
            [2.0, 1.0, 1.0],
        );
    }
    touch
}
