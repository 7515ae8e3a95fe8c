//! One cabinet of the menu: a demo plays on its screen, and it stands up when it has the focus.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use pentacade_front::Card;

use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::settings::Settings;
use crate::shell::look::theme::{CREAM, GOLD, INK, OUTLINE};
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::demos::DemoOf;
use crate::shell::stage::preview::Preview;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::lobby::{Lobby, shows};
use crate::shell::widgets::page::{Ui, is_stale};

pub(super) const CABINET_PITCH: f32 = 244.0;
const SIZE: Vec2 = Vec2::new(240.0, 468.0);
/// The rows of the pictures that stretch, and by how much.
const WAIST: [u16; 2] = [400, 420];
const STRETCH: f32 = 54.0;
const RISE_SECONDS: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_bests.run_if(is_stale).in_set(Step::Build), stand_up.in_set(Step::Draw));
    app.add_systems(Update, systems.run_if(shows(Lobby::Cabinets)));
}

/// How far a cabinet has stood up, from 0 to 1, and the parts that show it.
#[derive(Component)]
struct Stance {
    risen: f32,
    marquee: Entity,
    joystick: Entity,
    play: Entity,
}

#[derive(Component)]
struct BestOf(&'static str);

pub(super) fn cabinet<'a>(line: &'a mut Ui, index: usize, game: &Cabinet) -> Ui<'a> {
    let node = Node { margin: UiRect::horizontal(px(2)), ..default() }.wide(SIZE.x).tall(SIZE.y);
    let mut ui = line.add((node, Focusable("cabinet", index)));
    let shadow = Node { top: auto(), bottom: px(-9), ..Node::default().at(4.0, 0.0) };
    ui.add((shadow.wide(232.0).tall(18.0).rounded(9.0), BackgroundColor(INK.with_alpha(0.16))));

    let mut marquee =
        ui.add((row(0.0).at(26.0, 14.0).wide(188.0).tall(58.0).centred(), BackgroundColor(CREAM)));
    marquee.say(game.name, Type::TITLE.sized(38.0));
    let marquee = marquee.entity;
    let preview = Preview { slot: index as u8, size: Vec2::new(184.0, 232.0) };
    ui.add((Node::default().at(28.0, 84.0).wide(184.0).tall(232.0), preview, DemoOf(game.name)));
    for (picture, tint) in [
        ("cabinet-body", game.accent),
        ("cabinet-shade", game.shade),
        ("cabinet-trim", Color::WHITE),
        ("cabinet-deck", Color::WHITE),
    ] {
        let mut layer = ui.add(column(0.0).covering());
        for (top, bottom) in [(0, WAIST[0]), (WAIST[0], WAIST[1]), (WAIST[1], SIZE.y as u16)] {
            let height = f32::from(bottom - top);
            // The waist overlaps its neighbours, or a seam would show at some scales.
            let stretch = f32::from(top == WAIST[0]);
            let margin = UiRect::vertical(px(-stretch));
            let node = Node { flex_grow: stretch, margin, ..default() }.tall(height);
            layer.tinted(Art::sized(picture, SIZE.x, height).rows(top, bottom), tint, node);
        }
    }
    let stick = Node::default().at(46.0, 308.0).wide(32.0).tall(80.0);
    let joystick =
        ui.tinted(Art::sized("cabinet-joystick", 32.0, 80.0), Color::WHITE, stick).entity;

    let plate = Node { border: UiRect::all(px(OUTLINE)), ..row(6.0) }.at(24.0, 399.0).wide(192.0);
    let plate = plate.tall(44.0).padded(9.0, 0.0).rounded(14.0);
    let mut plate = ui.add((plate, BackgroundColor(CREAM), BorderColor::all(INK)));
    plate.picture(Art::new("ui-crown", 26.0));
    // A phone shows cabinets at half their size, where the crown must say it alone.
    plate.on_desk(default()).say("best", Type::LABEL);
    plate.add(Node::default().growing());
    plate
        .text("", Type::BUTTON.sized(plate.form.desk_or_phone(22.0, 24.0)))
        .with(BestOf(game.name));

    let mut play = ui.add((Node::default().at(24.0, 448.0), Visibility::Hidden));
    // The whole cabinet is the button, and this only looks like one.
    play.button(Node::default().wide(192.0).tall(56.0), GOLD, "ui-play", "")
        .say("play", Type::BUTTON);
    let play = play.entity;
    ui.with(Stance { risen: 0.0, marquee, joystick, play })
}

fn show_bests(mut plates: Query<(&BestOf, &mut Text)>, arcade: Arcade, words: Res<Words>) {
    for (BestOf(game), mut text) in &mut plates {
        let card = arcade.catalog().find(game).ok().map(Card::first_of);
        let best = card.and_then(|card| arcade.record(card).best());
        text.0 = best.map_or_else(|| words.get("best-none-short"), |best| words.best(best));
    }
}

fn stand_up(
    mut cabinets: Query<(Entity, &mut Stance, &mut Node)>,
    mut parts: Query<(&mut BackgroundColor, &mut UiTransform, &mut Visibility)>,
    (focus, time, settings): (Res<InputFocus>, Res<Time>, Res<Settings>),
) {
    for (cabinet, mut stance, mut node) in &mut cabinets {
        let is_focused = focus.get() == Some(cabinet);
        let step =
            if settings.display.reduced_motion { 1.0 } else { time.delta_secs() / RISE_SECONDS };
        let risen = (stance.risen + if is_focused { step } else { -step }).clamp(0.0, 1.0);
        if std::mem::replace(&mut stance.risen, risen) == risen {
            continue;
        }
        let eased =
            if is_focused { EaseFunction::BackOut.sample_clamped(risen) } else { risen * risen };
        node.height = px(SIZE.y + STRETCH * eased);
        let Ok([(mut marquee, ..), (_, mut joystick, _), (.., mut play)]) =
            parts.get_many_mut([stance.marquee, stance.joystick, stance.play])
        else {
            continue;
        };
        marquee.0 = if is_focused { GOLD } else { CREAM };
        joystick.rotation = Rot2::degrees(18.0 * eased);
        *play = if eased > 0.8 { Visibility::Inherited } else { Visibility::Hidden };
    }
}
