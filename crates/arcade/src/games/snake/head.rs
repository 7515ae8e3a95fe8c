//! A snake's head, which looks into a turn as soon as it is asked for, and shows where it hit.

use bevy::prelude::*;

use super::grid::Boards;
use super::skin::Skin;
use super::track::{Join, Track};
use super::{glide, has_left};
use crate::kit::*;

const LINGER_SECONDS: f32 = 0.7;
const TURN_SECONDS: f32 = 0.09;
/// How far it leans towards a queued turn, against 1 for straight on.
const LEAN: f32 = 0.5;

#[derive(Component, Debug)]
#[require(Sprites)]
pub(super) struct Head {
    skin: Skin,
    facing: Option<Rot2>,
    /// Seconds since it crashed.
    dazed: f32,
}

impl Head {
    pub(super) fn of(skin: Skin) -> Self {
        Self { skin, facing: None, dazed: 0.0 }
    }
}

pub(super) fn pose(
    boards: Boards,
    time: Res<Time>,
    mut heads: Query<(Entity, &mut Head, &mut Sprites)>,
) {
    for (entity, mut head, mut sprites) in &mut heads {
        let (seen, grid) = boards.of(entity);
        let (board, serpent) = (seen.game.board(), &seen.game.serpents()[head.skin.player.index()]);
        let track = Track::of(serpent, board, grid, glide(&seen));
        let look = match (serpent.crash(), serpent.next_turn()) {
            (Some(crash), _) => grid.way(crash.direction),
            (None, turn) => {
                grid.way(serpent.heading()) + turn.map_or(Vec2::ZERO, |it| grid.way(it)) * LEAN
            }
        };
        let wanted = Rot2::radians(look.to_angle());
        let before = head.facing.filter(|_| !seen.has_jumped).unwrap_or(wanted);
        let facing = *head.facing.insert(before.slerp(wanted, approach(&time, TURN_SECONDS)));
        head.dazed = match serpent.crash() {
            Some(_) if seen.has_jumped => LINGER_SECONDS,
            Some(_) => head.dazed + time.delta_secs(),
            None => 0.0,
        };

        // It ducks at an edge or a portal, where it jumps from one side to the other.
        let jumps = serpent.has_moved() && track.joins.last() != Some(&Join::Plain);
        let size = if jumps { 0.55 + 0.9 * (glide(&seen) - 0.5).abs() } else { 1.0 };
        let mut centre = track.at(track.head).0;
        let mut shown = Vec::new();
        if serpent.crash().is_some() && !head.skin.is_twin {
            let bump = if seen.allows_motion() { (head.dazed / 0.25).min(1.0) } else { 1.0 };
            let spark = Placed::new(
                Art::new("ui-spark", grid.cell.max(24.0) * 1.3),
                centre + look * grid.cell * 0.75,
            );
            shown.push(
                spark.tinted(GOLD).scaled(EaseFunction::BackOut.sample_clamped(bump)).layer(0.5),
            );
            centre += look * grid.cell * 0.25 * (1.0 - bump);
        }
        let face = if serpent.crash().is_some() { "snake-head-dazed" } else { "snake-head" };
        // In a party the dead leave the board, and only a dazed head lingers for a moment.
        let size = match has_left(seen.game, serpent) {
            true => ((LINGER_SECONDS - head.dazed) / 0.2).min(1.0),
            false => size,
        };
        let place = Transform::from_translation(centre.extend(0.0))
            .with_rotation(Quat::from_rotation_z(facing.as_radians()));
        shown.extend(head.skin.head(face, grid.cell, place.with_scale(Vec3::splat(size))));
        shown.retain(|_| size > 0.0);
        sprites.set_if_neq(Sprites(shown));
    }
}
