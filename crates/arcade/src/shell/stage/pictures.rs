//! Hands the player's own pictures from the mid-end to the art.

use bevy::prelude::*;

use super::mid_end::MidEnd;
use crate::shell::look::draw::own::OwnPictures;
use crate::shell::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hand_over.after(Step::Tick).before(Step::Build));
}

fn hand_over(mid_end: Res<MidEnd>, mut own: ResMut<OwnPictures>) {
    for game in mid_end.catalog().entries().iter().map(|game| game.name()) {
        if let Some(pictures) = mid_end.pictures(game)
            && own.0.get(game).is_none_or(|known| known.revision() != pictures.revision())
        {
            own.0.insert(game, pictures.clone());
        }
    }
}
