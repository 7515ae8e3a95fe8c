//! Who the player is on a server, and what they can do about that.

mod ratings;

use bevy::prelude::*;
use pentacade_front::{Command, OnlineCommand, OnlinePage, ProfileStep};
use pentacade_net::names::MAX_NAME_CHARS;
use pentacade_net::protocol::Welcome;

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::GAP;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{DANGER, MUTED, PAPER, TOYS};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::stage::people::avatar_art;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::lobby::{Lobby, shows};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::text_dialog::{AskForText, TextEntered};

const NAME_QUESTION: &str = "online-name-question";
const CODE_QUESTION: &str = "profile-claim-question";

pub(super) fn plugin(app: &mut App) {
    let systems = (answer.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    app.add_systems(Update, systems.run_if(shows(Lobby::Profile)));
}

fn answer(mut answers: MessageReader<TextEntered>, mut asks: MessageWriter<Ask>) {
    for TextEntered { question, text } in answers.read() {
        let typed = Some(text.clone()).filter(|text| !text.trim().is_empty());
        let command = match *question {
            NAME_QUESTION => Some(OnlineCommand::Rename(typed)),
            CODE_QUESTION => typed.map(OnlineCommand::Claim),
            _ => None,
        };
        asks.write_batch(command.map(|command| Ask(Command::Online(command))));
    }
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let Some(online) = arcade.online() else { return };
    ui.back_bar("profile").asks(Command::Online(OnlineCommand::Back));
    ui.band_hints(&[
        (&[MenuKey::Up, MenuKey::Down], "hint-choose"),
        (&[MenuKey::Confirm], "menus-control-confirm"),
        (&[MenuKey::Back], "hint-back"),
    ]);
    let form = ui.form;
    let between = |left, right| Node::default().within(Rect::new(left, 92.0, right, 644.0));
    let inside =
        || form.desk_or_phone(column(10.0).padded(21.0, 16.0), column(4.0).padded(10.0, GAP));
    let [first, second] =
        form.halves(form.body().height() - 360.0).map(|half| Node::default().within(half));

    let mut own = ui.panel(form.desk_or_phone(between(24.0, 424.0), first), inside());
    let mut own = own.scrolling("own", column(form.desk_or_phone(12.0, 4.0)));
    match (online.welcome().filter(|_| online.is_connected()), online.profile_step()) {
        (None, _) => _ = own.paragraph(online.status(own.words), Type::HINT.colored(MUTED)),
        (Some(_), Some(step)) => show_step(&mut own, step),
        (Some(welcome), None) => show_choices(&mut own, welcome),
    }
    if form.is_phone() {
        let mut panel = ui.panel(second, inside());
        let mut list = panel.scrolling("profile", column(GAP));
        ratings::show(&mut list, &arcade, online);
        ratings::show_matches(&mut list, &arcade, online);
    } else {
        let mut middle = ui.panel(between(440.0, 824.0), inside());
        ratings::show(&mut middle.scrolling("ratings", column(14.0)), &arcade, online);
        let mut right = ui.panel(between(840.0, 1256.0), inside());
        ratings::show_matches(&mut right.scrolling("profile", column(0.0)), &arcade, online);
    }
}

fn button<'a>(ui: &'a mut Ui, color: Color, icon: &'static str, message: &'static str) -> Ui<'a> {
    let size = Node { flex_shrink: 0.0, ..default() }.tall(ui.form.desk_or_phone(62.0, 52.0));
    let mut button = ui.button(size, color, icon, "").with(Focusable(message, 0)).labelled(message);
    button.say(message, Type::BUTTON.sized(20.0));
    button
}

fn show_choices(ui: &mut Ui, welcome: &Welcome) {
    let (name, form) = (ui.words.name(&welcome.name), ui.form);
    let mut heading =
        ui.add(Node { flex_shrink: 0.0, ..form.desk_or_phone(column(4.0), row(GAP)) }.centred());
    heading.picture(avatar_art(welcome.avatar, form.desk_or_phone(92.0, 40.0)));
    heading.first_line(name.clone(), Type::TITLE.sized(form.desk_or_phone(32.0, 24.0)));
    let ask_for = |question, text| AskForText { question, text, most_characters: MAX_NAME_CHARS };
    let white = Color::WHITE;

    let rename = button(ui, white, "ui-rotate-cw", "profile-rename");
    if welcome.takes_names {
        rename.sends(ask_for(NAME_QUESTION, name));
    } else {
        rename.asks(Command::Online(OnlineCommand::Rename(None)));
    }
    button(ui, white, "ui-display", "profile-move")
        .with(FirstFocus)
        .asks(Command::Online(OnlineCommand::MoveCode));
    button(ui, white, "ui-keyboard", "profile-claim").sends(ask_for(CODE_QUESTION, String::new()));
    button(ui, white, "ui-down", "profile-export").asks(Command::Online(OnlineCommand::Export));
    button(ui, white, "ui-bin", "profile-delete").asks(Command::Online(OnlineCommand::AskToDelete));
}

/// The way back has the focus, so that pressing twice deletes nothing.
fn show_step(ui: &mut Ui, step: ProfileStep) {
    let title = Type::TITLE.sized(26.0);
    if let ProfileStep::Moving(code) = step {
        ui.paragraph(ui.words.get("profile-move"), title);
        let plate = Node { flex_shrink: 0.0, ..row(0.0) }.centred().tall(76.0).rounded(14.0);
        ui.add((plate, BackgroundColor(PAPER))).text(code.to_string(), Type::STAT.sized(44.0));
    } else {
        ui.paragraph(ui.words.get("profile-delete"), title.colored(DANGER));
        button(ui, TOYS[0], "ui-bin", "profile-delete-confirm")
            .asks(Command::Online(OnlineCommand::Delete));
    }
    ui.paragraph(step.text(ui.words), Type::HINT);
    button(ui, Color::WHITE, "ui-left", "hint-back")
        .with(FirstFocus)
        .asks(Command::Online(OnlineCommand::Show(OnlinePage::Profile)));
}
