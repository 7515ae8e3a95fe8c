//! One entity for each fruit and stone in a jar, drawn between its last two ticks.

use std::collections::BTreeMap;

use bevy::prelude::*;
use pentacade_fruit::{Body, FruitEvent, FruitId, Jar, Stone};

use super::glass::Glass;
use super::{FruitView, kinds};
use crate::kit::*;

/// A knock softer than this is not worth a wince.
const SORE: f32 = 0.25;
const RUBBLE: Color = rgb(0x857C9C);

/// The parent of a run's fruit, which knows each one's entity.
#[derive(Component, Debug, Default)]
pub(super) struct Pile(BTreeMap<FruitId, Entity>);

#[derive(Component, Debug)]
#[require(Sprites)]
pub(super) struct Shown(FruitId);

#[derive(Component)]
pub(super) struct IsStone;

/// A passing feeling, which shows in a fruit's face and shape.
#[derive(Component, Debug)]
pub(super) struct Reaction {
    feeling: Feeling,
    seconds: f32,
}

#[derive(Clone, Copy, Debug)]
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

fn find(jar: &Jar, id: FruitId) -> Option<&Body> {
    jar.bodies().binary_search_by_key(&id, Body::id).ok().map(|index| &jar.bodies()[index])
}

pub(super) fn match_entities(
    mut commands: Commands,
    runs: Runs<FruitView>,
    mut effects: Effects,
    mut piles: Query<(Entity, &Glass, &mut Pile)>,
    stones: Query<&Transform, With<IsStone>>,
) {
    for (entity, &glass, mut pile) in &mut piles {
        let seen = runs.of(entity);
        let jar = glass.jar(seen.game);
        let breaks = |event: &FruitEvent| matches!(event, FruitEvent::Merged(it) if it.broken > 0);
        for (_, gone) in pile.0.extract_if(.., |&id, _| find(jar, id).is_none()) {
            if let Some(place) = stones.get(gone).ok().filter(|_| seen.events.iter().any(breaks)) {
                effects.burst(seen.stage, glass.on_stage(place.translation.truncate()), RUBBLE);
            }
            commands.entity(gone).despawn();
        }
        for body in jar.bodies() {
            pile.0.entry(body.id()).or_insert_with(|| {
                let mut shown = commands.spawn((glass, Shown(body.id()), ChildOf(entity)));
                shown.insert_if(IsStone, || body.stone().is_some()).id()
            });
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
    (time, pictures): (Res<Time>, Res<OwnPictures>),
    mut fruit: Query<(Entity, &Glass, &Shown, Option<&mut Reaction>, &mut Transform, &mut Sprites)>,
) {
    for (entity, glass, &Shown(id), mut reaction, mut transform, mut sprites) in &mut fruit {
        let seen = runs.of(entity);
        let (game, jar) = (seen.game, glass.jar(seen.game));
        let Some(body) = find(jar, id) else { continue };
        let (before, now) = (body.previous_pose(), body.pose());
        let full = if body.stone().is_some() { now.radius } else { game.radius(body.tier()) };
        let position = Vec2::from(before.position).lerp(now.position.into(), seen.blend);
        let position =
            if body.is_falling() { glass.place_falling(position) } else { glass.place(position) };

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

        let is_worried = body.is_over_line() && jar.danger() > 0.0;
        let face = if is_worried {
            Some("fruit-face-worry")
        } else {
            reaction.and_then(|reaction| reaction.face())
        };
        let (radius, angle) = (full * glass.scale, before.angle.lerp(now.angle, seen.blend));
        let skin = match body.stone() {
            Some(Stone::Cracked) => Art::new("fruit-stone-cracked", radius * kinds::RADII_WIDE),
            Some(_) => kinds::stone(radius),
            None => kinds::art(game, body.tier(), radius),
        };
        // A stone keeps its own face, and a photo has none to change.
        let is_drawn = body.stone().is_none() && kinds::own(game, body.tier(), &pictures).is_none();
        let put = |art| Placed::new(art, Vec2::ZERO).turned(angle);
        sprites.set_if_neq(Sprites(match face.filter(|_| is_drawn) {
            Some(face) => vec![
                put(skin.without("face")),
                put(Art::new(face, radius * kinds::RADII_WIDE)).layer(0.0005),
            ],
            None => vec![put(skin)],
        }));
    }
}
