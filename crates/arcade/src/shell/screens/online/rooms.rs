//! The list of a server's open rooms.

use bevy::prelude::*;
use pentacade_front::{Command, Online, OnlineCommand};
use pentacade_net::Role;
use pentacade_net::protocol::Listing;

use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{DANGER, INK, MUTED, PAPER, SAND};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;

pub(super) fn show(panel: &mut Ui, arcade: &Arcade, online: Online) {
    panel.say("online-rooms", Type::LABEL);
    if online.is_connected() && !online.rooms().is_empty() {
        let mut list = panel.scrolling("rooms", column(0.0));
        for (index, room) in online.rooms().iter().enumerate() {
            show_room(&mut list, arcade, index, room);
        }
        return;
    }
    let mut middle = panel.add(column(14.0).centred().growing());
    middle.on_desk(default()).picture(Art::new("ui-online", 72.0).recolored(INK, SAND));
    let color = if online.failure().is_some() { DANGER } else { MUTED };
    middle
        .paragraph(online.status(middle.words), Type::HINT.colored(color))
        .with(TextLayout::justify(Justify::Center));
    if online.address().is_some() && online.client().is_none() {
        middle
            .button(
                Node::default().wide(200.0).tall(56.0),
                Color::WHITE,
                "ui-signal",
                "online-connect",
            )
            .with(Focusable("connect", 0))
            .asks(Command::Online(OnlineCommand::Browse));
    }
}

fn show_room(list: &mut Ui, arcade: &Arcade, index: usize, room: &Listing) {
    let (form, words) = (list.form, list.words);
    let line =
        Node { border: UiRect::bottom(px(2)), ..row(form.desk_or_phone(12.0, 8.0)) }.tall(78.0);
    let mut line = list.add((line, BorderColor::all(PAPER)));
    if let Some(game) = arcade.cabinet(&room.game) {
        line.mode_tile((game.mode_icon)(&room.mode), game.accent);
    }
    let mut text = line.add(Node { flex_basis: px(0), ..column(0.0) }.growing());
    let title = words.game_and_mode(&room.game, &words.mode(&room.game, &room.mode));
    text.first_line(title, Type::BUTTON.sized(form.desk_or_phone(20.0, 17.0)));
    text.first_line(words.name(&room.host), Type::HINT.colored(MUTED));
    line.seats_taken(room.players.into(), room.most);

    let (role, icon, message) = match room.players < room.most {
        true => (Role::Player, "ui-right", "online-join"),
        false => (Role::Watcher, "ui-eye", "library-watch"),
    };
    let size = Node::default().wide(form.desk_or_phone(104.0, 56.0)).tall(56.0);
    line.compact_button(size, Color::WHITE, form.desk_or_phone("", icon), message)
        .with(Focusable("room", index))
        .asks(Command::Online(OnlineCommand::Join(room.code, role)));
}
