//! The default keys, and which are shown. Actions are as seen on screen, whichever way that faces.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_cubes::{Action, Cubes};

use super::CubesView;
use super::layout::WAY;
use super::panels::{TURN_PITCH, TURN_TOP, TURNS};
use super::viewpoint::PIT;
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

const MOVES: [Action; 4] = [Action::Left, Action::Forward, Action::Back, Action::Right];

/// The second player takes the left of the keyboard, and the first player's second keys for turns
/// are on the right.
pub(super) fn defaults() -> Vec<Controls<CubesView>> {
    use GamepadButton as Pad;
    use KeyCode::*;
    let (mut one, mut two) = (Controls::default(), Controls::default());
    for (action, first, rival, button) in [
        (Action::Left, Binding::key(ArrowLeft), KeyA, Pad::DPadLeft),
        (Action::Right, Binding::key(ArrowRight), KeyD, Pad::DPadRight),
        (Action::Forward, Binding::key(ArrowUp), KeyW, Pad::DPadUp),
        (Action::Back, Binding::key(ArrowDown), KeyS, Pad::DPadDown),
        (Action::HardDrop, Binding::key(Space), Tab, Pad::South),
        (Action::SoftDrop, Binding::key(KeyD).or(ShiftLeft), Digit2, Pad::LeftTrigger2),
        (Action::RotateXBack, Binding::key(KeyQ).or(Comma), KeyQ, Pad::North),
        (Action::RotateX, Binding::key(KeyW).or(KeyK), Digit1, Pad::RightTrigger2),
        (Action::RotateZ, Binding::key(KeyA).or(Period), KeyE, Pad::West),
        (Action::RotateZBack, Binding::key(KeyS).or(KeyL), Digit3, Pad::East),
        (Action::RotateYBack, Binding::key(KeyZ).or(Slash), KeyZ, Pad::LeftTrigger),
        (Action::RotateY, Binding::key(KeyX).or(Semicolon), KeyX, Pad::RightTrigger),
    ] {
        one = one.action(action, first.pad(button));
        two = two.action(action, Binding::key(rival).pad(button));
    }
    let one = one
        .action(Action::Undo, Binding::key(KeyU).or(Backspace).pad(Pad::LeftThumb))
        // A gamepad has no button left, so practice borrows those of the pit, the target and retry.
        .action(Action::Redo, Binding::key(KeyY).pad(Pad::RightThumb))
        .command(Command::Hint, Binding::key(KeyH).pad(Pad::Select))
        .command(Command::ViewLeft, Binding::key(KeyC))
        .command(Command::ViewRight, Binding::key(KeyV))
        .command(Command::LookDown, Binding::key(KeyF).or(Tab).pad(Pad::LeftThumb));
    vec![one, two]
}

pub(super) fn hints(game: &Cubes) -> Vec<Hints<CubesView>> {
    if game.rounds().is_some() {
        return hints_of_duel(game);
    }
    let right = |x, y, pitch| Hints::column(x, y, pitch).shifted_by(PIT, WAY[1]);
    let turn = |(row, (_, _, actions)): (usize, (_, _, [Action; 2]))| {
        right(1094.0, TURN_TOP + TURN_PITCH * row as f32, TURN_PITCH - 6.0).actions(&actions, "")
    };
    let mut groups: Vec<_> = TURNS.into_iter().enumerate().map(turn).collect();
    groups.push(
        right(976.0, 526.0, 38.0)
            .actions(&MOVES, "cubes-move")
            .actions(&[Action::HardDrop, Action::SoftDrop], "cubes-drop")
            .commands(&[Command::ViewLeft, Command::ViewRight], "cubes-view")
            .commands(&[Command::LookDown], "cubes-control-look-down"),
    );
    let last = Hints::column(144.0, 582.0, 34.0).shifted_by(PIT, WAY[0]);
    let hint = |hints: Hints<CubesView>| hints.commands(&[Command::Hint], "cubes-control-hint");
    groups.push(match game.puzzle() {
        Some(_) => hint(
            last.actions(&[Action::Undo], "cubes-control-undo")
                .actions(&[Action::Redo], "cubes-swap"),
        ),
        None if game.is_practice() => {
            hint(last.actions(&[Action::Undo, Action::Redo], "cubes-undo-redo"))
        }
        None => last,
    });
    groups
}

fn hints_of_duel(game: &Cubes) -> Vec<Hints<CubesView>> {
    let drop = |hints: Hints<CubesView>| hints.actions(&[Action::HardDrop], "cubes-drop");
    if game.is_against_bot() {
        return vec![lessons().commands(&[Command::LookDown], "cubes-control-look-down")];
    }
    let line = |player: Player| {
        let side = Hints::along_part_of_bottom(640.0 * f32::from(player.0), 640.0);
        let moves = side.of(player).changing_sides().actions(&MOVES, "cubes-move");
        drop(moves.actions(&TURNS.map(|(_, _, [first, _])| first), "cubes-turn"))
    };
    vec![line(Player::ONE), line(Player::TWO)]
}

pub(super) fn lessons() -> Hints<CubesView> {
    let moves = Hints::along_bottom().actions(&MOVES, "cubes-move");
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
    if game.puzzle().is_some() {
        touch = touch.action(Action::Redo, Face::Word("cubes-swap"), [4.0, 2.0, 2.0]);
    }
    if game.is_for_study() {
        touch = touch.action(Action::Undo, Face::Icon("ui-skip-back"), [0.0, 1.0, 1.0]).command(
            Command::Hint,
            Face::Icon("ui-star-line"),
            [2.0, 1.0, 1.0],
        );
    }
    touch
}
