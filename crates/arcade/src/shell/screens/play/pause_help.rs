//! What has been gathered, the rules and the controls, as the pause screen shows them.

use bevy::prelude::*;
use pentacade_catalog::Run;
use pentacade_core::{MatchKind, Player};

use crate::shell::input::devices::Device;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::MUTED;
use crate::shell::stage::cabinet::{Arcade, Cabinet};
use crate::shell::stage::steering::{at_controls, seat_of};
use crate::shell::stage::view::Holding;
use crate::shell::stage::view::touch::Face;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::hints::Whose;
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::panels::Resting;

pub(super) fn show_help(panel: &mut Ui, run: &dyn Run, cabinet: &Cabinet, arcade: &Arcade) {
    let mut help = panel.scrolling("help", column(4.0));
    let (words, game) = (help.words, cabinet.name);
    help.text(words.game_and_mode(game, &words.mode(game, run.mode_name())), Type::LABEL);
    let people = at_controls(arcade.people());
    let name = |help: &mut Ui, player: Player| {
        if people.len() > 1 {
            let name = words.with("player-number", [("number", (player.0 + 1).into())]);
            help.text(name, Type::HINT.colored(MUTED));
        }
    };
    let of = |&player: &Player| cabinet.view.holdings(run, seat_of(player, arcade), words);
    let mut lists: Vec<_> = people.iter().map(of).collect();
    let is_shared = lists.iter().all(|list| *list == lists[0]);
    lists.truncate(if is_shared { 1 } else { people.len() });
    for (&player, holdings) in people.iter().zip(&lists).filter(|(_, list)| !list.is_empty()) {
        if !is_shared {
            name(&mut help, player);
        }
        show_holdings(&mut help, player, holdings);
    }
    let goal = format!("{game}-mode-{}-help", run.mode_name());
    if words.has(&goal) {
        help.paragraph(words.get(&goal), Type::BUTTON.sized(20.0));
    }
    if let Some(rules) = words.rules(game, run.mode_name()) {
        help.paragraph(rules, Type::HINT);
    }
    help.add(Node::default().tall(8.0));
    help.say("tab-controls", Type::LABEL);
    let gesture = cabinet.view.pad(run).gesture_message().unwrap_or("touch-buttons");
    let pointing = match help.device {
        Device::Touch => vec![gesture.to_owned(), format!("{game}-touch")],
        Device::Keyboard => vec![format!("{game}-mouse")],
        Device::Gamepad => vec![format!("{game}-gamepad")],
    };
    for message in pointing.iter().filter(|message| words.has(message)) {
        help.paragraph(words.get(message), Type::HINT);
    }
    let has_targets = arcade.bout().is_some_and(|bout| bout.table().kind() == MatchKind::Battle);
    let idle =
        [cabinet.view.idle_controls(run), if has_targets { &[] } else { &["target"] }].concat();
    for &player in &people {
        name(&mut help, player);
        show_controls(
            &mut help,
            run,
            cabinet,
            Whose { scheme: &cabinet.scheme, player, people: &people, idle: &idle },
        );
    }
}

/// Each line can have the focus, so that keys scroll through a long list.
fn show_holdings(help: &mut Ui, player: Player, holdings: &[Holding]) {
    let across = help.form.desk_or_phone(2, 1);
    for (index, line) in holdings.chunks(across).enumerate() {
        let focus = Focusable("holding", player.index() * 1000 + index);
        let node = Node { flex_shrink: 0.0, ..row(8.0) }.padded(4.0, 2.0).rounded(10.0);
        let mut cells = help.add((node, focus, Resting(Color::NONE)));
        for Holding { picture, name, help } in line {
            let mut cell = cells.add(Node { width: percent(99.0 / across as f32), ..row(8.0) });
            cell.add(Node { flex_shrink: 0.0, ..default() }).picture(Art::new(picture, 36.0));
            let mut text = cell.add(column(0.0).growing());
            text.paragraph(name.clone(), Type::BUTTON.sized(18.0));
            text.paragraph(help.clone(), Type::HINT.sized(16.0).colored(MUTED));
        }
    }
    help.add(Node::default().tall(8.0));
}

fn show_controls(help: &mut Ui, run: &dyn Run, cabinet: &Cabinet, whose: Whose) {
    let width = help.form.desk_or_phone(percent(33), percent(50));
    let mut list = help.add(Node { flex_wrap: FlexWrap::Wrap, flex_shrink: 0.0, ..row(0.0) });
    let (controls, pad) =
        (whose.scheme.controls(list.settings, whose.player), cabinet.view.pad(run));
    let controls: Vec<_> =
        controls.iter().filter(|control| !whose.idle.contains(&control.name)).collect();
    let rows = controls.len().div_ceil(3) * whose.people.len();
    let pitch = list.form.desk_or_phone((280.0 / rows as f32).clamp(35.0, 60.0), 37.0);
    for control in controls {
        let trigger = whose.trigger(control.purpose, list.settings, list.device);
        let face = pad.face_of(control.purpose).filter(|_| list.device == Device::Touch);
        if trigger.is_none() && face.is_none() {
            continue;
        }
        let mut line = list.add(Node { width, min_height: px(pitch), ..row(8.0) });
        trigger.into_iter().for_each(|trigger| line.key_cap(trigger));
        match face {
            Some(Face::Icon(icon) | Face::Main(icon, _)) => _ = line.picture(Art::new(icon, 26.0)),
            Some(Face::Word(message)) => line.worded_cap(line.words.get(message)),
            Some(Face::Name) | None => {}
        }
        line.label(&line.words.get(&whose.scheme.message_of(control)), Type::HINT);
    }
}
