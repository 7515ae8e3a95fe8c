//! Warnings. Each is worked out from the frames that will strike, so the two cannot drift apart.

use bevy_ecs::prelude::*;

use crate::ground::{Ground, Stance};
use crate::rulebook::{Frame, Hitbox, Rulebook};
use crate::sim::quest::{Beat, Trap};
use crate::sim::{Animator, Arrow, Fuse, Leap, Pose, Position};
use crate::{Body, Id, Vector};

/// Where an attack is about to land.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Telegraph {
    /// Whose attack it is: an enemy, a bomb or a part of the room.
    pub body: Id,
    /// Tells apart the telegraphs of one body, such as the lines of a volley.
    pub part: u16,
    /// What it will cover.
    pub shape: Shape,
    /// From near 0 when first shown to 1 on the tick before the strike.
    pub fill: f32,
    /// Ticks until the strike.
    pub due: u32,
}

/// A part of the floor. Angles are in degrees, anticlockwise from +x.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Shape {
    /// A hop or rush: a circle of `radius` whose centre goes `from` one place `to` another.
    Lane { from: Vector, to: Vector, radius: f32 },
    /// An arrow's flight, up to the first wall or pillar.
    Line { from: Vector, to: Vector },
    /// A slam.
    Circle { centre: Vector, radius: f32 },
    /// A swing: a slice of a circle, `width` wide and centred on `middle`.
    Arc { centre: Vector, radius: f32, middle: f32, width: f32 },
}

impl Shape {
    /// How far `point` is from it: 0 or less when inside.
    pub fn distance(&self, point: Vector) -> f32 {
        match *self {
            Self::Lane { from, to, radius } => point.distance_to_segment(from, to) - radius,
            Self::Line { from, to } => point.distance_to_segment(from, to) - Arrow::RADIUS,
            Self::Circle { centre, radius } => point.distance(centre) - radius,
            Self::Arc { centre, radius, middle, width } => {
                let ahead = Vector::RIGHT.turned(middle);
                let aside = ahead.degrees_to(point - centre);
                if aside.abs() <= width / 2.0 {
                    return point.distance(centre) - radius;
                }
                let edge = ahead.turned((width / 2.0).copysign(aside));
                point.distance_to_segment(centre, centre + edge * radius)
            }
        }
    }
}

/// A thrust is marked as a lane this wide on each side.
const THRUST_RADIUS: f32 = 10.0;

/// The warning of a fuse or a dart trap.
pub(super) fn of_thing(body: Id, entity: &EntityRef, ground: &Ground) -> Option<Telegraph> {
    let centre = entity.get::<Position>()?.0;
    if let Some(fuse) = entity.get::<Fuse>() {
        let shape = Shape::Circle { centre, radius: fuse.blast.radius };
        return Some(Telegraph { body, part: 0, shape, fill: fuse.fill(), due: fuse.ticks.into() });
    }
    let (trap, (fill, due)) = (entity.get::<Trap>()?, entity.get::<Beat>()?.warning()?);
    let from = trap.muzzle(centre);
    let shape = Shape::Line { from, to: from + trap.0 * ground.clear_run(from, trap.0, 0.0) };
    Some(Telegraph { body, part: 0, shape, fill, due })
}

/// Adds the warning of `body`, if it is at a `warn` frame of its clip.
pub(super) fn add_of_enemy(
    telegraphs: &mut Vec<Telegraph>,
    body: &Body,
    entity: &EntityRef,
    book: &Rulebook,
    ground: &Ground,
) {
    // A flinch begins on the next tick, but the attack that it cuts short is already off.
    let is_on = |pose: &&Pose| {
        entity.get::<Animator>().is_some_and(|next| next.activity == pose.at.activity)
    };
    let Some(Pose { at, .. }) = entity.get::<Pose>().filter(|pose| pose.frame.warn).filter(is_on)
    else {
        return;
    };
    let (past, rest) = book.clips[at.clip].frames.split_at(usize::from(at.frame));
    let Some(first_strike) = rest.iter().position(Frame::strikes) else { return };
    let (wind_up, strike) = rest.split_at(first_strike);
    let strike = &strike[..strike.iter().take_while(|frame| frame.strikes()).count()];

    let ticks = |frame: &Frame| u32::from(frame.ticks);
    let due = wind_up.iter().map(ticks).sum::<u32>().saturating_sub(at.tick.into());
    let shown = past.iter().rev().take_while(|frame| frame.warn).map(ticks).sum::<u32>();
    let shown = shown + u32::from(at.tick) + 1;
    let fill = shown as f32 / (shown + due.saturating_sub(1)) as f32;

    let travel = |frame: &Frame| frame.forward * f32::from(frame.ticks);
    let travelled = wind_up.first().map_or(0.0, |frame| frame.forward * f32::from(at.tick + 1));
    let run_up = wind_up.iter().map(travel).sum::<f32>() - travelled;
    let mut from = entity.get::<Leap>().map_or(body.position + body.facing * run_up, |leap| leap.0);
    let mut shapes = Vec::new();
    for frame in strike {
        let mut run = travel(frame);
        if frame.crash {
            run = run.min(ground.clear_run(from, body.facing, body.radius));
        }
        let to = ground
            .settle(from + body.facing * run, body.radius, Stance::Aloft)
            .unwrap_or(from + body.facing * run);
        shapes.extend(frame.hit.map(|hitbox| covered(hitbox, frame, body, from, to)));
        for angle in frame.shoot.iter().flat_map(|volley| volley.angles()) {
            let along = body.facing.turned(angle);
            let to = from + along * ground.clear_run(from, along, 0.0);
            shapes.push(Shape::Line { from, to });
        }
        from = to;
    }
    let telegraph = |(part, shape)| Telegraph { body: body.id, part, shape, fill, due };
    telegraphs.extend((0..).zip(shapes).map(telegraph));
}

fn covered(hitbox: Hitbox, frame: &Frame, body: &Body, from: Vector, to: Vector) -> Shape {
    let size = body.radius * frame.scale;
    let reach = size
        + body.blade.map_or(0.0, |blade| blade.hilt.distance(blade.tip) - blade.thrust)
        + frame.reach;
    let ahead = body.facing * frame.ahead;
    match hitbox {
        Hitbox::Body => Shape::Lane { from, to, radius: size },
        Hitbox::Blast(radius) if frame.forward == 0.0 => {
            Shape::Circle { centre: from + ahead, radius }
        }
        Hitbox::Blast(radius) => Shape::Lane { from: from + ahead, to: to + ahead, radius },
        Hitbox::Blade if frame.reach > 0.0 && frame.turn == 0.0 => {
            let to = to + body.facing.turned(frame.angle) * reach;
            Shape::Lane { from, to, radius: THRUST_RADIUS }
        }
        Hitbox::Blade if frame.forward == 0.0 => {
            let turn = frame.angle_at(frame.ticks - 1) - frame.angle;
            let middle = body.facing.degrees() + frame.angle + turn / 2.0;
            Shape::Arc { centre: from, radius: reach, middle, width: turn.abs().min(360.0) }
        }
        Hitbox::Blade => Shape::Lane { from, to, radius: reach },
    }
}
