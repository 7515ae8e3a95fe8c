//! The replay viewer: play, pause, step, change speed, and take over.

mod pressed_keys;
mod timeline;

use bevy::prelude::*;
use pentacade_front::{Command, MatchCommand, Pace, Setting, Transport};

use self::timeline::timeline;
use crate::shell::input::menu::MenuPress;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{Form, Shape};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::area;
use crate::shell::look::theme::{CREAM, GOLD, INK};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::mid_end::{Ask, run_is_on, shows_viewer};
use crate::shell::stage::stages::MainStage;
use crate::shell::step::Step;
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};
use crate::shell::widgets::slider::is_dragged;

/// The height of the controls on an upright phone.
const PHONE_HEIGHT: f32 = 268.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WayBack>().add_systems(OnEnter(Screen::Watching), remember_the_way_back);
    app.add_systems(Update, frame.run_if(run_is_on(Screen::Watching)).in_set(Step::Build));
    let systems = (
        read_keys.in_set(Step::Respond),
        lay_out.run_if(is_stale).run_if(not(is_dragged)).in_set(Step::Build),
    );
    // Asked for each, since X-ray closes between the two.
    app.add_systems(Update, systems.distributive_run_if(shows_viewer));
    app.add_plugins((pressed_keys::plugin, timeline::plugin));
}

/// The screen that the viewer goes back to, if no run is waiting behind it.
#[derive(Resource, Default)]
struct WayBack(Screen);

fn remember_the_way_back(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut way_back: ResMut<WayBack>,
    arcade: Arcade,
) {
    let from = transitions.read().last().and_then(|transition| transition.exited);
    way_back.0 = from
        .filter(|from| matches!(from, Screen::Library | Screen::Records))
        .unwrap_or(arcade.way_out());
}

fn frame(mut framing: Single<&mut Framing, With<MainStage>>, form: Res<Form>, arcade: Arcade) {
    if arcade.review().is_some() || arcade.xray().is_some() {
        return;
    }
    let on_phone = Framing::Fit(form.on_stage(form.halves(PHONE_HEIGHT)[0]));
    // A full top row must come below our own.
    let is_full = arcade.on_stage().is_some_and(|(run, cabinet)| cabinet.view.fills_top_row(run));
    let on_desk = if is_full {
        Framing::Middle(area(0.0, 80.0, 1280.0, 504.0))
    } else {
        Framing::Shrunk(0.79)
    };
    framing.set_if_neq(form.desk_or_phone(on_desk, on_phone));
}

fn read_keys(mut presses: MessageReader<MenuPress>, arcade: Arcade, mut asks: MessageWriter<Ask>) {
    let transports = presses.read().filter_map(|MenuPress(key)| match key {
        MenuKey::Left => Some(Transport::Step(-1)),
        MenuKey::Right => Some(Transport::Step(1)),
        MenuKey::Up => Some(Transport::Faster),
        MenuKey::Down => Some(Transport::Slower),
        _ => None,
    });
    let transports = transports.filter(|_| arcade.review().is_none());
    asks.write_batch(transports.map(|transport| Ask(Command::Transport(transport))));
}

fn lay_out(mut page: Page, arcade: Arcade, way_back: Res<WayBack>) {
    let (Some(viewer), Some((run, cabinet))) = (arcade.viewer(), arcade.on_stage()) else { return };
    let mut ui = page.open();
    if arcade.review().is_some() {
        return;
    }
    let back = ui.back_bar(run.game_name());
    if arcade.phase().is_some() || arcade.online().is_some() {
        back.asks(Command::CloseViewer);
    } else {
        back.sends(Go(way_back.0));
    }
    ui.badge("ui-replay", "replay");

    let mut bar = ui.bar();
    let show_keys = Setting::KeysInReplays(!bar.settings.display.keys_in_replays);
    let race = ("mode-marathon", "race", MenuKey::NewRun, Command::RaceWatched);
    let buttons = [("ui-keyboard", "watch-keys", MenuKey::Settings, Command::Set(show_keys))];
    for (icon, message, key, command) in
        buttons.into_iter().chain(viewer.contest().is_none().then_some(race))
    {
        bar.bar_button(icon, message).with(Shortcut(key)).asks(command).menu_caps(&[key]);
    }
    if let Some(contest) = viewer.contest() {
        let (entrant, height) =
            (&contest.entrants[contest.own.index()], bar.form.desk_or_phone(54.0, 56.0));
        let mut seat = bar
            .slab(Node::default().tall(height), 16.0, CREAM, row(7.0).padded(10.0, 0.0))
            .with(Shortcut(MenuKey::NewRun))
            .asks(Command::Match(MatchCommand::MoveFocus(1)))
            .labelled("match-seat");
        seat.avatar(entrant, 30.0);
        let name = seat.words.name(&entrant.name);
        seat.on_desk(default()).text(name, Type::BUTTON.sized(19.0));
        seat.menu_caps(&[MenuKey::NewRun]);
    }
    let (is_phone, offers_xray) = (bar.form.is_phone(), arcade.offers_xray());
    if offers_xray && is_phone {
        bar.xray_button();
    }
    // The top row of a desk has the game's figures in it, and an upright phone's is full.
    let place = Node { align_items: AlignItems::FlexEnd, ..column(6.0) }.at_right(0.0, 64.0);
    let mut place = bar.add(if bar.form.shape == Shape::Landscape { row(4.0) } else { place });
    if offers_xray && !is_phone {
        place.xray_button();
    }
    if run.length().0 > 0 && !arcade.library().has(&viewer.header()) {
        let keep = place.bar_button("ui-plus", "watch-keep").with(Shortcut(MenuKey::Watch));
        keep.asks(Command::KeepWatched).menu_caps(&[MenuKey::Watch]);
    }

    let form = ui.form;
    let bounds =
        form.desk_or_phone(Rect::new(24.0, 564.0, 1256.0, 704.0), form.halves(PHONE_HEIGHT)[1]);
    let mut place = ui.add(Node::default().within(bounds)).arriving_from(Vec2::Y * 48.0);
    let inner = form.desk_or_phone(column(10.0).padded(24.0, 8.0), column(4.0).padded(10.0, 8.0));
    let mut panel = place.panel(Node::default().growing(), inner);
    timeline(&mut panel, run, cabinet.accent, bounds.width() - form.desk_or_phone(216.0, 170.0));

    let mut line =
        panel.add(form.desk_or_phone(row(0.0), column(0.0).centred().growing()).spread());
    let mut buttons = line.add(row(8.0));
    let (play, play_message) =
        if viewer.is_playing() { ("ui-pause", "control-pause") } else { ("ui-play", "play") };
    for (icon, message, width, key, transport) in [
        ("ui-skip-back", "watch-back", 52.0, MenuKey::Previous, Transport::Skip(-1)),
        (play, play_message, 68.0, MenuKey::Confirm, Transport::PlayOrPause),
        ("ui-skip-forward", "watch-forward", 52.0, MenuKey::Next, Transport::Skip(1)),
    ] {
        let size = Node::default().wide(width).tall(form.desk_or_phone(52.0, 56.0));
        let button = buttons.button(size, Color::WHITE, icon, "").labelled(message);
        button.with(Shortcut(key)).asks(Command::Transport(transport));
    }

    let mut speeds = line.add(row(8.0));
    speeds.menu_caps(&[MenuKey::Down, MenuKey::Up]);
    let height = form.desk_or_phone(32.0, 46.0);
    let (paces, nodes) =
        (Pace::FOR_REPLAYS, (row(0.0).tall(height + 12.0), row(0.0).wide(56.0).tall(height)));
    let chosen = paces.iter().position(|&pace| pace == viewer.pace()).unwrap_or_default();
    let labels = paces.map(|pace| pace.text(speeds.words));
    speeds.segments(nodes, &labels, chosen, |place| {
        Ask(Command::Transport(Transport::Speed(paces[place])))
    });
    if !form.is_phone() {
        line.menu_hint(&[MenuKey::Left, MenuKey::Right], line.words.get("watch-step"), INK);
    }
    let mut line = line.add(row(form.desk_or_phone(10.0, 6.0)));
    match form.is_phone() {
        true => line
            .button(Node::default().wide(56.0).tall(56.0), Color::WHITE, "ui-bulb", "")
            .opens_review(),
        false => line.review_button(Node::default().tall(56.0)),
    };
    line.button(
        Node::default().wide(form.desk_or_phone(284.0, 240.0)).tall(56.0),
        GOLD,
        "ui-take-over",
        "watch-take-over",
    )
    .with(Shortcut(MenuKey::TakeOver))
    .asks(Command::TakeOver)
    .menu_caps(&[MenuKey::TakeOver]);
}
