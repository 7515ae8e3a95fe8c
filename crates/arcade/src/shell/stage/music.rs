//! Chooses the music: that of the run which fills the window, or else the menu's.

use bevy::prelude::*;

use super::cabinet::Arcade;
use crate::shell::look::sound::Music;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Step::Draw));
}

fn follow(arcade: Arcade, mut music: ResMut<Music>) {
    let of_run = arcade.on_stage().map(|(run, cabinet)| cabinet.view.music(run));
    music.set_if_neq(of_run.unwrap_or_default());
}
