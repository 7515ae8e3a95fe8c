//! Finding what blades, bodies and blasts touch.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use super::damage::{Cause, Hit, Hits};
use super::nearby::Nearby;
use super::{Activity, Book, Effort, Facing, Hurtbox, Id, Kind, Outbox, Pose, Position, Previous};
use super::{Radius, Team, Terrain, Wielding, by_id};
use crate::rulebook::{Hitbox, MIN_RADIUS};
use crate::{Event, Vector};

/// Only the oldest this many of a tick's blasts hurt, since each can hit every enemy.
const MAX_BLASTS: usize = 32;

#[derive(Component, Clone)]
pub(crate) struct Weapon {
    pub(super) damage: u32,
    /// The blade's length.
    pub(crate) blade: f32,
    /// Whom the present strike has already hit, sorted.
    pub(super) struck: Vec<Id>,
}

/// A circle that hurts the other team once, and is gone.
#[derive(Component, Clone)]
pub(super) struct Blast {
    pub(super) radius: f32,
    pub(super) damage: u32,
}

/// A body as a shape that moved during this tick.
#[derive(QueryData)]
pub(super) struct Figure {
    pub(super) entity: Entity,
    pub(super) id: &'static Id,
    pub(super) team: &'static Team,
    pub(super) position: &'static Position,
    previous: &'static Previous,
    pub(super) facing: &'static Facing,
    radius: &'static Radius,
    pub(super) pose: &'static Pose,
    hurtbox: &'static Hurtbox,
}

impl FigureItem<'_, '_> {
    pub(super) fn size(&self) -> f32 {
        self.radius.0 * self.pose.frame.scale
    }

    pub(super) fn path(&self) -> Path {
        Path { from: self.previous.0, to: self.position.0 }
    }

    /// Whether a hit that touches it counts. One that is dodged is noted in `hits`.
    pub(super) fn takes_hit(&self, hits: &mut Hits) -> bool {
        if self.pose.frame.dodge && *self.team == Team::Hero && !hits.dodgers.contains(self.id) {
            hits.dodgers.push(*self.id);
        }
        !self.pose.frame.dodge && self.hurtbox.safe == 0
    }

    /// Whether what is live in its pose met a moving circle during this tick.
    pub(super) fn touches(
        &self,
        blade: f32,
        circle: Path,
        radius: f32,
        effort: &mut Effort,
    ) -> bool {
        let path = circle.seen_from(self.path());
        match self.pose.frame.hit {
            None => false,
            Some(Hitbox::Blade) => self.blade_meets(blade, circle, radius, effort),
            Some(Hitbox::Body) => path.nearest() - radius < self.size(),
            Some(Hitbox::Blast(reach)) => {
                let centre = Path::still(self.facing.0 * self.pose.frame.ahead);
                path.seen_from(centre).nearest() - radius < reach
            }
        }
    }

    /// Whether its blade met a moving circle at any moment of this tick.
    pub(super) fn blade_meets(
        &self,
        length: f32,
        circle: Path,
        radius: f32,
        effort: &mut Effort,
    ) -> bool {
        let path = circle.seen_from(self.path());
        let reach = self.size() + length + self.pose.frame.reach;
        if path.nearest() > reach + radius {
            return false;
        }
        let (start, turn) = (self.pose.swept_from, self.pose.angle - self.pose.swept_from);
        let travel = turn.abs().to_radians() * reach + path.length();
        let steps = (travel / MIN_RADIUS) as u32 + 1;
        let affordable = (0..=steps).take_while(|_| effort.spend(Effort::SWEEP_STEP));
        affordable.map(|step| step as f32 / steps as f32).any(|time| {
            let along = self.facing.0.turned(start + turn * time);
            let centre = path.from.lerp(path.to, time);
            centre.distance_to_segment(along * self.size(), along * reach) <= radius
        })
    }
}

/// Where something went during this tick.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub(super) from: Vector,
    pub(super) to: Vector,
}

impl Path {
    pub(super) fn still(at: Vector) -> Self {
        Self { from: at, to: at }
    }

    pub(super) fn seen_from(self, other: Self) -> Self {
        Self { from: self.from - other.from, to: self.to - other.to }
    }

    pub(super) fn length(self) -> f32 {
        self.from.distance(self.to)
    }

    /// How near it came to the origin.
    pub(super) fn nearest(self) -> f32 {
        Vector::ZERO.distance_to_segment(self.from, self.to)
    }
}

/// Bodies sorted by team, so that a thousand enemies each look at the heroes and not at each other.
pub(super) struct Teams<'w, 's>([Vec<FigureItem<'w, 's>>; 2]);

impl<'w, 's> Teams<'w, 's> {
    pub(super) fn of(figures: &'w Query<'_, 's, Figure>) -> Self {
        let (heroes, enemies) = figures.iter().partition(|figure| *figure.team == Team::Hero);
        Self([heroes, enemies])
    }

    pub(super) fn against(&self, team: Team) -> &[FigureItem<'w, 's>] {
        &self.0[usize::from(team == Team::Hero)]
    }
}

pub(super) fn strike(
    mut attackers: Query<(&mut Weapon, Figure, Option<&Kind>, Has<Wielding>)>,
    figures: Query<Figure>,
    (book, ground): (Res<Book>, Res<Terrain>),
    mut hits: ResMut<Hits>,
    mut effort: ResMut<Effort>,
) {
    let mut teams = None;
    for (mut weapon, attacker, kind, is_armed) in &mut attackers {
        let frame = &attacker.pose.frame;
        if attacker.pose.opens || frame.hit.is_none() {
            weapon.struck.clear();
        }
        let Some(hitbox) = frame.hit else { continue };
        let cause = match hitbox {
            Hitbox::Blade => Cause::Blade,
            Hitbox::Body => Cause::Body,
            Hitbox::Blast(_) => Cause::Blast,
        };
        let is_blow = is_armed && attacker.pose.at.activity == Activity::Attack;
        let is_cut = *attacker.team == Team::Hero && (cause == Cause::Blade || is_blow);
        for target in teams.get_or_insert_with(|| Teams::of(&figures)).against(*attacker.team) {
            if attacker.touches(weapon.blade, target.path(), target.size(), &mut effort)
                && let Err(place) = weapon.struck.binary_search(target.id)
                && !book.shelters(&ground, attacker.position.0, target.position.0)
                && target.takes_hit(&mut hits)
                && effort.spend(Effort::HIT)
            {
                weapon.struck.insert(place, *target.id);
                let away = (target.position.0 - attacker.position.0).direction();
                let direction = away.unwrap_or(attacker.facing.0);
                let damage = weapon.damage as f32 * frame.power;
                let hit = Hit::new(*attacker.id, target, cause, direction, damage);
                hits.list.push(Hit {
                    striker: Some(attacker.entity),
                    culprit: kind.map(|kind| kind.0),
                    wielder: is_cut.then_some(*attacker.id),
                    force: 1.0 + frame.push,
                    heavy: frame.is_heavy(),
                    stuns: frame.stun,
                    ..hit
                });
            }
        }
    }
}

pub(super) fn blast(
    blasts: Query<(&Id, (Entity, &Blast, &Position, &Team))>,
    figures: Query<Figure>,
    (book, ground): (Res<Book>, Res<Terrain>),
    mut hits: ResMut<Hits>,
    mut effort: ResMut<Effort>,
    mut events: ResMut<Outbox>,
    mut commands: Commands,
) {
    if blasts.is_empty() {
        return;
    }
    let figures: Vec<_> = figures.iter().collect();
    let nearby = Nearby::of(&figures);
    for (place, (id, (entity, blast, &Position(at), &team))) in
        by_id(blasts).into_iter().enumerate()
    {
        events.0.push(Event::Slam { at, radius: blast.radius, team });
        commands.entity(entity).despawn();
        hits.shocks.push((at, blast.radius));
        if place >= MAX_BLASTS && book.has_caps() {
            continue;
        }
        for target in nearby.around(at, blast.radius) {
            if !effort.spend(Effort::PAIR) {
                break;
            }
            let offset = target.position.0 - at;
            if *target.team != team
                && offset.length() < blast.radius + target.size()
                && !book.shelters(&ground, at, target.position.0)
                && target.takes_hit(&mut hits)
            {
                effort.spend(Effort::HIT);
                let direction = offset.direction().unwrap_or(Vector::RIGHT);
                hits.list.push(Hit::new(id, target, Cause::Blast, direction, blast.damage as f32));
            }
        }
    }
}
