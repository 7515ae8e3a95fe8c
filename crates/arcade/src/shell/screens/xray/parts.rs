//! The small widgets that X-ray's panels share.

use bevy::prelude::*;
use bevy::ui_widgets::ScrollIntoView;

use super::looking::Look;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, INK, MUTED, OUTLINE, PAPER};
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;

pub(super) const NAME: Type = Type::HINT.sized(17.0).colored(MUTED);
pub(super) const VALUE: Type = Type::BUTTON.sized(18.0);
pub(super) const SMALL: Type = Type::BUTTON.sized(15.0);
pub(super) const HEADING: Type = Type::LABEL.sized(15.0);
const PADDING: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scroll_to_new.run_if(super::is_open).in_set(Step::Input));
}

/// Marks a row that its list scrolls to when it first has this mark.
#[derive(Component)]
pub(super) struct Followed;

/// A frame after the page was laid out, and before it can be laid out again.
fn scroll_to_new(
    mut commands: Commands,
    rows: Query<(Entity, &Focusable), With<Followed>>,
    mut followed: Local<Vec<Focusable>>,
) {
    for (entity, _) in rows.iter().filter(|(_, name)| !followed.contains(name)) {
        commands.trigger(ScrollIntoView { entity });
    }
    *followed = rows.iter().map(|(_, name)| *name).collect();
}

/// Adds a panel, and returns its inside and the width of that.
pub(super) fn panel<'a>(ui: &'a mut Ui, bounds: Rect) -> (Ui<'a>, f32) {
    let inside = ui.panel(Node::default().within(bounds), column(4.0).padded(PADDING, 6.0));
    (inside, bounds.width() - 2.0 * (PADDING + OUTLINE))
}

/// The height of anything small that can be pressed.
pub(super) fn target(ui: &Ui) -> f32 {
    ui.form.desk_or_phone(30.0, 48.0)
}

/// Adds as much of `text` as fits in `width`.
pub(super) fn fitted(ui: &mut Ui, text: &str, style: Type, width: f32) {
    let (text, size) = (style.cased(text.to_owned()), style.legible(text, ui.settings).size);
    let spacing = if style == HEADING { 0.08 } else { 0.0 };
    let fits = |text: &str, spare: f32| {
        (text.chars().map(|it| breadth(it) + spacing).sum::<f32>() + spare) * size <= width
    };
    if fits(&text, 0.0) {
        ui.text(text, style);
        return;
    }
    let starts = text.char_indices().map(|(at, _)| &text[..at]);
    let start = starts.take_while(|start| fits(start, breadth('…'))).last();
    ui.text(format!("{}…", start.unwrap_or_default()), style);
}

/// About how wide a character is, as a share of its size, and no narrower.
fn breadth(character: char) -> f32 {
    match character {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 'I' | '·' => 0.29,
        'f' | 'j' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' | '#' | '…' => 0.86,
        _ if character.is_ascii_uppercase() => 0.67,
        _ if character.is_ascii() => 0.58,
        _ => 0.95,
    }
}

/// Adds a panel's top line, and returns its right end.
pub(super) fn title_line<'a>(
    panel: &'a mut Ui,
    (title, style): (&str, Type),
    width: f32,
) -> Ui<'a> {
    let mut line = panel.add(row(4.0).spread().tall(32.0).padded(2.0, 0.0));
    fitted(&mut line, title, style, width);
    let end = line.add(row(4.0)).entity;
    panel.at(end)
}

/// Adds something flat that can be pressed, and returns its inside.
pub(super) fn flat<'a>(
    ui: &'a mut Ui,
    name: (&'static str, usize),
    node: Node,
    fill: Color,
) -> Ui<'a> {
    let look = (node.rounded(10.0), BackgroundColor(fill), Resting(fill));
    ui.add((look, Focusable(name.0, name.1)))
}

/// Adds a word that can be pressed, outlined if it is chosen.
pub(super) fn chip<'a>(
    ui: &'a mut Ui,
    name: (&'static str, usize),
    label: &str,
    is_chosen: bool,
) -> Ui<'a> {
    let node = Node { border: UiRect::all(px(2)), ..row(0.0) }.centred().tall(target(ui));
    let node = Node { min_width: px(target(ui)), ..node.padded(9.0, 0.0) };
    let (fill, edge) = if is_chosen { (Color::WHITE, INK) } else { (PAPER, PAPER) };
    let mut chip = flat(ui, name, node, fill).with(BorderColor::all(edge));
    chip.text(label, SMALL);
    chip
}

/// Adds a square button with an icon, for which a screen reader is given `message`.
pub(super) fn square(
    ui: &mut Ui,
    name: (&'static str, usize),
    (icon, message): (&'static str, &str),
    look: Look,
) {
    let node = row(0.0).centred().wide(target(ui)).tall(target(ui));
    flat(ui, name, node, PAPER).labelled(message).sends(look).picture(Art::new(icon, 20.0));
}

/// Adds the buttons that turn through `count` pages, and round again.
pub(super) fn pager(
    ui: &mut Ui,
    name: &'static str,
    [page, count]: [usize; 2],
    turn: impl Fn(usize) -> Look,
) {
    if count < 2 {
        return;
    }
    let mut line = ui.add(Node { flex_shrink: 0.0, ..row(10.0).centred() });
    square(&mut line, (name, 0), ("ui-left", "xray-previous"), turn((page + count - 1) % count));
    line.text(format!("{} / {count}", page + 1), SMALL);
    square(&mut line, (name, 1), ("ui-right", "xray-next"), turn((page + 1) % count));
}

/// Adds a small word in a pill, which is dark if it says that something has changed.
pub(super) fn badge(ui: &mut Ui, message: &str, is_strong: bool) {
    let (fill, ink) = if is_strong { (INK, CREAM) } else { (PAPER, INK) };
    let pill = Node { flex_shrink: 0.0, ..row(0.0).padded(8.0, 0.0).tall(21.0).rounded(11.0) };
    ui.add((pill, BackgroundColor(fill))).say(message, SMALL.sized(14.0).colored(ink));
}

/// Lays children out in rows that wrap.
pub(super) fn wrapping(gap: f32) -> Node {
    let (flex_wrap, align_content) = (FlexWrap::Wrap, AlignContent::FlexStart);
    Node { flex_wrap, align_content, row_gap: px(gap), flex_shrink: 0.0, ..row(gap) }
}
