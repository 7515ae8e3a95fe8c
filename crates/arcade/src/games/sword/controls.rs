//! The default keys of up to four people, which of them are shown, and what the pointer does.

use bevy::prelude::*;
use pentacade_core::{Aim, Player};
use pentacade_sword::{MAX_HEROES, Phase, Scene, Sword, SwordAction as Do};

use super::arena::Arena;
use super::{SwordView, offers};
use crate::kit::*;

/// The pointer's angle is rounded to this many degrees, which keeps replays small.
const AIM_STEP: f32 = 3.0;
const WALK: [Do; 4] = [Do::Up, Do::Left, Do::Down, Do::Right];

pentacade_core::actions! {
    /// Takes the card that the arrows have picked out.
    pub(in crate::games) enum Command {
        Take = 0 => "take",
    }
}

pub(super) fn defaults() -> Vec<Controls<SwordView>> {
    use GamepadButton as Pad;
    use KeyCode::*;
    // The first player has a second key for each, and gives up any that another needs.
    let rows = [
        (Do::Up, Pad::DPadUp, ArrowUp, [KeyW, ArrowUp, KeyI, Numpad8]),
        (Do::Down, Pad::DPadDown, ArrowDown, [KeyS, ArrowDown, KeyK, Numpad5]),
        (Do::Left, Pad::DPadLeft, ArrowLeft, [KeyA, ArrowLeft, KeyJ, Numpad4]),
        (Do::Right, Pad::DPadRight, ArrowRight, [KeyD, ArrowRight, KeyL, Numpad6]),
        (Do::Attack, Pad::West, KeyX, [KeyJ, Period, KeyU, Numpad7]),
        (Do::Dash, Pad::South, Space, [KeyK, Slash, KeyO, Numpad9]),
    ];
    let cards = [(Digit1, Pad::LeftTrigger), (Digit2, Pad::North), (Digit3, Pad::RightTrigger)];
    let of = |player: usize| {
        let mut controls = Controls::default();
        for (action, button, second, keys) in rows {
            let own = Binding::key(keys[player]).pad(button);
            controls = controls.action(action, if player == 0 { own.or(second) } else { own });
        }
        for (action, (key, button)) in Do::CHOICES.into_iter().zip(cards).filter(|_| player == 0) {
            controls = controls.action(action, Binding::key(key).pad(button));
        }
        let take = [Enter, ShiftRight, KeyY, NumpadEnter][player];
        controls.command(Command::Take, Binding::key(take).pad(Pad::East))
    };
    (0..MAX_HEROES.into()).map(of).collect()
}

pub(super) fn hints(scene: &Scene, people: usize) -> Vec<Hints<SwordView>> {
    if scene.phase == Phase::Choosing {
        let arrows = Hints::along_bottom().actions(&[Do::Left, Do::Right], "hint-choose");
        return vec![arrows.commands(&[Command::Take], "sword-control-take")];
    }
    if people == 1 {
        return vec![of_the_fight(scene)];
    }
    // The best to beat is at the right, and the last line has the pause key too.
    let width = 900.0 / people as f32;
    let line = |player: Player| {
        let extra = if player.index() + 1 == people { 130.0 } else { 0.0 };
        let line =
            Hints::along_part_of_bottom(width * f32::from(player.0), width + extra).of(player);
        match people {
            2 => line
                .actions(&WALK, "")
                .actions(&[Do::Attack], "sword-control-attack")
                .actions(&[Do::Dash], "sword-control-dash"),
            _ => line.actions(&[&WALK[..], &[Do::Attack, Do::Dash]].concat(), ""),
        }
    };
    Player::all().take(people).map(line).collect()
}

pub(super) fn of_the_fight(scene: &Scene) -> Hints<SwordView> {
    let attack =
        if scene.heroes[0].weapon.is_some() { "sword-view-attack" } else { "sword-control-attack" };
    let hints = Hints::along_bottom().actions(&WALK, "sword-move").actions(&[Do::Attack], attack);
    if scene.dash_in.is_some() { hints.actions(&[Do::Dash], "sword-control-dash") } else { hints }
}

pub(super) fn aim(game: &Sword, seat: Player, pointer: Vec2) -> Aim {
    let scene = game.scene();
    let hero = scene.heroes.get(seat.index()).map_or(&scene.hero, |hero| &hero.body);
    aim_along(pointer - Arena::of(&scene).place(hero.position))
}

pub(super) fn aim_along(direction: Vec2) -> Aim {
    Aim::from_units((direction.to_angle().to_degrees() / AIM_STEP).round() * AIM_STEP)
}

pub(super) fn click(game: &Sword, seat: Player, click: ClickKind, pointer: Vec2) -> Option<Do> {
    match (click, game.scene().heroes.get(seat.index())?.offered.is_empty()) {
        (ClickKind::Secondary, _) => Some(Do::Dash),
        (ClickKind::Primary, true) => Some(Do::Attack),
        (ClickKind::Tap, true) => None,
        (_, false) => offers::card_at(pointer, click == ClickKind::Tap),
    }
}
