//! The main button of the online screen, and what stands in its place during a wait for a rival.

use bevy::prelude::*;
use pentacade_front::{Command, Online, OnlineCommand, Search};

use super::with_a_server;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::theme::{GOLD, PAPER};
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::pressing::Shortcut;

/// What the confirm key does for a game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    QuickMatch,
    /// For a game that has none.
    Room,
}

impl Way {
    pub(super) fn of(online: Online, game: &str) -> Self {
        if online.programme().quick(game).is_ok() { Self::QuickMatch } else { Self::Room }
    }

    pub(super) fn command(self, game: &'static str) -> OnlineCommand {
        match self {
            Self::QuickMatch => OnlineCommand::Search(game),
            Self::Room => OnlineCommand::Make(game),
        }
    }

    /// The names of the messages for its title, its help and its button.
    pub(super) fn messages(self) -> [&'static str; 3] {
        match self {
            Self::QuickMatch => ["quick", "quick-help", "quick-find-for"],
            Self::Room => ["online-make", "online-make-help", "online-make-for"],
        }
    }
}

pub(super) fn show(panel: &mut Ui, online: Online, game: &'static str) {
    if let Some(search) = online.search() {
        return show_search(panel, search);
    }
    let way = Way::of(online, game);
    let label = panel.words.with(way.messages()[2], [("game", panel.words.get(game).into())]);
    let icon = if way == Way::QuickMatch { "ui-play" } else { "ui-plus" };
    let mut button = panel.button(Node::default().tall(60.0), GOLD, icon, "").with((
        Focusable("main", 0),
        Shortcut(MenuKey::Confirm),
        AccessibleLabel(label.clone()),
    ));
    button.text(label, Type::BUTTON);
    with_a_server(button, online, way.command(game));
}

fn show_search(panel: &mut Ui, search: Search) {
    let form = panel.form;
    let mut line = panel.add(row(form.desk_or_phone(8.0, 4.0)).tall(60.0));
    let plate = Node { flex_basis: px(0), overflow: Overflow::clip(), ..row(0.0) };
    line.add((plate.growing().centred().tall(56.0).rounded(14.0), BackgroundColor(PAPER)))
        .live(Type::BUTTON.sized(form.desk_or_phone(19.0, 15.0)), |mid_end, words| {
            Some(mid_end.online()?.searching(words))
        });
    let size = |width| Node::default().wide(form.desk_or_phone(width, 48.0)).tall(60.0);
    let mut add = |width, color, icon, message, key, command| {
        let mut button = line.button(size(width), color, icon, "").labelled(message);
        button.on_desk(default()).say(message, Type::BUTTON.sized(19.0));
        button.with((Focusable(message, 0), Shortcut(key))).asks(Command::Online(command));
    };
    if search.offers_a_bot {
        add(200.0, GOLD, "ui-bot", "quick-bot", MenuKey::Next, OnlineCommand::PlayBot);
    }
    add(
        140.0,
        Color::WHITE,
        "mode-practice",
        "room-practise",
        MenuKey::Watch,
        OnlineCommand::Practise,
    );
    let cancel = line.button(size(56.0), Color::WHITE, "ui-left", "").labelled("cancel");
    cancel.with(Focusable("cancel", 0)).asks(Command::Online(OnlineCommand::StopSearch));
}
