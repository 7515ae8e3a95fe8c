//! Shows which controls are down at each moment of a replay.

use bevy::prelude::*;
use pentacade_core::Player;

use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, INK};
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::mid_end::{MidEnd, shows_viewer};
use crate::shell::step::Step;
use crate::shell::widgets::page::{Page, is_stale};

pub(super) fn plugin(app: &mut App) {
    let systems = (lay_out.run_if(is_stale).in_set(Step::Build), light.in_set(Step::Draw));
    app.add_systems(Update, systems.run_if(shows_viewer));
}

/// Lights up while the action of this number is down.
#[derive(Component)]
struct Lamp(u8);

fn lay_out(mut page: Page, arcade: Arcade) {
    let Some((_, Cabinet { scheme, .. })) = arcade.on_stage() else { return };
    let mut ui = page.open();
    let settings = ui.settings;
    let (top, size, text) = ui
        .form
        .desk_or_phone((88.0, Vec2::new(128.0, 30.0), 16.0), (70.0, Vec2::new(84.0, 19.0), 12.0));
    let mut lamps = ui.add(column(3.0).at(10.0, top));
    for control in scheme
        .controls(settings, Player::ONE)
        .into_iter()
        .filter(|_| settings.display.keys_in_replays && arcade.review().is_none())
    {
        if let Purpose::Action(action) = control.purpose {
            let lamp = Node { border: UiRect::all(px(2)), ..row(0.0) }
                .centred()
                .wide(size.x)
                .tall(size.y)
                .rounded(8.0);
            lamps
                .add((lamp, Lamp(action), BorderColor::all(INK)))
                .say(&scheme.message_of(&control), Type::BUTTON.sized(text));
        }
    }
}

fn light(mid_end: Res<MidEnd>, mut lamps: Query<(&Lamp, &mut BackgroundColor, &mut UiTransform)>) {
    for (&Lamp(action), mut color, mut transform) in &mut lamps {
        let is_down = mid_end.main_sight().is_some_and(|run| run.is_down(action));
        color.set_if_neq(BackgroundColor(if is_down { GOLD } else { CREAM }));
        transform.set_if_neq(UiTransform::from_translation(Val2::px(
            if is_down { 8.0 } else { 0.0 },
            0.0,
        )));
    }
}
