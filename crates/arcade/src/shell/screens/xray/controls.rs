//! X-ray's top bar, and the buttons that play, stop and step.

use bevy::prelude::*;
use pentacade_front::XrayCommand;

use super::ask;
use super::looking::{Look, Tab};
use super::places::Places;
use super::specimen::Specimen;
use crate::shell::input::menu::RepeatsKey;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD};
use crate::shell::look::words::grouped;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::hints::Whose;
use crate::shell::widgets::host::{AskHost, BookPage};
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;
use crate::shell::widgets::pressing::{Repeats, Shortcut};

pub(super) fn show_bar(ui: &mut Ui, specimen: &Specimen) {
    let run = specimen.xray.run();
    let title = ui.form.desk_or_phone(run.game_name(), "xray");
    ui.back_bar(title).sends(ask(XrayCommand::Close));
    ui.badge("ui-xray", "xray");

    let mut bar = ui.bar();
    let (height, inside) = (bar.form.desk_or_phone(54.0, 56.0), row(8.0).padded(12.0, 0.0));
    let mut pill = bar.slab(Node::default().tall(height), 24.0, CREAM, inside);
    if !pill.form.is_phone() {
        pill.picture(Art::new(
            if specimen.xray.is_playing() { "ui-play" } else { "ui-pause" },
            20.0,
        ));
        pill.say("xray-tick", Type::LABEL);
    }
    pill.text(grouped(run.tick().0), Type::STAT.sized(pill.form.desk_or_phone(30.0, 22.0)));
    bar.bar_button("ui-open", "xray-lesson")
        .with((Focusable("lesson", 0), Shortcut(MenuKey::Settings)))
        .sends(AskHost::OpenBook(BookPage::Xray))
        .menu_caps(&[MenuKey::Settings]);
}

/// All that a phone has room for beside the game's own buttons.
pub(super) fn show_stop(ui: &mut Ui) {
    ui.title_bar("ui-pause", "").labelled("xray-stop").sends(ask(XrayCommand::Stop));
}

pub(super) fn play_button(ui: &mut Ui, specimen: &Specimen, node: Node) {
    if specimen.xray.is_playing() {
        let mut stop = button(ui, node, ("ui-pause", "xray-stop"), XrayCommand::Stop);
        stop.caps(Whose::alone(specimen.scheme), &[Purpose::Pause]);
    } else {
        let play = button(ui, node, ("ui-play", "xray-resume"), XrayCommand::Play);
        with_key(play, MenuKey::Watch);
    }
}

pub(super) fn show_steps(panel: &mut Ui, specimen: &Specimen) {
    let node = || Node::default().tall(58.0);
    let mut lines = panel.add(Node { flex_shrink: 0.0, ..column(6.0) });
    let mut line = lines.add(row(6.0));
    back_button(&mut line, node().wide(76.0));
    tick_button(&mut line, specimen, node().growing());
    system_button(&mut lines, specimen, node());
}

pub(super) fn show_for_phone(ui: &mut Ui, specimen: &Specimen, places: &Places) {
    let node = || Node { flex_basis: px(0), ..default() }.growing().tall(56.0);
    let mut line = ui.add(row(6.0).within(places.phone_buttons));
    play_button(&mut line, specimen, node());
    back_button(&mut line, node());
    tick_button(&mut line, specimen, node());
    system_button(&mut line, specimen, node());

    let mut line = ui.add(row(3.0).within(places.phone_tabs));
    let tabs = [
        (Tab::Entities, "ui-people"),
        (Tab::Details, "ui-eye"),
        (Tab::Systems, "ui-menu"),
        (Tab::Filter, "ui-target"),
        (Tab::Tables, "ui-copy"),
        (Tab::State, "ui-display"),
    ];
    let offered = tabs.into_iter().filter(|&(tab, _)| tab != Tab::State || !specimen.is_of_rules());
    for (index, (tab, icon)) in offered.enumerate() {
        let fill =
            if tab == specimen.tab { Color::WHITE } else { specimen.accent.mix(&CREAM, 0.5) };
        let button = line.button(Node { flex_shrink: 1.0, ..node() }, fill, icon, "");
        button.with(Focusable("tab", index)).labelled(tab.message()).sends(Look::Tab(tab));
    }
}

fn back_button(ui: &mut Ui, node: Node) {
    let back = button(ui, node, ("ui-skip-back", ""), XrayCommand::StepBack);
    with_repeating_key(back.labelled("xray-step-back"), MenuKey::Previous);
}

fn tick_button(ui: &mut Ui, specimen: &Specimen, node: Node) {
    let tick = button(ui, node, ("ui-skip-forward", "xray-step-tick"), XrayCommand::StepTick);
    let tick = if specimen.is_of_rules() { tick } else { as_main(tick) };
    with_repeating_key(tick, MenuKey::TakeOver);
}

fn system_button(ui: &mut Ui, specimen: &Specimen, node: Node) {
    if specimen.is_of_rules() {
        let step = button(ui, node, ("ui-down", "xray-step-system"), XrayCommand::StepSystem);
        with_repeating_key(as_main(step), MenuKey::Next);
    }
}

fn as_main(button: Ui) -> Ui {
    button.with((FirstFocus, Resting(GOLD), BackgroundColor(GOLD)))
}

fn with_repeating_key(button: Ui, key: MenuKey) {
    with_key(button.with((Repeats, RepeatsKey(key))), key);
}

fn with_key(button: Ui, key: MenuKey) {
    button.with(Shortcut(key)).menu_caps(&[key]);
}

/// A phone shows only its icon.
fn button<'a>(
    ui: &'a mut Ui,
    node: Node,
    (icon, message): (&'static str, &str),
    command: XrayCommand,
) -> Ui<'a> {
    let mut face = ui.slab(node, 16.0, Color::WHITE, row(6.0).centred());
    face.picture(Art::new(icon, 22.0));
    if !message.is_empty() {
        face.on_desk(row(0.0)).say(message, Type::BUTTON.sized(20.0));
        face = face.labelled(message);
    }
    face.with((Focusable(icon, 0), Resting(Color::WHITE))).sends(ask(command))
}
