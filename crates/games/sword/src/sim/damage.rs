//! Landing hits. Every loss of health goes through here.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::animation::Reflexes;
use super::edges::GIANT_RADIUS;
use super::figure::FigureItem;
use super::movement::Knockback;
use super::weapons::Cut;
use super::{Activity, Animator, Book, Clock, Health, Hero, Id, Outbox, Pose, Radius, Team};
use crate::rulebook::{Fighter, Key, Recoil};
use crate::{Event, Vector};

/// This tick's hits. Systems add to them, change them, and after [`land`] read those that landed.
#[derive(Resource, Default)]
pub(super) struct Hits {
    pub(super) list: Vec<Hit>,
    /// The heroes that one passed through.
    pub(super) dodgers: Vec<Id>,
    /// The centre and radius of each blast, for what is not a body.
    pub(super) shocks: Vec<(Vector, f32)>,
}

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub(super) source: Id,
    /// The body that dealt it in person, if one did.
    pub(super) striker: Option<Entity>,
    /// The kind of enemy behind it, if one is.
    pub(super) culprit: Option<Key<Fighter>>,
    pub(super) cut: Option<Cut>,
    pub(super) target: Entity,
    pub(super) target_id: Id,
    pub(super) target_team: Team,
    pub(super) cause: Cause,
    /// On the target's edge.
    pub(super) at: Vector,
    /// The unit vector that it travelled along.
    pub(super) direction: Vector,
    pub(super) damage: f32,
    /// Multiplies the target's knockback.
    pub(super) force: f32,
    pub(super) heavy: bool,
    pub(super) stuns: bool,
}

/// What a hit was dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cause {
    Blade,
    Body,
    Arrow,
    Blast,
    Wall,
    Burn,
    Bomb,
    Barrel,
    Vent,
    Spikes,
    Pit,
}

impl Hit {
    pub(super) fn new(
        source: Id,
        target: &FigureItem,
        cause: Cause,
        direction: Vector,
        damage: f32,
    ) -> Self {
        Self {
            source,
            striker: None,
            culprit: None,
            cut: None,
            target: target.entity,
            target_id: *target.id,
            target_team: *target.team,
            cause,
            at: target.position.0 - direction * target.size(),
            direction,
            damage,
            force: 1.0,
            heavy: false,
            stuns: false,
        }
    }

    pub(super) fn is_cut_by(&self, hero: Id) -> bool {
        self.cut.is_some_and(|cut| cut.hero == hero)
    }
}

/// How a body takes hits.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Hurtbox {
    recoil: Recoil,
    safe_after_hit: u16,
    /// Ticks until it can be hit again.
    pub(crate) safe: u16,
    /// Ticks until it stops flashing.
    pub(crate) flash: u8,
}

impl Hurtbox {
    pub(crate) const FLASH_TICKS: u8 = 8;

    pub(super) fn new(recoil: Recoil, safe_after_hit: u16) -> Self {
        Self { recoil, safe_after_hit, safe: 0, flash: 0 }
    }

    pub(super) fn lengthen_safety(&mut self, ticks: u16) {
        self.safe_after_hit = self.safe_after_hit.saturating_add(ticks);
    }

    pub(super) fn make_safe(&mut self) {
        self.safe = self.safe_after_hit;
    }
}

/// Hits are found in query order. From here on their order is the same in every run.
pub(super) fn sort(mut hits: ResMut<Hits>) {
    hits.list.sort_unstable_by_key(|hit| (hit.target_id, hit.cause, hit.source));
}

pub(super) fn recover(mut hurtboxes: Query<&mut Hurtbox>) {
    for mut hurtbox in &mut hurtboxes {
        hurtbox.safe = hurtbox.safe.saturating_sub(1);
        hurtbox.flash = hurtbox.flash.saturating_sub(1);
    }
}

pub(super) fn land(
    mut hits: ResMut<Hits>,
    mut bodies: Query<(
        (&mut Health, &mut Hurtbox, &mut Animator, &mut Knockback),
        (&Pose, &Reflexes, &Radius, Option<&mut Hero>),
    )>,
    book: Res<Book>,
    mut clock: ResMut<Clock>,
    mut events: ResMut<Outbox>,
) {
    hits.list.retain(|hit| {
        // A hit outlives its target only if X-ray has switched `forget` off.
        let Ok((written, (pose, reflexes, radius, hero))) = bodies.get_mut(hit.target) else {
            return false;
        };
        let (mut health, mut hurtbox, mut animator, mut knockback) = written;
        // An earlier hit of this same tick may have killed it, or made it safe.
        if health.left == 0 || hurtbox.safe > 0 {
            return false;
        }
        let Hit { target_id: body, at, direction, heavy, .. } = *hit;
        let damage = (hit.damage.round() as u32).max(1);
        health.left = health.left.saturating_sub(damage);
        if hit.cause == Cause::Burn {
            events.0.push(Event::Burn { body, at, damage });
            return true;
        }
        hurtbox.make_safe();
        hurtbox.flash = Hurtbox::FLASH_TICKS;
        if let Some(mut hero) = hero {
            hero.wound = Some((hit.cause, hit.culprit));
        }
        let stunned = reflexes.stunned.filter(|_| hit.stuns && radius.0 < GIANT_RADIUS);
        if !pose.frame.armour || stunned.is_some() {
            *animator = match stunned {
                Some(clip) => Animator::new(clip, Activity::Stunned),
                None => Animator::new(reflexes.hurt, Activity::Hurt),
            };
            let force = hit.force * if heavy { 1.5 } else { 1.0 };
            *knockback = Knockback::new(direction * force, hurtbox.recoil);
        }
        let is_big = heavy || health.left == 0 || hit.target_team == Team::Hero;
        clock.stop_for(if is_big { book.timing.heavy_hit_stop } else { book.timing.hit_stop });
        events.0.push(match hit.target_team {
            Team::Hero => Event::Hurt { at, direction, damage },
            Team::Enemy => Event::Hit { body, at, direction, damage, heavy },
        });
        true
    });
}

pub(super) fn forget(mut hits: ResMut<Hits>) {
    hits.list.clear();
    hits.dodgers.clear();
    hits.shocks.clear();
}
