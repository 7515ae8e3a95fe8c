//! Where a run in play stands on the screen.

use bevy::prelude::*;

use super::race::PHONE_PANEL_END;
use super::rivals::Seating;
use super::touch_pad::room_left;
use crate::shell::input::devices::Device;
use crate::shell::look::form::{Form, Shape};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::framing::{Board, FRAME, Framing, Subject};
use crate::shell::stage::mid_end::{MidEnd, plays_on_a_phone};
use crate::shell::stage::stages::MainStage;
use crate::shell::step::Step;
use crate::shell::widgets::screen::Screen;

/// A board with a subject is cropped around it rather than played smaller than this.
const SMALLEST_SCALE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    let is_in_play = |mid_end: Res<MidEnd>| mid_end.screen().is_some_and(Screen::is_play);
    app.add_systems(
        Update,
        frame
            .run_if(is_in_play.or_else(plays_on_a_phone))
            .after(super::rivals::seat)
            .in_set(Step::Build),
    );
}

fn frame(
    stage: Single<(&Board, Has<Subject>, &mut Framing), With<MainStage>>,
    (arcade, form, device): (Arcade, Res<Form>, Res<Device>),
    seating: Res<Seating>,
) {
    let (board, has_subject, mut framing) = stage.into_inner();
    if form.shape == Shape::Desk {
        let among = arcade.bout().and_then(|bout| seating.framing_of_person(bout.focus(), *form));
        let alone = if arcade.is_racing() { Framing::Aside } else { Framing::Whole };
        framing.set_if_neq(among.unwrap_or(alone));
        return;
    }
    let mut room = room_left(&arcade, *form, *device);
    if form.shape == Shape::Landscape && board.bounds.height() > board.bounds.width() {
        // It fits between the two ends of the top bar.
        room.min.y = 0.0;
    }
    let is_too_wide = board.bounds.inflate(FRAME).width() * SMALLEST_SCALE > room.width() * 1.5;
    framing.set_if_neq(if form.shape == Shape::Portrait && has_subject && is_too_wide {
        let size = Vec2::new(room.width() - FRAME, board.bounds.height() * SMALLEST_SCALE);
        Framing::Fill(Rect::from_center_size(form.on_stage(room).center(), size))
    } else {
        if arcade.is_racing() || arcade.bout().is_some_and(|bout| bout.others().count() > 0) {
            room.min.x = room.min.x.max(PHONE_PANEL_END);
        }
        Framing::Fit(form.on_stage(room))
    });
}
