//! The mid-end as a resource, and the message that asks things of it.

use std::panic::RefUnwindSafe;

use bevy::prelude::*;
use pentacade_core::{MatchKind, Player};
use pentacade_front::{Card, Command, Front, Lineup, Origin, Phase, Play, ReviewCommand, Slot};
use pentacade_front::{Xray, XrayCommand};
use pentacade_net::RoomView;

use crate::shell::input::scheme::{Purpose, Scheme};
use crate::shell::look::form::Form;
use crate::shell::step::Step;
use crate::shell::widgets::hints::Whose;
use crate::shell::widgets::page::Ui;
use crate::shell::widgets::screen::Screen;

/// The settings, the library and the run in play. Screens read it, and change it by an [`Ask`].
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct MidEnd(pub(crate) Front);

// Nothing changes it through a shared reference, and the released `Options` has this trait.
impl RefUnwindSafe for MidEnd {}

/// ⌘Q and a lost GPU end the app with no further frame, but they do drop its resources.
impl Drop for MidEnd {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.save_play();
        }
    }
}

/// Asks the mid-end for something, which it does in `Step::Tick`.
#[derive(Message, Clone)]
pub(crate) struct Ask(pub(crate) Command);

impl Ui<'_> {
    /// Makes this widget ask the mid-end for something when it is pressed.
    pub(crate) fn asks(self, command: Command) -> Self {
        self.sends(Ask(command))
    }

    pub(crate) fn opens_review(self) -> Self {
        self.asks(Command::Review(ReviewCommand::Open)).labelled("review")
    }

    /// Adds a button that reviews the run on show, with the cap of the key that does too.
    pub(crate) fn review_button(&mut self, place: Node) -> Ui<'_> {
        let mut button = self.small_button(place, "ui-bulb", self.words.get("review"));
        button.review_cap();
        button.opens_review()
    }

    /// Adds a top bar's button that opens X-ray, with the cap of the key that does too.
    pub(crate) fn xray_button(&mut self) -> Ui<'_> {
        let mut button = self.bar_button("ui-xray", "xray");
        button.caps(Whose::alone(Scheme::menus()), &[Purpose::Xray]);
        button.asks(Command::Xray(XrayCommand::Open))
    }
}

impl MidEnd {
    /// The people at the controls of the run that fills the window.
    pub(crate) fn people(&self) -> Vec<Player> {
        self.main_sight().map(|sight| sight.people()).unwrap_or_default()
    }

    pub(crate) fn room(&self) -> Option<&RoomView> {
        self.online()?.room()
    }

    /// The usual battle at this machine, if the selected game has one.
    pub(crate) fn lineup(&self) -> Option<Lineup> {
        Lineup::of(self.catalog().find(self.selection()?.game).ok()?)
    }

    /// Whether a replay or X-ray stands in front of whatever is in play.
    pub(crate) fn is_watching(&self) -> bool {
        self.viewer().is_some() || self.xray().is_some()
    }

    /// Whether the run in play stands aside for rivals that it races.
    pub(crate) fn is_racing(&self) -> bool {
        match self.bout() {
            _ if self.xray().is_some() => false,
            Some(bout) => bout.table().kind() == MatchKind::Race && bout.others().next().is_some(),
            None => self.play().is_some_and(|play| play.rival().is_some()),
        }
    }

    /// Whether the run in play stops when it is paused.
    pub(crate) fn can_pause(&self) -> bool {
        self.bout().is_none_or(|bout| !bout.is_online())
    }

    /// The screen that a run is left for.
    pub(crate) fn way_out(&self) -> Screen {
        match self.play().and_then(Play::challenge) {
            Some((_, Origin::Puzzle(_))) => Screen::Records,
            _ if self.online().is_some() => Screen::Menu,
            _ => Screen::Modes,
        }
    }

    /// The screen that shows that run, or the online pages. The window's state follows it a frame later.
    pub(crate) fn screen(&self) -> Option<Screen> {
        if self.is_watching() {
            return Some(Screen::Watching);
        }
        let Some(phase) = self.phase() else { return self.online().map(|_| Screen::Menu) };
        Some(match phase {
            Phase::Countdown => Screen::Countdown,
            Phase::Playing => Screen::Playing,
            Phase::Paused => Screen::Paused,
            Phase::Ending => Screen::Ending,
            Phase::Results => Screen::Results,
        })
    }
}

/// A run condition: the mid-end's run is on this screen, or will be in the next frame.
pub(crate) fn run_is_on(screen: Screen) -> impl Fn(Res<MidEnd>) -> bool + Clone {
    move |mid_end| mid_end.screen() == Some(screen)
}

/// A run condition: the replay viewer is on the screen, which X-ray shares with it.
pub(crate) fn shows_viewer(screen: Res<State<Screen>>, mid_end: Res<MidEnd>) -> bool {
    *screen == Screen::Watching && mid_end.xray().is_none()
}

/// A run condition: X-ray has given a phone over to the game's own board and buttons.
pub(crate) fn plays_on_a_phone(mid_end: Res<MidEnd>, form: Res<Form>) -> bool {
    form.is_phone() && mid_end.xray().is_some_and(Xray::is_playing)
}

/// Whose workshop [`Screen::Workshop`] is. As a message, it goes there.
#[derive(Resource, Message, Clone, Copy, Default, PartialEq)]
pub(crate) enum Workshop {
    /// The selected mode's, if it has one.
    #[default]
    OfMode,
    OfGame,
}

pub(super) fn plugin(app: &mut App) {
    let enter = |mut commands: Commands, mut asked: MessageReader<Workshop>| {
        for &workshop in asked.read() {
            commands.insert_resource(workshop);
            commands.set_state(Screen::Workshop);
        }
    };
    app.init_resource::<Workshop>().add_message::<Workshop>();
    app.add_systems(Update, enter.in_set(Step::Respond));
    app.add_systems(OnExit(Screen::Workshop), |mut open: ResMut<Workshop>| *open = default());
}

/// A run condition: the workshop of this game's mode is on the screen.
pub(crate) fn in_workshop(
    game: &'static str,
    mode: &'static str,
) -> impl Fn(Res<MidEnd>, Res<State<Screen>>, Res<Workshop>) -> bool + Clone {
    move |mid_end, screen, workshop| {
        *screen == Screen::Workshop
            && *workshop == Workshop::OfMode
            && mid_end.selection() == Some(Card { game, slot: Slot::Mode(mode) })
    }
}

/// A run condition: the player stands at the cabinet of this game.
pub fn at_cabinet(game: &'static str) -> impl SystemCondition<()> {
    IntoSystem::into_system(move |mid_end: Res<MidEnd>| {
        mid_end.selection().is_some_and(|card| card.game.eq_ignore_ascii_case(game))
    })
}
