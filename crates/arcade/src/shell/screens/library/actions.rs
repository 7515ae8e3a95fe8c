//! The library's filters, and what can be done with the chosen run.

use bevy::prelude::*;
use pentacade_front::{Command, Filter, Row, Show, Sort, can_continue};
use pentacade_store::{DAYS_KEPT_DELETED, Label, StoredRun};

use super::{Browse, Browsing};
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::Pane;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{GOLD, MUTED};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::{Ask, MidEnd};
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::host::AskHost;
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::Screen;
use crate::shell::widgets::text_dialog::{AskForText, TextEntered};

const PICKER_WIDTH: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (rename.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    app.add_systems(Update, systems.run_if(in_state(Screen::Library)));
}

fn rename(
    mut names: MessageReader<TextEntered>,
    (browsing, mid_end): (Res<Browsing>, Res<MidEnd>),
    mut asks: MessageWriter<Ask>,
) {
    for TextEntered { text: name, .. } in names.read() {
        if let Some(Row::Kept(run)) = browsing.chosen(mid_end.library()) {
            let label = Label { name: name.clone(), ..run.label };
            asks.write(Ask(Command::Label(run.id.clone(), label)));
        }
    }
}

fn lay_out(mut page: Page, browsing: Res<Browsing>, arcade: Arcade) {
    let mut ui = page.open();
    let form = ui.form;
    let mut panel = ui.panel(form.pane(Pane::Second), column(0.0).padded(11.0, 14.0));
    let mut panel = panel.scrolling("actions", column(4.0));
    // A phone has to scroll, so there the main button comes first and the filters last.
    let buttons = if form.is_phone() {
        panel.add(Node { flex_direction: FlexDirection::ColumnReverse, ..column(8.0) }).entity
    } else {
        filters(&mut panel, browsing.filter, &arcade, browsing.runs.is_empty());
        let bottom_up = Node { justify_content: JustifyContent::End, ..column(12.0) };
        panel.add(bottom_up.growing().padded(10.0, 0.0)).entity
    };
    if form.is_phone() {
        filters(&mut panel, browsing.filter, &arcade, browsing.runs.is_empty());
    }
    let mut buttons = panel.at(buttons);
    if let Some(deleted) = arcade.library().last_deleted() {
        buttons
            .button(Node::default().tall(60.0), Color::WHITE, "ui-rotate-ccw", "library-undo")
            .with(Focusable("undo", 0))
            .asks(Command::Restore(deleted.clone()));
    }
    let (icon, message, command) = match browsing.chosen(arcade.library()) {
        Some(Row::Kept(run)) => {
            lesser_buttons(&mut buttons, run);
            ("ui-replay", "library-watch", Command::Watch(run.id.clone()))
        }
        Some(Row::Deleted(run)) => {
            let help =
                buttons.words.with("library-deleted-help", [("days", DAYS_KEPT_DELETED.into())]);
            buttons.paragraph(help, Type::HINT.colored(MUTED));
            ("ui-rotate-ccw", "library-restore", Command::Restore(run.id.clone()))
        }
        Some(Row::Damaged(id)) => ("ui-bin", "library-delete", Command::Delete(id.clone())),
        None => return,
    };
    buttons
        .button(Node::default().tall(62.0), GOLD, icon, message)
        .with((Focusable("main", 0), Shortcut(MenuKey::Confirm)))
        .asks(command);
}

fn lesser_buttons(buttons: &mut Ui, run: &StoredRun) {
    /// It is named by its icon, so that the star keeps the focus when its words change.
    fn half<'a>(line: &'a mut Ui, icon: &'static str, message: &str) -> Ui<'a> {
        let node = Node { flex_basis: px(0), ..default() }.growing().tall(60.0);
        line.button(node, Color::WHITE, icon, message).with(Focusable(icon, 0))
    }
    let id = || run.id.clone();
    let starred = Label { starred: !run.label.starred, ..run.label.clone() };
    let star = if run.label.starred { "library-unstar" } else { "library-star" };
    let mut line = buttons.add(row(12.0));
    half(&mut line, "ui-star-line", star).asks(Command::Label(id(), starred));
    half(&mut line, "ui-keyboard", "library-rename").sends(AskForText {
        question: "library-name-question",
        text: run.label.shown_name().unwrap_or_default(),
        most_characters: Label::MAX_NAME_CHARS,
    });
    let mut line = buttons.add(row(12.0));
    match half(&mut line, "ui-drop", "library-export") {
        export if export.host.places_exports => export.sends(AskHost::Export(id())),
        export => export.asks(Command::Export(id())),
    };
    half(&mut line, "ui-bin", "library-delete").asks(Command::Delete(id()));
    let mut line = buttons.add(row(12.0));
    half(&mut line, "mode-marathon", "race").asks(Command::Race(id()));
    if can_continue(run) {
        half(&mut line, "ui-play", "continue").asks(Command::Continue(id()));
    }
}

fn filters(panel: &mut Ui, filter: Filter, arcade: &Arcade, has_first_focus: bool) {
    let games = arcade.cabinets().into_iter().map(|game| (Some(game.name), game.name));
    let games: Vec<_> = [(None, "library-all")].into_iter().chain(games).collect();
    let game = filter_row(panel, "game", &games, filter, |filter| &mut filter.game);
    if has_first_focus {
        game.with(FirstFocus);
    }
    filter_row(panel, "library-show", Show::ALL, filter, |filter| &mut filter.show);
    filter_row(panel, "library-sort", Sort::ALL, filter, |filter| &mut filter.sort);
}

/// Adds a picker for one part of the filter. Each choice comes with the name of its message.
fn filter_row<'a, T: Copy + PartialEq>(
    panel: &'a mut Ui,
    message: &'static str,
    choices: &[(T, &str)],
    mut filter: Filter,
    part: fn(&mut Filter) -> &mut T,
) -> Ui<'a> {
    let (words, value) = (panel.words, *part(&mut filter));
    let labels: Vec<_> = choices.iter().map(|(_, message)| words.get(message)).collect();
    let chosen = choices.iter().position(|(choice, _)| *choice == value).unwrap_or_default();
    let pick = |place: usize| {
        let mut changed = filter;
        *part(&mut changed) = choices[place].0;
        Browse::Filter(changed)
    };
    panel
        .picker(Focusable(message, 0), words.get(message), PICKER_WIDTH)
        .choices(&labels, chosen, pick)
}
