//! The daily run's card: the default mode on a seed that is the same for everyone today.

use bevy::prelude::*;
use pentacade_core::Seat;
use pentacade_front::{Attempt, Command, Slot};

use super::card::{card_panel, picture, ranked_button};
use super::saved_run::show_saved;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::{Type, letters_wide};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{GOLD, MUTED};
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::host::CopyText;
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::Screen;

const PICTURE_HEIGHT: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lay_out.run_if(is_stale).run_if(in_state(Screen::Modes)).in_set(Step::Build),
    );
}

fn lay_out(mut page: Page, mid_end: Res<MidEnd>) {
    let mut ui = page.open();
    let Some(card) = mid_end.selection().filter(|card| card.slot == Slot::Daily) else { return };
    let (words, daily, saved) = (ui.words, mid_end.daily(card.game), mid_end.saved(card));
    let (mut panel, foot) = card_panel(&mut ui, card);
    match saved {
        Some(saved) => show_saved(&mut panel, PICTURE_HEIGHT, saved),
        None if panel.form.is_phone() => {}
        None => picture(&mut panel, PICTURE_HEIGHT, mid_end.demo(card)),
    }

    let mut facts = panel.add(column(10.0).padded(10.0, 8.0));
    let style = Type::STAT.sized(facts.form.desk_or_phone(28.0, 22.0));
    let result = daily.result(words).unwrap_or_else(|| words.get("best-none-short"));
    let result_style = if letters_wide(&result) > 9.0 { style.sized(16.0) } else { style };
    let mut figures = facts.add(row(0.0).spread());
    figures.figure("daily-date", daily.day.to_string(), style);
    figures.figure("daily-result", result, result_style);
    figures.figure("daily-streak", daily.streak.to_string(), style);
    facts.paragraph(daily.help(words), Type::HINT.colored(MUTED));

    let (mut foot, size) = (panel.at(foot), || Node::default().growing());
    let (message, command) = match daily.attempt {
        Attempt::Unfinished(run) => ("continue", Command::Continue(run.id.clone())),
        Attempt::Open => ("play", Command::Start(Seat::Person)),
        Attempt::Finished(_) | Attempt::Gone => ("daily-again", Command::Start(Seat::Person)),
    };
    if mid_end.library().is_listed() {
        foot.button(size(), GOLD, "ui-play", message)
            .with((Focusable("start", 0), Shortcut(MenuKey::Confirm)))
            .asks(command);
    }
    let line = daily.share_line(words);
    ranked_button(&mut foot, &mid_end, card, line.is_some());
    if let Some(line) = line {
        foot.compact_button(size(), Color::WHITE, "ui-copy", "daily-share")
            .with(Focusable("share", 0))
            .sends(CopyText::new(&line, words.with("daily-copied", [("line", (&line).into())])));
    }
}
