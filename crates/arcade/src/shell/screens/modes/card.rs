//! What every card has: a panel with a picture in it, and a row of buttons at its foot.

use bevy::prelude::*;
use pentacade_catalog::Run;
use pentacade_core::InputError;
use pentacade_front::{Card, Command, Front, OnlineCommand};

use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{Form, Pane};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, MUTED, WELL};
use crate::shell::stage::framing::Framing;
use crate::shell::stage::preview::Preview;
use crate::shell::stage::stages::Staged;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;

/// The width of a card's picture.
pub(super) fn inner_width(form: Form) -> f32 {
    form.bounds(Pane::Second).width() - 48.0
}

/// Adds the card itself. Returns its inside, and the row for the buttons at its foot.
pub(super) fn card_panel<'a>(ui: &'a mut Ui, card: Card) -> (Ui<'a>, Entity) {
    let title = &card.message();
    let mut place = ui.add(ui.form.pane(Pane::Second)).arriving_from(Vec2::new(48.0, 0.0));
    let mut card = place.panel(Node::default().growing(), column(4.0).padded(11.0, 12.0));
    let mut inside = card.scrolling("card", column(8.0));
    if inside.form.is_phone() {
        let help = inside.words.get(&format!("{title}-help"));
        inside.add(row(0.0).padded(10.0, 0.0)).paragraph(help, Type::HINT.colored(MUTED));
    } else {
        inside.add(row(0.0).tall(48.0).padded(10.0, 0.0)).say(title, Type::TITLE);
    }
    let inside = inside.entity;
    let foot = Node { align_items: AlignItems::Stretch, ..row(12.0) }.tall(62.0);
    let foot = card.add(foot.padded(card.form.desk_or_phone(10.0, 0.0), 0.0)).entity;
    (ui.at(inside), foot)
}

/// Adds the way to a card's leaderboard and its ranked run, once a server has been chosen.
pub(super) fn ranked_button(foot: &mut Ui, front: &Front, card: Card, is_crowded: bool) {
    let Some(board) = front.board_of(card) else { return };
    let (size, message) = match is_crowded {
        true => (Node::default().wide(56.0), ""),
        false => (Node::default().growing(), "ranked"),
    };
    foot.button(size, Color::WHITE, "ui-trophy", message)
        .with(Focusable("ranked", 0))
        .labelled("ranked")
        .asks(Command::Online(OnlineCommand::ShowBoard(board)));
}

/// Adds a dark window in which a run plays, or which says why it cannot.
pub(super) fn picture(card: &mut Ui, height: f32, run: Result<Box<dyn Run>, InputError>) {
    let width = inner_width(card.form);
    let picture =
        Node { margin: UiRect::horizontal(px(10)), overflow: Overflow::clip(), ..row(0.0) };
    let mut picture =
        card.add((picture.centred().tall(height).rounded(12.0), BackgroundColor(WELL)));
    match run {
        Ok(run) => {
            let preview = Preview { slot: 0, size: Vec2::new(width - 12.0, height - 12.0) };
            let node = picture
                .add((Node::default().wide(preview.size.x).tall(preview.size.y), preview))
                .entity;
            picture.commands.spawn(preview.stage(
                node,
                Staged::demo(run, picture.settings),
                Framing::Fit,
            ));
        }
        Err(error) => {
            let wraps = TextLayout::linebreak(LineBreak::WordOrCharacter);
            let mut room = picture.add(row(0.0).wide(width).padded(16.0, 0.0));
            room.paragraph(room.words.error(&error), Type::HINT.colored(CREAM)).with(wraps);
        }
    }
}
