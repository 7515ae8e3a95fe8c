//! The tags that say whose a board is, or who is who on one that is shared.

use bevy::prelude::*;
use pentacade_core::figures::minutes;
use pentacade_core::{Entrant, EntrantId};
use pentacade_front::{Bout, Command, MatchCommand};

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::theme::{CREAM, GOLD};
use crate::shell::stage::cabinet::Cabinet;
use crate::shell::widgets::page::Ui;

fn tag<'a>(ui: &'a mut Ui, entrant: &Entrant, text: String, color: Color) -> Ui<'a> {
    let size = ui.form.desk_or_phone(20.0, 15.0);
    let mut tag = ui.slab(Node::default().tall(44.0), 20.0, color, row(6.0).padded(10.0, 0.0));
    tag.avatar(entrant, size + 6.0);
    tag.text(text, Type::BUTTON.sized(size));
    tag
}

pub(super) fn name_tag<'a>(ui: &'a mut Ui, bout: Bout, id: EntrantId, color: Color) -> Ui<'a> {
    let entrant = &bout.table().entrants()[id.index()];
    tag(ui, entrant, ui.words.name(&entrant.name), color)
}

fn along_bottom<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let form = ui.form;
    let top = form.size.y - 52.0;
    ui.add(row(form.desk_or_phone(24.0, 6.0)).at(0.0, top).wide(form.size.x).centred())
}

/// Who is who, in a world that they share.
pub(super) fn show_seats(ui: &mut Ui, bout: Bout, cabinet: &Cabinet) {
    let (words, is_phone) = (ui.words, ui.form.is_phone());
    let mut line = along_bottom(ui);
    // A game that seats more says who they are itself.
    let has_room = bout.table().entrants().len() <= line.form.desk_or_phone(4, 2);
    for id in bout.table().ids().filter(|id| has_room || bout.own().contains(id)) {
        let color = cabinet.seat_colors.get(id.index()).copied().unwrap_or(CREAM);
        let (entrant, is_own) = (&bout.table().entrants()[id.index()], bout.own().contains(&id));
        let mut tag = match is_own {
            true => tag(&mut line, entrant, words.get("room-you"), color),
            false => name_tag(&mut line, bout, id, color),
        };
        tag.live(Type::HINT.sized(16.0), move |mid_end, words| {
            let held = minutes(mid_end.bout()?.contenders().get(id.index())?.held_for?);
            Some(if is_phone { held } else { words.with("online-held", [("time", held.into())]) })
        });
    }
}

/// How it went for a player who is out, or done, while the others play on.
pub(super) fn show_place(ui: &mut Ui, bout: Bout) {
    if bout.table().end().is_none() {
        let place = ui.words.place(bout.table().placings()[bout.focus().index()].place);
        let mut line = along_bottom(ui);
        line.slab(Node::default().tall(44.0), 20.0, GOLD, row(6.0).padded(18.0, 0.0))
            .text(place, Type::BUTTON);
    }
}

pub(super) fn show_whose_board(ui: &mut Ui, bout: Bout) {
    let mut line = along_bottom(ui);
    let mut tag = name_tag(&mut line, bout, bout.focus(), CREAM);
    tag.picture(Art::new("ui-eye", 22.0));
    tag.menu_caps(&[MenuKey::Left, MenuKey::Right]);
    tag.asks(Command::Match(MatchCommand::MoveFocus(1)));
}
