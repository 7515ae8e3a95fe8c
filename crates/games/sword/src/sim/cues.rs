//! What is going on in this tick, found once for all the systems that wait for it.
//!
//! A cue only saves time. It may be set when its systems have nothing to do, but never unset when
//! one has, so a run goes the same way without cues, as it does under X-ray.

use bevy_ecs::prelude::*;

use super::damage::Hits;
use super::movement::Knockback;
use super::{Activity, Health, Leap, Phase, Pose, Team, Waves, Weapon, Witness};
use crate::rulebook::Hitbox;

/// Each is unset at the start of a tick.
#[derive(Default)]
pub(super) struct Cues {
    /// Somebody is leaping, or has just come down.
    pub(super) leap: bool,
    /// Somebody is in a rush that a wall would stop.
    pub(super) rush: bool,
    pub(super) dash: bool,
    /// A hero's blade is live.
    pub(super) cut: bool,
    /// Somebody is shooting or throwing.
    pub(super) shot: bool,
    /// Somebody may be striking, or has just struck.
    pub(super) blow: bool,
    /// An enemy is being knocked back.
    pub(super) shove: bool,
    /// An enemy was on the floor before the blows.
    pub(super) enemy: bool,
    /// Something is listed in [`Hits`].
    pub(super) hit: bool,
    /// The [`Witness`] has something to note, or to forget.
    pub(super) news: bool,
    /// Somebody may have no health once the hits have landed.
    pub(super) death: bool,
    /// The fight is over, and the next may begin.
    pub(super) lull: bool,
    /// Enemies may be waiting for their marks.
    pub(super) queue: bool,
}

pub(super) fn of_bodies(
    InMut(cues): InMut<Cues>,
    bodies: Query<(&Pose, &Team, &Weapon, &Knockback, &Health, Has<Leap>)>,
) {
    bodies.iter().for_each(|(pose, &team, weapon, knockback, health, has_leapt)| {
        let frame = &pose.frame;
        cues.leap |= frame.leap || has_leapt;
        cues.rush |= frame.crash;
        cues.shot |= pose.at.tick == 0 && (frame.shoot.is_some() || frame.lob.is_some());
        cues.blow |= frame.hit.is_some() || !weapon.struck.is_empty();
        cues.death |= health.left == 0;
        if team == Team::Hero {
            cues.dash |= pose.at.activity == Activity::Dash;
            cues.cut |= frame.hit == Some(Hitbox::Blade);
        } else {
            cues.enemy = true;
            cues.shove |= knockback.ticks > 0;
        }
    });
    // A perk can turn a dash into one.
    cues.blow |= cues.dash;
}

pub(super) fn of_hits(InMut(cues): InMut<Cues>, hits: Res<Hits>, witness: Res<Witness>) {
    cues.hit = !(hits.list.is_empty() && hits.dodgers.is_empty() && hits.shocks.is_empty());
    cues.news = cues.hit || witness.blow.is_some() || witness.dodged;
    cues.death |= cues.hit;
}

pub(super) fn of_waves(InMut(cues): InMut<Cues>, waves: Res<Waves>) {
    cues.lull = waves.phase == Phase::Cleared;
    cues.queue = cues.lull || !waves.waiting.is_empty();
}
