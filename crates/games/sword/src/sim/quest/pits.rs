//! Whoever dashes, rushes or is knocked back crosses a pit, and falls in if it stops over one.

use bevy_ecs::prelude::*;

use crate::Vector;
use crate::ground::Stance;
use crate::rulebook::{Hitbox, Perk, Tile};
use crate::sim::damage::{Hit, Hits};
use crate::sim::figure::{Figure, FigureItem};
use crate::sim::movement::Knockback;
use crate::sim::{
    Activity, Book, Cause, Flying, Loadout, Pose, Position, Previous, Radius, Team, Terrain,
};

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Footing {
    pub(crate) stance: Stance,
    /// Where it last stood, and where it is put back if it outlives a fall.
    pub(crate) firm: Vector,
}

impl Footing {
    pub(crate) fn new(at: Vector) -> Self {
        Self { stance: Stance::OnFoot, firm: at }
    }
}

pub(in crate::sim) fn lift(
    mut bodies: Query<(&mut Footing, &Pose, &Knockback, &Team), Without<Flying>>,
) {
    for (mut footing, pose, knockback, &team) in &mut bodies {
        let is_rushing = pose.frame.forward != 0.0
            && (pose.at.activity == Activity::Dash || pose.frame.hit == Some(Hitbox::Body));
        // A wound never throws a hero into a second one.
        let is_thrown = knockback.ticks > 0 && team == Team::Enemy;
        footing.stance =
            if is_rushing || is_thrown || pose.frame.leap { Stance::Aloft } else { Stance::OnFoot };
    }
}

pub(in crate::sim) fn fall(
    mut bodies: ParamSet<(
        Query<(Figure, &Footing, Option<&Loadout>)>,
        Query<(&mut Footing, &mut Position, &mut Previous, &Radius)>,
    )>,
    (book, ground): (Res<Book>, Res<Terrain>),
    mut hits: ResMut<Hits>,
) {
    let has_pits = !ground.pits.is_empty();
    let is_falling = |footing: &Footing, at: Vector| {
        has_pits && footing.stance == Stance::OnFoot && ground.tile_at(at) == Tile::Pit
    };
    for (body, footing, loadout) in &bodies.p0() {
        if is_falling(footing, body.position.0)
            && body.hurtbox.safe == 0
            && loadout.is_none_or(|it| !it.has(Perk::SureFoot))
            && let Some(damage) = book.quest().hazards.pit.to(*body.team)
        {
            hits.list.push(from_below(&body, Cause::Pit, damage));
        }
    }
    for (mut footing, mut position, mut previous, radius) in &mut bodies.p1() {
        // One that lives is put back.
        if is_falling(&footing, position.0) {
            position.0 = ground.nearest_free(footing.firm, radius.0);
            previous.0 = position.0;
        } else if footing.stance == Stance::OnFoot {
            footing.firm = position.0;
        }
    }
}

/// A hit that comes out of the floor, and so pushes no way.
pub(super) fn from_below(body: &FigureItem, cause: Cause, damage: f32) -> Hit {
    let hit = Hit::new(*body.id, body, cause, -body.facing.0, damage);
    Hit { force: 0.0, at: body.position.0, ..hit }
}
