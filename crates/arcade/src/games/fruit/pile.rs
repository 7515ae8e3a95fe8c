//! One entity for each fruit in the jar, drawn between its last two ticks.

use std::collections::BTreeMap;

use bevy::prelude::*;
use pentacade_fruit::{Body, Fruit, FruitEvent, FruitId};

use super::jar::Jar;
use super::{FruitView, kinds};
use crate::kit::*;

/// A knock softer than this is not worth a wince.
const SORE: f32 = 0.25;

/// The parent of a run's fruit, which knows each one's entity.
#[derive(Component, Default)]
pub(super) struct Pile(BTreeMap<FruitId, Entity>);

#[derive(Component)]
#[require(Sprites)]
pub(super) struct Shown(FruitId);

/// A passing feeling, which shows in a fruit's face and shape.
#[derive(Component)]
pub(super) struct Reaction {
    feeling: Feeling,
    seconds: f32,
}

#[derive(Clone, Copy)]
enum Feeling {
    Knocked { strength: f32 },
    Born,
}

impl Reaction {
    fn face(&self) -> Option<&'static str> {
        match self.feeling {
            Feeling::Knocked { strength } => {
                (strength > SORE && self.seconds < 0.45).then_some("fruit-face-ouch")
            }
            Feeling::Born => (self.seconds < 0.9).then_some("fruit-face-joy"),
        }
    }

    fn stretch(&self) -> Vec2 {
        let pulse = |seconds: f32| (std::f32::consts::PI * (self.seconds / seconds).min(1.0)).sin();
        match self.feeling {
            Feeling::Knocked { strength } => {
                1.0 + Vec2::new(0.1, -0.1) * strength.sqrt() * pulse(0.12)
            }
            Feeling::Born => Vec2::splat(1.0 + 0.14 * pulse(0.24)),
        }
    }
}

fn find(game: &Fruit, id: FruitId) -> Option<&Body> {
    game.fruit().binary_search_by_key(&id, Body::id).ok().map(|index| &game.fruit()[index])
}

pub(super) fn match_entities(
    mut commands: Commands,
    runs: Runs<FruitView>,
    mut piles: Query<(Entity, &mut Pile)>,
) {
    for (entity, mut pile) in &mut piles {
        let game = runs.of(entity).game;
        for (_, gone) in pile.0.extract_if(.., |&id, _| find(game, id).is_none()) {
            commands.entity(gone).despawn();
        }
        for id in game.fruit().iter().map(Body::id) {
            pile.0.entry(id).or_insert_with(|| commands.spawn((Shown(id), ChildOf(entity))).id());
        }
    }
}

pub(super) fn react(mut commands: Commands, runs: Runs<FruitView>, piles: Query<(Entity, &Pile)>) {
    for (entity, pile) in &piles {
        for event in runs.of(entity).events {
            let (id, feeling) = match *event {
                FruitEvent::Landed { id, strength } => (Some(id), Feeling::Knocked { strength }),
                FruitEvent::Bumped { id, strength } if strength > SORE => {
                    (Some(id), Feeling::Knocked { strength })
                }
                FruitEvent::Merged(merge) => (merge.child, Feeling::Born),
                _ => continue,
            };
            if let Some(&fruit) = id.and_then(|id| pile.0.get(&id)) {
                commands.entity(fruit).insert(Reaction { feeling, seconds: 0.0 });
            }
        }
    }
}

pub(super) fn pose(
    runs: Runs<FruitView>,
    time: Res<Time>,
    mut fruit: Query<(Entity, &Shown, Option<&mut Reaction>, &mut Transform, &mut Sprites)>,
) {
    for (entity, &Shown(id), mut reaction, mut transform, mut sprites) in &mut fruit {
        let seen = runs.of(entity);
        let (game, jar) = (seen.game, Jar::of(seen.game));
        let Some(body) = find(game, id) else { continue };
        let (before, now, full) = (body.previous_pose(), body.pose(), game.radius(body.tier()));
        let position = Vec2::from(before.position).lerp(now.position.into(), seen.blend);
        let position =
            if body.is_falling() { jar.place_falling(position) } else { jar.place(position) };

        reaction.iter_mut().for_each(|reaction| reaction.seconds += time.delta_secs());
        let stretch = reaction
            .as_ref()
            .filter(|_| seen.allows_motion())
            .map_or(Vec2::ONE, |reaction| reaction.stretch());
        let scale = stretch * before.radius.lerp(now.radius, seen.blend) / full;
        // Smaller fruit are in front, so that no leaf hides one.
        let layer = 1.0 - body.tier().index() as f32 / 16.0 + (id.0 % 50) as f32 / 1000.0;
        transform.set_if_neq(
            Transform::from_translation(position.extend(layer)).with_scale(scale.extend(1.0)),
        );

        let is_worried = body.is_over_line() && game.danger() > 0.0;
        let face = if is_worried {
            Some("fruit-face-worry")
        } else {
            reaction.and_then(|reaction| reaction.face())
        };
        let (radius, angle) = (full * jar.scale, before.angle.lerp(now.angle, seen.blend));
        let skin = kinds::art(game, body.tier(), radius);
        let put = |art| Placed::new(art, Vec2::ZERO).turned(angle);
        sprites.set_if_neq(Sprites(match face {
            Some(face) => vec![
                put(skin.without("face")),
                put(Art::new(face, radius * kinds::RADII_WIDE)).layer(0.0005),
            ],
            None => vec![put(skin)],
        }));
    }
}
