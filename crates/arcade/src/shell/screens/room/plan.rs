//! What a room will play. Its host changes it, and the others read it.

use bevy::prelude::*;
use pentacade_front::PlanPicker;

use super::Here;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{MUTED, PAPER, SAND};
use crate::shell::stage::mid_end::Ask;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::host::AskHost;
use crate::shell::widgets::page::Ui;

pub(super) fn show(list: &mut Ui, here: Here) {
    for (index, picker) in here.online.pickers().iter().enumerate() {
        if here.client.is_host() { offer(list, index, picker) } else { tell(list, picker) }
    }
    if here.client.is_host() && list.host.chooses_files {
        let size = Node { margin: UiRect::axes(px(9), px(8)), ..default() }.tall(52.0);
        list.button(size, Color::WHITE, "ui-settings", "room-setup")
            .with(Focusable("setup", 0))
            .sends(AskHost::ChooseFile);
    }
}

fn offer(list: &mut Ui, index: usize, picker: &PlanPicker) {
    let words = list.words;
    let labels: Vec<_> = picker.choices.iter().map(|choice| choice.text(words)).collect();
    let (name, label) = (Focusable("plan", index), words.get(&picker.label));
    let pick = |place: usize| Ask(picker.choices[place].command());
    if list.form.is_phone() {
        list.picker(name, label, 200.0).choices(&labels, picker.chosen, pick);
    } else {
        list.picker_under_label(name, label, 276.0).choices(&labels, picker.chosen, pick);
    }
}

fn tell(list: &mut Ui, picker: &PlanPicker) {
    let Some(text) = picker.choices.get(picker.chosen).map(|it| it.text(list.words)) else {
        return;
    };
    let mut line = list.add(Node { flex_shrink: 0.0, ..column(4.0) }.padded(9.0, 5.0));
    line.say(&picker.label, Type::LABEL);
    line.add((row(0.0).tall(42.0).centred().rounded(14.0), BackgroundColor(PAPER)))
        .text(text, Type::BUTTON);
}

/// The line at the top of a phone's list.
pub(super) fn show_summary(list: &mut Ui, here: Here) {
    let (plan, words) = (&here.room.plan, list.words);
    let line = Node { border: UiRect::bottom(px(2)), margin: UiRect::bottom(px(4)), ..row(10.0) };
    let mut line = list.add((line.tall(64.0).padded(4.0, 0.0), BorderColor::all(SAND)));
    line.mode_tile((here.cabinet.mode_icon)(&plan.mode), here.cabinet.accent);
    let mut text = line.add(Node { flex_basis: px(0), ..column(0.0) }.growing());
    let title = words.game_and_mode(&plan.game, &words.mode(&plan.game, &plan.mode));
    text.first_line(title, Type::BUTTON.sized(20.0));
    text.first_line(here.online.readiness(words), Type::HINT.sized(16.0).colored(MUTED));
    line.seats_taken(here.room.players().count(), here.room.most);
}
