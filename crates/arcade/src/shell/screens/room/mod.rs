//! A room between matches: how to invite people, who is there, and what they will play.

mod invite;
mod members;
mod plan;

use bevy::prelude::*;
use pentacade_front::{Command, Online, OnlineCommand};
use pentacade_net::{Client, Member, Request, Role, RoomView};

use crate::shell::input::devices::Device;
use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::form::{GAP, Shape};
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, GOLD, MUTED};
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::people::request;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::lobby::{Lobby, shows};
use crate::shell::widgets::page::{Page, Ui, is_stale};
use crate::shell::widgets::pressing::Shortcut;

pub(super) fn plugin(app: &mut App) {
    let lay_out = lay_out.run_if(is_stale).run_if(shows(Lobby::Room));
    app.add_systems(Update, lay_out.in_set(Step::Build)).add_plugins(invite::plugin);
}

/// The room, as the player finds it.
#[derive(Clone, Copy)]
struct Here<'a> {
    online: Online<'a>,
    client: &'a Client,
    room: &'a RoomView,
    own: &'a Member,
    cabinet: &'a Cabinet,
}

impl<'a> Here<'a> {
    fn of(arcade: &'a Arcade) -> Option<Self> {
        let online = arcade.online()?;
        let (client, room) = (online.client()?, online.room()?);
        Some(Self {
            online,
            client,
            room,
            own: client.own()?,
            cabinet: arcade.cabinet(&room.plan.game)?,
        })
    }

    /// The icon, message and request of the gold button.
    fn main_action(self) -> (&'static str, &'static str, Request) {
        match self.own {
            _ if self.client.is_host() => ("ui-play", "room-start", Request::Start),
            own if !own.plays() => ("ui-people", "room-take-seat", Request::Become(Role::Player)),
            own if own.is_ready => ("ui-pause", "room-unready", Request::Ready(false)),
            _ => ("ui-check", "room-ready", Request::Ready(true)),
        }
    }
}

fn lay_out(mut page: Page, arcade: Arcade) {
    let mut ui = page.open();
    let Some(here) = Here::of(&arcade) else { return };
    ui.back_bar(ui.form.desk_or_phone("", "room")).asks(Command::Online(OnlineCommand::Back));
    show_bar(&mut ui.bar(), here);
    if ui.form.is_phone() {
        lay_out_on_phone(&mut ui, here)
    } else {
        lay_out_on_desk(&mut ui, here)
    }
}

fn lay_out_on_desk(ui: &mut Ui, here: Here) {
    let title = here.online.title(ui.words);
    ui.add(row(0.0).at(88.0, 20.0).wide(600.0).tall(52.0)).first_line(title, Type::TITLE);
    let between = |left, right| Node::default().within(Rect::new(left, 92.0, right, 658.0));
    invite::show(
        &mut ui.panel(between(24.0, 312.0), column(0.0).padded(21.0, 16.0).spread()),
        here,
    );

    let mut middle = ui.panel(between(328.0, 916.0), column(8.0).padded(9.0, 14.0));
    members::show_headings(&mut middle, here);
    members::show(&mut middle.scrolling("members", column(0.0)), here);
    middle.add(column(0.0).padded(12.0, 0.0)).emote_buttons(8, 52.0);

    let mut right = ui.panel(between(932.0, 1256.0), column(6.0).padded(12.0, 12.0));
    plan::show(&mut right.scrolling("plan", column(0.0)), here);
    show_main_action(&mut right.add(column(6.0).padded(9.0, 4.0)), here);

    let mut hints: Vec<(&[MenuKey], _)> = vec![
        (&[MenuKey::Up, MenuKey::Down], "hint-choose"),
        (&[MenuKey::TakeOver], here.main_action().1),
        (&[MenuKey::Watch], "room-practise"),
    ];
    hints.extend(here.client.is_host().then_some((&[MenuKey::NewRun][..], "room-add-bot")));
    hints.push((&[MenuKey::Back], "room-leave"));
    let mut line = ui.menu_hint_line(&hints);
    if line.device == Device::Keyboard {
        let mut hint = line.add(row(10.0));
        hint.worded_cap("1–8".to_owned());
        hint.say("room-emotes", Type::HINT);
    }
}

fn lay_out_on_phone(ui: &mut Ui, here: Here) {
    let (body, is_upright) = (ui.form.body(), ui.form.shape == Shape::Portrait);
    let [first, second] = ui.form.halves(0.0);
    let mut side = ui.add(column(GAP).within(if is_upright { body } else { second }).spread());
    invite::show_small(
        &mut side.panel(Node::default().tall(132.0), row(12.0).padded(10.0, 8.0)),
        here,
    );
    let list = |ui: &mut Ui, place: Node| {
        let mut panel = ui.panel(place, column(0.0).padded(GAP, 6.0));
        let mut list = panel.scrolling("members", column(0.0));
        plan::show_summary(&mut list, here);
        members::show(&mut list, here);
        plan::show(&mut list, here);
    };
    if is_upright {
        list(&mut side, Node { flex_basis: px(0), ..default() }.growing());
    }
    let width = if is_upright { body.width() } else { second.width() };
    side.panel(Node { flex_shrink: 0.0, ..default() }, column(0.0).padded(2.0, 2.0))
        .emote_buttons(8, (width / 8.0 - 8.0).min(40.0).floor());
    show_main_action(&mut side, here);
    if !is_upright {
        list(ui, Node::default().within(first));
    }
}

fn show_bar(bar: &mut Ui, here: Here) {
    bar.bar_button("mode-practice", "room-practise")
        .with((Focusable("practise", 0), Shortcut(MenuKey::Watch)))
        .asks(Command::Online(OnlineCommand::Practise));
    let (icon, message, role) = match here.own.plays() {
        true => ("ui-eye", "room-just-watch", Role::Watcher),
        false => ("ui-people", "room-take-seat", Role::Player),
    };
    if !here.room.is_rated {
        bar.bar_button(icon, message)
            .with(Focusable("role", 0))
            .asks(request(Request::Become(role)));
    }
    let watchers = here.room.members.len() - here.room.players().count();
    if watchers > 0 {
        let height = bar.form.desk_or_phone(54.0, 56.0);
        let text = bar.words.with("room-watching", [("count", watchers.into())]);
        let mut pill =
            bar.slab(Node::default().tall(height), 24.0, CREAM, row(7.0).padded(14.0, 0.0));
        pill.picture(Art::new("ui-eye", 24.0));
        pill.text(pill.form.desk_or_phone(text, watchers.to_string()), Type::BUTTON.sized(19.0));
    }
}

fn show_main_action(ui: &mut Ui, here: Here) {
    let readiness = here.online.readiness(ui.words);
    ui.on_desk(row(0.0).centred()).text(readiness, Type::HINT.colored(MUTED));
    let (icon, message, asked) = here.main_action();
    ui.button(Node::default().tall(64.0), GOLD, icon, message)
        .with((Focusable("main", 0), FirstFocus, Shortcut(MenuKey::TakeOver)))
        .asks(request(asked));
}
