//! How a try from a moment of a run went, in place of its results.

use bevy::prelude::*;
use pentacade_core::review::Trial;
use pentacade_front::{Command, Origin, Play, ReviewCommand, trial_text};

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::MUTED;
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::effects::Effects;
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::stage::stages::MainStage;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

/// The height of the panel on an upright phone.
const PHONE_HEIGHT: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnTransition { exited: Screen::Ending, entered: Screen::Results }, celebrate);
    app.add_systems(
        Update,
        lay_out.run_if(is_stale).run_if(in_state(Screen::Results)).in_set(Step::Build),
    );
}

fn celebrate(stage: Single<Entity, With<MainStage>>, mid_end: Res<MidEnd>, mut effects: Effects) {
    let Some(trial) = mid_end.play().and_then(Play::trial) else { return };
    if trial == Trial::Solved {
        effects.confetti(DespawnOnExit(Screen::Results));
    }
    effects.ending(*stage, trial == Trial::Solved);
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let Some(play) = arcade.play() else { return };
    let Some((trial, (_, origin))) = play.trial().zip(play.challenge()) else { return };
    let (mut ui, run) = (page.open(), play.run());
    let (form, words, is_solved) = (ui.form, ui.words, trial == Trial::Solved);
    ui.results_title(run.game_name(), run.mode_name());
    let bounds =
        form.desk_or_phone(Rect::new(660.0, 130.0, 1200.0, 630.0), form.halves(PHONE_HEIGHT)[1]);
    let mut place = ui.add(Node::default().within(bounds)).arriving_from(Vec2::X * 160.0);
    let inner = form.desk_or_phone(column(12.0).padded(32.0, 26.0), column(6.0).padded(14.0, 10.0));
    let mut panel = place.panel(Node::default().growing(), inner);
    let [headline, why] = trial_text(&trial, run.game_name(), words);
    let size = form.desk_or_phone(56.0, 32.0);
    let mut title = panel.add(row(size / 4.0));
    title.picture(Art::new(if is_solved { "ui-check" } else { "ui-bulb" }, size));
    title.text(headline, Type::TITLE.sized(size));
    let style = Type::HINT.sized(form.desk_or_phone(24.0, 18.0)).colored(MUTED);
    panel.scrolling("why", column(0.0)).paragraph(why, style);

    fn button<'a>(line: &'a mut Ui, icon: &'static str, message: &'static str) -> Ui<'a> {
        let size = Node::default().tall(line.form.desk_or_phone(66.0, 56.0));
        line.button(size, Color::WHITE, icon, message).with(Focusable(message, 0))
    }
    let again = button(&mut panel, "ui-rotate-cw", "try-again").asks(Command::Retry);
    if !is_solved {
        again.with(FirstFocus);
    }
    if is_solved && !run.is_at_end() {
        button(&mut panel, "ui-play", "try-play-on").asks(Command::Review(ReviewCommand::PlayOn));
    } else if *origin == Origin::Review {
        button(&mut panel, "ui-plus", "review-keep")
            .with(Shortcut(MenuKey::NewRun))
            .asks(Command::Review(ReviewCommand::Keep));
    }
    let back = match origin {
        Origin::Review => button(&mut panel, "ui-left", "review").opens_review(),
        _ => button(&mut panel, "ui-left", "puzzles").sends(Go(arcade.way_out())),
    };
    let back = back.with(Shortcut(MenuKey::Back));
    if is_solved {
        back.with(FirstFocus);
    }
}
