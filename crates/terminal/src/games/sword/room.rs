//! A quest's room: its walls, pits and mud, and what stands or lies in it.

use pentacade_sword::{Block, Prop, PropKind, Reward, Scene, Vector};

use super::looks::{self, FIRE, STEEL};
use super::point;
use crate::kit::*;

const HALF_TILE: f32 = 25.0;
const PIT: Paint = Paint::new(rgb(0x08050C), Texture::Outline);
const MUD: Paint = Paint::new(rgb(0x6B4A2B), Texture::Dotted);
const IRON: Color = rgb(0x6E6878);

/// What warnings are drawn over.
pub(super) fn draw_ground(scene: &Scene, canvas: &mut Canvas) {
    scene.mud().for_each(|centre| tile(centre, HALF_TILE, MUD, canvas));
    scene.pits().iter().for_each(|pit| block(pit, PIT, canvas));
    let stone = Paint::new(looks::ground(scene)[1], Texture::Solid);
    scene.walls().iter().for_each(|wall| block(wall, stone, canvas));
}

pub(super) fn draw_prop(prop: &Prop, canvas: &mut Canvas) {
    let at = point(prop.position);
    let (label, color) = match &prop.kind {
        PropKind::Door { is_open: false, .. } => return,
        PropKind::Door { reward, .. } => return station(prop, looks::reward(*reward), canvas),
        PropKind::Chest { is_spent: false } => {
            return station(prop, looks::reward(Reward::Chest), canvas);
        }
        PropKind::Fountain { is_spent: false } => {
            return station(prop, looks::reward(Reward::Fountain), canvas);
        }
        PropKind::Ware { upgrade, price } => {
            let (sign, color) = match upgrade {
                Some(it) => (looks::reward(Reward::Upgrade).0, looks::rarity(it.rarity)),
                None => looks::reward(Reward::Fountain),
            };
            return station(prop, (&format!("{sign}{price}"), color), canvas);
        }
        PropKind::Spikes { is_up, due } => {
            let heat = if *is_up { 1.0 } else { due.map_or(0.0, |_| 0.3 + 0.4 * prop.fill) };
            let color = mix(IRON, ALARM, heat);
            let texture = if *is_up { Texture::Solid } else { Texture::Dotted };
            tile(prop.position, prop.radius, Paint::new(color, texture).faded(0.8), canvas);
            match (is_up, due) {
                (true, _) => ("▲", color),
                (_, Some(_)) => ("^", color),
                _ => return,
            }
        }
        PropKind::Vent => ("≡", mix(IRON, FIRE, 0.5)),
        PropKind::Trap { direction } => (if direction.x > 0.0 { ">" } else { "<" }, IRON),
        PropKind::Barrel { is_lit: true } => ("Ø", GOLD),
        PropKind::Barrel { .. } => ("Ø", rgb(0xB5432E)),
        PropKind::Pot => ("u", rgb(0x8A5A3C)),
        PropKind::Coin => ("$", GOLD),
        _ => return canvas.disc(at, HALF_TILE, Paint::new(STEEL, Texture::Outline).faded(0.25)),
    };
    canvas.label(at, label, color);
}

/// Where to stand, which fills while a hero does.
fn station(prop: &Prop, (label, color): (&str, Color), canvas: &mut Canvas) {
    let at = point(prop.position);
    canvas.disc(at, prop.radius, Paint::new(color, Texture::Outline).faded(0.35));
    canvas.disc(at, prop.radius * prop.fill, Paint::new(color, Texture::Solid));
    canvas.label(at, label, color);
}

fn block(block: &Block, paint: Paint, canvas: &mut Canvas) {
    rectangle(block.min, block.max, paint, canvas);
}

fn tile(centre: Vector, half: f32, paint: Paint, canvas: &mut Canvas) {
    let corner = Vector::new(half, half);
    rectangle(centre - corner, centre + corner, paint, canvas);
}

fn rectangle(min: Vector, max: Vector, paint: Paint, canvas: &mut Canvas) {
    let distance = |[x, y]: Point| (min.x - x).max(x - max.x).max(min.y - y).max(y - max.y);
    canvas.shape(([point(min), point(max)], 0.0), paint, distance);
}
