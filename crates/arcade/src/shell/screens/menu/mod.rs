//! The first screen: a row of cabinets.

mod cabinet;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use pentacade_front::{Card, Command, OnlineCommand};

use self::cabinet::{CABINET_PITCH, cabinet};
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::draw::sweep::sweep;
use crate::shell::look::form::{GAP, Shape};
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::theme::{BLEED, CREAM, INK, rgb};
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::mid_end::Ask;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::lobby::{Lobby, is_new, shows};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

/// The height of a cabinet that has stood up.
const TALLEST: f32 = 522.0;
const FLOOR: Color = rgb(0xD8A066);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Open>().add_plugins(cabinet::plugin);
    let systems = (
        open.in_set(Step::Respond),
        // Not whenever it is stale, which would start the demos again.
        lay_out_room.run_if(is_new).after(Step::Respond).before(Step::Build),
        lay_out_hints.run_if(is_stale.or_eager(resource_changed::<InputFocus>)).in_set(Step::Build),
    );
    app.add_systems(Update, systems.run_if(shows(Lobby::Cabinets)));
    app.add_systems(Last, sweep.run_if(state_changed::<Screen>).run_if(in_state(Screen::Menu)));
}

/// Steps up to this game's cabinet.
#[derive(Message, Clone)]
struct Open(&'static str);

fn lay_out_room(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let (form, words) = (ui.form, ui.words);
    show_cabinets(&mut ui, &arcade.cabinets(), arcade.selection());
    let mut logo = ui.add(form.desk_or_phone(row(12.0).at(40.0, 18.0), row(6.0).at(GAP, GAP)));
    logo.picture(Art::new("logo-mark", form.desk_or_phone(84.0, 52.0)));
    logo.text(
        words.get("pentacade"),
        Type::TITLE.sized(form.desk_or_phone(76.0, (form.size.x / 12.5).min(36.0).floor())),
    );

    let mut bar = if form.is_phone() { ui.bar() } else { ui.add(row(12.0).at_right(36.0, 36.0)) };
    bar.bar_button("ui-online", "online")
        .with((Focusable("online", 0), Shortcut(MenuKey::NewRun)))
        .asks(Command::Online(OnlineCommand::Open));
    bar.bar_button("ui-replay", "replays")
        .with((Focusable("replays", 0), Shortcut(MenuKey::Watch)))
        .sends(Go(Screen::Library));
    bar.bar_button("ui-settings", "settings")
        .with((Focusable("settings", 0), Shortcut(MenuKey::Settings)))
        .sends(Go(Screen::Settings));
}

/// Cabinets that do not fit are all drawn smaller. An upright phone has them on shelves.
fn show_cabinets(ui: &mut Ui, cabinets: &[&Cabinet], chosen: Option<Card>) {
    let room = ui.form.desk_or_phone(Rect::new(20.0, 122.0, 1260.0, 644.0), ui.form.body());
    let across = if ui.form.shape == Shape::Portrait { 3 } else { cabinets.len().max(1) };
    let shelves = cabinets.len().div_ceil(across);
    let pitch = room.height() / shelves as f32;
    let scale = (room.width() / (across as f32 * CABINET_PITCH)).min(pitch / TALLEST).min(1.0);
    for (shelf, games) in cabinets.chunks(across).enumerate() {
        let foot = room.min.y + pitch * shelf as f32 + (pitch + TALLEST * scale) / 2.0;
        let depth = if shelf + 1 == shelves { BLEED } else { 80.0 * scale };
        let floor =
            Node { border: UiRect::vertical(px(3)), ..default() }.at(-BLEED, foot - 42.0 * scale);
        ui.add((
            floor.wide(2.0 * BLEED).tall(depth),
            BackgroundColor(FLOOR),
            BorderColor::all(INK),
        ));

        let size = Vec2::new(games.len() as f32 * CABINET_PITCH, TALLEST);
        let centre = Vec2::new(room.center().x, foot - TALLEST * scale / 2.0);
        let line = Node { align_items: AlignItems::End, ..row(0.0) }
            .within(Rect::from_center_size(centre, size));
        let mut line = ui.add((line, UiTransform::from_scale(Vec2::splat(scale))));
        for (index, game) in (shelf * across..).zip(games) {
            let shown = cabinet(&mut line, index, game).sends(Open(game.name)).labelled(game.name);
            if chosen.is_some_and(|card| card.game == game.name) {
                shown.with(FirstFocus);
            }
        }
    }
}

fn lay_out_hints(mut page: Page, focus: Res<InputFocus>, names: Query<&Focusable>, arcade: Arcade) {
    let mut ui = page.open().with(GlobalZIndex(1));
    let words = ui.words;
    let mut line = ui.hint_band();
    line.menu_hint(&[MenuKey::Left, MenuKey::Right], words.get("hint-choose"), CREAM);
    if let Some(&Focusable("cabinet", index)) =
        focus.get().and_then(|focused| names.get(focused).ok())
    {
        let play = words
            .with("hint-play-game", [("game", words.get(arcade.cabinets()[index].name).into())]);
        line.menu_hint(&[MenuKey::Confirm], play, CREAM);
    }
    line.menu_hint(&[MenuKey::NewRun], words.get("online"), CREAM);
    line.menu_hint(&[MenuKey::Watch], words.get("replays"), CREAM);
    line.menu_hint(&[MenuKey::Settings], words.get("settings"), CREAM);
}

fn open(
    mut commands: Commands,
    mut messages: MessageReader<Open>,
    arcade: Arcade,
    mut screen: ResMut<NextState<Screen>>,
) {
    for &Open(game) in messages.read() {
        let is_elsewhere = arcade.selection().is_none_or(|card| card.game != game);
        if let Some(game) = arcade.catalog().find(game).ok().filter(|_| is_elsewhere) {
            commands.write_message(Ask(Command::Select(Card::first_of(game))));
        }
        screen.set(Screen::Modes);
    }
}
