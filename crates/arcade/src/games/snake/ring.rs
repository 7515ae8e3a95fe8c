//! The hedge that closes in on a party, and the warning of where it grows next.

use bevy::prelude::*;

use super::grid::{Boards, cells};
use crate::kit::*;

#[derive(Component)]
#[require(Drawing, Sprites)]
pub(super) struct Ring;

pub(super) fn draw(
    boards: Boards,
    mut rings: Query<(Entity, &mut Drawing, &mut Sprites), With<Ring>>,
) {
    for (entity, mut drawing, mut sprites) in &mut rings {
        let (Seen { game, .. }, grid) = boards.of(entity);
        let hedge =
            |cell| Placed::new(Art::new("snake-hedge", grid.cell), grid.centre(cell)).layer(0.1);
        let cells = || {
            (game.ring().depth > 0 || game.ring().is_warning())
                .then(|| cells(game))
                .into_iter()
                .flatten()
        };
        sprites.set_if_neq(Sprites(cells().filter(|&it| game.is_closed(it)).map(hedge).collect()));
        // Shoots grow in the cells that are about to close, so nothing need flash.
        let grown = 1.0 / (1.0 + 0.25 * game.ring().steps_left.unwrap_or(0) as f32);
        drawing.set_if_neq(Drawing::of(|drawing| {
            for cell in cells().filter(|&cell| game.is_closing(cell)) {
                drawing.tile(grid.square(cell), rgb(0xFF9A8E));
                drawing.disc(grid.centre(cell), 0.42 * grid.cell * grown, DANGER);
            }
        }));
    }
}
