//! The state that says what the window shows. Screens move on by setting it.

use bevy::prelude::*;

use crate::shell::input::menu::Repeating;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_message::<Go>();
    app.add_systems(Update, stop_repeating.run_if(state_changed::<Screen>).in_set(Step::Input));
    app.add_systems(Update, go.in_set(Step::Respond));
}

/// What the window shows.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The cabinets.
    #[default]
    Menu,
    /// One game's modes and options.
    Modes,
    /// A game's own extra screen, which its view's `WORKSHOP` names.
    Workshop,
    /// The settings.
    Settings,
    /// The beats before a run starts or goes on.
    Countdown,
    /// A run.
    Playing,
    /// A run, stopped.
    Paused,
    /// A moment to see how a run ended.
    Ending,
    /// How it went.
    Results,
    /// A replay.
    Watching,
    /// Every stored run.
    Library,
    /// A mode's best runs.
    Records,
}

impl Screen {
    /// Whether it shows a run that is being played, up to its results.
    pub(crate) fn is_play(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing | Self::Paused | Self::Ending)
    }
}

/// Goes to a screen.
#[derive(Message, Clone, Copy, Debug)]
pub struct Go(pub Screen);

fn go(mut messages: MessageReader<Go>, mut screen: ResMut<NextState<Screen>>) {
    messages.read().for_each(|Go(to)| screen.set(*to));
}

/// A key that is still down from the screen before must do nothing on this one.
fn stop_repeating(mut repeating: ResMut<Repeating>) {
    *repeating = default();
}

/// A run condition: the screen shows a run that is being played.
pub(crate) fn shows_play(screen: Res<State<Screen>>) -> bool {
    screen.is_play()
}
