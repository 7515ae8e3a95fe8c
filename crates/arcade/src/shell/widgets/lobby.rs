//! The pages that stand in for the cabinets, on the way to a match.
//!
//! They are a state of their own, since a new [`Screen`] would break a released program that
//! matches on them all.

use bevy::prelude::*;

use super::page::{Refresh, close_pages};
use super::screen::Screen;
use crate::shell::look::form::Form;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    let refresh = |mut refreshes: MessageWriter<Refresh>| _ = refreshes.write(Refresh);
    let turn_the_page = (close_pages, refresh).run_if(state_changed::<Lobby>);
    app.init_state::<Lobby>().add_systems(Update, turn_the_page.in_set(Step::Input));
    app.add_message::<Enter>().add_systems(Update, enter.in_set(Step::Respond));
}

/// Goes to one of the pages.
#[derive(Message, Clone, Copy)]
pub(crate) struct Enter(pub(crate) Lobby);

fn enter(
    mut messages: MessageReader<Enter>,
    (mut screen, mut lobby): (ResMut<NextState<Screen>>, ResMut<NextState<Lobby>>),
) {
    for &Enter(page) in messages.read() {
        screen.set(Screen::Menu);
        lobby.set(page);
    }
}

/// What [`Screen::Menu`] shows.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Lobby {
    #[default]
    Cabinets,
    /// Who plays a battle at this machine.
    Lineup,
    /// A server and its open rooms.
    Online,
    Boards,
    Profile,
    Room,
}

/// A run condition: this is on the screen.
pub(crate) fn shows(
    wanted: Lobby,
) -> impl Fn(Res<State<Screen>>, Res<State<Lobby>>) -> bool + Clone {
    move |screen, lobby| *screen == Screen::Menu && *lobby == wanted
}

/// A run condition: the page is new, or must fit another form. What is laid out only then keeps
/// its demos playing.
pub(crate) fn is_new(
    screen: Res<State<Screen>>,
    lobby: Res<State<Lobby>>,
    form: Res<Form>,
) -> bool {
    screen.is_changed() || lobby.is_changed() || form.is_changed()
}
