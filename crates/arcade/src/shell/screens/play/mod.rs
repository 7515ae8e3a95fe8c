//! A run in play, from its countdown to its end, with the pause menu over it.

mod countdown;
mod lessons;
mod overlay;
mod pause;
mod pause_help;
mod placing;
mod race;
mod rivals;
mod touch_pad;

use bevy::prelude::*;
use pentacade_front::{Command, Play};

use crate::shell::input::devices::{Change, Interrupted};
use crate::shell::input::fingers::Fingers;
use crate::shell::input::menu::MenuPress;
use crate::shell::look::form::{Form, Shape};
use crate::shell::stage::mid_end::{Ask, MidEnd};
use crate::shell::stage::steering::RunKey;
use crate::shell::step::Step;
use crate::shell::widgets::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (ask_for_run_keys, pause_when_turned).in_set(Step::Respond));
    app.add_systems(
        Update,
        note_late_presses.run_if(in_state(Screen::Ending)).in_set(Step::Respond),
    );
    app.add_plugins((
        countdown::plugin,
        lessons::plugin,
        overlay::plugin,
        pause::plugin,
        placing::plugin,
        race::plugin,
        rivals::plugin,
        touch_pad::plugin,
    ));
}

fn ask_for_run_keys(
    (mut keys, mut interruptions): (MessageReader<RunKey>, MessageReader<Interrupted>),
    (mut menu_keys, screen): (MessageReader<MenuPress>, Res<State<Screen>>),
    mid_end: Res<MidEnd>,
    mut asks: MessageWriter<Ask>,
) {
    let is_menu_key = menu_keys.read().count() > 0;
    let command = |key: &RunKey| match (key, *screen.get()) {
        // Whatever else a key is bound to, in a menu it works the menu.
        (_, Screen::Paused | Screen::Results) if is_menu_key => None,
        (RunKey::Pause, Screen::Countdown | Screen::Playing) => Some(Command::Pause),
        (RunKey::Pause, Screen::Paused) => Some(Command::Resume),
        (RunKey::Retry, screen) if screen.is_play() || screen == Screen::Results => {
            Some(Command::Retry)
        }
        _ => None,
    };
    asks.write_batch(keys.read().filter_map(command).map(Ask));
    if interruptions.read().count() > 0 && screen.is_play() && mid_end.can_pause() {
        asks.write(Ask(Command::Pause));
    }
}

/// A phone that is being turned is not being played, and its buttons move.
fn pause_when_turned(
    (form, screen, mid_end): (Res<Form>, Res<State<Screen>>, Res<MidEnd>),
    mut was_upright: Local<bool>,
    mut asks: MessageWriter<Ask>,
) {
    let is_upright = form.shape == Shape::Portrait;
    let is_turned = std::mem::replace(&mut *was_upright, is_upright) != is_upright;
    let is_moving = *screen == Screen::Playing && !mid_end.play().is_some_and(Play::is_waiting);
    if is_turned && is_moving && mid_end.can_pause() {
        asks.write(Ask(Command::Pause));
    }
}

fn note_late_presses(
    (mut changes, fingers): (MessageReader<Change>, Res<Fingers>),
    mut mid_end: ResMut<MidEnd>,
) {
    let presses = changes.read().filter(|change| change.state.is_pressed()).count();
    if presses > 0 || fingers.iter().any(|finger| finger.is_new || finger.end.is_some()) {
        mid_end.note_late_press();
    }
}
