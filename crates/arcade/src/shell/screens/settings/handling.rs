//! The handling tab, with a board to try the handling in.

use bevy::prelude::*;
use pentacade_catalog::RunSpec;
use pentacade_core::Seat;
use pentacade_front::{Command, Pace, Setting};
use pentacade_store::fresh_seed;

use super::reset::{Reset, Undo};
use super::{Open, Tab, game_list, main_panel, on_tab, usual_hints};
use crate::shell::input::devices::Interrupted;
use crate::shell::input::scheme::Purpose;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{CREAM, WELL};
use crate::shell::stage::cabinet::Arcade;
use crate::shell::stage::framing::Framing;
use crate::shell::stage::mid_end::{Ask, MidEnd};
use crate::shell::stage::preview::Preview;
use crate::shell::stage::stages::{Audible, MainStage, Staged, Steered};
use crate::shell::stage::steering::RunKey;
use crate::shell::stage::view::Tuning;
use crate::shell::step::Step;
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::hints::Whose;
use crate::shell::widgets::page::{Page, Refresh, is_stale};
use crate::shell::widgets::screen::Screen;

const BOARD: Preview = Preview { slot: 0, size: Vec2::new(300.0, 430.0) };

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Try>().init_resource::<Trying>();
    app.add_systems(Update, try_out.in_set(Step::Respond));
    app.add_systems(
        Update,
        lay_out.run_if(is_stale).run_if(on_tab(Tab::Handling)).in_set(Step::Build),
    );
    app.add_systems(OnExit(Screen::Settings), |mut trying: ResMut<Trying>| trying.0 = false);
}

#[derive(Message, Clone)]
struct Try;

/// Whether the keys play the board, and do not work the menu.
#[derive(Resource, Default, PartialEq)]
struct Trying(bool);

fn try_out(
    (mut tries, mut keys): (MessageReader<Try>, MessageReader<RunKey>),
    mut interruptions: MessageReader<Interrupted>,
    (boards, mid_end): (Query<&Staged, (With<Steered>, Without<MainStage>)>, Res<MidEnd>),
    mut trying: ResMut<Trying>,
    mut refresh: MessageWriter<Refresh>,
) {
    let (key, was_trying) = (keys.read().last(), trying.0);
    let stops = key == Some(&RunKey::Pause) || interruptions.read().count() > 0;
    trying.0 = (trying.0 && !stops) != tries.read().last().is_some();
    let starts_again =
        key == Some(&RunKey::Retry) || boards.iter().any(|board| board.run(&mid_end).is_at_end());
    if trying.0 != was_trying || (trying.0 && starts_again) {
        refresh.write_default();
    }
}

fn lay_out(mut page: Page, open: Res<Open>, arcade: Arcade, trying: Res<Trying>, undo: Res<Undo>) {
    let cabinets = arcade.cabinets();
    let (mut ui, cabinet) = (page.open(), cabinets[open.game]);
    let Ok(game) = arcade.catalog().find(cabinet.name) else { return };
    let (words, own) = (ui.words, ui.settings.handling(cabinet.name));
    if trying.0 {
        let mut line = ui.hint_band();
        let mut hint = line.add(row(10.0));
        hint.caps(Whose::alone(&cabinet.scheme), &[Purpose::Pause]);
        hint.say("handling-stop", Type::HINT.colored(CREAM));
    } else {
        usual_hints(&mut ui);
    }
    let games: Vec<_> =
        (0..cabinets.len()).filter(|&game| !cabinets[game].tuning.is_empty()).collect();
    let reset = Reset::of(own.clone(), |keys| Setting::Handling(cabinet.name, keys), &undo);
    game_list(&mut ui, *open, &cabinets, &games, reset);

    let inner = ui.form.desk_or_phone(row(24.0).padded(16.0, 14.0), row(0.0).padded(8.0, 8.0));
    let inner = Node { align_items: AlignItems::Stretch, ..inner };
    let mut panel = main_panel(&mut ui, inner);
    let mut rows = panel.scrolling("handling", column(8.0));
    let values = game.whole_handling(&arcade.handling(cabinet.name)).unwrap_or_default();
    let tune = |key: &str, value: toml::Value| {
        let mut keys = own.clone();
        keys.insert(key.to_owned(), value);
        Ask(Command::Set(Setting::Handling(cabinet.name, keys)))
    };
    for (index, tuning) in cabinet.tuning.iter().enumerate() {
        let (Tuning::Number { key, .. } | Tuning::Toggle { key }) = *tuning;
        let message = format!("{}-tuning-{key}", cabinet.name);
        let picker = rows.picker(Focusable("tuning", index), words.get(&message), 240.0);
        match (*tuning, values.get(key)) {
            (
                Tuning::Number { range: [least, most], step, .. },
                Some(&toml::Value::Integer(value)),
            ) => {
                let set = |to: i64| tune(key, to.clamp(least, most).into());
                let text = words.with(&format!("{message}-value"), [("value", value.into())]);
                picker.stepper(
                    &text,
                    (value > least).then(|| set(value - step)),
                    (value < most).then(|| set(value + step)),
                );
            }
            (_, value) => {
                picker.toggle(value == Some(&true.into()), |is_on| tune(key, is_on.into()));
            }
        }
    }

    if panel.form.is_phone() {
        return;
    }
    let mut side = panel.add(column(10.0));
    let mut well = side.add((row(0.0).padded(8.0, 8.0).rounded(12.0), BackgroundColor(WELL)));
    let node = well.add((Node::default().wide(BOARD.size.x).tall(BOARD.size.y), BOARD)).entity;
    let mut trial = RunSpec::new(fresh_seed(), Seat::Person);
    (trial.mode, trial.handling) = (cabinet.tuning_mode, arcade.handling(cabinet.name));
    if let Ok(run) = game.start(&trial) {
        let staged = Staged::own(run, if trying.0 { Pace::NORMAL } else { Pace::STILL });
        side.commands
            .spawn(BOARD.stage(node, staged, Framing::Fit))
            .insert_if((Steered, Audible), || trying.0);
    }
    let (icon, message) =
        if trying.0 { ("ui-pause", "handling-stop") } else { ("ui-play", "handling-try") };
    side.button(Node::default().tall(56.0), Color::WHITE, icon, message)
        .with(Focusable("try", 0))
        .sends(Try);
}
