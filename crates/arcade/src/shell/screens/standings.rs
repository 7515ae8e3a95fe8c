//! How a match went: everyone's place, beside the board that was in front.

use bevy::prelude::*;
use pentacade_core::{MatchKind, PlayerStatus};
use pentacade_front::{Bout, Command, Contender, MatchCommand};
use pentacade_net::Role;

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{Form, GAP};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{INK, MUTED, PAPER};
use crate::shell::stage::breakdown::{self, BoardRoom};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::effects::Effects;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::mid_end::{MidEnd, run_is_on};
use crate::shell::stage::stages::MainStage;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::panels::Resting;
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

/// The height of the standings on an upright phone.
const PHONE_HEIGHT: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnTransition { exited: Screen::Ending, entered: Screen::Results }, celebrate);
    let systems = (lay_out.run_if(is_stale).run_if(in_state(Screen::Results)), frame).chain();
    app.add_systems(Update, systems.run_if(run_is_on(Screen::Results)).in_set(Step::Build));
}

fn celebrate(stage: Single<Entity, With<MainStage>>, mid_end: Res<MidEnd>, mut effects: Effects) {
    let Some(bout) = mid_end.bout().filter(|bout| !bout.own().is_empty()) else { return };
    let has_won = |it: &Contender| it.is_own && it.placing.standing.status == PlayerStatus::Won;
    let has_won = bout.contenders().iter().any(has_won);
    if has_won {
        effects.confetti(DespawnOnExit(Screen::Results));
    }
    effects.ending(*stage, has_won);
}

fn frame(
    mut framing: Single<&mut Framing, With<MainStage>>,
    arcade: Arcade,
    form: Res<Form>,
    table: Option<Single<&BoardRoom>>,
) {
    if arcade.bout().is_some() {
        let room =
            form.desk_or_phone(Rect::new(24.0, 92.0, 600.0, 692.0), form.halves(PHONE_HEIGHT)[0]);
        framing.set_if_neq(Framing::Fit(table.map_or(form.on_stage(room), |room| room.0)));
    }
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let Some((bout, (run, cabinet))) = arcade.bout().zip(arcade.on_stage()) else { return };
    let mut ui = page.open();
    let (form, words) = (ui.form, ui.words);
    ui.results_title(cabinet.name, run.mode_name());
    let corner = form.desk_or_phone(Vec2::new(680.0, 22.0), Vec2::splat(GAP));
    ui.review_button(Node::default().at_right(corner.x, corner.y).tall(56.0))
        .with(Focusable("review", 0));
    // Choosing a row brings that player's world to the front, and with it their figures.
    let table = cabinet.view.breakdown(run, words);
    if let Some(table) = table.as_ref().filter(|_| !form.is_phone()) {
        breakdown::show_panel(&mut ui, table, cabinet.transcript);
    }

    let bounds =
        form.desk_or_phone(Rect::new(622.0, 40.0, 1240.0, 692.0), form.halves(PHONE_HEIGHT)[1]);
    let mut place = ui.add(Node::default().within(bounds)).arriving_from(Vec2::X * 160.0);
    let inner = form.desk_or_phone(column(10.0).padded(20.0, 18.0), column(4.0).padded(10.0, GAP));
    let mut panel = place.panel(Node::default().growing(), inner);
    panel.paragraph(bout.headline(words), Type::TITLE.sized(form.desk_or_phone(36.0, 22.0)));
    if let [own] = bout.own() {
        let placings = bout.table().placings();
        let place = [
            ("place", words.place(placings[own.index()].place).into()),
            ("count", placings.len().into()),
        ];
        panel
            .on_desk(default())
            .text(words.with("match-placed", place), Type::BUTTON.colored(MUTED));
    }
    let mut list = panel.scrolling("standings", column(0.0));
    for contender in bout.standings() {
        show_contender(&mut list, &arcade, &contender, cabinet.accent);
    }
    if let Some(table) = table.filter(|_| form.is_phone()) {
        breakdown::show_rows(&mut list, &table);
    }
    if bout.is_online() {
        panel
            .add(row(0.0).centred())
            .live(Type::HINT.colored(MUTED), |mid_end, words| mid_end.bout()?.outlook(words));
        panel.emote_buttons(8, form.desk_or_phone(48.0, 32.0));
    }
    show_buttons(&mut panel.add(row(form.desk_or_phone(10.0, GAP))), bout, arcade.way_out());
}

fn show_contender(list: &mut Ui, arcade: &Arcade, contender: &Contender, accent: Color) {
    let Some(bout) = arcade.bout() else { return };
    let (form, words) = (list.form, list.words);
    let (height, size) = form.desk_or_phone((60.0, 24.0), (48.0, 18.0));
    let fill = if contender.is_own { accent } else { Color::NONE };
    let line = Node { border: UiRect::bottom(px(2)), ..row(form.desk_or_phone(12.0, 6.0)) };
    let line = line.tall(height).padded(10.0, 0.0).rounded(14.0);
    let mut line = list
        .add((line, BackgroundColor(fill), BorderColor::all(PAPER), Resting(fill)))
        .with(Focusable("contender", contender.id.index()))
        .asks(Command::Match(MatchCommand::Focus(contender.id)));
    line.add(row(0.0).wide(2.6 * size))
        .text(words.place(contender.placing.place), Type::BUTTON.sized(size));
    line.avatar(contender.entrant, height - 16.0);

    let faint = Type::HINT.sized(16.0).colored(if contender.is_own { INK } else { MUTED });
    let mut text =
        line.add(Node { flex_basis: px(0), overflow: Overflow::clip_x(), ..column(0.0) }.growing());
    text.first_line(contender.name(words), Type::BUTTON.sized(size - 2.0));
    let facts = contender.facts(words);
    if !facts.is_empty() {
        text.text(facts, faint);
    }
    let emote = contender.member.and_then(|member| arcade.online()?.emote_of(member.id));
    emote.into_iter().for_each(|emote| line.emote_bubble(default(), emote, height - 6.0));
    if contender.member.is_some_and(|member| member.is_ready && member.role != Role::HouseBot) {
        line.picture(Art::new("ui-check", 24.0));
    }
    if bout.table().kind() == MatchKind::Battle {
        line.on_desk(default()).say("match-sent", faint);
    }
    line.text(words.best(contender.figure), Type::STAT.sized(size + 2.0));
}

fn show_buttons(line: &mut Ui, bout: Bout, way_out: Screen) {
    let height = line.form.desk_or_phone(66.0, 60.0);
    let size = |desk: f32, line: &Ui| {
        Node::default().wide(line.form.desk_or_phone(desk, 56.0)).tall(height)
    };
    if bout.has_rematch() {
        line.button(size(150.0, line).growing(), Color::WHITE, "ui-rotate-cw", "match-rematch")
            .with((Focusable("rematch", 0), FirstFocus))
            .asks(Command::Retry);
    }
    line.compact_button(size(160.0, line), Color::WHITE, "ui-replay", "replay")
        .with((Focusable("watch", 0), Shortcut(MenuKey::Watch)))
        .asks(Command::WatchPlay);
    let (icon, message) =
        if bout.is_online() { ("ui-people", "room") } else { ("ui-menu", "menu") };
    let out = line
        .compact_button(size(160.0, line), Color::WHITE, icon, message)
        .with((Focusable("menu", 0), Shortcut(MenuKey::Back)))
        .sends(Go(way_out));
    if !bout.has_rematch() {
        out.with(FirstFocus);
    }
}
