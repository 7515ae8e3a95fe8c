//! One component's fields, with buttons on those that can be changed.

use bevy::prelude::*;
use pentacade_core::xray::{Cell, Change, Row, Value};

use super::looking::{Detail, Look};
use super::parts::{self, NAME, VALUE};
use super::specimen::Specimen;
use super::{components, show_tab_title};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::widgets::page::Ui;

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, (entity, cell): (&Row, &Cell), width: f32) {
    let title = format!("{} · {}", specimen.title(entity), cell.component.bare());
    show_tab_title(panel, specimen, (&title, VALUE), width);
    let mut both = panel.add(Node { align_items: AlignItems::Stretch, ..row(10.0) }.growing());
    parts::square(&mut both, ("up", 0), ("ui-left", "hint-back"), Look::Detail(Detail::Entity));
    let width = width - parts::target(&both) - 10.0;

    let mut list = both.scrolling("fields", column(3.0));
    if cell.fields().is_empty() {
        list.text(components::summary(cell, list.words), NAME);
    }
    for (index, field) in cell.fields().iter().enumerate() {
        let mut line = list.add(row(5.0).tall(parts::target(&list)));
        let name_width = (width * 0.3).min(190.0);
        let name = if field.path.is_empty() { cell.component.bare() } else { field.path.clone() };
        parts::fitted(&mut line.add(row(0.0).wide(name_width)), &name, NAME, name_width);
        let change = |value| {
            let (component, path) = (cell.component.clone(), field.path.clone());
            Change { row: entity.id, component, path, value }
        };
        let badge_width = if field.is_changed && !line.form.is_phone() { 84.0 } else { 0.0 };
        match field.value {
            None => parts::fitted(
                &mut line,
                &field.shown(),
                VALUE,
                width - name_width - badge_width - 8.0,
            ),
            Some(flag @ Value::Flag(_)) => {
                let flip = Look::Set(change(flag.nudged(true)));
                parts::chip(&mut line, ("value", index), &field.shown(), true).sends(flip);
            }
            Some(number) => {
                let [less, more] = [false, true].map(|up| Look::Set(change(number.nudged(up))));
                parts::square(&mut line, ("less", index), ("ui-minus", "xray-less"), less);
                let mut middle = line.add(Node { min_width: px(76), ..column(0.0) });
                parts::chip(&mut middle, ("value", index), &field.shown(), field.is_changed)
                    .sends(Look::Type(change(number)));
                parts::square(&mut line, ("more", index), ("ui-plus", "xray-more"), more);
            }
        }
        if badge_width > 0.0 {
            parts::badge(&mut line, "xray-changed", true);
        }
    }
}
