//! The player's ratings, how they came about, and their latest matches.

use bevy::prelude::*;
use pentacade_front::Online;

use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{DANGER, INK, MUTED, PAPER};
use crate::shell::look::words::date;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::people::avatar_art;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;

/// A chart spans at least this many points, so that a small change looks small.
const LEAST_SPAN: i32 = 100;

fn firm(node: Node) -> Node {
    Node { flex_shrink: 0.0, ..node }
}

pub(super) fn show(list: &mut Ui, arcade: &Arcade, online: Online) {
    list.say("profile-rating", Type::LABEL);
    for game in arcade.cabinets() {
        let Some(rating) = online.rating(game.name) else { continue };
        let mut card = list.add(firm(column(4.0)));
        let mut heading = card.add(row(0.0).spread());
        heading.say(game.name, Type::BUTTON);
        heading.text(heading.words.rating(rating), Type::STAT);
        show_history(&mut card, &online.rating_history(game.name), game.accent);
    }
}

/// A bar for each rating that it has been, the latest in ink.
fn show_history(card: &mut Ui, history: &[i32], accent: Color) {
    let (low, high) =
        history.iter().fold((i32::MAX, i32::MIN), |(a, b), &it| (a.min(it), b.max(it)));
    if history.len() < 2 {
        return;
    }
    let span = (high - low).max(LEAST_SPAN) as f32;
    let chart = Node { align_items: AlignItems::End, ..row(2.0) }.padded(8.0, 8.0).rounded(12.0);
    let mut chart =
        card.add((chart.tall(card.form.desk_or_phone(170.0, 80.0)), BackgroundColor(PAPER)));
    for (index, &rating) in history.iter().enumerate() {
        let share = 0.65 + 0.7 * (rating as f32 - (low + high) as f32 / 2.0) / span;
        let bar = Node { height: percent(100.0 * share), max_width: px(48), ..default() };
        let color = if index + 1 == history.len() { INK } else { accent };
        chart.add((bar.growing().rounded(3.0), BackgroundColor(color)));
    }
}

pub(super) fn show_matches(list: &mut Ui, arcade: &Arcade, online: Online) {
    let (words, matches) = (list.words, online.profile().map_or(&[][..], |it| &it.matches));
    list.say("profile-matches", Type::LABEL);
    if matches.is_empty() {
        list.add(row(0.0).padded(0.0, 12.0))
            .paragraph(words.get("profile-no-matches"), Type::HINT.colored(MUTED));
    }
    for (index, played) in matches.iter().enumerate() {
        let line =
            Node { border: UiRect::bottom(px(2)), ..firm(row(10.0)) }.tall(62.0).rounded(10.0);
        // It takes the focus only so that keys can scroll the list.
        let mut line = list.add((
            line,
            BorderColor::all(PAPER),
            Resting(Color::NONE),
            Focusable("match", index),
        ));
        if let Some((_, avatar)) = played.rival {
            line.picture(avatar_art(avatar, 40.0));
        }
        let [status, rival] = words.rated_match(played);
        let game =
            arcade.cabinet(&played.game).map(|game| words.get(game.name)).unwrap_or_default();
        let mut text = line.add(Node { flex_basis: px(0), ..column(0.0) }.growing());
        text.first_line(rival, Type::BUTTON.sized(20.0));
        text.first_line(
            format!("{game} · {}", date(played.date)),
            Type::HINT.sized(15.0).colored(MUTED),
        );
        let mut result =
            line.add(Node { align_items: AlignItems::End, ..column(0.0) }.padded(4.0, 0.0));
        result.text(status, Type::BUTTON.sized(20.0));
        let color = if played.change < 0 { DANGER } else { MUTED };
        result.text(words.rating_change(played.change), Type::HINT.sized(15.0).colored(color));
    }
}
