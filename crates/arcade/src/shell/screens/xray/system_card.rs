//! One system: what it reads and writes, its switch, and the ways to its source and its chapter.

use std::collections::BTreeSet;

use bevy::prelude::*;
use pentacade_core::xray::{Access, SystemInfo};

use super::looking::{Detail, Look};
use super::parts::{self, NAME, VALUE};
use super::show_tab_title;
use super::specimen::Specimen;
use crate::shell::look::draw::art::Art;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::GREEN;
use crate::shell::widgets::host::{AskHost, BookPage};
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, index: usize, width: f32) {
    let Some(system) = specimen.ecs.systems.get(index) else { return };
    let title = format!("{} {}", index + 1, system.name.in_module());
    show_tab_title(panel, specimen, (&title, VALUE), width);

    let mut inside = panel.scrolling("system", column(4.0));
    let mut buttons = inside.add(parts::wrapping(6.0));
    parts::square(&mut buttons, ("up", 0), ("ui-left", "hint-back"), Look::Detail(Detail::Entity));
    let is_on = !specimen.ecs.off.contains(&index);
    let label = buttons.words.get(if is_on { "xray-on" } else { "xray-off" });
    let switch = parts::chip(&mut buttons, ("switch", 0), &label, true).sends(Look::Flip(index));
    if is_on {
        switch.with((Resting(GREEN), BackgroundColor(GREEN)));
    }
    let name = || system.name.clone();
    let links =
        [("xray-source", BookPage::Source(name())), ("xray-chapter", BookPage::Chapter(name()))];
    for (message, page) in links {
        let label = buttons.words.get(message);
        let link = parts::chip(&mut buttons, (message, 0), &label, false);
        link.sends(AskHost::OpenBook(page)).picture(Art::new("ui-open", 18.0));
    }

    for (message, access) in [("xray-writes", Access::Write), ("xray-reads", Access::Read)] {
        let names = data(system, access);
        if !names.is_empty() {
            let line = Node { align_items: AlignItems::FlexStart, flex_shrink: 0.0, ..row(8.0) };
            let mut line = inside.add(line);
            line.add(row(0.0).wide(60.0)).say(message, NAME);
            line.add(column(0.0).growing()).paragraph(names.join(", "), VALUE.sized(17.0));
        }
    }
    if system.has_commands {
        inside.paragraph(inside.words.get("xray-has-commands"), NAME);
    }
}

/// Its components, then its resources, each as its parameters would have it.
fn data(system: &SystemInfo, access: Access) -> Vec<String> {
    let wrapper = if access == Access::Write { "ResMut" } else { "Res" };
    let resources = system.resources.iter().filter(|(_, used)| *used == access);
    let resources: BTreeSet<_> =
        resources.map(|(name, _)| format!("{wrapper}<{}>", name.bare())).collect();
    let components: BTreeSet<_> = system.components(access).iter().map(|it| it.bare()).collect();
    components.into_iter().chain(resources).collect()
}
