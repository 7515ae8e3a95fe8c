//! The sound, display and language tabs.

use bevy::prelude::*;
use pentacade_front::settings::Loudness;
use pentacade_front::{Command, GameSpeed, Language, Setting};

use super::{Tab, on_tab, usual_hints};
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{GOLD, MUTED};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::host::{AskHost, Fullscreen};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::pickers::PickerRow;

const PICKER_WIDTH: f32 = 280.0;
const LOUDNESS_STEP: i64 = 10;

pub(super) fn plugin(app: &mut App) {
    let tabs = (
        lay_out_sound.run_if(on_tab(Tab::Sound)),
        lay_out_display.run_if(on_tab(Tab::Display)),
        lay_out_language.run_if(on_tab(Tab::Language)),
    );
    app.add_systems(Update, tabs.run_if(is_stale).in_set(Step::Build));
}

fn set(setting: Setting) -> Ask {
    Ask(Command::Set(setting))
}

/// A panel with room for this many rows, which scrolls on a phone that has less.
fn panel<'a>(ui: &'a mut Ui, rows: f32) -> Ui<'a> {
    usual_hints(ui);
    let (form, body) = (ui.form, ui.form.body());
    let desk = Node::default().at(280.0, 100.0).wide(720.0).tall((rows * 66.0 + 44.0).min(544.0));
    let phone = Node::default().within(body).tall((rows * 66.0 + 36.0).min(body.height()));
    let (gap, padding) = form.desk_or_phone((10.0, 20.0), (2.0, 8.0));
    let mut panel = ui.panel(form.desk_or_phone(desk, phone), column(0.0).padded(padding, padding));
    let list = panel.scrolling("general", column(gap)).entity;
    ui.at(list)
}

fn footnote(panel: &mut Ui, message: &str) {
    let text = panel.words.get(message);
    panel.add(row(0.0).padded(10.0, 0.0)).paragraph(text, Type::HINT.colored(MUTED));
}

fn lay_out_sound(mut page: Page) {
    let mut ui = page.open();
    let (words, sound) = (ui.words, &ui.settings.sound);
    let mut panel = panel(&mut ui, 2.0);
    let rows: [(_, _, fn(Loudness) -> Setting); 2] = [
        ("sound-effects", sound.effects, Setting::Effects),
        ("sound-music", sound.music, Setting::Music),
    ];
    for (index, (message, loudness, setting)) in rows.into_iter().enumerate() {
        let percent = loudness.percent();
        let [less, more] = [-LOUDNESS_STEP, LOUDNESS_STEP].map(|step| {
            let turned = Loudness::nearest(i64::from(percent) + step);
            (turned != loudness).then(|| set(setting(turned)))
        });
        let value = words.with("percent", [("value", percent.into())]);
        let row = panel.picker(Focusable("sound", index), words.get(message), PICKER_WIDTH);
        let row = row.stepper(&value, less, more);
        if index == 0 {
            row.with(FirstFocus);
        }
    }
}

fn lay_out_display(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let (words, settings) = (ui.words, ui.settings);
    let switches = || arcade.cabinets().into_iter().flat_map(|cabinet| cabinet.switches);
    let mut panel = panel(&mut ui, 5.7 + switches().count() as f32);
    fn toggle_row<'a>(panel: &'a mut Ui, message: &'static str) -> PickerRow<'a> {
        panel.picker(Focusable(message, 0), panel.words.get(message), PICKER_WIDTH)
    }
    let (display, mut rows) = (&settings.display, Vec::new());
    match panel.host.fullscreen {
        Fullscreen::Saved => {
            let row = toggle_row(&mut panel, "display-fullscreen");
            rows.push(
                row.toggle(display.fullscreen, |is_on| set(Setting::Fullscreen(is_on))).entity,
            );
        }
        Fullscreen::Asked { is_on } => {
            rows.push(
                toggle_row(&mut panel, "display-fullscreen")
                    .toggle(is_on, AskHost::Fullscreen)
                    .entity,
            );
        }
        Fullscreen::Missing => {}
    }
    let mut toggle = |message, is_on, setting: &dyn Fn(bool) -> Setting| {
        rows.push(
            toggle_row(&mut panel, message).toggle(is_on, |is_on| set(setting(is_on))).entity,
        );
    };
    // A page always waits for the display.
    if !cfg!(target_family = "wasm") {
        toggle("display-vsync", display.vsync, &Setting::Vsync);
    }
    toggle("display-reduced-motion", display.reduced_motion, &Setting::ReducedMotion);
    toggle("display-larger-text", display.larger_text, &Setting::LargerText);
    for &switch in switches() {
        toggle(switch.0, settings.is_on(switch.0), &|is_on| Setting::Look(switch.0, is_on));
    }
    panel.at(rows[0]).with(FirstFocus);

    let speeds = GameSpeed::ALL;
    let labels = speeds.map(|speed| words.with("percent", [("value", speed.percent().into())]));
    let chosen =
        speeds.iter().position(|&speed| speed == settings.display.game_speed).unwrap_or_default();
    panel.picker(Focusable("speed", 0), words.get("display-game-speed"), PICKER_WIDTH).choices(
        &labels,
        chosen,
        |place| set(Setting::GameSpeed(speeds[place])),
    );
    footnote(&mut panel, "display-game-speed-help");
}

fn lay_out_language(mut page: Page) {
    let mut ui = page.open();
    let (words, chosen) = (ui.words, ui.settings.language);
    let mut panel = panel(&mut ui, Language::ALL.len() as f32 + 1.9);
    let choices = [None].into_iter().chain(Language::ALL.iter().copied().map(Some));
    for (place, choice) in choices.enumerate() {
        let name = choice.map_or_else(
            || words.get("language-system"),
            |language| language.own_name().to_owned(),
        );
        panel
            .list_row(Focusable("language", place), 58.0, (choice == chosen).then_some(GOLD))
            .sends(set(Setting::Language(choice)))
            .text(name, Type::BUTTON);
    }
    footnote(&mut panel, "language-help");
}
