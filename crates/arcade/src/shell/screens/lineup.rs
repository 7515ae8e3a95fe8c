//! Who plays a battle at this machine.

use bevy::prelude::*;
use pentacade_front::{Command, Lineup, MatchCommand};

use crate::shell::input::menu_key::MenuKey;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{GOLD, MUTED};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::mid_end::Ask;
use crate::shell::stage::people::avatar_art;
use crate::shell::step::Step;
use crate::shell::widgets::focus::{FirstFocus, Focusable};
use crate::shell::widgets::lobby::{Lobby, shows};
use crate::shell::widgets::page::{Page, Refresh, is_stale};
use crate::shell::widgets::screen::{Go, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_message::<Choose>();
    let systems = (choose.in_set(Step::Respond), lay_out.run_if(is_stale).in_set(Step::Build));
    app.add_systems(Update, systems.run_if(shows(Lobby::Lineup)));
}

#[derive(Resource, Default)]
struct Chosen(Option<Lineup>);

#[derive(Message, Clone)]
struct Choose(Lineup);

fn choose(
    mut choices: MessageReader<Choose>,
    mut chosen: ResMut<Chosen>,
    mut refreshes: MessageWriter<Refresh>,
) {
    for &Choose(lineup) in choices.read() {
        chosen.0 = Some(lineup);
        refreshes.write(Refresh);
    }
}

fn lay_out(mut page: Page, arcade: Arcade, chosen: Res<Chosen>) {
    let mut ui = page.open();
    let Some(usual) = arcade.lineup() else { return };
    let lineup = chosen.0.filter(|chosen| chosen.game() == usual.game()).unwrap_or(usual);
    let (form, words) = (ui.form, ui.words);
    let start = Command::Match(MatchCommand::Start(lineup));
    ui.back_bar("match-kind-battle").sends(Go(Screen::Modes));
    ui.menu_hints(&[
        (&[MenuKey::Up, MenuKey::Down], "hint-choose"),
        (&[MenuKey::Left, MenuKey::Right], "hint-change"),
        (&[MenuKey::Confirm], "room-start"),
        (&[MenuKey::Back], "hint-back"),
    ]);

    let bounds = form.desk_or_phone(Rect::new(340.0, 130.0, 940.0, 570.0), form.body());
    let mut place = ui.add(Node::default().within(bounds)).arriving_from(Vec2::Y * 48.0);
    let mut panel = place.panel(Node::default().growing(), column(8.0).padded(16.0, 14.0));
    let mut list = panel.scrolling("lineup", column(4.0));
    let rows: [(_, _, fn(Lineup, usize) -> Lineup); 2] = [
        ("match-people", lineup.people(), Lineup::with_people),
        ("match-bots", lineup.bots(), Lineup::with_bots),
    ];
    for (index, (label, count, with)) in rows.into_iter().enumerate() {
        let step = |to| Some(with(lineup, to)).filter(|&other| other != lineup).map(Choose);
        let row = list
            .picker(Focusable("count", index), words.get(label), 240.0)
            .stepper(&count.to_string(), step(count.saturating_sub(1)), step(count + 1))
            .confirms(Ask(start.clone()));
        if index == 0 {
            row.with(FirstFocus);
        }
    }
    let mut faces = list
        .add(Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..row(4.0) }.padded(10.0, 10.0));
    (0..lineup.people()).for_each(|person| _ = faces.picture(avatar_art(3 * person as u8, 44.0)));
    (0..lineup.bots()).for_each(|_| _ = faces.picture(Art::new("ui-bot", 36.0)));
    if lineup.people() > 1 {
        list.add(row(0.0).padded(10.0, 0.0))
            .paragraph(words.get("match-here-help"), Type::HINT.colored(MUTED));
    }
    panel
        .button(Node::default().tall(64.0), GOLD, "ui-play", "room-start")
        .with(Focusable("start", 0))
        .asks(start);
}
