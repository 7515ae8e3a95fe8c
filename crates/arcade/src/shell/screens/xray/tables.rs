//! The archetypes as tables: one for each set of components, with a row for each entity.

use bevy::prelude::*;
use pentacade_core::xray::{Row, Table};

use super::looking::Look;
use super::parts::{self, NAME, SMALL};
use super::specimen::Specimen;
use super::{components, filter, show_tab_title};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, INK, PAPER};
use crate::shell::widgets::page::Ui;

const CELL_WIDTH: f32 = 124.0;
const MOST_ROWS: usize = 6;
const MOST_TABLES: usize = 16;

/// The columns that are on show.
#[derive(Clone, Copy)]
struct Columns {
    first: usize,
    count: usize,
    width: f32,
}

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, width: f32) {
    let tables = Table::all_of(specimen.rows.iter().copied());
    let title = panel.words.with("xray-archetypes", [("count", tables.len().into())]);
    show_tab_title(panel, specimen, (&title, parts::HEADING), width);

    // One more column is for the entity.
    let count = ((width / CELL_WIDTH) as usize).saturating_sub(1).max(1);
    let pages = tables.iter().map(|table| table.columns.len().div_ceil(count)).max().unwrap_or(1);
    let page = (specimen.looking.first_column / count).min(pages - 1);
    let columns =
        Columns { first: page * count, count, width: (width / (count + 1) as f32).floor() };

    let mut list = panel.scrolling("tables", column(10.0));
    if tables.is_empty() {
        filter::show_no_match(&mut list);
    }
    for table in tables.iter().take(MOST_TABLES) {
        show_table(&mut list, specimen, table, columns);
    }
    show_left_out(&mut list, tables.len().saturating_sub(MOST_TABLES));
    parts::pager(panel, "column-page", [page, pages], |page| Look::FirstColumn(page * count));
}

fn show_table(list: &mut Ui, specimen: &Specimen, table: &Table, columns: Columns) {
    let mut lines = list.add(Node { flex_shrink: 0.0, ..column(1.0) });
    let mut head = lines.add((row(0.0).tall(28.0).rounded(8.0), BackgroundColor(INK)));
    let size = format!("{} × {}", table.rows.len(), table.columns.len());
    let names = table.columns.iter().skip(columns.first).take(columns.count).map(|it| it.bare());
    for (text, ink) in [(size, GOLD)].into_iter().chain(names.map(|name| (name, CREAM))) {
        show_cell(&mut head, &text, (ink, Color::NONE), columns);
    }
    for entity in table.rows.iter().take(MOST_ROWS) {
        show_row(&mut lines, specimen, entity, columns);
    }
    show_left_out(&mut lines, table.rows.len().saturating_sub(MOST_ROWS));
}

fn show_row(lines: &mut Ui, specimen: &Specimen, entity: &Row, columns: Columns) {
    let fill = if specimen.is_picked(entity) { specimen.accent.mix(&CREAM, 0.55) } else { PAPER };
    let node = row(0.0).tall(parts::target(lines));
    let line = parts::flat(lines, ("table-row", entity.number as usize), node, fill);
    let mut line = line.sends(Look::Entity(entity.id));
    let title = format!("#{} {}", entity.number, specimen.name(entity));
    show_cell(&mut line, &title, (INK, Color::NONE), columns);
    for cell in entity.cells.iter().skip(columns.first).take(columns.count) {
        let (text, back) = (components::summary(cell, line.words), cell.is_changed.then_some(GOLD));
        show_cell(&mut line, &text, (INK, back.unwrap_or(Color::NONE)), columns);
    }
}

fn show_cell(line: &mut Ui, text: &str, (ink, back): (Color, Color), columns: Columns) {
    let node = row(0.0).wide(columns.width).tall(24.0).padded(7.0, 0.0).rounded(7.0);
    let mut cell = line.add((node, BackgroundColor(back)));
    parts::fitted(&mut cell, text, SMALL.colored(ink), columns.width - 12.0);
}

fn show_left_out(ui: &mut Ui, count: usize) {
    if count > 0 {
        let text = ui.words.with("xray-left-out", [("count", count.into())]);
        ui.add(row(0.0).tall(22.0).padded(7.0, 0.0)).text(text, NAME.sized(15.0));
    }
}
