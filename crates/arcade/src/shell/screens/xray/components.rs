//! The picked entity's components, as cards.

use bevy::prelude::*;
use pentacade_core::xray::{Access, Cell, Contents, Field, Row};

use super::looking::Look;
use super::parts::{self, NAME, VALUE};
use super::show_tab_title;
use super::specimen::Specimen;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{INK, MUTED, PAPER, SAND};
use crate::shell::look::words::Words;
use crate::shell::widgets::page::Ui;

const GAP: f32 = 7.0;
const LEAST_WIDTH: f32 = 200.0;

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, width: f32) {
    let Some(picked) = specimen.picked else {
        show_tab_title(panel, specimen, ("", VALUE), width);
        let message = if specimen.looking.entity.is_some() { "xray-gone" } else { "xray-pick" };
        panel.paragraph(panel.words.get(message), NAME);
        return;
    };
    show_tab_title(panel, specimen, (&specimen.title(picked), VALUE), width);
    let columns = (width / LEAST_WIDTH).floor().max(1.0);
    let card_width = ((width - GAP * (columns - 1.0)) / columns).floor();

    // What the last system has used comes first, so that it can be seen without scrolling.
    let used = |cell: &Cell| specimen.just_ran().and_then(|it| it.access(picked, &cell.component));
    let mut cells: Vec<_> = picked.cells.iter().enumerate().collect();
    cells.sort_by_key(|(_, cell)| std::cmp::Reverse(used(cell)));
    let mut cards = panel.scrolling("components", parts::wrapping(GAP));
    for (index, cell) in cells {
        show_card(&mut cards, (index, picked, cell), used(cell), card_width);
    }
}

fn show_card(
    cards: &mut Ui,
    (index, entity, cell): (usize, &Row, &Cell),
    used: Option<Access>,
    width: f32,
) {
    let (fill, edge, badge) = match (cell.is_changed, used) {
        (true, Some(Access::Write)) => (Color::WHITE, INK, Some("xray-written")),
        (true, _) => (Color::WHITE, INK, Some("xray-changed")),
        (false, Some(Access::Write)) => (Color::WHITE, SAND, Some("xray-unchanged")),
        (false, Some(Access::Read)) => (Color::WHITE, SAND, Some("xray-read")),
        (false, None) => (PAPER, PAPER, None),
    };
    let node =
        Node { border: UiRect::all(px(3)), justify_content: JustifyContent::Center, ..column(0.0) };
    let node = node.wide(width).tall(cards.form.desk_or_phone(72.0, 58.0)).padded(9.0, 0.0);
    let mut card = parts::flat(cards, ("component", index), node, fill)
        .with(BorderColor::all(edge))
        .sends(Look::Component(entity.id, cell.component.clone()));
    let room = width - 24.0;
    let mut top = card.add(row(4.0).spread());
    let beside_badge = room - if badge.is_some() { 88.0 } else { 0.0 };
    parts::fitted(&mut top, &cell.component.bare(), NAME, beside_badge);
    badge.into_iter().for_each(|message| parts::badge(&mut top, message, cell.is_changed));
    let ink = if cell.fields().is_empty() { MUTED } else { INK };
    let summary = summary(cell, card.words);
    parts::fitted(&mut card, &summary, VALUE.sized(21.0).colored(ink), room);
}

/// Its values in a line.
pub(super) fn summary(cell: &Cell, words: &Words) -> String {
    match &cell.contents {
        Contents::Nothing => words.get("xray-no-data"),
        &Contents::Unread(bytes) => words.with("xray-bytes", [("count", bytes.into())]),
        Contents::Fields(fields) => fields.iter().map(Field::shown).collect::<Vec<_>>().join(", "),
    }
}
