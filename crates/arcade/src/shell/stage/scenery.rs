//! What lies behind a screen's widgets: the backdrop, and the main stage if it shows.

use bevy::prelude::*;

use super::cabinet::Arcade;
use super::stages::MainStage;
use crate::shell::look::draw::backdrop::Backdrop;
use crate::shell::step::Step;
use crate::shell::widgets::lobby::Lobby;
use crate::shell::widgets::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Step::Build));
}

fn dress(
    (screen, lobby, arcade): (Res<State<Screen>>, Res<State<Lobby>>, Arcade),
    mut backdrop: ResMut<Backdrop>,
    mut stages: Query<&mut Visibility, With<MainStage>>,
) {
    let is_plain = match screen.get() {
        Screen::Menu => !matches!(lobby.get(), Lobby::Lineup | Lobby::Room),
        screen => matches!(screen, Screen::Settings | Screen::Library),
    };
    let selected = arcade.selected().filter(|_| !is_plain);
    backdrop
        .set_if_neq(selected.map_or(Backdrop::MENU, |(_, game)| Backdrop::of_game(game.accent)));
    let is_shown = screen.is_play() || matches!(screen.get(), Screen::Results | Screen::Watching);
    for mut stage in &mut stages {
        stage.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
    if screen.is_changed() {
        debug!("screen: {:?}", screen.get());
    }
    if lobby.is_changed() {
        debug!("lobby: {:?}", lobby.get());
    }
}
