//! The way into a room: choosing a server, and making a room or joining one.

mod games;
mod rooms;

use bevy::prelude::*;
use pentacade_front::{Command, Online, OnlineCommand};
use pentacade_net::names::MAX_NAME_CHARS;

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{GAP, Pane};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD};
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

const NAME_QUESTION: &str = "online-name-question";
const MAX_LINK_CHARS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    let systems = (answer.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    app.add_systems(Update, systems.run_if(shows(Lobby::Online))).add_plugins(games::plugin);
}

fn answer(mut answers: MessageReader<TextEntered>, mut asks: MessageWriter<Ask>) {
    for TextEntered { question, text } in answers.read() {
        let typed = Some(text.clone()).filter(|text| !text.trim().is_empty());
        let command = match *question {
            NAME_QUESTION => Some(OnlineCommand::Rename(typed)),
            _ => typed.map(OnlineCommand::Go),
        };
        asks.write_batch(command.map(|command| Ask(Command::Online(command))));
    }
}

fn ask_for(question: &'static str, text: &str) -> AskForText {
    AskForText { question, text: text.to_owned(), most_characters: MAX_LINK_CHARS }
}

fn ask_for_a_server(online: Online) -> AskForText {
    ask_for(
        "online-server-question",
        &online.address().map(ToString::to_string).unwrap_or_default(),
    )
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let Some((online, (_, cabinet))) = arcade.online().zip(arcade.selected()) else { return };
    let form = ui.form;
    ui.back_bar("online").asks(Command::Online(OnlineCommand::Back));
    show_bar(&mut ui.bar(), online);
    ui.band_hints(&[
        (&[MenuKey::Left, MenuKey::Right], "game"),
        (&[MenuKey::Confirm], "online-make"),
        (&[MenuKey::NewRun], "online-join-by-code"),
        (&[MenuKey::Back], "hint-back"),
    ]);

    let [first, second] = form.halves(form.body().height() - 290.0);
    let first = form.desk_or_phone(Rect::new(24.0, 92.0, 764.0, 478.0), first);
    let inner = form.desk_or_phone(column(0.0).padded(21.0, 16.0), column(4.0).padded(10.0, GAP));
    let mut panel = ui.panel(Node::default().within(first), inner.spread());
    games::show(&mut panel, &arcade, cabinet);
    let label =
        panel.words.with("online-make-for", [("game", panel.words.get(cabinet.name).into())]);
    let mut make = panel
        .button(Node::default().tall(60.0), GOLD, "ui-plus", "")
        .with((Focusable("make", 0), Shortcut(MenuKey::Confirm)))
        .labelled("online-make");
    make.text(label, Type::BUTTON);
    match online.address() {
        Some(_) => make.asks(Command::Online(OnlineCommand::Make(cabinet.name))),
        None => make.sends(ask_for_a_server(online)),
    };

    if form.is_phone() {
        join_button(&mut panel);
        server_button(&mut panel, online);
    } else {
        let inner = || column(10.0).padded(21.0, 18.0);
        let mut server =
            ui.panel(Node::default().within(Rect::new(24.0, 496.0, 382.0, 640.0)), inner());
        server.say("online-server", Type::LABEL);
        server_button(&mut server, online);
        let mut friends =
            ui.panel(Node::default().within(Rect::new(406.0, 496.0, 764.0, 640.0)), inner());
        friends.say("online-with-friends", Type::LABEL);
        join_button(&mut friends);
    }
    let desk = Rect { max: Vec2::new(1256.0, 640.0), ..form.bounds(Pane::Second) };
    let place = Node::default().within(form.desk_or_phone(desk, second));
    rooms::show(
        &mut ui.panel(place, column(6.0).padded(form.desk_or_phone(21.0, 12.0), 14.0)),
        &arcade,
        online,
    );
}

fn show_bar(bar: &mut Ui, online: Online) {
    if let Serving::Able { is_on } = bar.host.serving {
        bar.bar_button("ui-online", if is_on { "online-host-stop" } else { "online-host" })
            .with(Focusable("host", 0))
            .sends(AskHost::Serve(!is_on));
    }
    let Some(welcome) = online.welcome().filter(|_| online.is_connected()) else { return };
    let name = bar.words.name(&welcome.name);
    let (height, size) = bar.form.desk_or_phone((54.0, 22.0), (56.0, 16.0));
    let mut pill = bar
        .slab(Node::default().tall(height), 24.0, CREAM, row(8.0).padded(12.0, 0.0))
        .with((Focusable("name", 0), Resting(CREAM)));
    pill.picture(avatar_art(welcome.avatar, 32.0));
    pill.text(&name, Type::BUTTON.sized(size));
    if welcome.takes_names {
        pill.sends(AskForText {
            question: NAME_QUESTION,
            text: name,
            most_characters: MAX_NAME_CHARS,
        });
    } else {
        pill.on_desk(default()).picture(Art::new("ui-rotate-cw", 18.0));
        pill.asks(Command::Online(OnlineCommand::Rename(None)));
    }
}

fn join_button(ui: &mut Ui) {
    ui.button(Node::default().tall(60.0), Color::WHITE, "ui-link", "online-join-by-code")
        .with((Focusable("join", 0), Shortcut(MenuKey::NewRun)))
        .sends(ask_for("online-code-question", ""));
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
        .first_line(text, Type::BUTTON.sized(22.0));
}
