//! What lies on the board. It pops up, and food bobs and stays until the gliding head gets to it.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_snake::{Cell, Event, Happening, Item, ItemKind};

use super::grid::{Boards, Grid};
use super::{glide, happenings};
use crate::kit::*;

const RADISH: Color = rgb(0xF2447A);
/// How wide the things that can be picked up are drawn.
const LOOSE_CELLS: f32 = 1.35;
const POP_SECONDS: f32 = 0.2;
/// How far through its step the head is when its mouth gets to the food.
const BITE: f32 = 0.45;

#[derive(Component, Debug, Default)]
#[require(Sprites)]
pub(super) struct Items {
    /// Those still popping up, with their ages.
    young: Vec<(Cell, f32)>,
    bites: Vec<Bite>,
}

/// A food that the rules have eaten and the picture has not.
#[derive(Debug)]
struct Bite {
    player: Player,
    cell: Cell,
    points: u32,
    step: u64,
}

pub(super) fn show(
    boards: Boards,
    time: Res<Time>,
    mut effects: Effects,
    mut lists: Query<(Entity, &mut Items, &mut Sprites)>,
) {
    for (entity, mut items, mut sprites) in &mut lists {
        let (seen, grid) = boards.of(entity);
        let game = seen.game;
        if seen.has_jumped {
            *items = Items::default();
        }
        for event in seen.events {
            match *event {
                Event::FoodAppeared(cell) if seen.allows_motion() => items.young.push((cell, 0.0)),
                Event::Ate { player, cell, points } => {
                    items.bites.push(Bite { player, cell, points, step: game.steps() })
                }
                _ => {}
            }
        }
        for happening in happenings(&seen).iter().filter(|_| seen.allows_motion()) {
            if let Happening::Appeared(_, cell) = *happening {
                items.young.push((cell, 0.0));
            }
        }
        for bite in
            items.bites.extract_if(.., |bite| bite.step != game.steps() || glide(&seen) > BITE)
        {
            let (centre, length) =
                (grid.centre(bite.cell), game.serpents()[bite.player.index()].length());
            effects.burst(seen.stage, centre, RADISH);
            if game.is_party() && !seen.is_own(bite.player) {
                continue;
            }
            effects.sound(seen.stage, Sound::of(Voice::Cork).climbed(length as u32 % 8));
            if seen.is_main {
                effects.float(
                    seen.stage,
                    centre + Vec2::Y * grid.cell,
                    seen.words.points(bite.points),
                );
            }
        }
        items.young.iter_mut().for_each(|young| young.1 += time.delta_secs());
        items.young.retain(|young| young.1 < POP_SECONDS);

        let sway = if seen.allows_motion() { seen.elapsed.as_secs_f32() * 5.0 } else { 0.0 };
        let size = |cell: Cell| {
            let young = items.young.iter().find(|young| young.0 == cell);
            EaseFunction::BackOut.sample_clamped(young.map_or(1.0, |young| young.1 / POP_SECONDS))
        };
        let bob =
            |cell: Cell| Vec2::Y * (0.08 + 0.05 * (sway + f32::from(cell.x)).sin()) * grid.cell;
        let mut shown = Vec::new();
        for item in game.items() {
            let (centre, look) = (position(item, grid, glide(&seen)), Look::of(item));
            let lift = if look.bobs { bob(item.cell) } else { Vec2::ZERO };
            let art = Art::new(look.picture, grid.cell * if look.bobs { LOOSE_CELLS } else { 1.0 });
            shown.push(Placed::new(art, centre + lift).scaled(size(item.cell)).layer(look.layer));
            if let Some(partner) = item.partner {
                // Both of a pair work the same colour out.
                let pair = item.cell.x + partner.x + 3 * (item.cell.y + partner.y);
                let color =
                    TOYS[if item.flight.is_some() { 1 } else { pair as usize % TOYS.len() }];
                let ring = |name| {
                    Placed::new(Art::new(name, 1.45 * grid.cell), centre).scaled(size(item.cell))
                };
                shown.extend([
                    ring("snake-portal").tinted(color),
                    ring("snake-portal-trim").layer(0.05),
                ]);
            }
        }
        let food = Art::new("snake-food", grid.cell * LOOSE_CELLS);
        let bitten = items.bites.iter().map(|bite| grid.centre(bite.cell) + bob(bite.cell));
        shown.extend(bitten.map(|centre| Placed::new(food, centre).layer(0.4)));
        sprites.set_if_neq(Sprites(shown));
    }
}

/// What has just flown or been pushed is still on its way, unless that was round an edge.
fn position(item: &Item, grid: Grid, glide: f32) -> Vec2 {
    let to = grid.centre(item.cell);
    let from = item.from.map(|from| grid.centre(from));
    from.filter(|from| from.distance(to) < 2.0 * grid.cell).map_or(to, |from| from.lerp(to, glide))
}

struct Look {
    picture: &'static str,
    /// What can be picked up does, and what fills its cell does not.
    bobs: bool,
    layer: f32,
}

impl Look {
    fn of(item: &Item) -> Self {
        let (picture, bobs, layer) = match item.kind {
            ItemKind::Food if item.flight.is_some() => ("snake-food-winged", true, 0.5),
            ItemKind::Poison => ("snake-poison", true, 0.4),
            ItemKind::Key => ("snake-key", true, 0.4),
            ItemKind::Crate => ("snake-crate", false, 0.3),
            ItemKind::Lock => ("snake-lock", false, 0.2),
            ItemKind::Hedge => ("snake-hedge", false, 0.2),
            ItemKind::Skin => ("snake-skin", false, 0.2),
            ItemKind::Target => ("snake-target", false, 0.1),
            _ => ("snake-food", true, 0.4),
        };
        Self { picture, bobs, layer }
    }
}
