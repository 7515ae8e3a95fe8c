//! Who is in a room, and what its host can do about them.

use bevy::prelude::*;
use pentacade_core::MAX_HANDICAP;
use pentacade_net::{Member, Request, Role};

use super::Here;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GREEN, INK, MUTED, OUTLINE, PAPER, SAND};
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::stage::people::request;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;
use crate::shell::widgets::pressing::Shortcut;

/// The widths of the columns at the end of a row.
const PING: f32 = 92.0;
const HANDICAP: f32 = 96.0;
const READY: f32 = 60.0;
const REMOVE: f32 = 36.0;

pub(super) fn show_headings(panel: &mut Ui, here: Here) {
    let mut line = panel.add(row(4.0).padded(12.0, 0.0));
    let (players, most) = (here.room.players().count(), here.room.most);
    let title = format!("{} {players} / {most}", line.words.get("room-players"));
    line.add(row(0.0).growing()).text(title, Type::LABEL);
    for (message, width) in
        [("room-ping", PING), ("room-handicap", HANDICAP), ("room-is-ready", READY)]
    {
        let is_shown = message != "room-handicap" || here.online.has_handicaps();
        if is_shown {
            line.add(row(0.0).wide(width).centred()).say(message, Type::LABEL.sized(14.0));
        }
    }
    if here.client.is_host() {
        line.add(Node::default().wide(REMOVE));
    }
}

pub(super) fn show(list: &mut Ui, here: Here) {
    let mut members: Vec<_> = here.room.members.iter().collect();
    members.sort_by_key(|member| (!member.plays(), member.role == Role::HouseBot));
    members.into_iter().for_each(|member| show_member(list, here, member));
    if here.client.is_host() && here.room.players().count() < here.room.most.into() {
        let margin = UiRect::axes(px(list.form.desk_or_phone(12, 4)), px(6));
        let button = Node { margin, border: UiRect::all(px(2)), ..row(8.0) }.centred().tall(52.0);
        let mut button = list
            .add((button.rounded(14.0), BorderColor::all(SAND), Resting(Color::NONE)))
            .with((Focusable("bot", 0), Shortcut(MenuKey::NewRun)))
            .asks(request(Request::AddBot));
        button.picture(Art::new("ui-bot", 28.0));
        button.say("room-add-bot", Type::BUTTON);
    }
}

fn show_member(list: &mut Ui, here: Here, member: &Member) {
    let (form, id, is_own) = (list.form, member.id, member.id == here.own.id);
    let inside = |x| row(4.0).padded(form.desk_or_phone(x, x - 6.0), 0.0);
    let mut line = if is_own {
        list.slab(Node::default().tall(68.0), 16.0, here.cabinet.accent, inside(9.0))
    } else {
        let line = Node { border: UiRect::bottom(px(2)), ..inside(12.0) }.tall(68.0);
        list.add((line, BorderColor::all(PAPER)))
    };
    let faint = if is_own { INK } else { MUTED };
    line.avatar(&member.profile, form.desk_or_phone(46.0, 38.0));
    let text = Node { flex_basis: px(0), overflow: Overflow::clip_x(), ..column(0.0) };
    let mut text = line.add(text.growing().padded(form.desk_or_phone(6.0, 2.0), 0.0));
    text.first_line(
        text.words.name(&member.profile.name),
        Type::BUTTON.sized(form.desk_or_phone(22.0, 18.0)),
    );
    text.live(Type::HINT.sized(16.0).colored(faint), move |mid_end, words| {
        Some(mid_end.online()?.about(mid_end.room()?.member(id)?, words))
    });

    let mut ping = line.add(row(6.0).wide(form.desk_or_phone(PING, 22.0)));
    if member.role != Role::HouseBot {
        let read = move |mid_end: &MidEnd| {
            let is_there = mid_end.room()?.member(id)?.away_since.is_none();
            mid_end.online()?.client()?.ping_of(id).filter(|_| is_there)
        };
        ping.signal(read);
        let style = Type::HINT.colored(faint);
        ping.on_desk(default()).live(style, move |mid_end, words| Some(words.ping(read(mid_end)?)));
    }
    if let Some(emote) = here.online.emote_of(id) {
        let beside =
            Node { right: percent(100), position_type: PositionType::Absolute, ..default() };
        ping.emote_bubble(Node { margin: UiRect::right(px(6)), ..beside }, emote, 54.0);
    }
    if here.online.has_handicaps() {
        show_handicap(&mut line, here, member);
    }
    let mut ready = line.add(row(0.0).wide(form.desk_or_phone(READY, 36.0)).centred());
    if member.plays() {
        show_tick(&mut ready, here.online.is_ready(member));
    }
    if here.client.is_host() {
        let button = line.add(row(0.0).wide(REMOVE).tall(48.0).centred().rounded(10.0));
        if !is_own {
            button
                .with((Focusable("remove", id.0 as usize), Resting(Color::NONE)))
                .asks(request(Request::Remove(id)))
                .labelled("room-remove")
                .picture(Art::new("ui-bin", 22.0).recolored(INK, MUTED));
        }
    }
}

fn show_handicap(line: &mut Ui, here: Here, member: &Member) {
    let (steps, is_host) = (member.profile.handicap, here.client.is_host());
    let pill = row(0.0).wide(line.form.desk_or_phone(HANDICAP, 52.0)).tall(48.0).centred();
    if !member.plays() || (line.form.is_phone() && steps == 0 && !is_host) {
        line.on_desk(pill);
        return;
    }
    let fill = if steps > 0 { SAND } else { CREAM.with_alpha(0.6) };
    let pill = Node { border: UiRect::all(px(2)), ..pill }.rounded(12.0);
    let edge = BorderColor::all(if steps > 0 { INK } else { PAPER });
    let mut pill = line.add((pill, BackgroundColor(fill), edge, Resting(fill)));
    let style =
        if steps > 0 { Type::BUTTON.sized(18.0) } else { Type::HINT.sized(16.0).colored(MUTED) };
    pill.text(here.online.handicap(steps, pill.words), style);
    if is_host {
        pill.with(Focusable("handicap", member.id.0 as usize))
            .asks(request(Request::Handicap(member.id, (steps + 1) % (MAX_HANDICAP + 1))))
            .labelled("room-handicap");
    }
}

fn show_tick(ui: &mut Ui, is_ready: bool) {
    let disc =
        Node { border: UiRect::all(px(OUTLINE)), ..row(0.0) }.centred().wide(34.0).tall(34.0);
    let (fill, edge) = if is_ready { (GREEN, INK) } else { (Color::NONE, MUTED.with_alpha(0.45)) };
    let mut disc = ui.add((disc.rounded(17.0), BackgroundColor(fill), BorderColor::all(edge)));
    if is_ready {
        disc.picture(Art::new("ui-check", 20.0));
    }
}
