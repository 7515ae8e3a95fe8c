//! What a phone shows around a run: its figures, its on-screen buttons and its floating stick.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_front::Stat;

use super::lessons::Teaching;
use crate::shell::input::devices::Device;
use crate::shell::input::fingers::Fingers;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{Form, GAP, Shape};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, INK, OUTLINE};
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::plays_on_a_phone;
use crate::shell::stage::touch::{Grip, Grips, PadButton, STICK_REACH};
use crate::shell::stage::view::touch::{Face, Gesture, PadKey};
use crate::shell::step::Step;
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::screen::shows_play;

const ROW_PITCH: f32 = 74.0;
const WIDEST_COLUMN: f32 = 64.0;
const KNOB: f32 = 52.0;
const PICTURE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        lay_out.run_if(is_stale).in_set(Step::Build),
        (write_figures, change_picture, sink_buttons, move_stick).in_set(Step::Draw),
    );
    app.add_systems(Update, systems.run_if(shows_play.or_else(plays_on_a_phone)));
}

/// The figure in this place.
#[derive(Component)]
struct Figure(usize);

#[derive(Component)]
struct FigurePicture;

#[derive(Component)]
enum StickPart {
    Base,
    Knob,
}

fn keys(arcade: &Arcade, device: Device) -> Vec<PadKey> {
    let played = arcade
        .on_stage()
        .filter(|_| device == Device::Touch && arcade.people().contains(&Player::ONE));
    played.map(|(run, cabinet)| cabinet.view.pad(run).keys).unwrap_or_default()
}

fn place(key: &PadKey, form: Form) -> Rect {
    let pitch = ((form.size.x - GAP) / 6.0).min(WIDEST_COLUMN);
    let left = if key.column < 3.0 { GAP } else { form.size.x - 6.0 * pitch } + key.column * pitch;
    let bottom = form.size.y - 2.0 * GAP - key.row * ROW_PITCH;
    Rect::new(left, bottom - ROW_PITCH + GAP, left + key.span * pitch - GAP, bottom)
}

/// The part of a phone that is left for the board.
pub(super) fn room_left(arcade: &Arcade, form: Form, device: Device) -> Rect {
    let (keys, mut room) = (keys(arcade, device), form.body().inflate(GAP / 2.0));
    if form.shape == Shape::Portrait {
        room.max.y =
            keys.iter().map(|key| place(key, form).min.y - 2.0 * GAP).fold(room.max.y, f32::min);
    } else if keys.iter().any(|key| key.column < 3.0) {
        let side = 3.0 * WIDEST_COLUMN + GAP;
        room = Rect::new(side, 0.0, form.size.x - side, form.size.y);
    } else {
        room.max.x = keys.iter().map(|key| place(key, form).min.x).fold(room.max.x, f32::min);
    }
    room
}

fn lay_out(mut page: Page, arcade: Arcade, teaching: Teaching) {
    let mut ui = page.open().with(GlobalZIndex(1));
    let form = ui.form;
    let Some((run, cabinet)) = arcade.on_stage().filter(|_| form.is_phone()) else { return };
    if !teaching.is_shown(&arcade) {
        let figures = cabinet.view.figures(run, ui.words);
        show_figures(&mut ui, figures, cabinet.view.figure_picture(run));
    }
    let keys = keys(&arcade, ui.device);
    if form.shape == Shape::Portrait && !keys.is_empty() {
        let top = room_left(&arcade, form, ui.device).max.y + GAP / 2.0;
        let deck = Node { border: UiRect::top(px(OUTLINE)), ..default() };
        let deck = deck.within(Rect::from_corners(Vec2::Y * top, form.size));
        ui.add((deck, BackgroundColor(cabinet.shade), BorderColor::all(INK)));
    }
    for key in keys {
        let color = if matches!(key.face, Face::Main(..)) { GOLD } else { CREAM };
        let mut button =
            ui.add((Node::default().within(place(&key, form)), PadButton(key.purpose)));
        let mut face = button.slab(Node::default().growing(), 28.0, color, row(4.0).centred());
        if let Face::Icon(icon) | Face::Main(icon, _) = key.face {
            face.picture(Art::new(icon, 30.0));
        }
        let style = Type::BUTTON.sized(if key.span > 1.0 { 22.0 } else { 18.0 });
        match key.face {
            Face::Word(message) | Face::Main(_, message) => _ = face.say(message, style),
            Face::Name => {
                let controls = cabinet.scheme.controls(face.settings, Player::ONE);
                for control in controls.iter().filter(|control| control.purpose == key.purpose) {
                    face.say(&cabinet.scheme.message_of(control), style);
                }
            }
            Face::Icon(_) => {}
        }
    }
    if matches!(cabinet.view.pad(run).gesture, Gesture::Stick) && ui.device == Device::Touch {
        for (part, size, alpha) in
            [(StickPart::Base, 2.0 * STICK_REACH + KNOB, 0.3), (StickPart::Knob, KNOB, 0.5)]
        {
            let disc = Node { border: UiRect::all(px(OUTLINE)), ..default() }.rounded(size);
            let disc = disc.within(Rect::from_center_size(Vec2::ZERO, Vec2::splat(size)));
            ui.add((
                disc,
                part,
                BackgroundColor(CREAM.with_alpha(alpha)),
                BorderColor::all(INK.with_alpha(alpha)),
            ));
        }
    }
}

/// Adds the slab at the top right of a phone, and returns its face.
pub(super) fn top_slab<'a>(ui: &'a mut Ui, color: Color, inner: Node) -> Ui<'a> {
    let mut outer = Node::default().at_right(GAP, GAP).tall(56.0);
    if ui.form.shape == Shape::Portrait {
        outer.left = px(64);
    }
    ui.slab(outer, 16.0, color, inner.padded(12.0, 0.0))
}

fn show_figures(ui: &mut Ui, figures: Vec<Stat>, picture: Option<Art>) {
    let inner = Node { justify_content: JustifyContent::SpaceAround, ..row(12.0) };
    let mut pill = top_slab(ui, CREAM, inner);
    for (index, stat) in figures.into_iter().enumerate() {
        let mut figure = pill.add(column(0.0).centred());
        figure.say(stat.label, Type::LABEL.sized(12.0));
        figure.text(stat.value, Type::STAT.sized(22.0)).with(Figure(index));
    }
    if let Some(art) = picture {
        let size = Node::default().wide(PICTURE).tall(PICTURE);
        pill.tinted(art, Color::WHITE, size).with(FigurePicture);
    }
}

fn change_picture(arcade: Arcade, mut shown: Single<&mut Art, With<FigurePicture>>) {
    if let Some(art) = arcade.on_stage().and_then(|(run, cabinet)| cabinet.view.figure_picture(run))
    {
        shown.set_if_neq(art);
    }
}

fn write_figures((arcade, words): (Arcade, Res<Words>), mut texts: Query<(&Figure, &mut Text)>) {
    let Some((run, cabinet)) = arcade.on_stage().filter(|_| !texts.is_empty()) else { return };
    let figures = cabinet.view.figures(run, &words);
    for (&Figure(index), mut text) in &mut texts {
        text.set_if_neq(Text(
            figures.get(index).map(|stat| stat.value.clone()).unwrap_or_default(),
        ));
    }
}

fn sink_buttons(grips: Res<Grips>, mut buttons: Query<(&PadButton, &mut UiTransform)>) {
    for (shown, mut transform) in &mut buttons {
        let is_down = grips
            .values()
            .any(|grip| matches!(grip, Grip::Button { button, .. } if button == shown));
        transform.set_if_neq(UiTransform::from_translation(Val2::px(
            0.0,
            if is_down { 4.0 } else { 0.0 },
        )));
    }
}

/// With no finger on it, the stick rests in the corner to show that there is one.
fn move_stick(
    (grips, fingers, form): (Res<Grips>, Res<Fingers>, Res<Form>),
    mut parts: Query<(&StickPart, &mut UiTransform)>,
) {
    let held = fingers.iter().find_map(|finger| match grips.get(&finger.id)? {
        Grip::Gesture { base, .. } => Some((*base, finger.position())),
        Grip::Button { .. } => None,
    });
    let rest = Vec2::new(88.0, form.size.y - 80.0);
    let (base, knob) = held.unwrap_or((rest, rest));
    for (part, mut transform) in &mut parts {
        let at = if matches!(part, StickPart::Base) { base } else { knob };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(at.x, at.y)));
    }
}
