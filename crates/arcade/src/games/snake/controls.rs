//! The default keys of up to four people at one keyboard, and which are shown.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_front::games::snake::SEAT_NAMES;
use pentacade_snake::{Direction, Snake};

use super::{ARROWS, SnakeView};
use crate::kit::*;

/// As many as the keyboard has room for.
const PEOPLE: usize = 4;

pub(super) fn defaults() -> Vec<Controls<SnakeView>> {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    use KeyCode::*;
    let rows = [
        (Direction::Up, DPadUp, [ArrowUp, KeyW, KeyI, KeyT]),
        (Direction::Down, DPadDown, [ArrowDown, KeyS, KeyK, KeyG]),
        (Direction::Left, DPadLeft, [ArrowLeft, KeyA, KeyJ, KeyF]),
        (Direction::Right, DPadRight, [ArrowRight, KeyD, KeyL, KeyH]),
    ];
    let of = |player: usize| {
        rows.into_iter().fold(Controls::default(), |controls, (direction, button, keys)| {
            let own = Binding::key(keys[player]).pad(button);
            controls.action(direction, if player == 0 { own.or(keys[1]) } else { own })
        })
    };
    (0..PEOPLE).map(of).collect()
}

pub(super) fn hints(game: &Snake) -> Vec<Hints<SnakeView>> {
    let people = if game.is_party() { game.people() } else { game.serpents().len() };
    if people == 1 {
        return vec![Hints::along_bottom().actions(&ARROWS, "snake-steer")];
    }
    // The last of a party's has the pause key beside it.
    let width = if game.is_party() { 1140.0 } else { SCREEN.x } / people as f32;
    let line = |(player, label): (Player, _)| {
        let is_last = player.index() + 1 == people;
        let left = width * f32::from(player.0);
        Hints::along_part_of_bottom(left, if is_last { SCREEN.x - left } else { width })
            .of(player)
            .actions(&ARROWS, label)
    };
    Player::all().zip(SEAT_NAMES).take(people).map(line).collect()
}
