//! How a match stands: who is left, the player's target and their line to the server.

use bevy::prelude::*;
use pentacade_core::{EntrantId, MatchKind, Player};
use pentacade_front::{Bout, Command, MatchCommand};

use super::ranking::Ranking;
use super::seating::Seating;
use super::tags::{name_tag, show_place, show_seats, show_whose_board};
use crate::shell::input::menu::MenuPress;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, DANGER, GOLD, INK};
use crate::shell::look::words::Words;
use crate::shell::screens::play::overlay::in_free_corner;
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::mid_end::{Ask, MidEnd};
use crate::shell::widgets::hints::Whose;
use crate::shell::widgets::page::{Page, Ui};
use crate::shell::widgets::screen::Screen;

/// Those who no longer play, or never did, choose whose board to watch.
pub(super) fn look_around(
    mut presses: MessageReader<MenuPress>,
    screen: Res<State<Screen>>,
    mut asks: MessageWriter<Ask>,
) {
    for MenuPress(key) in presses.read().filter(|_| *screen == Screen::Playing) {
        let step = match key {
            MenuKey::Left => -1,
            MenuKey::Right => 1,
            _ => continue,
        };
        asks.write(Ask(Command::Match(MatchCommand::MoveFocus(step))));
    }
}

pub(super) fn lay_out(mut page: Page, arcade: Arcade, seating: Res<Seating>) {
    let mut ui = page.open().with(GlobalZIndex(1));
    let Some((bout, (run, cabinet))) = arcade.bout().zip(arcade.on_stage()) else { return };
    match (ui.form.is_phone(), seating.status) {
        (true, Some(bounds)) => show_on_phone(&mut ui, bout, bounds),
        (true, None) => {}
        (false, status) => {
            show_pills(&mut ui.add(in_free_corner(row(10.0), cabinet, run)), bout);
            if bout.has_targets() && seating.people.is_empty() {
                show_knock_outs(&mut ui, bout.focus(), seating.under_cards.map(|[left, _]| left));
            }
            if let Some(bounds) = status {
                ui.panel(Node::default().within(bounds), column(0.0).padded(6.0, 6.0))
                    .with(Ranking::default());
            }
        }
    }
    for (index, &(id, bounds)) in seating.people.iter().enumerate() {
        let mut place =
            ui.add(row(0.0).at(bounds.min.x, bounds.min.y).wide(bounds.width()).centred());
        let mut tag = name_tag(&mut place, bout, id, CREAM);
        if bout.has_targets() {
            tag.picture(Art::new("ui-target", 20.0));
            tag.live(Type::HINT, move |mid_end, words| targeting(mid_end, id, words));
            tag.asks(Command::Match(MatchCommand::NextTargeting(Player(index as u8))));
        }
    }
    if bout.table().kind() == MatchKind::Shared {
        show_seats(&mut ui, bout, cabinet);
    } else if !bout.own().contains(&bout.focus()) {
        show_whose_board(&mut ui, bout);
    } else if !bout.is_played() && seating.people.is_empty() {
        show_place(&mut ui, bout);
    } else if bout.has_targets() && seating.people.is_empty() && !ui.form.is_phone() {
        show_target(&mut ui, bout.focus(), cabinet, seating.under_cards.map(|[_, right]| right));
    }
    if bout.is_reconnecting() {
        let mut place = ui.add(row(0.0).at(0.0, 130.0).wide(ui.form.size.x).centred());
        let mut banner =
            place.slab(Node::default().tall(54.0), 24.0, DANGER, row(8.0).padded(18.0, 0.0));
        banner.picture(Art::new("ui-signal", 24.0).recolored(INK, CREAM));
        banner.say("online-reconnecting", Type::BUTTON.colored(CREAM));
    }
}

fn targeting(mid_end: &MidEnd, id: EntrantId, words: &Words) -> Option<String> {
    Some(words.targeting(mid_end.bout()?.table().tally(id).targeting))
}

fn ping(mid_end: &MidEnd) -> Option<std::time::Duration> {
    mid_end
        .bout()
        .filter(|bout| !bout.is_reconnecting())?
        .client()
        .map(|client| client.round_trip())
}

/// How many are left of a battle, or the place of the player in front.
fn progress(mid_end: &MidEnd, words: &Words) -> Option<String> {
    let bout = mid_end.bout()?;
    Some(match bout.table().kind() {
        MatchKind::Battle => words.with("match-remaining", [("count", bout.remaining().into())]),
        _ => words.place(bout.table().placings()[bout.focus().index()].place),
    })
}

fn show_pills(line: &mut Ui, bout: Bout) {
    fn pill<'a>(line: &'a mut Ui) -> Ui<'a> {
        let outer = Node { height: percent(100), ..default() };
        line.slab(outer, 24.0, CREAM, row(8.0).padded(16.0, 0.0))
    }
    let (kind, style) = (bout.table().kind(), Type::STAT.sized(22.0));
    if kind == MatchKind::Battle && bout.has_targets() {
        let mut left = pill(line);
        left.picture(Art::new("ui-people", 26.0));
        left.live(style, progress);
    }
    if bout.is_online() {
        let mut signal = pill(line);
        signal.signal(ping);
        signal.live(style, |mid_end, words| Some(words.ping(ping(mid_end)?)));
    }
}

/// It is a `strip` if one is given, and else stands beside the board.
fn show_knock_outs(ui: &mut Ui, id: EntrantId, strip: Option<Rect>) {
    let (place, inner) = match strip {
        Some(strip) => (strip, row(0.0).spread().padded(19.0, 0.0)),
        None => (Rect::new(324.0, 434.0, 452.0, 520.0), column(0.0).padded(19.0, 10.0)),
    };
    let mut panel = ui.panel(Node::default().within(place), inner);
    panel.say("match-knock-outs", Type::LABEL);
    panel.live(Type::STAT, move |mid_end, _| {
        Some(mid_end.bout()?.table().tally(id).knock_outs.to_string())
    });
}

/// Likewise.
fn show_target(ui: &mut Ui, id: EntrantId, cabinet: &Cabinet, strip: Option<Rect>) {
    let (place, inner, height) = match strip {
        Some(strip) => (strip, row(6.0).spread().padded(12.0, 0.0), 36.0),
        None => {
            (Rect::new(828.0, 552.0, 956.0, 696.0), column(6.0).centred().padded(8.0, 0.0), 44.0)
        }
    };
    let mut panel = ui
        .panel(Node::default().within(place), inner)
        .asks(Command::Match(MatchCommand::NextTargeting(Player::ONE)));
    panel.say("match-target", Type::LABEL);
    panel
        .add((row(0.0).wide(106.0).tall(height).centred().rounded(12.0), BackgroundColor(INK)))
        .live(Type::BUTTON.sized(19.0).colored(CREAM), move |mid_end, words| {
            targeting(mid_end, id, words)
        });
    panel.caps(Whose::alone(&cabinet.scheme), &[Purpose::Target]);
}

fn show_on_phone(ui: &mut Ui, bout: Bout, bounds: Rect) {
    let (color, id) = (if bout.has_targets() { GOLD } else { CREAM }, bout.focus());
    let mut panel = ui.slab(Node::default().within(bounds), 12.0, color, column(1.0).centred());
    panel.live(Type::BUTTON.sized(14.0), progress);
    if bout.is_online() {
        panel.signal(ping);
    }
    if bout.has_targets() {
        panel.live(Type::HINT.sized(12.0), move |mid_end, words| targeting(mid_end, id, words));
        panel
            .asks(Command::Match(MatchCommand::NextTargeting(Player::ONE)))
            .labelled("match-target");
    }
}
