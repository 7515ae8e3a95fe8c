//! Arrows and beams.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::damage::{Cause, Hit, Hits};
use super::figure::{Figure, FigureItem, Path, Teams};
use super::nearby::Nearby;
use super::party::Party;
use super::spawner::Spawner;
use super::weapons::Cut;
use super::{Book, Effort, Id, Kind, Loadout, Outbox, Position, Previous, Radius, Team};
use super::{Terrain, Velocity, Weapon, Wielding, by_id};
use crate::rulebook::{Fighter, Hitbox, Key, MAX_SPEED, Perk};
use crate::{Event, ProjectileKind, Shot};

/// Past this many in the air, bows are drawn but loose nothing.
pub(super) const MAX_ARROWS: usize = 20_000;
/// An arrow that is slashed back is this much faster, and does this many times the hero's damage.
const RETURN_SPEED: f32 = 1.6;
const RETURN_POWER: u32 = 3;
/// After this long a homing shot flies straight, so that it can be outlasted.
const HOMING_TICKS: u16 = 100;
/// The angle between the extra arrows of [`Perk::Mirror`].
const MIRROR_SPREAD: f32 = 14.0;

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Arrow {
    pub(crate) kind: ProjectileKind,
    pub(super) damage: u32,
    /// It has met a wall or pillar, and goes once the way there has been searched for bodies.
    pub(super) spent: bool,
    /// The kind of enemy that shot it. It decides nothing, and so is not hashed.
    archer: Option<Key<Fighter>>,
    pub(crate) look: Shot,
    /// What it will be, if a hero threw it as a blow.
    pub(super) cut: Option<Cut>,
    pub(super) heavy: bool,
}

impl Arrow {
    pub(crate) const RADIUS: f32 = 7.0;

    pub(super) fn new(kind: ProjectileKind, damage: u32) -> Self {
        Self {
            kind,
            damage,
            spent: false,
            archer: None,
            look: Shot::Arrow,
            cut: None,
            heavy: false,
        }
    }
}

/// Turns towards the nearest hero, by some degrees a tick, for a while.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Homing {
    turn: f32,
    pub(super) ticks: u16,
}

pub(super) fn shoot(
    archers: Query<(&Id, (Figure, &Weapon, Option<&Kind>, Option<&Wielding>))>,
    flying: Query<(), With<Arrow>>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    let looses = |archer: &FigureItem| archer.pose.frame.shoot.filter(|_| archer.pose.at.tick == 0);
    let shooting = archers.iter().filter(|(_, (archer, ..))| looses(archer).is_some());
    let mut room = MAX_ARROWS.saturating_sub(flying.count());
    for (body, (archer, weapon, kind, wielding)) in by_id(shooting) {
        let (Some(volley), frame) = (looses(&archer), &archer.pose.frame) else { continue };
        let arrow = Arrow {
            archer: kind.map(|kind| kind.0),
            look: volley.look,
            cut: wielding.map(|_| weapon.cut(&archer, wielding)),
            heavy: wielding.is_some() && frame.is_heavy(),
            ..Arrow::new(ProjectileKind::Arrow, (weapon.damage as f32 * frame.power).ceil() as u32)
        };
        for angle in volley.angles().take(room) {
            let velocity = archer.facing.0.turned(angle) * volley.speed;
            let mut arrow = spawner.arrow(arrow, *archer.team, archer.position.0, velocity);
            if volley.homing > 0.0 && kind.is_some() {
                arrow.insert(Homing { turn: volley.homing, ticks: HOMING_TICKS });
            }
            room -= 1;
        }
        events.0.push(Event::Shoot { body, team: *archer.team });
    }
}

pub(super) fn home(mut arrows: Query<(&mut Homing, &mut Velocity, &Position)>, party: Party) {
    for (mut homing, mut velocity, &Position(at)) in &mut arrows {
        if homing.ticks > 0 {
            homing.ticks -= 1;
            let aside = velocity.0.degrees_to(party.standing().nearest(at).position - at);
            velocity.0 = velocity.0.turned(aside.clamp(-homing.turn, homing.turn));
        }
    }
}

pub(super) fn fly(mut arrows: Query<(&mut Arrow, &mut Position, &Velocity)>, ground: Res<Terrain>) {
    for (mut arrow, mut position, velocity) in &mut arrows {
        let (speed, from) = (velocity.0.length(), position.0);
        let direction = velocity.0 * (1.0 / speed);
        let run = ground.clear_run(from, direction, 0.0);
        position.0 += direction * run.min(speed);
        arrow.spent = run <= speed;
    }
}

/// Replaces each arrow that a hero's blade meets with one of its own, going back the same way.
pub(super) fn deflect(
    heroes: Query<(&Id, (Figure, &Weapon, &Loadout))>,
    arrows: Query<(&Id, (Entity, &Arrow, &Team, &Position, &Previous, &Velocity))>,
    book: Res<Book>,
    mut effort: ResMut<Effort>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    let blades =
        by_id(heroes.iter().filter(|(_, (hero, ..))| hero.pose.frame.hit == Some(Hitbox::Blade)));
    if blades.is_empty() {
        return;
    }
    let mut room = MAX_ARROWS.saturating_sub(arrows.count());
    for (_, (entity, arrow, &team, position, previous, velocity)) in by_id(arrows) {
        let path = Path { from: previous.0, to: position.0 };
        let met = blades.iter().find(|(_, (hero, weapon, _))| {
            team == Team::Enemy
                && hero.blade_meets(weapon.blade, path, Arrow::RADIUS, &mut effort)
                && !book.shelters(&spawner.ground, hero.position.0, path.from)
        });
        let Some((_, (_, weapon, loadout))) = met else { continue };
        spawner.commands.entity(entity).despawn();
        let back = (-velocity.0 * RETURN_SPEED).at_most(MAX_SPEED);
        let returned = Arrow::new(ProjectileKind::Arrow, weapon.damage * RETURN_POWER);
        let arrow = Arrow { look: arrow.look, ..returned };
        let extras = (loadout.perk(Perk::Mirror) as usize).min(room);
        room -= extras;
        for copy in 0..=extras {
            let side = if copy % 2 == 0 { 1.0 } else { -1.0 };
            let angle = copy.div_ceil(2) as f32 * MIRROR_SPREAD * side;
            spawner.arrow(arrow, Team::Hero, position.0, back.turned(angle));
        }
        events.0.push(Event::Deflect { at: position.0 });
    }
}

pub(super) fn hit(
    arrows: Query<(Entity, &Id, &Arrow, &Team, &Position, &Previous, &Velocity, &Radius)>,
    figures: Query<Figure>,
    (book, ground): (Res<Book>, Res<Terrain>),
    mut hits: ResMut<Hits>,
    mut effort: ResMut<Effort>,
    mut commands: Commands,
) {
    if arrows.is_empty() {
        return;
    }
    let teams = Teams::of(&figures);
    // Enemies are sorted only if the hero has an arrow in the air.
    let mut targets = [None, None];
    for (entity, &id, arrow, &team, position, previous, velocity, radius) in &arrows {
        let path = Path { from: previous.0, to: position.0 };
        let targets = targets[team as usize].get_or_insert_with(|| Nearby::of(teams.against(team)));
        let near = targets.around(path.to, path.length() + radius.0);
        let touched = near.take_while(|_| effort.spend(Effort::PAIR)).filter(|figure| {
            // A beam is wider than a thin pillar.
            let is_sheltered = || {
                [path.from, path.to]
                    .iter()
                    .all(|&end| book.shelters(&ground, end, figure.position.0))
            };
            path.seen_from(figure.path()).nearest() < radius.0 + figure.size()
                && !is_sheltered()
                && figure.takes_hit(&mut hits)
        });
        let edge = |figure: &FigureItem| path.from.distance(figure.position.0) - figure.size();
        let first = touched.min_by(|a, b| edge(a).total_cmp(&edge(b)).then(a.id.cmp(b.id)));
        if let Some(target) = first {
            let direction = velocity.0 * (1.0 / velocity.0.length());
            let hit = Hit::new(id, target, Cause::Arrow, direction, arrow.damage as f32);
            hits.list.push(Hit {
                culprit: arrow.archer,
                cut: arrow.cut,
                heavy: arrow.heavy,
                ..hit
            });
        }
        if first.is_some() || arrow.spent {
            commands.entity(entity).despawn();
        }
    }
}
