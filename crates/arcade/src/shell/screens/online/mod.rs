//! The way to other players: choosing a server, and a quick match or a room there.

mod games;
mod quick;
mod rooms;

use bevy::prelude::*;
use pentacade_front::{Command, Online, OnlineCommand, OnlinePage};

use self::quick::Way;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{GAP, Pane};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::CREAM;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::stage::people::avatar_art;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::host::{AskHost, Serving};
use crate::shell::widgets::lobby::{Lobby, shows};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::panels::Resting;
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::text_dialog::{AskForText, TextEntered};

const SERVER_QUESTION: &str = "online-server-question";
const CODE_QUESTION: &str = "online-code-question";
const MAX_LINK_CHARS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    let systems = (answer.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    app.add_systems(Update, systems.run_if(shows(Lobby::Online))).add_plugins(games::plugin);
}

fn answer(mut answers: MessageReader<TextEntered>, mut asks: MessageWriter<Ask>) {
    for TextEntered { question, text } in answers.read() {
        if [SERVER_QUESTION, CODE_QUESTION].contains(question) && !text.trim().is_empty() {
            asks.write(Ask(Command::Online(OnlineCommand::Go(text.clone()))));
        }
    }
}

fn ask_for(question: &'static str, text: &str) -> AskForText {
    AskForText { question, text: text.to_owned(), most_characters: MAX_LINK_CHARS }
}

fn ask_for_a_server(online: Online) -> AskForText {
    ask_for(SERVER_QUESTION, &online.address().map(ToString::to_string).unwrap_or_default())
}

/// Makes a button ask for something of the server, or with none chosen for its address.
fn with_a_server(button: Ui, online: Online, command: OnlineCommand) {
    match online.address() {
        Some(_) => button.asks(Command::Online(command)),
        None => button.sends(ask_for_a_server(online)),
    };
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let Some((online, (_, cabinet))) = arcade.online().zip(arcade.selected()) else { return };
    let (form, way) = (ui.form, Way::of(online, cabinet.name));
    ui.back_bar("online").asks(Command::Online(OnlineCommand::Back));
    show_bar(&mut ui.bar(), online, cabinet.name);
    let mut hints: Vec<(&[MenuKey], _)> = match online.search() {
        Some(_) => vec![(&[MenuKey::Watch], "room-practise")],
        None => vec![
            (&[MenuKey::Left, MenuKey::Right], "game"),
            (&[MenuKey::Confirm], way.messages()[0]),
        ],
    };
    if online.search().is_some_and(|search| search.offers_a_bot) {
        hints.push((&[MenuKey::Next], "quick-bot"));
    } else if way == Way::QuickMatch {
        hints.push((&[MenuKey::TakeOver], "online-make"));
    }
    hints.push((&[MenuKey::NewRun], "online-join"));
    hints.push((&[MenuKey::Settings], "boards"));
    hints.push((&[MenuKey::Back], if online.search().is_some() { "cancel" } else { "hint-back" }));
    ui.band_hints(&hints);

    let [first, second] = form.halves(form.body().height() - 290.0);
    let first = form.desk_or_phone(Rect::new(24.0, 92.0, 764.0, 478.0), first);
    let inner = form.desk_or_phone(column(0.0).padded(21.0, 16.0), column(4.0).padded(10.0, GAP));
    let mut panel = ui.panel(Node::default().within(first), inner.spread());
    games::show(&mut panel, &arcade, cabinet, way);
    quick::show(&mut panel, online, cabinet.name);

    if form.is_phone() {
        show_room_buttons(&mut panel, online, cabinet.name);
        server_button(&mut panel, online);
    } else {
        let inner = || column(10.0).padded(21.0, 18.0);
        let mut friends =
            ui.panel(Node::default().within(Rect::new(24.0, 496.0, 440.0, 640.0)), inner());
        friends.say("online-with-friends", Type::LABEL);
        show_room_buttons(&mut friends, online, cabinet.name);
        let mut server =
            ui.panel(Node::default().within(Rect::new(464.0, 496.0, 764.0, 640.0)), inner());
        server.say("online-server", Type::LABEL);
        server_button(&mut server, online);
    }
    let desk = Rect { max: Vec2::new(1256.0, 640.0), ..form.bounds(Pane::Second) };
    let place = Node::default().within(form.desk_or_phone(desk, second));
    rooms::show(
        &mut ui.panel(place, column(6.0).padded(form.desk_or_phone(21.0, 12.0), 14.0)),
        &arcade,
        online,
    );
}

fn show_bar(bar: &mut Ui, online: Online, game: &str) {
    if let Serving::Able { is_on } = bar.host.serving {
        bar.bar_button("ui-online", if is_on { "online-host-stop" } else { "online-host" })
            .with(Focusable("host", 0))
            .sends(AskHost::Serve(!is_on));
    }
    let boards = bar.bar_button("ui-trophy", "boards");
    let boards = boards.with((Focusable("boards", 0), Shortcut(MenuKey::Settings)));
    with_a_server(boards, online, OnlineCommand::Show(OnlinePage::Boards));
    let Some(welcome) = online.welcome().filter(|_| online.is_connected()) else { return };
    let (height, padding) = bar.form.desk_or_phone((54.0, 12.0), (56.0, 7.0));
    let mut pill = bar
        .slab(Node::default().tall(height), 24.0, CREAM, row(8.0).padded(padding, 0.0))
        .with((Focusable("profile", 0), Resting(CREAM)))
        .labelled("profile")
        .asks(Command::Online(OnlineCommand::Show(OnlinePage::Profile)));
    pill.picture(avatar_art(welcome.avatar, 32.0));
    let mut facts = pill.on_desk(row(8.0));
    facts.text(facts.words.name(&welcome.name), Type::BUTTON.sized(22.0));
    if let Some(rating) = online.rating(game) {
        facts.add(row(0.0).padded(4.0, 0.0)).say("profile-rating", Type::LABEL.sized(14.0));
        facts.text(facts.words.rating(rating), Type::BUTTON.sized(22.0));
    }
}

fn show_room_buttons(ui: &mut Ui, online: Online, game: &'static str) {
    let (mut line, size) = (ui.add(row(GAP)), || Node::default().tall(60.0).growing());
    let label = Type::BUTTON.sized(line.form.desk_or_phone(22.0, 19.0));
    let mut make = line
        .button(size(), Color::WHITE, "ui-plus", "")
        .with((Focusable("make", 0), Shortcut(MenuKey::TakeOver)));
    make.say("online-make", label);
    with_a_server(make, online, OnlineCommand::Make(game));
    line.button(size(), Color::WHITE, "ui-link", "")
        .with((Focusable("join", 0), Shortcut(MenuKey::NewRun)))
        .labelled("online-join-by-code")
        .sends(ask_for(CODE_QUESTION, ""))
        .say("online-join", label);
}

fn server_button(ui: &mut Ui, online: Online) {
    let address = online.address().map(|address| address.short().to_owned());
    let mut button = ui
        .button(Node::default().tall(60.0), Color::WHITE, "ui-online", "")
        .with(Focusable("server", 0))
        .sends(ask_for_a_server(online))
        .labelled("online-server");
    let text = address.unwrap_or_else(|| button.words.get("online-enter-address"));
    button
        .add(Node { max_width: percent(80), ..default() })
        .first_line(text, Type::BUTTON.sized(20.0));
}
