//! How a match stands: who is left, the ranking, the player's target and their line to the server.

use bevy::prelude::*;
use pentacade_core::figures::minutes;
use pentacade_core::{EntrantId, MatchKind, Player};
use pentacade_front::{Bout, Command, MatchCommand};

use super::seating::{RANK_HEIGHT, RANKS, Seating};
use crate::shell::input::menu::MenuPress;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::Shape;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, DANGER, GOLD, INK, SCREEN};
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::mid_end::{Ask, MidEnd};
use crate::shell::widgets::hints::Whose;
use crate::shell::widgets::page::{Page, Ui};
use crate::shell::widgets::screen::Screen;

/// The ranking's panel, and the places and players that it was last filled with.
#[derive(Component, Default)]
pub(super) struct Ranking(Vec<(u8, EntrantId)>);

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
    let Some((bout, (_, cabinet))) = arcade.bout().zip(arcade.on_stage()) else { return };
    match (ui.form.is_phone(), seating.status) {
        (true, Some(bounds)) => show_on_phone(&mut ui, bout, bounds),
        (true, None) => {}
        (false, status) => {
            show_pills(&mut ui, bout, !seating.people.is_empty());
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
    } else if bout.has_targets() && seating.people.is_empty() && !ui.form.is_phone() {
        show_target(&mut ui, bout.focus(), cabinet);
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

fn show_pills(ui: &mut Ui, bout: Bout, is_crowded: bool) {
    fn pill<'a>(line: &'a mut Ui) -> Ui<'a> {
        line.slab(Node::default().tall(54.0), 24.0, CREAM, row(8.0).padded(16.0, 0.0))
    }
    let (kind, style) = (bout.table().kind(), Type::STAT.sized(22.0));
    let mut line = ui.bar();
    if kind == MatchKind::Battle && bout.has_targets() {
        let mut left = pill(&mut line);
        left.picture(Art::new("ui-people", 26.0));
        left.live(style, progress);
    }
    if bout.is_online() {
        let mut signal = pill(&mut line);
        signal.signal(ping);
        signal.live(style, |mid_end, words| Some(words.ping(ping(mid_end)?)));
    }
    if bout.has_targets() && !is_crowded {
        let (place, focus) =
            (Node::default().at(324.0, 434.0).wide(128.0).tall(86.0), bout.focus());
        let mut panel = ui.panel(place, column(0.0).padded(19.0, 10.0));
        panel.say("match-knock-outs", Type::LABEL);
        panel.live(Type::STAT, move |mid_end, _| {
            Some(mid_end.bout()?.table().tally(focus).knock_outs.to_string())
        });
    }
}

fn show_target(ui: &mut Ui, id: EntrantId, cabinet: &Cabinet) {
    let place = Node::default().within(Rect::new(828.0, 552.0, 956.0, 696.0));
    let mut panel = ui
        .panel(place, column(6.0).centred().padded(8.0, 0.0))
        .asks(Command::Match(MatchCommand::NextTargeting(Player::ONE)));
    panel.say("match-target", Type::LABEL);
    panel
        .add((row(0.0).wide(106.0).tall(44.0).centred().rounded(12.0), BackgroundColor(INK)))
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

fn name_tag<'a>(ui: &'a mut Ui, bout: Bout, id: EntrantId, color: Color) -> Ui<'a> {
    let (entrant, size) = (&bout.table().entrants()[id.index()], ui.form.desk_or_phone(20.0, 15.0));
    let mut tag = ui.slab(Node::default().tall(44.0), 20.0, color, row(6.0).padded(10.0, 0.0));
    tag.avatar(entrant, size + 6.0);
    tag.text(tag.words.name(&entrant.name), Type::BUTTON.sized(size));
    tag
}

fn along_bottom<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let form = ui.form;
    let top = if form.shape == Shape::Desk { SCREEN.y - 52.0 } else { form.size.y - 50.0 };
    ui.add(row(form.desk_or_phone(24.0, 6.0)).at(0.0, top).wide(form.size.x).centred())
}

/// Who is who, in a world that they share.
fn show_seats(ui: &mut Ui, bout: Bout, cabinet: &Cabinet) {
    let mut line = along_bottom(ui);
    for id in bout.table().ids() {
        let color = cabinet.seat_colors.get(id.index()).copied().unwrap_or(CREAM);
        let mut tag = name_tag(&mut line, bout, id, color);
        if bout.own().contains(&id) {
            tag.add((row(0.0).padded(8.0, 0.0).rounded(10.0), BackgroundColor(INK)))
                .say("room-you", Type::BUTTON.sized(16.0).colored(CREAM));
        }
        tag.live(Type::HINT.sized(16.0), move |mid_end, words| {
            let held = mid_end.bout()?.contenders().get(id.index())?.held_for?;
            Some(words.with("online-held", [("time", minutes(held).into())]))
        });
    }
}

fn show_whose_board(ui: &mut Ui, bout: Bout) {
    let mut line = along_bottom(ui);
    let mut tag = name_tag(&mut line, bout, bout.focus(), CREAM);
    tag.picture(Art::new("ui-eye", 22.0));
    tag.menu_caps(&[MenuKey::Left, MenuKey::Right]);
    tag.asks(Command::Match(MatchCommand::MoveFocus(1)));
}

/// Fills a race's ranking with its leaders and the player in front.
pub(super) fn rank(mut page: Page, arcade: Arcade, panel: Single<(Entity, &mut Ranking)>) {
    let (entity, mut ranking) = panel.into_inner();
    let Some((bout, (_, cabinet))) = arcade.bout().zip(arcade.on_stage()) else { return };
    let mut standings = bout.standings();
    if let Some(own) =
        standings.iter().position(|it| it.id == bout.focus()).filter(|&own| own >= RANKS)
    {
        standings.swap(RANKS - 1, own);
    }
    standings.truncate(RANKS);
    let order: Vec<_> = standings.iter().map(|it| (it.placing.place, it.id)).collect();
    if std::mem::replace(&mut ranking.0, order) == ranking.0 {
        return;
    }
    let mut ui = page.at(entity);
    let words = ui.words;
    ui.commands.entity(entity).despawn_children();
    for contender in standings {
        let (id, style) = (contender.id, Type::BUTTON.sized(16.0));
        let fill = if id == bout.focus() { cabinet.accent } else { Color::NONE };
        let mut line = ui.add((
            row(5.0).tall(RANK_HEIGHT).padded(6.0, 0.0).rounded(10.0),
            BackgroundColor(fill),
        ));
        line.add(row(0.0).wide(18.0).centred()).text(contender.placing.place.to_string(), style);
        line.avatar(contender.entrant, 24.0);
        line.add(Node { flex_basis: px(0), overflow: Overflow::clip_x(), ..default() }.growing())
            .text(contender.name(words), style);
        line.live(Type::STAT.sized(16.0), move |mid_end, words| {
            Some(words.best(mid_end.bout()?.contenders().get(id.index())?.figure))
        });
    }
}
