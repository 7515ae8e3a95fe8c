//! Bombs, lit barrels and vents: a marked circle that hurts both sides when its time is up.

use bevy_ecs::prelude::*;

use super::damage::{Cause, Hit, Hits};
use super::figure::Figure;
use super::hitbox::MAX_BLASTS;
use super::party::Party;
use super::spawner::Spawner;
use super::{Book, Effort, Id, Kind, Outbox, Pose, Position, Team, Terrain, by_id};
use crate::ground::Stance;
use crate::rulebook::{Explosion, Fighter, Key, MIN_RADIUS};
use crate::{Event, Shot, Vector};

/// Past this many, the newest go out.
const MAX_FUSES: usize = 1024;

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Fuse {
    pub(crate) blast: Explosion,
    pub(crate) ticks: u16,
    pub(super) cause: Cause,
    pub(super) culprit: Option<Key<Fighter>>,
    /// What it looks like, and where it was thrown from.
    pub(crate) thrown: Option<(Shot, Vector)>,
}

impl Fuse {
    pub(super) fn new(blast: Explosion, cause: Cause) -> Self {
        Self { blast, ticks: blast.fuse, cause, culprit: None, thrown: None }
    }

    /// From near 0 when lit to 1 on the tick before it bursts.
    pub(crate) fn fill(&self) -> f32 {
        f32::from(self.blast.fuse + 1 - self.ticks) / f32::from(self.blast.fuse)
    }
}

pub(super) fn lob(
    throwers: Query<(&Id, (&Pose, &Position, &Kind))>,
    party: Party,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    let throws = |pose: &Pose| pose.frame.lob.filter(|_| pose.at.tick == 0);
    let throwing = throwers.iter().filter(|(_, (pose, ..))| throws(pose).is_some());
    for (body, (pose, &Position(from), kind)) in by_id(throwing) {
        let Some(lob) = throws(pose) else { continue };
        let target = party.standing().nearest(from).position;
        let ahead = (target - from).direction().unwrap_or(Vector::RIGHT);
        let (culprit, thrown) = (Some(kind.0), Some((lob.look, from)));
        let fuse = Fuse { culprit, thrown, ..Fuse::new(lob.blast, Cause::Bomb) };
        for place in 0..lob.count {
            let round = 360.0 * f32::from(place) / f32::from(lob.count - 1).max(1.0) + 90.0;
            let aside = if place == 0 { Vector::ZERO } else { ahead.turned(round) * lob.scatter };
            // One that would come down inside a wall is not thrown.
            if let Some(at) = spawner.ground.settle(target + aside, MIN_RADIUS, Stance::Aloft) {
                spawner.spawn((fuse, Position(at)));
            }
        }
        events.0.push(Event::Shoot { body, team: Team::Enemy });
    }
}

pub(super) fn burst(
    mut fuses: Query<(&Id, (Entity, &mut Fuse, &Position))>,
    figures: Query<Figure>,
    (book, ground): (Res<Book>, Res<Terrain>),
    (mut hits, mut effort): (ResMut<Hits>, ResMut<Effort>),
    mut events: ResMut<Outbox>,
    mut commands: Commands,
) {
    let mut bursts = 0;
    for (place, (id, (entity, mut fuse, &Position(at)))) in
        by_id(&mut fuses).into_iter().enumerate()
    {
        if place >= MAX_FUSES {
            effort.spend(Effort::ENTITY + ground.obstacles());
            commands.entity(entity).despawn();
            continue;
        }
        fuse.ticks = fuse.ticks.saturating_sub(1);
        if fuse.ticks > 0 {
            continue;
        }
        let Explosion { radius, harm, .. } = fuse.blast;
        commands.entity(entity).despawn();
        events.0.push(Event::Slam { at, radius, team: Team::Enemy });
        hits.shocks.push((at, radius));
        bursts += 1;
        if bursts > MAX_BLASTS || !effort.spend(figures.count() as u64 * Effort::PAIR) {
            continue;
        }
        for target in &figures {
            let offset = target.position.0 - at;
            if offset.length() < radius + target.size()
                && let Some(damage) = harm.to(*target.team)
                && effort.spend(Effort::HIT + ground.obstacles())
                && !book.shelters(&ground, at, target.position.0)
                && target.takes_hit(&mut hits)
            {
                let direction = offset.direction().unwrap_or(Vector::RIGHT);
                let hit = Hit::new(id, &target, fuse.cause, direction, damage);
                hits.list.push(Hit { culprit: fuse.culprit, ..hit });
            }
        }
    }
}
