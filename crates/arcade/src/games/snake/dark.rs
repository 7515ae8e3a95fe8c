//! The dark beyond the snakes' light.

use bevy::prelude::*;
use pentacade_core::{Game, Player, Status};

use super::glide;
use super::grid::Boards;
use super::track::Track;
use crate::kit::*;

const NIGHT: Color = rgb(0x241833);
/// The cells over which the light fades, and how many of them are past its radius.
const DUSK: f32 = 1.8;
const SPILL: f32 = 0.8;
/// The side of the patches that the dark is shaded in.
const PATCH: f32 = 16.0;

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Dark;

pub(super) fn draw(boards: Boards, mut veils: Query<(Entity, &mut Drawing), With<Dark>>) {
    for (entity, mut drawing) in &mut veils {
        let (seen, grid) = boards.of(entity);
        let living = Player::all().zip(seen.game.serpents()).filter(|it| it.1.crash().is_none());
        let lights: Vec<_> = living
            .filter_map(|(player, serpent)| {
                let track = Track::of(serpent, seen.game.board(), grid, glide(&seen));
                Some((track.at(track.head).0, seen.game.light_radius(player)? as f32))
            })
            .collect();
        // A review must show what the player could not see.
        let deepest = if seen.is_reviewed { 0.6 } else { 1.0 };
        let depth = |point: Vec2| {
            let beyond = |&(head, radius): &(Vec2, f32)| head.distance(point) / grid.cell - radius;
            let nearest = lights.iter().map(beyond).fold(f32::MAX, f32::min);
            let light = ((SPILL - nearest) / DUSK).clamp(0.0, 1.0);
            // Half the light looks far more than half as bright.
            (1.0 - light * light) * deepest
        };
        let is_dark = !lights.is_empty() && seen.game.status() == Status::Playing;
        drawing.set_if_neq(if is_dark { veil(grid.bounds, depth) } else { default() });
    }
}

fn veil(bounds: Rect, depth: impl Fn(Vec2) -> f32) -> Drawing {
    let patches = (bounds.size() / PATCH).ceil();
    let corner = |x: u32, y: u32| {
        let point = bounds.min + UVec2::new(x, y).as_vec2() / patches * bounds.size();
        (point, NIGHT.with_alpha(depth(point)))
    };
    Drawing::of(|veil| {
        for y in 0..patches.y as u32 {
            let sides: Vec<_> =
                (0..=patches.x as u32).map(|x| [corner(x, y), corner(x, y + 1)]).collect();
            let shades = |x: usize| sides[x].map(|(_, color)| color);
            // Where nothing changes, one patch runs on through the next.
            let changes = |&x: &usize| {
                x == 0
                    || x + 1 == sides.len()
                    || shades(x - 1) != shades(x)
                    || shades(x) != shades(x + 1)
            };
            let kept: Vec<_> = (0..sides.len()).filter(changes).map(|x| sides[x]).collect();
            for pair in kept.windows(2) {
                veil.gradient([pair[0][0], pair[1][0], pair[1][1], pair[0][1]]);
            }
        }
    })
}
