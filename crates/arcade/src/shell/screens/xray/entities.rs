//! The list of entities.

use bevy::prelude::*;
use pentacade_core::xray::Row;

use super::looking::Look;
use super::parts::{self, Followed, SMALL, VALUE};
use super::specimen::Specimen;
use super::{controls, filter};
use crate::shell::look::draw::art::Art;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, INK, MUTED, OUTLINE};
use crate::shell::widgets::page::Ui;

const PAGE: usize = 24;
const PICTURE: f32 = 36.0;

/// A desk's left panel.
pub(super) fn show_panel(ui: &mut Ui, specimen: &Specimen, bounds: Rect) {
    let (mut panel, width) = parts::panel(ui, bounds);
    show(&mut panel, specimen, width);
    controls::play_button(&mut panel, specimen, Node::default().tall(58.0));
}

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, width: f32) {
    let (rows, slide) = (&specimen.rows, &specimen.ecs.slide);
    let title = panel.words.get("xray-entities");
    let count = match slide.rows.len() + slide.left_out {
        all if all == rows.len() => all.to_string(),
        all => format!("{}/{all}", rows.len()),
    };
    let room = width - 9.0 * count.len() as f32;
    parts::title_line(panel, (&title, parts::HEADING), room).text(count, SMALL.colored(MUTED));

    let pages = rows.len().div_ceil(PAGE);
    let with_picked = rows.iter().position(|row| specimen.is_picked(row)).unwrap_or(0) / PAGE;
    let page = specimen.looking.page.unwrap_or(with_picked).min(pages.saturating_sub(1));
    let mut list = panel.scrolling("entities", column(2.0));
    if rows.is_empty() {
        filter::show_no_match(&mut list);
    }
    for entity in rows.iter().skip(page * PAGE).take(PAGE) {
        show_row(&mut list, specimen, entity, width);
    }
    parts::pager(panel, "entity-page", [page, pages], Look::Page);
}

fn show_row(list: &mut Ui, specimen: &Specimen, entity: &Row, width: f32) {
    let is_picked = specimen.is_picked(entity);
    let (fill, edge) = if is_picked { (specimen.accent, INK) } else { (CREAM, Color::NONE) };
    let node = Node { border: UiRect::all(px(OUTLINE)), ..row(5.0) }.tall(50.0).padded(5.0, 0.0);
    let mut line = parts::flat(list, ("entity", entity.number as usize), node, fill)
        .with((BorderColor::all(edge), AccessibleLabel(specimen.title(entity))))
        .sends(Look::Entity(entity.id));
    if is_picked {
        line = line.with(Followed);
    }

    let mut frame = line.add(row(0.0).centred().wide(PICTURE).tall(PICTURE));
    let plain = (Art::new("ui-pentagon", 20.0), Color::WHITE.with_alpha(0.3));
    let (art, tint) =
        specimen.picture(entity).map_or(plain, |(art, tint)| (art.within(PICTURE), tint));
    frame.tinted(art, tint, Node::default().wide(art.size.x).tall(art.size.y));
    if entity.is_changed() {
        let dot = Node { border: UiRect::all(px(2)), ..default() }.at(-2.0, -3.0);
        frame.add((
            dot.wide(11.0).tall(11.0).rounded(6.0),
            BackgroundColor(GOLD),
            BorderColor::all(INK),
        ));
    }

    let number = format!("#{}", entity.number);
    let room = width - PICTURE - 28.0 - 8.5 * number.len() as f32;
    parts::fitted(
        &mut line.add(row(0.0).growing()),
        specimen.name(entity),
        VALUE.sized(17.0),
        room,
    );
    line.text(number, SMALL.colored(if is_picked { INK } else { MUTED }));
}
