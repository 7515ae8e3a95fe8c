//! A game's modes, each with its best. The chosen one's card is beside them.

mod card;
mod daily;
mod mode_card;
mod saved_run;

use bevy::prelude::*;
use pentacade_core::Seat;
use pentacade_front::{Card, Command, Slot};

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::Shape;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, INK, MUTED, TOYS};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Workshop;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::lobby::{Enter, Lobby};
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

const LIST_HEIGHT: f32 = 504.0;
const ROW_HEIGHT: f32 = 63.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (lay_out_list, lay_out_bars).run_if(is_stale).in_set(Step::Build);
    app.add_systems(Update, systems.run_if(in_state(Screen::Modes)));
    app.add_plugins((daily::plugin, mode_card::plugin, saved_run::plugin));
}

fn lay_out_bars(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let Some((card, cabinet)) = arcade.selected() else { return };
    ui.back_bar(cabinet.name).sends(Go(Screen::Menu));
    let (ranking, is_daily) = (arcade.ranking(card), card.slot == Slot::Daily);

    let mut bar = ui.bar();
    if let Some(message) = cabinet.workshop {
        bar.bar_button(cabinet.workshop_icon, message)
            .with(Focusable("workshop", 0))
            .sends(Workshop::OfGame);
    }
    if arcade.lineup().is_some() {
        bar.bar_button("ui-people", "match-kind-battle")
            .with(Focusable("battle", 0))
            .sends(Enter(Lobby::Lineup));
    }
    let top = ranking.as_ref().map(|like| arcade.library().top(like)).unwrap_or_default();
    if let Some(best) = top.first().filter(|_| !is_daily) {
        bar.bar_button("mode-marathon", "race-best")
            .with(Focusable("race", 0))
            .asks(Command::Race(best.id.clone()));
    }
    if !is_daily {
        bar.bar_button("ui-replay", "watch-bot")
            .with((Focusable("bot", 0), Shortcut(MenuKey::Watch)))
            .asks(Command::Start(Seat::Bot));
    }
    bar.bar_button("ui-crown", "records").with(Focusable("records", 0)).sends(Go(Screen::Records));
    if bar.form.shape != Shape::Portrait {
        bar.bar_button("ui-settings", "settings")
            .with((Focusable("settings", 0), Shortcut(MenuKey::Settings)))
            .sends(Go(Screen::Settings));
    }

    let mut hints: Vec<(&[MenuKey], _)> =
        vec![(&[MenuKey::Up, MenuKey::Down], "hint-choose"), (&[MenuKey::Right], "hint-options")];
    let is_saved = arcade.saved(card).is_some();
    hints.push((&[MenuKey::Confirm], if is_saved { "continue" } else { "play" }));
    hints.extend((is_saved && !is_daily).then_some((&[MenuKey::NewRun][..], "new-run")));
    hints.push((&[MenuKey::Back], "hint-back"));
    ui.menu_hints(&hints);
}

fn lay_out_list(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let Some((selected, cabinet)) = arcade.selected() else { return };
    let cards = arcade.catalog().find(cabinet.name).map(Card::all_of).unwrap_or_default();
    let mut list = ui.list_panel(["mode", "best"]);
    let even = (LIST_HEIGHT / cards.len() as f32).min(84.0);
    // So that a desk shows all of a long list, only its chosen row is two lines high.
    let is_long = !list.form.is_phone() && even < ROW_HEIGHT;
    let short = ((LIST_HEIGHT - ROW_HEIGHT) / (cards.len() - 1).max(1) as f32).max(44.0);
    for (index, card) in cards.into_iter().enumerate() {
        let icon =
            if let Slot::Mode(mode) = card.slot { (cabinet.mode_icon)(mode) } else { "mode-daily" };
        let chosen = (card == selected).then_some(cabinet.accent);
        let is_short = is_long && card != selected;
        let height = if is_short {
            short
        } else {
            list.form.desk_or_phone(even.max(ROW_HEIGHT), ROW_HEIGHT)
        };
        let mut line =
            list.list_row(Focusable("mode", index), height, chosen).asks(Command::Select(card));
        let (fill, faint) =
            if card == selected { (CREAM, INK) } else { (TOYS[index % TOYS.len()], MUTED) };
        line.add(row(0.0).centred().wide(46.0)).sized_mode_tile(
            icon,
            fill,
            if is_short { 34.0 } else { 46.0 },
        );
        let mut text = line.add(column(0.0).growing());
        text.say(&card.message(), Type::BUTTON);
        if !is_short {
            let help = format!("{}-help", card.message());
            text.on_desk(default()).say(&help, Type::HINT.colored(faint));
        }

        let (mut end, record) = (line.add(row(6.0).padded(6.0, 0.0)), arcade.record(card));
        if card == selected && record.best().is_some() {
            end.picture(Art::new("ui-crown", 26.0));
        }
        let style = if record.best().is_some() { Type::BUTTON } else { Type::HINT.colored(faint) };
        end.text(record.text(end.words), style);
    }
}
