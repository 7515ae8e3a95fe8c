//! A run in play, from its countdown to its end, with the pause menu over it.

mod countdown;
mod lessons;
mod overlay;
mod pause;
mod pause_help;
mod placing;
mod race;
mod touch_pad;

use bevy::prelude::*;
use pentacade_front::Command;

use crate::shell::input::devices::Interrupted;
use crate::shell::stage::mid_end::Ask;
use crate::shell::stage::steering::RunKey;
use crate::shell::step::Step;
use crate::shell::widgets::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask_for_run_keys.in_set(Step::Respond));
    app.add_plugins((
        countdown::plugin,
        lessons::plugin,
        overlay::plugin,
        pause::plugin,
        placing::plugin,
        race::plugin,
        touch_pad::plugin,
    ));
}

fn ask_for_run_keys(
    (mut keys, mut interruptions): (MessageReader<RunKey>, MessageReader<Interrupted>),
    screen: Res<State<Screen>>,
    mut asks: MessageWriter<Ask>,
) {
    let command = |key: &RunKey| match (key, *screen.get()) {
        (RunKey::Pause, Screen::Countdown | Screen::Playing) => Some(Command::Pause),
        (RunKey::Pause, Screen::Paused) => Some(Command::Resume),
        (RunKey::Retry, screen) if screen.is_play() || screen == Screen::Results => {
            Some(Command::Retry)
        }
        _ => None,
    };
    asks.write_batch(keys.read().filter_map(command).map(Ask));
    if interruptions.read().count() > 0 && screen.is_play() {
        asks.write(Ask(Command::Pause));
    }
}
