//! One entity for each hero and each enemy, drawn between its last two ticks.

use std::collections::BTreeMap;

use bevy::prelude::*;
use pentacade_sword::{Body, Id, Look, Scene, Team};

use super::arena::Arena;
use super::{Sight, SwordView, figure};
use crate::kit::*;

const TRAIL_SECONDS: f32 = 1.2;

/// The parent of a run's bodies, which knows each one's entity.
#[derive(Component, Default)]
pub(super) struct Crowd(BTreeMap<Id, Entity>);

#[derive(Component)]
#[require(Sprites)]
pub(super) struct Shown {
    id: Id,
    /// Its share of health as a bar's red part shows it, which trails the true one.
    pub(super) trailing_health: f32,
    /// How white the rules last made it, and how white it is drawn.
    flash: [f32; 2],
    gate: FlashGate,
}

/// The bodies that are drawn on `stage`, whose `scene` this is.
pub(super) fn on_stage<'a>(
    (runs, bodies): (&'a Runs<SwordView>, &'a Query<(Entity, &Shown)>),
    stage: Entity,
    scene: &'a Scene,
) -> impl Iterator<Item = (&'a Shown, &'a Body)> {
    let here = bodies.iter().filter(move |(entity, _)| runs.of(*entity).stage == stage);
    here.filter_map(|(_, shown)| Some((shown, find(scene, shown.id)?)))
}

pub(super) fn find(scene: &Scene, id: Id) -> Option<&Body> {
    let enemy = scene
        .enemies
        .binary_search_by_key(&id, |enemy| enemy.id)
        .map(|index| &scene.enemies[index]);
    enemy.ok().or(scene.heroes.get(id.0 as usize).map(|hero| &hero.body))
}

/// A hero's id is its seat.
pub(super) fn team(body: &Body, scene: &Scene) -> Team {
    if (body.id.0 as usize) < scene.heroes.len() { Team::Hero } else { Team::Enemy }
}

/// Lower on the screen is in front, except that a boss stays behind any hero that it could hide.
fn layer(body: &Body, place: Vec2, scene: &Scene) -> f32 {
    let (arena, reach) =
        (Arena::of(scene), if body.look == Look::Boss { 3.0 * body.radius } else { 0.0 });
    let near = scene
        .heroes
        .iter()
        .map(|hero| hero.body.position)
        .filter(|at| at.distance(body.position) < reach);
    // The margin covers how far a hero is drawn from its latest tick.
    near.map(|at| arena.layer_at(arena.place(at)) - 1.5).fold(arena.layer_at(place), f32::min)
}

pub(super) fn health_share(body: &Body) -> f32 {
    body.health as f32 / body.max_health.max(1) as f32
}

pub(super) fn match_entities(
    mut commands: Commands,
    sights: Query<&Sight>,
    mut crowds: Query<(Entity, &ChildOf, &mut Crowd)>,
) {
    for (entity, stage, mut crowd) in &mut crowds {
        let Ok(scene) = sights.get(stage.parent()) else { continue };
        for (_, gone) in crowd.0.extract_if(.., |&id, _| find(scene, id).is_none()) {
            commands.entity(gone).despawn();
        }
        for body in scene.bodies() {
            let shown = Shown {
                id: body.id,
                trailing_health: health_share(body),
                flash: [0.0; 2],
                gate: default(),
            };
            crowd.0.entry(body.id).or_insert_with(|| commands.spawn((shown, ChildOf(entity))).id());
        }
    }
}

pub(super) fn pose(
    runs: Runs<SwordView>,
    time: Res<Time>,
    sights: Query<&Sight>,
    mut bodies: Query<(Entity, &mut Shown, &mut Transform, &mut Sprites)>,
) {
    for (entity, mut shown, mut transform, mut sprites) in &mut bodies {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let Some(body) = find(scene, shown.id) else { continue };
        let arena = Arena::of(scene);
        let place = arena.between(body.previous, body.position, seen.blend);
        transform.set_if_neq(Transform::from_translation(place.extend(layer(body, place, scene))));
        let [before, drawn] = shown.flash;
        let is_new = body.flash > before && shown.gate.admits(&time);
        shown.flash = [body.flash, if is_new { body.flash } else { drawn.min(body.flash) }];
        sprites.set_if_neq(Sprites(figure::of(body, shown.flash[1], scene, &seen)));
        let drained = if seen.has_jumped { 1.0 } else { time.delta_secs() / TRAIL_SECONDS / 3.0 };
        shown.trailing_health = (shown.trailing_health - drained).max(health_share(body));
    }
}
