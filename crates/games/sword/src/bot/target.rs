//! Which enemy the bot is after, and from where.

use super::style::Style;
use super::{Sight, cheapest};
use crate::ground::Stance;
use crate::rulebook::Tile;
use crate::{Activity, Body, Guise, Vector};

/// How far round an enemy it goes, in degrees, to get a pillar out of the way. Nearest first.
const WAYS_ROUND: [f32; 6] = [0.0, 60.0, -60.0, 120.0, -120.0, 180.0];
/// How much further it would walk for another enemy than for one behind a shield, or one that
/// cannot be hit just now.
const GUARDED: f32 = 120.0;
const UNTOUCHABLE: f32 = 500.0;
/// How much further it will walk for a healer.
const HEALER: f32 = 400.0;
/// The share of an enemy's distance from the leader that a companion counts against it.
const STRAYING: f32 = 0.3;

pub(super) struct Target {
    /// Where it should be by now.
    pub(super) position: Vector,
    /// Between its edge and the hero's.
    pub(super) gap: f32,
    /// Where to stand to cut it.
    pub(super) post: Vector,
    /// Whether a blow that reached it would land.
    pub(super) is_open: bool,
}

impl Target {
    pub(super) fn choose(sight: Sight, style: Style, leader: Option<Vector>) -> Option<Self> {
        let (hero, ground) = (&sight.hero.body, &*sight.scene.ground);
        let is_guarded = |enemy: &Body| style.is_stopped_by_shields && guards(enemy, hero.position);
        let effort = |enemy: &&Body| {
            let straight = enemy.position.distance(hero.position);
            // A route is counted in side-steps, so only one that is far longer is a detour.
            let route =
                ground.tiles.as_ref().and_then(|it| it.route_length(enemy.position, hero.position));
            let is_over_pit = ground.tile_at(enemy.position) == Tile::Pit;
            let extras = [
                (is_guarded(enemy), GUARDED),
                (is_away(enemy) || is_over_pit, UNTOUCHABLE),
                (enemy.guise == Guise::Priest || enemy.mending.is_some(), -HEALER),
            ];
            straight.max(route.unwrap_or(0.0) * 0.6) - enemy.radius
                + extras.iter().filter(|extra| extra.0).map(|extra| extra.1).sum::<f32>()
                + leader.map_or(0.0, |leader| leader.distance(enemy.position) * STRAYING)
        };
        let enemy = cheapest(&sight.scene.enemies, effort)?;

        let drift = if enemy.activity == Activity::Idle { sight.age as f32 } else { 0.0 };
        let motion = (enemy.position - enemy.previous) * drift;
        let position = match ground.tiles {
            Some(_) => ground.slide(enemy.position, motion, enemy.radius, Stance::Aloft),
            None => enemy.position + motion,
        };
        let touching = hero.radius + enemy.radius;
        let mut side = (hero.position - position).direction().unwrap_or(Vector::RIGHT);
        // A giant turns too slowly to guard its back, so that is the place to be at any time.
        let is_flanking = is_guarded(enemy)
            || enemy.guise == Guise::Golem
                && enemy.shield.is_some()
                && enemy.facing.dot(side) > -0.5;
        if is_flanking {
            side = side.turned(50.0_f32.copysign(enemy.facing.cross(side)));
        }
        let post_at = |degrees: f32| {
            let offset = side.turned(degrees) * (touching + style.stand);
            ground.settle(position + offset, hero.radius, Stance::OnFoot)
        };
        let is_in_sight = |from: &Vector| !ground.is_between(*from, position);
        // Getting round a shield comes first.
        let is_fit = |post: &Vector| is_flanking && ground.tiles.is_none() || is_in_sight(post);
        Some(Self {
            position,
            gap: position.distance(hero.position) - touching,
            post: WAYS_ROUND.into_iter().filter_map(post_at).find(is_fit).unwrap_or(position),
            is_open: !is_guarded(enemy) && !is_away(enemy) && is_in_sight(&hero.position),
        })
    }
}

fn guards(enemy: &Body, against: Vector) -> bool {
    enemy.shield.is_some_and(|shield| {
        let aside = enemy.facing.degrees_to(against - enemy.position).abs();
        shield.raised && aside < shield.arc / 2.0 + 15.0
    })
}

fn is_away(enemy: &Body) -> bool {
    enemy.buried || enemy.height > 0.0
}
