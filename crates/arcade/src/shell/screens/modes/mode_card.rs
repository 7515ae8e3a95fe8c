//! The chosen mode's card: the bot playing it or the saved run, its options, and the way in.

use bevy::prelude::*;
use pentacade_core::Seat;
use pentacade_front::{Card, Command, Setting, Slot};

use super::card::{card_panel, picture, ranked_button};
use super::saved_run::show_saved;
use crate::shell::input::devices::Device;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::GOLD;
use crate::shell::stage::mid_end::{Ask, MidEnd};
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::Screen;

/// The height that the picture and the options share.
const ROOM: f32 = 396.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lay_out.run_if(is_stale).run_if(in_state(Screen::Modes)).in_set(Step::Build),
    );
}

fn lay_out(mut page: Page, mid_end: Res<MidEnd>) {
    let mut ui = page.open();
    let Some(card @ Card { game, slot: Slot::Mode(mode) }) = mid_end.selection() else { return };
    let (words, saved, offers) = (ui.words, mid_end.saved(card), mid_end.offers(card));
    let (mut panel, foot) = card_panel(&mut ui, card);
    let height = panel.form.desk_or_phone((ROOM - 56.0 * offers.len() as f32).max(64.0), 140.0);
    match (saved, mid_end.demo(card)) {
        (Some(saved), _) => show_saved(&mut panel, height, saved),
        (None, Ok(_)) if panel.form.is_phone() && !offers.is_empty() => {}
        (None, demo) => picture(&mut panel, height, demo),
    }

    // Fingers steer only the first player.
    let alone =
        (panel.device == Device::Touch).then(|| mid_end.choice_to_play_alone(card)).flatten();
    if alone.is_some() {
        panel.add(row(0.0).padded(10.0, 0.0)).paragraph(words.get("touch-alone"), Type::HINT);
    }
    let start = alone.map_or(Command::Start(Seat::Person), Command::StartWith);
    let mut rows = panel.add(column(0.0));
    for (index, offer) in offers.iter().enumerate() {
        let option = offer.option;
        let pick = |place: usize| {
            let choice = offer.choices[place].name.clone();
            Ask(Command::Set(Setting::Option { game, mode, option, choice }))
        };
        // Options are for a new run, so that is what confirming one starts.
        rows.picker(
            Focusable("option", index),
            words.get(&format!("{game}-option-{option}")),
            272.0,
        )
        .choices(&offer.labels(game, words), offer.chosen, pick)
        .confirms(Ask(start.clone()));
    }

    let (mut foot, size) = (panel.at(foot), || Node::default().growing());
    if let Some(saved) = saved {
        foot.button(size(), GOLD, "ui-play", "continue")
            .with((Focusable("continue", 0), Shortcut(MenuKey::Confirm)))
            .asks(Command::Continue(saved.id.clone()));
        foot.button(size(), Color::WHITE, "ui-rotate-cw", "new-run")
            .with((Focusable("start", 0), Shortcut(MenuKey::NewRun)))
    } else {
        foot.button(size(), GOLD, "ui-play", "play")
            .with((Focusable("start", 0), Shortcut(MenuKey::Confirm)))
    }
    .asks(start);
    ranked_button(&mut foot, &mid_end, card, saved.is_some());
}
