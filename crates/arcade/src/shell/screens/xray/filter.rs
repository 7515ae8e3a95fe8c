//! Narrows the entities by their components, and shows the query that would.

use bevy::prelude::*;

use super::looking::Look;
use super::parts::{self, NAME, VALUE};
use super::show_tab_title;
use super::specimen::Specimen;
use crate::shell::look::layout::column;
use crate::shell::look::theme::{CREAM, DANGER, GREEN};
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, width: f32) {
    let (filter, count) = (&specimen.looking.filter, specimen.rows.len());
    let title = panel.words.with("xray-rows", [("count", count.into())]);
    show_tab_title(panel, specimen, (&title, parts::HEADING), width);
    let is_empty = *filter == default();
    let (line, style) = match is_empty {
        true => (panel.words.get("xray-filter-help"), NAME),
        false => (filter.as_code(), VALUE),
    };
    panel.add(Node { flex_shrink: 0.0, ..column(0.0) }).paragraph(line, style);

    let mut components: Vec<_> = specimen.ecs.slide.census().into_keys().collect();
    components.extend(filter.with.iter().chain(&filter.without));
    components.sort_by_cached_key(|it| (it.is_bevys(), it.bare(), it.path()));
    components.dedup();
    let mut chips = panel.scrolling("filter", parts::wrapping(5.0));
    let clear = chips.words.get("xray-clear");
    parts::chip(&mut chips, ("clear", 0), &clear, true).sends(Look::ClearFilter);
    for (index, component) in components.into_iter().enumerate() {
        let (sign, fill) =
            match (filter.with.contains(component), filter.without.contains(component)) {
                (true, _) => ("+ ", Some(GREEN)),
                (_, true) => ("− ", Some(DANGER.mix(&CREAM, 0.6))),
                _ => ("", None),
            };
        let label = format!("{sign}{}", component.bare());
        let chip = parts::chip(&mut chips, ("filter", index), &label, fill.is_some());
        let chip = chip.sends(Look::Cycle(component.clone()));
        if let Some(fill) = fill {
            chip.with((Resting(fill), BackgroundColor(fill)));
        }
    }
}

pub(super) fn show_no_match(ui: &mut Ui) {
    ui.paragraph(ui.words.get("xray-no-match"), NAME);
}
