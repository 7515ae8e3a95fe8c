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
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::{Page, Refresh, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

/// The height that the picture and the options share.
const ROOM: f32 = 396.0;
/// Of more options than this only the first few are shown, until the rest are asked for.
const MOST_OPTIONS: usize = 5;
const FIRST_OPTIONS: usize = 3;

/// The card whose options are all shown. As a message, it changes that.
#[derive(Resource, Message, Clone, Copy, Default)]
struct Unfolded(Option<Card>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfolded>().add_message::<Unfolded>();
    let systems = (unfold.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    app.add_systems(Update, systems.run_if(in_state(Screen::Modes)));
}

fn unfold(mut commands: Commands, mut asked: MessageReader<Unfolded>, mut shown: ResMut<Unfolded>) {
    for &unfolded in asked.read() {
        *shown = unfolded;
        commands.write_message(Refresh);
    }
}

fn lay_out(mut page: Page, arcade: Arcade, unfolded: Res<Unfolded>) {
    let mut ui = page.open();
    let Some(card @ Card { game, slot: Slot::Mode(mode) }) = arcade.selection() else { return };
    let Some(cabinet) = arcade.cabinet(game) else { return };
    let (words, saved, mut offers) = (ui.words, arcade.saved(card), arcade.offers(card));
    offers.retain(|offer| !(cabinet.is_in_workshop)(mode, offer.option));
    let (mut panel, foot) = card_panel(&mut ui, card);
    let (folds, is_unfolded) = (offers.len() > MOST_OPTIONS, unfolded.0 == Some(card));
    let shown = if folds && !is_unfolded { FIRST_OPTIONS } else { offers.len() };
    let workshop = (cabinet.mode_workshop)(mode);
    let lines = shown + usize::from(folds || workshop.is_some());
    let height = panel.form.desk_or_phone((ROOM - 56.0 * lines as f32).max(64.0), 140.0);
    match (saved, arcade.demo(card)) {
        (Some(saved), _) => show_saved(&mut panel, height, saved),
        (None, Ok(_)) if is_unfolded || (panel.form.is_phone() && !offers.is_empty()) => {}
        (None, demo) => picture(&mut panel, height, demo),
    }

    // Fingers steer only the first player.
    let alone =
        (panel.device == Device::Touch).then(|| arcade.choice_to_play_alone(card)).flatten();
    if alone.is_some() {
        panel.add(row(0.0).padded(10.0, 0.0)).paragraph(words.get("touch-alone"), Type::HINT);
    }
    let start = alone.map_or(Command::Start(Seat::Person), Command::StartWith);
    let mut rows = panel.add(column(0.0));
    for (index, offer) in offers.iter().enumerate().take(shown) {
        let option = offer.option;
        // What is still locked is left to the mode's workshop, which has room to say why.
        let open: Vec<_> = (0..offer.choices.len()).filter(|&it| !offer.is_locked(it)).collect();
        let labels = offer.labels(game, words);
        let labels: Vec<_> = open.iter().map(|&place| labels[place].clone()).collect();
        let pick = |place: usize| {
            let choice = offer.choices[open[place]].name.clone();
            Ask(Command::Set(Setting::Option { game, mode, option, choice }))
        };
        // Options are for a new run, so that is what confirming one starts.
        rows.picker(
            Focusable("option", index),
            words.get(&format!("{game}-option-{option}")),
            272.0,
        )
        .choices(&labels, open.partition_point(|&place| place < offer.chosen), pick)
        .confirms(Ask(start.clone()));
    }

    let (mut links, link) = (rows.add(row(12.0).padded(10.0, 0.0)), Node::default().tall(54.0));
    if let Some((icon, message)) = workshop {
        links
            .small_button(link.clone().growing(), icon, words.get(message))
            .with(Focusable("mode-workshop", 0))
            .sends(Go(Screen::Workshop));
    }
    if folds {
        let changed = offers[shown..].iter().filter(|offer| offer.is_changed()).count();
        let (icon, label) = match is_unfolded {
            true => ("ui-up", words.get("fewer-rules")),
            false => ("ui-down", words.with("more-rules", [("changed", changed.into())])),
        };
        links
            .small_button(link.growing(), icon, label)
            .with(Focusable("unfold", 0))
            .sends(Unfolded((!is_unfolded).then_some(card)));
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
    ranked_button(&mut foot, &arcade, card, saved.is_some());
}
