//! What stands or lies in a quest's room.

use bevy::prelude::*;
use pentacade_sword::{Prop, PropKind, Reward};

use super::arena::Arena;
use super::{Sight, SwordView};
use crate::kit::*;

/// What lies flat is under the warnings, and what is part of a wall is over them.
const FLAT: f32 = 1.5;
const IN_WALL: f32 = 3.5;

#[derive(Component)]
#[require(Sprites)]
pub(super) struct Props;

/// The middle of a door's arch, which stands in the top wall.
pub(super) fn arch(door: &Prop, arena: Arena) -> Vec2 {
    Vec2::new(arena.place(door.position).x, arena.bounds.max.y - 54.0 * arena.scale)
}

pub(super) fn place(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut lists: Query<(Entity, &mut Sprites), With<Props>>,
) {
    for (entity, mut sprites) in &mut lists {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let (Some(quest), arena) = (&scene.quest, Arena::of(scene)) else { continue };
        let mut pictures: Vec<_> =
            quest.props.iter().filter_map(|prop| picture(prop, arena, &seen)).collect();
        if quest.reward == Reward::Stall {
            let (foot, size) = (arena.place(quest.prize), Vec2::new(173.0, 144.0) * arena.scale);
            let stall = Placed::new(
                Art::sized("sword-stall", size.x, size.y),
                foot + Vec2::Y * size.y * 0.4,
            );
            pictures.push(stall.layer(arena.layer_at(foot)));
        }
        sprites.set_if_neq(Sprites(pictures));
    }
}

fn picture(prop: &Prop, arena: Arena, seen: &Seen<SwordView>) -> Option<Placed> {
    let foot = arena.between(prop.previous, prop.position, seen.blend);
    let clock =
        if seen.allows_motion() { seen.elapsed.as_secs_f32() + prop.id.0 as f32 } else { 0.0 };
    let flat = |name| Placed::new(Art::new(name, 50.0 * arena.scale), foot).layer(FLAT);
    let standing = |name, size: f32, lift: f32| {
        Placed::new(Art::new(name, size * arena.scale), foot + Vec2::Y * lift * arena.scale)
            .layer(arena.layer_at(foot))
    };
    Some(match prop.kind {
        PropKind::Door { is_open, .. } => {
            let art = Art::new(
                if is_open { "sword-door" } else { "sword-door-shut" },
                112.0 * arena.scale,
            );
            Placed::new(art, arch(prop, arena)).layer(IN_WALL)
        }
        PropKind::Chest { is_spent } => {
            standing(if is_spent { "sword-chest-open" } else { "sword-chest" }, 76.0, 12.0)
        }
        PropKind::Fountain { is_spent } => standing("sword-fountain", 130.0, 36.0)
            .tinted(if is_spent { rgb(0xBDB2C4) } else { Color::WHITE }),
        PropKind::Spikes { is_up, .. } => {
            flat(if is_up { "sword-spikes" } else { "sword-spikes-down" })
        }
        PropKind::Vent => flat("sword-vent"),
        PropKind::Trap { direction } => {
            flat("sword-trap").stretched(Vec2::new(direction.x, 1.0)).layer(IN_WALL)
        }
        PropKind::Barrel { is_lit: false } => standing("sword-barrel", 66.0, 12.0),
        PropKind::Barrel { is_lit: true } => standing("sword-barrel", 66.0, 12.0)
            .scaled(1.08 + 0.06 * (clock * 30.0).sin())
            .tinted(rgb(0xFFB070)),
        PropKind::Pot => standing("sword-pot", 58.0, 8.0),
        PropKind::Coin => standing("sword-coin", 26.0, 6.0)
            .stretched(Vec2::new(0.35 + 0.65 * (clock * 4.0).cos().abs(), 1.0)),
        _ => return None,
    })
}
