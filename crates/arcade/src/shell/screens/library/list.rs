//! The rows of the library.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use pentacade_front::{Row, achievement, describe};

use super::{Browse, Browsing, ROW_HEIGHT, rows};
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, INK, MUTED, SAND};
use crate::shell::look::words::{date, grouped};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::host::AskHost;
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::panels::Resting;
use crate::shell::widgets::pickers::Picker;
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

pub(super) fn plugin(app: &mut App) {
    let hints = lay_out_hints.run_if(is_stale.or_eager(resource_changed::<InputFocus>));
    let systems = (lay_out.run_if(is_stale), hints).in_set(Step::Build);
    app.add_systems(Update, systems.run_if(in_state(Screen::Library)));
}

/// The confirm key presses the button that has the focus, or else the main one.
fn lay_out_hints(
    mut page: Page,
    focus: Res<InputFocus>,
    buttons: Query<(Entity, &AccessibleLabel, Option<&Shortcut>), (With<Resting>, Without<Picker>)>,
) {
    let mut ui = page.open();
    let (words, mut line) = (ui.words, ui.hint_line());
    let is_main =
        |shortcut: Option<&Shortcut>| shortcut.is_some_and(|key| key.0 == MenuKey::Confirm);
    let focused = focus.get().and_then(|focused| buttons.get(focused).ok());
    let pressed = focused.or_else(|| buttons.iter().find(|(.., shortcut)| is_main(*shortcut)));
    line.menu_hint(&[MenuKey::Up, MenuKey::Down], words.get("hint-choose"), INK);
    line.menu_hint(&[MenuKey::Previous, MenuKey::Next], words.get("library-page"), INK);
    if let Some((_, label, _)) = pressed {
        line.menu_hint(&[MenuKey::Confirm], label.0.clone(), INK);
    }
    line.menu_hint(&[MenuKey::Back], words.get("hint-back"), INK);
}

fn lay_out(mut page: Page, browsing: Res<Browsing>, arcade: Arcade) {
    let (mut ui, library) = (page.open(), arcade.library());
    let (words, form) = (ui.words, ui.form);
    let mut bar = ui.bar();
    if bar.host.backs_up {
        bar.bar_button("ui-drop", "library-back-up")
            .with(Focusable("back-up", 0))
            .sends(AskHost::BackUp);
    }
    bar.open_button();
    ui.back_bar("replays").sends(Go(Screen::Menu));
    let (large, small) = form.desk_or_phone((24.0, 18.0), (18.0, 14.0));
    let (large, small) = (Type::BUTTON.sized(large), Type::HINT.sized(small));
    if !browsing.runs.is_empty() {
        let [place, count] =
            [browsing.chosen + 1, browsing.runs.len()].map(|number| grouped(number as u64).into());
        let place = words.with("place-of-count", [("number", place), ("count", count)]);
        let corner =
            form.desk_or_phone(row(0.0).at_right(524.0, 20.0), row(0.0).at_right(120.0, 8.0));
        ui.add(corner.tall(52.0)).text(place, large);
    }

    let mut list = ui.list_panel(["library-run", "library-result"]);
    if browsing.runs.is_empty() && library.is_listed() {
        list.add(row(0.0).centred().growing()).say("library-empty", Type::HINT.colored(MUTED));
    }
    let in_sight = browsing.runs.iter().enumerate().skip(browsing.top).take(rows(form));
    for (index, id) in in_sight {
        let run = match library.row(id) {
            Some(Row::Kept(run) | Row::Deleted(run)) => Some(run),
            Some(Row::Damaged(_)) | None => None,
        };
        let cabinet = run.and_then(|run| arcade.cabinet(&run.header.game));
        let (accent, is_chosen) =
            (cabinet.map_or(SAND, |game| game.accent), index == browsing.chosen);
        let mut line = list
            .list_row(Focusable("run", index), ROW_HEIGHT, is_chosen.then_some(accent))
            .sends(Browse::Choose(index));
        let (icon, tint) = match run {
            Some(run) if run.label.starred => ("ui-star", GOLD),
            _ => ("ui-pentagon", if is_chosen { CREAM } else { accent }),
        };
        line.tinted(Art::new(icon, 40.0), tint, Node::default().wide(40.0).tall(40.0));

        let (title, facts) = match run {
            Some(run) => describe(run, date(run.header.provenance.date), words),
            None => (id.to_string(), vec![words.get("library-damaged")]),
        };
        let mut text = line.add(Node { flex_basis: px(0), ..column(0.0) }.growing());
        text.first_line(title, large);
        text.first_line(facts.join(" · "), small.colored(if is_chosen { INK } else { MUTED }));
        if let Some(run) = run {
            line.add(row(0.0).padded(6.0, 0.0)).text(words.best(achievement(&run.header)), large);
        }
    }
}
