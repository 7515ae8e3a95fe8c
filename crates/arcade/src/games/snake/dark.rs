//! The dark beyond the snakes' light.

use bevy::prelude::*;
use pentacade_core::{Game, Player, Status};
use pentacade_snake::Cell;

use super::glide;
use super::grid::Boards;
use super::track::Track;
use crate::kit::*;

const NIGHT: Color = rgb(0x241833);
/// The cells over which the light fades.
const DUSK: f32 = 1.6;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Dark;

pub(super) fn draw(boards: Boards, mut veils: Query<(Entity, &mut Drawing), With<Dark>>) {
    for (entity, mut drawing) in &mut veils {
        let (seen, grid) = boards.of(entity);
        let (game, board) = (seen.game, seen.game.board());
        let living = Player::all().zip(game.serpents()).filter(|it| it.1.crash().is_none());
        let lights: Vec<_> = living
            .filter_map(|(player, serpent)| {
                let track = Track::of(serpent, board, grid, glide(&seen));
                Some((track.at(track.head).0, game.light_radius(player)? as f32))
            })
            .collect();
        // A review must show what the player could not see.
        let deepest = if seen.is_reviewed { 0.6 } else { 1.0 };
        let depth = |cell| {
            let beyond = |&(head, radius): &(Vec2, f32)| {
                head.distance(grid.centre(cell)) / grid.cell - radius
            };
            let nearest = lights.iter().map(beyond).fold(f32::MAX, f32::min);
            // The eye finds half the light far more than half as bright.
            ((nearest + DUSK - 0.7) / DUSK).clamp(0.0, 1.0).sqrt() * deepest
        };
        drawing.set_if_neq(Drawing::of(|veil| {
            for y in (0..board.height())
                .filter(|_| !lights.is_empty() && game.status() == Status::Playing)
            {
                let row: Vec<_> =
                    (0..board.width()).map(|x| (Cell::new(x, y), depth(Cell::new(x, y)))).collect();
                for run in row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 > 0.0) {
                    let span = grid.square(run[0].0).union(grid.square(run[run.len() - 1].0));
                    veil.tile(span, NIGHT.with_alpha(run[0].1));
                }
            }
        }));
    }
}
