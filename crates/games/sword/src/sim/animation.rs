//! Playing clips. A clip is the whole of a move: its motion, its blade and when it hurts.

use bevy_ecs::prelude::*;

use super::body::{Gait, Intent};
use super::{Book, Facing, Id, Loadout, Outbox, Position, Team};
use crate::Event;
use crate::rulebook::{Cancel, Clip, Frame, Hitbox, Key, Perk, Rulebook};

/// The most degrees that a blade sweeps in a tick. A second time round would touch nothing new.
const MAX_SWEEP: f32 = 360.0;

/// Why a body is playing its present clip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Standing or walking.
    Idle = 0,
    /// Winding up, striking or recovering.
    Attack = 1,
    /// Dashing.
    Dash = 2,
    /// Flinching from a hit.
    Hurt = 3,
    /// Dazed, by running into a wall or by a blow.
    Stunned = 4,
}

/// The place in a clip that is played next.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Animator {
    pub(crate) activity: Activity,
    pub(crate) clip: Key<Clip>,
    pub(crate) frame: u8,
    pub(crate) tick: u16,
}

impl Animator {
    pub(super) fn new(clip: Key<Clip>, activity: Activity) -> Self {
        Self { activity, clip, frame: 0, tick: 0 }
    }

    pub(super) fn frame<'a>(&self, book: &'a Rulebook) -> &'a Frame {
        &book.clips[self.clip].frames[usize::from(self.frame)]
    }

    /// What a hero could cut it short with now.
    pub(super) fn cancel(&self, book: &Rulebook) -> Option<Cancel> {
        if self.activity == Activity::Idle { Some(Cancel::Any) } else { self.frame(book).cancel }
    }

    pub(super) fn is_at_start(&self) -> bool {
        (self.frame, self.tick) == (0, 0)
    }

    fn advanced(self, book: &Rulebook) -> Option<Self> {
        if self.tick + 1 < self.frame(book).ticks {
            return Some(Self { tick: self.tick + 1, ..self });
        }
        let has_more = usize::from(self.frame) + 1 < book.clips[self.clip].frames.len();
        has_more.then_some(Self { frame: self.frame + 1, tick: 0, ..self })
    }
}

/// The clips that a body plays without choosing to.
#[derive(Component, Clone, Copy, Debug)]
pub(super) struct Reflexes {
    pub(super) idle: Key<Clip>,
    pub(super) hurt: Key<Clip>,
    pub(super) stunned: Option<Key<Clip>>,
}

/// What was played this tick. Hits and views both read it, so what is seen is what hits.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Pose {
    pub(crate) at: Animator,
    pub(crate) frame: Frame,
    /// The blade's angle.
    pub(crate) angle: f32,
    /// The angle that it has swept from during this tick.
    pub(crate) swept_from: f32,
    /// Whether this is the first tick of a strike.
    pub(super) opens: bool,
}

impl Pose {
    pub(super) fn at_rest(at: Animator, book: &Rulebook) -> Self {
        let frame = *at.frame(book);
        Self { at, frame, angle: frame.angle, swept_from: frame.angle, opens: false }
    }
}

pub(super) fn start(mut bodies: Query<(&mut Animator, &Intent)>) {
    for (mut animator, intent) in &mut bodies {
        if let Some((clip, activity)) = intent.play {
            *animator = Animator::new(clip, activity);
        }
    }
}

/// A move keeps the direction that it started with, which is what makes a warning true.
pub(super) fn turn(mut bodies: Query<(&mut Facing, &Intent, &Gait, &Animator)>, book: Res<Book>) {
    for (mut facing, intent, gait, animator) in &mut bodies {
        let Some(aim) = intent.aim else { continue };
        if intent.play.is_some() || (animator.tick == 0 && animator.frame(&book).aim) {
            facing.0 = aim;
        } else if animator.activity == Activity::Idle {
            facing.0 = gait.turn.map_or(aim, |most| {
                let turned = facing.0.turned(facing.0.degrees_to(aim).clamp(-most, most));
                turned.direction().unwrap_or(aim)
            });
        }
    }
}

pub(super) fn pose(
    mut bodies: Query<(
        (&mut Animator, &mut Pose, &Reflexes),
        (&Id, &Team, &Position, &Facing, Option<&Loadout>),
    )>,
    book: Res<Book>,
    mut events: ResMut<Outbox>,
) {
    for ((mut animator, mut pose, reflexes), (&body, &team, position, facing, loadout)) in
        &mut bodies
    {
        let (at, before) = (*animator, *pose);
        let mut frame = *at.frame(&book);
        if let (Some(Hitbox::Blast(radius)), Some(loadout)) = (&mut frame.hit, loadout) {
            *radius *= 1.0 + loadout.perk(Perk::BlastSize);
        }
        let angle = frame.angle_at(at.tick);
        let goes_on = !at.is_at_start() && frame.hit == before.frame.hit;
        let opens = frame.hit.is_some() && !goes_on;
        let mut swept_from = if goes_on { before.angle } else { angle };
        if book.has_caps() {
            swept_from = swept_from.clamp(angle - MAX_SWEEP, angle + MAX_SWEEP);
        }
        *pose = Pose { at, frame, angle, swept_from, opens };
        *animator = at.advanced(&book).unwrap_or(Animator::new(reflexes.idle, Activity::Idle));

        events.0.extend(match frame.hit {
            Some(Hitbox::Blade) if opens => {
                Some(Event::Swing { body, team, heavy: frame.is_heavy() })
            }
            Some(Hitbox::Blast(radius)) if opens => {
                Some(Event::Slam { at: position.0 + facing.0 * frame.ahead, radius, team })
            }
            _ if frame.warn && (at.is_at_start() || !before.frame.warn) => {
                Some(Event::Warn { body })
            }
            _ => None,
        });
    }
}
