//! The systems in order. Tinted ones touch the picked entity, and the dark one has just run.

use bevy::prelude::*;

use super::looking::{Detail, Look};
use super::parts::{self, Followed, NAME, SMALL, VALUE};
use super::places::Desk;
use super::specimen::Specimen;
use super::{controls, state};
use crate::shell::look::draw::art::Art;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, INK, MUTED};
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;

/// A desk's right column, which ends with the buttons that step.
pub(super) fn show_panels(ui: &mut Ui, specimen: &Specimen, desk: &Desk) {
    let (mut panel, width) = parts::panel(ui, desk.systems);
    show(&mut panel, specimen, width);
    let Some(bounds) = desk.state else { return controls::show_steps(&mut panel, specimen) };
    let (mut panel, width) = parts::panel(ui, bounds);
    state::show(&mut panel, specimen, width);
    controls::show_steps(&mut panel, specimen);
}

pub(super) fn show(panel: &mut Ui, specimen: &Specimen, width: f32) {
    let (title, tint) = (panel.words.get("xray-systems"), specimen.accent.mix(&CREAM, 0.55));
    let mut legend = parts::title_line(panel, (&title, parts::HEADING), width / 2.0);
    if let Some(picked) = specimen.picked {
        legend.add((Node::default().wide(15.0).tall(15.0).rounded(5.0), BackgroundColor(tint)));
        let touches =
            legend.words.with("xray-touches", [("number", picked.number.to_string().into())]);
        legend.text(touches, NAME.sized(15.0));
    }
    let mut list = panel.scrolling("systems", column(2.0));
    // A view's list is short of room, and most of its systems are for some other part.
    let picked = specimen.picked.filter(|_| !specimen.is_of_rules());
    let writer = picked.and_then(|row| specimen.ecs.systems.iter().position(|it| it.writes(row)));
    for (index, system) in specimen.ecs.systems.iter().enumerate() {
        let is_touching = specimen.picked.is_some_and(|picked| system.touches(picked));
        let has_just_run = specimen.ecs.just_ran == Some(index);
        let is_open = matches!(specimen.looking.detail, Detail::System(open) if open == index);
        let is_off = specimen.ecs.off.contains(&index);

        let node = Node { border: UiRect::all(px(2)), ..row(8.0) }.padded(4.0, 0.0);
        let node = node.tall(parts::target(&list));
        let mut line = if has_just_run {
            // It stays dark with the focus, so that it can still be read.
            let look = (node.rounded(10.0), BackgroundColor(INK));
            list.add((look, Focusable("system", index), Followed))
        } else {
            let fill = if is_touching { tint } else { CREAM };
            parts::flat(&mut list, ("system", index), node, fill)
        };
        if writer == Some(index) {
            line = line.with(Followed);
        }
        line = line.with(BorderColor::all(if is_open { INK } else { Color::NONE }));
        let mut line = line.sends(Look::Detail(Detail::System(index)));

        let (style, ink) = match (has_just_run, is_touching && !is_off) {
            (true, _) => (VALUE.sized(17.0), CREAM),
            (false, true) => (VALUE.sized(17.0), INK),
            (false, false) => (NAME, MUTED),
        };
        let number = Node { justify_content: JustifyContent::FlexEnd, ..row(0.0) }.wide(22.0);
        line.add(number).text((index + 1).to_string(), SMALL.colored(ink));
        let room = width
            - 44.0
            - if is_off {
                56.0
            } else if has_just_run {
                24.0
            } else {
                0.0
            };
        let name = system.name.in_module();
        parts::fitted(&mut line.add(row(0.0).growing()), &name, style.colored(ink), room);
        if is_off {
            parts::badge(&mut line, "xray-off", !has_just_run);
        } else if has_just_run {
            line.picture(Art::new("ui-left", 16.0).recolored(INK, CREAM));
        }
    }
}
