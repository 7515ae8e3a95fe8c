//! Where the bot walks and dashes.

use super::danger::Dangers;
use super::target::Target;
use super::{Controls, Sight, cheapest, tap};
use crate::ground::{Stance, Trip};
use crate::rulebook::Tile;
use crate::{Activity, Body, SwordAction, Vector};

const HEADINGS: u8 = 16;
/// The shares of its speed that it expects to keep.
const IN_MUD: f32 = 0.55;
const CHARGING: f32 = 0.65;
/// A press of dash may wait this long for a blow to end, and then goes where the stick points.
const DASH_BUFFER: u8 = 9;
/// How far from a pit it likes to land.
const BRINK: f32 = 12.0;
/// The walk that a dash over a pit must save.
const SHORT_CUT: f32 = 350.0;
/// With one of these, it dashes at enemies as well as away from them.
const DASH_ATTACKS: [&str; 3] = ["cutting-dash", "thunder-step", "running-start"];

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) way: Vector,
    pub(super) is_dash: bool,
    /// Whether danger has turned it from where it was going.
    pub(super) is_flight: bool,
}

#[derive(Clone, Default)]
pub(super) struct Feet {
    /// The fastest that it has seen itself walk.
    speed: f32,
    /// Ticks for which its last press of dash may yet be played.
    dash_pending: u8,
}

impl Feet {
    pub(super) fn step(
        &mut self,
        sight: Sight,
        dangers: &Dangers,
        goal: Vector,
        target: Option<&Target>,
        controls: &mut Controls,
    ) -> Step {
        let (hero, body) = (sight.hero, &sight.hero.body);
        let stride = body.previous.distance(body.position);
        if body.activity == Activity::Idle && body.flash == 0.0 {
            self.speed += (stride - self.speed).max(0.0) / 4.0;
        }
        let is_mired =
            sight.scene.ground.tile_at(body.position) == Tile::Mud && !sight.owns("sure-foot");
        let share =
            if is_mired { IN_MUD } else { 1.0 } * if hero.charge == 1.0 { CHARGING } else { 1.0 };
        let speed = self.speed.max(1.0) * share;

        let wanted = way_to(sight, goal, speed);
        let walk = best_walk(sight, dangers, wanted, speed);
        let can_dash = hero.dash_in.is_some_and(|ticks| ticks < 3);
        let is_caught = || dangers.first_touch(body.position, walk * speed) < 5;
        self.dash_pending = if can_dash { self.dash_pending.saturating_sub(1) } else { 0 };
        let dash = if can_dash && is_caught() {
            self.dash_pending = DASH_BUFFER;
            best_dash(sight, dangers).inspect(|_| tap(controls, SwordAction::Dash))
        } else if self.dash_pending > 0 && landing(sight, walk).is_none() {
            best_dash(sight, dangers)
        } else if hero.dash_in == Some(0) && body.activity == Activity::Idle && walk == wanted {
            bold_dash(sight, dangers, goal, target).inspect(|_| tap(controls, SwordAction::Dash))
        } else {
            None
        };
        Step { way: dash.unwrap_or(walk), is_dash: dash.is_some(), is_flight: walk != wanted }
    }
}

fn headings() -> impl Iterator<Item = Vector> {
    (0..HEADINGS).map(|step| Vector::RIGHT.turned(f32::from(step) * 360.0 / f32::from(HEADINGS)))
}

fn way_to(sight: Sight, goal: Vector, speed: f32) -> Vector {
    let Body { position: from, radius, .. } = sight.hero.body;
    let distance = from.distance(goal);
    let direction = (goal - from).direction().filter(|_| distance > 2.0 * speed);
    direction.map_or(Vector::ZERO, |direction| {
        let trip = Trip { from, direction, distance, radius, stance: Stance::OnFoot };
        sight.scene.ground.way_to(goal, trip)
    })
}

/// The way to walk that is safest, and among the safe ones the most direct.
fn best_walk(sight: Sight, dangers: &Dangers, wanted: Vector, speed: f32) -> Vector {
    if dangers.is_empty() {
        return wanted;
    }
    let (Body { position, radius, .. }, ground) = (&sight.hero.body, &sight.scene.ground);
    let cost = |&walk: &Vector| {
        let run =
            walk.direction().map_or(0.0, |way| ground.walking_run(*position, way, radius - 1.0));
        dangers.cost(|tick| *position + walk * (speed * tick).min(run)) + walk.distance(wanted)
    };
    if cost(&wanted) == 0.0 {
        return wanted;
    }
    cheapest([wanted, Vector::ZERO].into_iter().chain(headings()), cost).unwrap_or(wanted)
}

/// Where a dash along `way` would end, unless that is in a pit.
fn landing(sight: Sight, way: Vector) -> Option<Vector> {
    let (body, ground) = (&sight.hero.body, &sight.scene.ground);
    let length = if sight.owns("shadow-step") { 195.0 } else { 150.0 };
    let way = way.direction().unwrap_or(body.facing);
    let end = ground.slide(body.position, way * length, body.radius, Stance::Aloft);
    ground.pits.iter().all(|pit| pit.distance(end) > BRINK).then_some(end)
}

fn best_dash(sight: Sight, dangers: &Dangers) -> Option<Vector> {
    let dashes = headings().filter_map(|way| Some((way, landing(sight, way)?)));
    cheapest(dashes, |&(_, end)| dangers.cost(|_| end)).map(|best| best.0)
}

/// A dash that no danger calls for: over a pit that it would take long to go round, or as a blow.
fn bold_dash(
    sight: Sight,
    dangers: &Dangers,
    goal: Vector,
    target: Option<&Target>,
) -> Option<Vector> {
    let (from, ground) = (sight.hero.body.position, &sight.scene.ground);
    let tiles = ground.tiles.as_ref()?;
    let safe_end = |way| landing(sight, way).filter(|&end| dangers.cost(|_| end) == 0.0);
    if let Some(target) = target.filter(|it| it.is_open && (30.0..130.0).contains(&it.gap))
        && DASH_ATTACKS.iter().any(|upgrade| sight.owns(upgrade))
    {
        return (target.position - from).direction().filter(|&way| safe_end(way).is_some());
    }
    let route = tiles.route_length(from, goal).filter(|&route| route >= SHORT_CUT)?;
    let way =
        (goal - from).direction().filter(|&way| ground.tile_at(from + way * 50.0) == Tile::Pit)?;
    (tiles.route_length(safe_end(way)?, goal)? + SHORT_CUT <= route).then_some(way)
}
