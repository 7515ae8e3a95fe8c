//! What stands around a board in a match: the other boards, and how everyone is doing.

mod cards;
mod ranking;
mod seating;
mod status;
mod tags;

use bevy::prelude::*;

use crate::shell::step::Step;
use crate::shell::widgets::page::is_stale;
use crate::shell::widgets::screen::shows_play;

pub(super) use self::seating::{Seating, seat};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = is_stale.or_eager(resource_changed::<Seating>);
    let pages =
        ((cards::lay_out, status::lay_out).run_if(is_outdated), cards::dress, ranking::rank);
    app.init_resource::<Seating>();
    app.add_systems(Update, (seat, pages.chain().run_if(shows_play)).chain().in_set(Step::Build));
    app.add_systems(Update, status::look_around.run_if(shows_play).in_set(Step::Respond));
}
