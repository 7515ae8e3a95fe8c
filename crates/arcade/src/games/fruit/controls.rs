//! The default keys, and which are shown.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_fruit::{Fruit, FruitAction as Do};

use super::FruitView;
use crate::kit::*;

pentacade_core::actions! {
    /// The help in a puzzle.
    pub(in crate::games) enum Command {
        Hint = 0 => "hint",
    }
}

pub(super) fn defaults() -> Vec<Controls<FruitView>> {
    use GamepadButton as Pad;
    use KeyCode::*;
    let (mut one, mut two) = (Controls::default(), Controls::default());
    for (action, first, rival, button) in [
        (Do::Left, Binding::key(ArrowLeft).or(KeyA), Binding::key(KeyA), Pad::DPadLeft),
        (Do::Right, Binding::key(ArrowRight).or(KeyD), Binding::key(KeyD), Pad::DPadRight),
        (Do::Drop, Binding::key(Space).or(ArrowDown), Binding::key(KeyS).or(KeyW), Pad::South),
    ] {
        one = one.action(action, first.pad(button));
        two = two.action(action, rival.pad(button));
    }
    vec![one.command(Command::Hint, Binding::key(KeyH).pad(Pad::West)), two]
}

pub(super) fn aim_and_drop(hints: Hints<FruitView>) -> Hints<FruitView> {
    hints.actions(&[Do::Left, Do::Right], "fruit-aim").actions(&[Do::Drop], "fruit-control-drop")
}

pub(super) fn hints(game: &Fruit) -> Vec<Hints<FruitView>> {
    let column = |x, y| aim_and_drop(Hints::column(x, y, 36.0));
    match game.jars().len() {
        1 if game.puzzle().is_some() => {
            vec![column(154.0, 440.0).commands(&[Command::Hint], "fruit-control-hint")]
        }
        1 => vec![aim_and_drop(Hints::column(154.0, 390.0, 40.0))],
        _ if game.is_against_bot() => vec![column(576.0, 548.0)],
        _ => vec![column(500.0, 548.0).of(Player::TWO), column(644.0, 548.0)],
    }
}

pub(super) fn touch(game: &Fruit) -> Touch<FruitView> {
    let touch = Touch::aim_and_release(Do::Drop);
    match game.puzzle() {
        Some(_) => touch.command(Command::Hint, Face::Icon("ui-bulb"), [5.0, 0.0, 1.0]),
        None => touch,
    }
}
