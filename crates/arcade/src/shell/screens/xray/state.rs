//! The plain state that a view's entities mirror.

use bevy::prelude::*;

use super::parts::{self, NAME, SMALL};
use super::specimen::Specimen;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::GOLD;
use crate::shell::widgets::page::Ui;

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, width: f32) {
    let title = panel.words.get("xray-state");
    parts::title_line(panel, (&title, parts::HEADING), width);
    // What has changed comes first, and a board's many rows last.
    let mut fields: Vec<_> = specimen.xray.state().iter().collect();
    fields.sort_by_key(|field| (!field.is_changed, field.path.ends_with(char::is_numeric)));
    let mut list = panel.scrolling("state", column(1.0));
    for (index, field) in fields.into_iter().enumerate() {
        let node = row(6.0).spread().tall(list.form.desk_or_phone(24.0, 28.0)).padded(5.0, 0.0);
        let mut line = match (field.is_changed, list.form.is_phone()) {
            // Keys scroll a list only by its focus.
            (false, false) => parts::flat(&mut list, ("state", index), node, Color::NONE),
            (is_changed, _) => {
                let fill = if is_changed { GOLD.with_alpha(0.45) } else { Color::NONE };
                list.add((node.rounded(8.0), BackgroundColor(fill)))
            }
        };
        let value = field.shown();
        let share = if value.len() > 7 { 0.4 } else { 0.72 };
        parts::fitted(&mut line, &field.path, NAME.sized(15.0), (width - 16.0) * share);
        parts::fitted(&mut line, &value, SMALL, (width - 16.0) * (1.0 - share));
    }
}
