//! X-ray: the run on show as entities, components and systems.
//!
//! The mid-end reads rules that are an ECS. For any others, [`view`] reads this app's own world.

mod components;
mod controls;
mod entities;
mod fields;
mod filter;
mod looking;
mod parts;
mod places;
mod specimen;
mod state;
mod system_card;
mod systems;
mod tables;
mod tags;
mod view;

use bevy::prelude::*;
use pentacade_front::{Command, Xray, XrayCommand};

use self::looking::{Detail, Look, Tab};
use self::places::Places;
use self::specimen::{Sources, Specimen};
use crate::shell::input::devices::Interrupted;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::Form;
use crate::shell::look::words::Words;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::mid_end::{Ask, MidEnd, plays_on_a_phone};
use crate::shell::stage::stages::MainStage;
use crate::shell::stage::steering::RunKey;
use crate::shell::step::Step;
use crate::shell::widgets::notice::Notice;
use crate::shell::widgets::page::{Page, Refresh, Ui, close_pages, is_stale};
use crate::shell::widgets::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Step::Respond));
    app.add_systems(Update, clear_on_change.after(Step::Tick).before(Step::Build));
    let frame = frame.run_if(not(plays_on_a_phone));
    let lay_out = lay_out.run_if(is_stale).run_if(in_state(Screen::Watching));
    app.add_systems(Update, (frame, lay_out).run_if(is_open).in_set(Step::Build));
    app.add_plugins((looking::plugin, parts::plugin, tags::plugin, view::plugin));
}

fn is_open(mid_end: Res<MidEnd>) -> bool {
    mid_end.xray().is_some()
}

fn ask(command: XrayCommand) -> Ask {
    Ask(Command::Xray(command))
}

fn read_keys(
    mut commands: Commands,
    (mut keys, mut interruptions): (MessageReader<RunKey>, MessageReader<Interrupted>),
    (mid_end, screen, words): (Res<MidEnd>, Res<State<Screen>>, Res<Words>),
) {
    let shows_run = mid_end.screen() == Some(*screen.get()) && mid_end.main_sight().is_some();
    for key in keys.read() {
        match (key, mid_end.xray()) {
            (RunKey::Xray, Some(_)) => _ = commands.write_message(ask(XrayCommand::Close)),
            (RunKey::Pause, Some(_)) => _ = commands.write_message(ask(XrayCommand::Stop)),
            (RunKey::Xray, None) if shows_run && mid_end.offers_xray() => {
                commands.write_message(ask(XrayCommand::Open));
            }
            (RunKey::Xray, None) if shows_run => {
                commands.write_message(Notice::news(words.get("xray-not-offered")));
            }
            _ => {}
        }
    }
    if interruptions.read().count() > 0 && mid_end.xray().is_some_and(Xray::is_playing) {
        commands.write_message(ask(XrayCommand::Stop));
    }
}

/// X-ray shares the viewer's screen, and on a phone the touch pad comes and goes with play.
fn clear_on_change(mut commands: Commands, mid_end: Res<MidEnd>, mut was: Local<Option<bool>>) {
    let is_playing = mid_end.xray().map(Xray::is_playing);
    if std::mem::replace(&mut *was, is_playing) != is_playing {
        commands.run_system_cached(close_pages);
        commands.write_message(Refresh);
    }
}

fn frame(mut framing: Single<&mut Framing, With<MainStage>>, form: Res<Form>) {
    framing.set_if_neq(Places::framing(*form));
}

fn lay_out(mut page: Page, sources: Sources) {
    let mut ui = page.open();
    let Some(specimen) = sources.specimen(ui.words) else { return };
    if ui.form.is_phone() && specimen.xray.is_playing() {
        controls::show_stop(&mut ui);
        return;
    }
    let places = Places::of(ui.form, &specimen);
    controls::show_bar(&mut ui, &specimen);
    if places.shows_stage {
        tags::show(&mut ui, &specimen);
    }
    if let Some(desk) = &places.desk {
        entities::show_panel(&mut ui, &specimen, desk.entities);
        systems::show_panels(&mut ui, &specimen, desk);
    } else {
        controls::show_for_phone(&mut ui, &specimen, &places);
    }
    show_tab(&mut ui, &specimen, places.tab);
}

/// The panel whose contents the player chooses.
fn show_tab(ui: &mut Ui, specimen: &Specimen, bounds: Rect) {
    let (mut panel, width) = parts::panel(ui, bounds);
    let panel = &mut panel;
    match (specimen.tab, &specimen.looking.detail) {
        (Tab::Entities, _) => entities::show(panel, specimen, width),
        (Tab::Systems, _) => systems::show(panel, specimen, width),
        (Tab::State, _) => state::show(panel, specimen, width),
        (Tab::Filter, _) => filter::show(panel, specimen, width),
        (Tab::Tables, _) => tables::show(panel, specimen, width),
        (Tab::Details, &Detail::System(system)) => {
            system_card::show(panel, specimen, system, width)
        }
        (Tab::Details, Detail::Component(component))
            if let Some(row) = specimen.picked
                && let Some(cell) = row.cell(component) =>
        {
            fields::show(panel, specimen, (row, cell), width);
        }
        (Tab::Details, _) => components::show(panel, specimen, width),
    }
}

/// Adds the top line of that panel: its title and, on a desk, the tabs.
fn show_tab_title(panel: &mut Ui, specimen: &Specimen, title: (&str, Type), width: f32) {
    let tabs = panel.form.desk_or_phone(&Tab::OF_A_DESK[..], &[]);
    // A phone cannot show the list of systems beside it.
    let just_ran = specimen.just_ran().filter(|_| panel.form.is_phone());
    let end = if just_ran.is_some() { width * 0.55 } else { 100.0 * tabs.len() as f32 };
    let mut line = parts::title_line(panel, title, width - end - 8.0);
    if let Some(system) = just_ran {
        parts::fitted(&mut line, &system.name.in_module(), parts::NAME.sized(15.0), end);
    }
    for (index, &tab) in tabs.iter().enumerate() {
        let label = line.words.get(tab.message());
        parts::chip(&mut line, ("tab", index), &label, tab == specimen.tab).sends(Look::Tab(tab));
    }
}
