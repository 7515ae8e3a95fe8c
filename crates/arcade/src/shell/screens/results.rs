//! How a run went, on a ticket beside its board.

use bevy::prelude::*;
use pentacade_front::{Breakdown, Command, Onward, Play, Verdict};

use crate::shell::input::menu_key::MenuKey;
use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{Form, GAP};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GREEN, MUTED, area};
use crate::shell::stage::breakdown;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::effects::Effects;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::mid_end::{MidEnd, run_is_on};
use crate::shell::stage::stages::MainStage;
use crate::shell::stage::view::Summary;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::hints::Whose;
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

/// The height of the results on an upright phone.
const PHONE_HEIGHT: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnTransition { exited: Screen::Ending, entered: Screen::Results }, celebrate);
    let systems = (lay_out.run_if(is_stale).run_if(in_state(Screen::Results)), frame).chain();
    app.add_systems(Update, systems.run_if(run_is_on(Screen::Results)).in_set(Step::Build));
}

/// A try at a moment has a screen of its own.
fn verdict(mid_end: &MidEnd) -> Option<Verdict> {
    mid_end.verdict().filter(|_| mid_end.play().and_then(Play::trial).is_none())
}

fn celebrate(stage: Single<Entity, With<MainStage>>, mid_end: Res<MidEnd>, mut effects: Effects) {
    let Some(verdict) = verdict(&mid_end) else { return };
    if verdict.is_celebrated() {
        effects.confetti(DespawnOnExit(Screen::Results));
    }
    effects.ending(*stage, verdict.is_good());
}

fn frame(
    mut framing: Single<&mut Framing, With<MainStage>>,
    (mid_end, form): (Res<MidEnd>, Res<Form>),
    table: Option<Single<&breakdown::BoardRoom>>,
) {
    if mid_end.play().is_none() {
        return;
    }
    let on_desk = table.map_or(area(24.0, 92.0, 576.0, 600.0), |room| room.0);
    let on_phone = form.on_stage(form.halves(PHONE_HEIGHT)[0]);
    framing.set_if_neq(Framing::Fit(form.desk_or_phone(on_desk, on_phone)));
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let (Some((run, cabinet)), Some(verdict)) = (arcade.on_stage(), verdict(&arcade)) else {
        return;
    };
    let mut ui = page.open();
    let (summary, onward) = (cabinet.view.summary(run, ui.words), arcade.onward());
    let table = cabinet.view.breakdown(run, ui.words);
    ui.results_title(cabinet.name, run.mode_name());
    if ui.form.is_phone() {
        let extras = (table, cabinet.transcript);
        return lay_out_on_phone(&mut ui, summary, extras, &verdict, (onward, arcade.way_out()));
    }
    if let Some(table) = table {
        breakdown::show_panel(&mut ui, &table, cabinet.transcript);
    }
    let mut under = ui.add(row(12.0).at(622.0, 650.0).wide(584.0).centred());
    under.review_button(Node::default().tall(54.0)).with(Focusable("review", 0));
    under
        .bar_button("ui-skip-back", "results-rewind")
        .with((Focusable("rewind", 0), Shortcut(MenuKey::TakeOver)))
        .asks(Command::Rewind)
        .menu_caps(&[MenuKey::TakeOver]);
    if let Some(ruling) = verdict.ruling() {
        let mut line = ui.add(row(0.0).at(602.0, 14.0).wide(624.0).centred());
        let mut pill =
            line.slab(Node::default().tall(50.0), 24.0, CREAM, row(8.0).padded(16.0, 0.0));
        pill.picture(Art::new("ui-trophy", 24.0));
        pill.text(ruling.text(pill.words), Type::BUTTON.sized(18.0));
    }
    let mut ticket = ui.add(Node::default().at(622.0, 70.0)).arriving_from(Vec2::X * 160.0);
    ticket.picture(Art::sized("ui-ticket", 584.0, 566.0));

    ticket.add(row(0.0).at(36.0, 36.0)).text(summary.headline, Type::TITLE.sized(32.0));
    let figure = summary.figure.unwrap_or_else(|| verdict.figure());
    let room = if verdict.is_new_best() { 640.0 } else { 900.0 };
    let size = (room / figure.value.chars().count() as f32).min(96.0).floor();
    ticket.add(row(0.0).at(38.0, 98.0)).say(figure.label, Type::LABEL);
    ticket.add(row(0.0).at(36.0, 116.0).tall(92.0)).text(figure.value, Type::TITLE.sized(size));
    compare(&mut ticket.add(column(0.0).at(38.0, 206.0).wide(508.0)), &verdict);
    if verdict.is_new_best() {
        rosette(&mut ticket, Node::default().at(356.0, 14.0), 1.0);
    }

    let mut stats = ticket.add(row(40.0).at(38.0, 292.0));
    summary
        .stats
        .into_iter()
        .for_each(|stat| stats.figure(stat.label, stat.value, Type::STAT.sized(36.0)));
    let mut trophies = ticket
        .add(Node { flex_wrap: FlexWrap::Wrap, ..row(2.0) }.at(36.0, 368.0).wide(512.0).tall(52.0));
    summary.trophies.into_iter().for_each(|art| _ = trophies.picture(art));

    let mut buttons =
        ticket.add(Node { align_items: AlignItems::Start, ..row(10.0) }.at(34.0, 438.0));
    let size = |width| Node::default().wide(width).tall(66.0);
    let mut first = buttons.add(column(8.0).centred());
    onward_button(&mut first, size(156.0), onward);
    match onward {
        Onward::Retry => first.caps(Whose::alone(&cabinet.scheme), &[Purpose::Retry]),
        _ => first.menu_caps(&[MenuKey::Confirm]),
    };
    let mut watch = buttons.add(column(8.0).centred());
    watch
        .button(size(204.0), Color::WHITE, "ui-replay", "watch-replay")
        .with((Focusable("watch", 0), Shortcut(MenuKey::Watch)))
        .asks(Command::WatchPlay);
    watch.menu_caps(&[MenuKey::Watch]);
    let mut menu = buttons.add(column(8.0).centred());
    menu.button(size(136.0), Color::WHITE, "ui-menu", "menu")
        .with((Focusable("menu", 0), Shortcut(MenuKey::Back)))
        .sends(Go(arcade.way_out()));
    menu.menu_caps(&[MenuKey::Back]);
}

fn onward_button(ui: &mut Ui, size: Node, onward: Onward) {
    let icon = match onward {
        Onward::Undo => "ui-skip-back",
        Onward::NextLevel => "ui-right",
        _ => "ui-rotate-cw",
    };
    ui.button(size, Color::WHITE, icon, onward.message())
        .with((Focusable("onward", 0), FirstFocus))
        .asks(onward.command());
}

fn lay_out_on_phone(
    ui: &mut Ui,
    summary: Summary,
    (table, transcript): (Option<Breakdown>, Option<&str>),
    verdict: &Verdict,
    (onward, way_out): (Onward, Screen),
) {
    ui.review_button(Node::default().at_right(GAP, GAP).tall(56.0)).with(Focusable("review", 0));
    let place = Node::default().within(ui.form.halves(PHONE_HEIGHT)[1]);
    let mut panel = ui.panel(place, column(4.0).padded(14.0, 10.0));
    let mut facts = panel.scrolling("results", column(4.0));
    facts.paragraph(summary.headline, Type::BUTTON);
    let figure = summary.figure.unwrap_or_else(|| verdict.figure());
    facts.add(row(0.0)).figure(figure.label, figure.value, Type::TITLE.sized(48.0));
    if let Some(ruling) = verdict.ruling() {
        facts.paragraph(ruling.text(facts.words), Type::BUTTON.sized(18.0));
    }
    compare(&mut facts.add(column(0.0)), verdict);
    let mut stats = facts.add(Node { flex_wrap: FlexWrap::Wrap, ..row(16.0) });
    summary
        .stats
        .into_iter()
        .for_each(|stat| stats.figure(stat.label, stat.value, Type::STAT.sized(22.0)));
    if let Some(table) = table {
        breakdown::show_rows(&mut facts, &table);
        breakdown::copy_button(&mut facts, transcript);
    }

    let (mut buttons, size) = (panel.add(row(GAP)), || Node::default().wide(56.0).tall(60.0));
    onward_button(&mut buttons, size().growing(), onward);
    buttons
        .compact_button(size(), Color::WHITE, "ui-skip-back", "results-rewind")
        .with((Focusable("rewind", 0), Shortcut(MenuKey::TakeOver)))
        .asks(Command::Rewind);
    buttons
        .compact_button(size(), Color::WHITE, "ui-replay", "watch-replay")
        .with((Focusable("watch", 0), Shortcut(MenuKey::Watch)))
        .asks(Command::WatchPlay);
    buttons
        .compact_button(size(), Color::WHITE, "ui-menu", "menu")
        .with((Focusable("menu", 0), Shortcut(MenuKey::Back)))
        .sends(Go(way_out));
    if verdict.is_new_best() {
        rosette(&mut panel, Node::default().at_right(-52.0, -24.0), 0.55);
    }
}

fn compare(lines: &mut Ui, verdict: &Verdict) {
    for remark in verdict.remarks(lines.words) {
        let mut line = lines.add(Node { min_height: px(26), ..row(14.0) });
        line.paragraph(remark, Type::HINT.colored(MUTED));
        if let Some(gain) = verdict.gain() {
            let pill = row(0.0).tall(30.0).padded(18.0, 0.0).rounded(15.0);
            line.add((pill, BackgroundColor(GREEN))).text(gain, Type::BUTTON.sized(18.0));
        }
    }
}

fn rosette(ui: &mut Ui, place: Node, scale: f32) {
    let pinned =
        UiTransform { rotation: Rot2::degrees(8.0), scale: Vec2::splat(scale), ..default() };
    let mut rosette = ui.add((place, pinned));
    rosette.picture(Art::new("ui-rosette", 224.0));
    let (text, centred) =
        (rosette.words.get("results-new-best"), TextLayout::justify(Justify::Center));
    let mut middle = rosette.add(row(0.0).at(52.0, 76.0).wide(120.0).tall(68.0).centred());
    middle.paragraph(text, Type::TITLE.sized(28.0)).with(centred);
}
