//! The pause menu, beside the rules and the controls.

use bevy::prelude::*;
use pentacade_front::{Bout, Command, MatchCommand, OnlineCommand, Origin, Play};

use super::pause_help::show_help;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::Shape;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, WELL};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::page::{Page, is_stale};
use crate::shell::widgets::pressing::Shortcut;
use crate::shell::widgets::screen::{Go, Screen};

/// The height of the buttons' panel on an upright phone.
const PHONE_HEIGHT: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        lay_out.run_if(is_stale).run_if(in_state(Screen::Paused)).in_set(Step::Build),
    );
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let Some((run, cabinet)) = arcade.on_stage() else { return };
    let mut ui = page.open().with(GlobalZIndex(2));
    let is_ranked = arcade.play().is_some_and(Play::is_ranked);
    if is_ranked {
        // A pause is no time to study the board.
        ui.veil().with(BackgroundColor(WELL));
        let line = ui.form.desk_or_phone(row(0.0).at(0.0, 36.0), row(0.0).at(0.0, 14.0));
        let style = Type::BUTTON.sized(ui.form.desk_or_phone(24.0, 17.0)).colored(CREAM);
        ui.add(line.wide(ui.form.size.x).tall(44.0).centred())
            .live(style, |mid_end, words| mid_end.pause_allowance(words));
    } else {
        ui.veil();
    }
    if arcade.offers_xray() {
        ui.bar().xray_button().with(Focusable("xray", 0));
    }
    let desk = [Rect::new(80.0, 104.0, 440.0, 616.0), Rect::new(464.0, 104.0, 1200.0, 616.0)];
    let [upper, lower] = ui.form.halves(PHONE_HEIGHT);
    let [first, second] = match ui.form.shape {
        Shape::Desk => desk,
        // The buttons go under the thumb.
        Shape::Portrait => [lower, upper],
        Shape::Landscape => [upper, lower],
    };
    let inside =
        ui.form.desk_or_phone(column(12.0).padded(24.0, 20.0), column(4.0).padded(12.0, 8.0));
    let mut both = ui.add(Node::default().covering()).arriving_from(Vec2::Y * 24.0);
    show_help(
        &mut both.panel(Node::default().within(second), inside.clone()),
        run,
        cabinet,
        &arcade,
    );

    let mut panel = both.panel(Node::default().within(first), inside.spread());
    let (title, height, share) = panel.form.desk_or_phone((40.0, 66.0, 100), (28.0, 56.0, 49));
    let (heading, title) =
        if arcade.can_pause() { ("paused", title) } else { ("match-goes-on", 28.0) };
    panel.add(row(0.0).centred().growing()).say(heading, Type::TITLE.sized(title));
    let row_gap = panel.form.desk_or_phone(px(12), px(6));
    let mut panel = panel.add(Node { flex_wrap: FlexWrap::Wrap, row_gap, ..row(0.0) }.spread());
    let button = || Node { width: percent(share), ..default() }.tall(height);
    let watch = panel.form.desk_or_phone("watch-replay", "replay");
    let wide = Node { width: percent(100), ..button() };
    panel
        .button(wide, Color::WHITE, "ui-play", "resume")
        .with((Focusable("resume", 0), FirstFocus, Shortcut(MenuKey::Back)))
        .asks(Command::Resume);
    let (bout, stop) = (arcade.bout(), panel.form.desk_or_phone("match-stop", "match-stop-short"));
    if bout.is_none_or(|bout| bout.has_rematch() && !bout.is_online()) {
        panel
            .button(button(), Color::WHITE, "ui-rotate-cw", "control-retry")
            .with(Focusable("retry", 0))
            .asks(Command::Retry);
    }
    if let Some((_, Origin::Review)) = arcade.play().and_then(Play::challenge) {
        panel
            .button(button(), Color::WHITE, "ui-bulb", "review")
            .with(Focusable("review", 0))
            .opens_review();
    } else if bout.is_none() && !is_ranked {
        panel
            .button(button(), Color::WHITE, "ui-replay", watch)
            .with((Focusable("watch", 0), Shortcut(MenuKey::Watch)))
            .asks(Command::WatchPlay);
    } else if bout.is_some_and(Bout::can_stop) {
        panel
            .button(button(), Color::WHITE, "mode-marathon", stop)
            .with(Focusable("stop", 0))
            .asks(Command::Match(MatchCommand::Stop));
    }
    panel
        .button(button(), Color::WHITE, "ui-settings", "settings")
        .with((Focusable("settings", 0), Shortcut(MenuKey::Settings)))
        .sends(Go(Screen::Settings));
    let message = match (arcade.can_pause(), arcade.room()) {
        (false, _) => panel.form.desk_or_phone("room-leave", "room-leave-short"),
        (true, Some(_)) => "room",
        (true, None) => "menu",
    };
    // On a phone it would have a row to itself.
    let size = Node { width: percent(if is_ranked { 100 } else { share }), ..button() };
    let out = panel.button(size, Color::WHITE, "ui-menu", message).with(Focusable("menu", 0));
    if arcade.can_pause() {
        out.sends(Go(arcade.way_out()));
    } else {
        out.asks(Command::Online(OnlineCommand::Back));
    }
}
