//! The player's own pictures: a place for each fruit, and what can be done with the chosen one.

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_front::{Command, PictureCommand, Pictures};
use pentacade_fruit::Fruit;

use super::{FruitView, kinds};
use crate::kit::*;
use crate::shell::stage::mid_end::{Ask, MidEnd, Workshop};
use crate::shell::widgets::focus::ListRow;
use crate::shell::widgets::host::AskHost;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Do>().init_resource::<Desk>();
    let systems = (respond.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    let is_open = in_state(Screen::Workshop).and_then(resource_equals(Workshop::OfGame));
    app.add_systems(Update, systems.run_if(is_open).run_if(at_cabinet(Fruit::NAME)));
}

#[derive(Resource, Default)]
struct Desk {
    slot: usize,
    /// Whether the next press of its button removes every picture.
    is_sure: bool,
}

#[derive(Message, Clone, Copy)]
enum Do {
    Choose(usize),
    /// Asks the system for files, for this slot or else for the empty ones.
    Browse(Option<usize>),
    SwapWith(usize),
    RemoveAll,
}

fn command(command: PictureCommand) -> Command {
    Command::Pictures(Fruit::NAME, command)
}

fn respond(mut commands: Commands, mut asked: MessageReader<Do>, mut desk: ResMut<Desk>) {
    for &asked in asked.read() {
        let was_sure = std::mem::take(&mut desk.is_sure);
        let mut ask = |it| _ = commands.write_message(Ask(command(it)));
        match asked {
            Do::Choose(slot) => desk.slot = slot,
            Do::SwapWith(slot) => {
                ask(PictureCommand::Swap(std::mem::replace(&mut desk.slot, slot), slot));
            }
            Do::RemoveAll if was_sure => ask(PictureCommand::RemoveAll),
            Do::RemoveAll => desk.is_sure = true,
            Do::Browse(slot) => {
                ask(PictureCommand::Choose(slot));
                commands.write_message(AskHost::ChoosePictures);
            }
        }
        commands.write_message(Refresh);
    }
}

fn lay_out(mut page: Page, mid_end: Res<MidEnd>, desk: Res<Desk>) {
    let Some(pictures) = mid_end.pictures(Fruit::NAME) else { return };
    let mut ui = page.open();
    ui.back_bar("pictures").sends(Go(Screen::Modes));
    ui.menu_hints(&[
        (&[MenuKey::Left, MenuKey::Up, MenuKey::Down, MenuKey::Right], "hint-choose"),
        (&[MenuKey::Back], "hint-back"),
    ]);
    let mut panel = ui.panel(ui.form.pane(Pane::First), column(0.0).padded(12.0, 8.0));
    let mut list = panel.scrolling("slots", column(8.0));
    let help = if mid_end.is_changing_pictures() { "pictures-reading" } else { "pictures-help" };
    let help = list.words.get(help);
    list.add(row(0.0).padded(4.0, 4.0)).paragraph(help, Type::HINT.colored(MUTED));
    show_slots(&mut list, pictures, desk.slot);
    show_chosen(&mut ui, pictures, &desk);
}

fn name(slot: usize, words: &Words) -> String {
    words.get(&format!("fruit-name-{}", slot + 1))
}

fn show_slots(list: &mut Ui, pictures: &Pictures, chosen: usize) {
    let (form, words) = (list.form, list.words);
    let mut tiles =
        list.add(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), flex_shrink: 0.0, ..row(6.0) });
    let [width, height, largest] = form.desk_or_phone([171.0, 160.0, 124.0], [80.0, 84.0, 72.0]);
    for (slot, picture) in pictures.slots().iter().enumerate() {
        let (kind, color) = match slot == chosen {
            true => (ListRow::Chosen, FruitView::ACCENT),
            false => (ListRow::Other, if picture.is_some() { Color::WHITE } else { PAPER }),
        };
        let mut tile = tiles
            .slab(Node::default().wide(width).tall(height), 16.0, color, column(0.0).centred())
            .with((Focusable("slot", slot), kind, AccessibleLabel(name(slot, words))))
            .sends(Do::Choose(slot));
        let size = (largest * (0.55 + 0.045 * slot as f32)).round();
        tile.add(row(0.0).tall(largest).centred()).picture(kinds::art_of(slot, size));
        tile.on_desk(default()).text(name(slot, words), Type::HINT);
        if kind == ListRow::Chosen {
            tile.with(FirstFocus);
        }
    }
}

fn show_chosen(ui: &mut Ui, pictures: &Pictures, &Desk { slot, is_sure }: &Desk) {
    let (form, words, can_browse) = (ui.form, ui.words, ui.host.chooses_files);
    let mut panel = ui.panel(form.pane(Pane::Second), column(4.0).padded(11.0, 12.0));
    let mut card = panel.scrolling("picture", column(6.0));
    let size = || Node::default().growing().tall(56.0);
    let mut top = card.on_desk(Node { flex_shrink: 0.0, ..row(12.0) }.padded(10.0, 0.0));
    top.picture(kinds::art_of(slot, 190.0));
    top.text(name(slot, words), Type::TITLE.sized(32.0));

    let mut line = card.add(row(8.0).tall(56.0).padded(6.0, 0.0));
    if can_browse {
        line.small_button(size(), "ui-picture", words.get("pictures-replace"))
            .with(Focusable("replace", 0))
            .sends(Do::Browse(Some(slot)));
    }
    if pictures.slots()[slot].is_some() {
        line.small_button(size(), "ui-bin", words.get("pictures-remove"))
            .with(Focusable("remove", 0))
            .asks(command(PictureCommand::Remove(slot)));
        let mut line = card.add(row(8.0).tall(56.0).padded(6.0, 0.0));
        let larger = Some(slot + 1).filter(|&larger| larger < pictures.slots().len());
        for (other, icon, message) in [
            (slot.checked_sub(1), "ui-left", "pictures-smaller"),
            (larger, "ui-right", "pictures-larger"),
        ] {
            let Some(other) = other else { continue };
            line.small_button(size(), icon, words.get(message))
                .with(Focusable(message, 0))
                .sends(Do::SwapWith(other));
        }
    }
    if pictures.slots().iter().any(Option::is_some) {
        card.picker(Focusable("switch", 0), words.get("pictures-switch"), 150.0)
            .toggle(pictures.is_on(), |is_on| Ask(command(PictureCommand::Switch(is_on))));
        let message = if is_sure { "pictures-remove-all-sure" } else { "pictures-remove-all" };
        card.add(row(0.0).tall(56.0).padded(6.0, 0.0))
            .small_button(size(), "ui-bin", words.get(message))
            .with(Focusable("remove-all", 0))
            .sends(Do::RemoveAll);
    }
    if can_browse {
        panel
            .add(row(0.0).padded(6.0, 0.0))
            .button(Node::default().growing().tall(62.0), GOLD, "ui-plus", "pictures-add")
            .with(Focusable("add", 0))
            .sends(Do::Browse(None));
    }
}
