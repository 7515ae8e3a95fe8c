//! Lets the mouse aim and click in the games that take it.

use bevy::picking::hover::HoverMap;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use pentacade_core::{Control, Player};

use super::cabinet::Cabinets;
use super::mid_end::MidEnd;
use super::stages::Staged;
use super::steering::{Hands, seat_of};
use super::view::controls::ClickKind;
use crate::shell::input::devices::{Button, Change};
use crate::shell::input::menu::MenuInput;
use crate::shell::look::draw::zoom::MainCamera;
use crate::shell::step::Step;
use crate::shell::widgets::pressing::Pressable;

pub(super) fn plugin(app: &mut App) {
    // Before the releases, or a click within one frame would stay down.
    app.add_systems(Update, locate.pipe(point).in_set(Step::Route).before(MenuInput));
}

/// Where the pointer is in the world, unless it is over a button.
fn locate(
    windows: Query<&Window, With<PrimaryWindow>>,
    cameras: Query<(&Camera, &GlobalTransform), With<MainCamera>>,
    hovered: Res<HoverMap>,
    buttons: Query<(), With<Pressable>>,
) -> Option<Vec2> {
    if hovered.values().flat_map(|hits| hits.keys()).any(|&entity| buttons.contains(entity)) {
        return None;
    }
    let (camera, place) = cameras.single().ok()?;
    camera.viewport_to_world_2d(place, windows.single().ok()?.cursor_position()?).ok()
}

fn point(
    In(pointer): In<Option<Vec2>>,
    mut changes: MessageReader<Change>,
    mut moves: MessageReader<CursorMoved>,
    mut stages: Query<(&mut Staged, &mut Hands, &GlobalTransform)>,
    (mut mid_end, cabinets): (ResMut<MidEnd>, Res<Cabinets>),
) {
    let click = |change: &Change| match change.button {
        Button::Mouse(button) if change.state.is_pressed() => Some(button),
        _ => None,
    };
    let (clicks, moves): (Vec<_>, _) =
        (changes.read().filter_map(click).collect(), moves.read().count());
    let (Some(pointer), Ok((mut staged, mut hands, stage))) = (pointer, stages.single_mut()) else {
        return;
    };
    let pointer = stage.affine().inverse().transform_point3(pointer.extend(0.0)).truncate();
    let seat = seat_of(Player::ONE, &mid_end);
    let Some(run) = staged.steered(&mut mid_end) else { return };
    let view = &cabinets.of(run.sight()).view;
    let Some(aim) = view.aim_at(run.sight().run, seat, pointer) else { return };
    hands.is_pointing |= moves > 0 || !clicks.is_empty();
    if hands.is_pointing {
        run.send(Player::ONE, Control::Aim(aim));
    }
    for button in clicks {
        if let Some(action) =
            click_of(button).and_then(|click| view.click(run.sight().run, seat, click, pointer))
        {
            hands.press(run, Button::Mouse(button), Player::ONE, Control::Press(action));
        }
    }
}

fn click_of(button: MouseButton) -> Option<ClickKind> {
    match button {
        MouseButton::Left => Some(ClickKind::Primary),
        MouseButton::Right => Some(ClickKind::Secondary),
        _ => None,
    }
}
