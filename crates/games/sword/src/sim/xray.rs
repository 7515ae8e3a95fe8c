//! The world and the schedule, opened to X-ray.

use bevy_ecs::prelude::*;
use pentacade_core::xray::{Change, Probe, Row, RowId, Slide, SystemInfo, Value};
use pentacade_inspect::{Lenses, Switchboard};

use super::arrows::Homing;
use super::body::Gait;
use super::brain::{Creep, KeepAway};
use super::movement::Knockback;
use super::{Archive, Burning, Chilled, Health, Hurtbox, Id, Position, Radius, Shield};
use super::{Velocity, Weapon, entities, lineup};
use crate::rulebook::MIN_RADIUS;
use crate::{Sword, Vector};

/// How large a thing with no [`Radius`] is taken to be, so that it can be picked.
const SOME_RADIUS: f32 = 16.0;
/// A wider body would not fit between the walls of every floor.
const MOST_RADIUS: f32 = 100.0;

/// A run has these only once X-ray has asked for them.
pub(crate) struct Instruments {
    /// It plays the ticks from then on.
    pub(crate) schedule: Schedule,
    lenses: Lenses,
    switchboard: Switchboard,
}

impl Instruments {
    pub(crate) fn fit(world: &mut World, archive: &Archive) -> Self {
        let mut lenses = Lenses::default();
        archive.show_all(lenses.show::<Id>());
        // The rest hold places in the rules' tables, which a typed number could lead out of.
        lenses.tune::<Position>().tune::<Velocity>().tune::<Radius>().tune::<Gait>();
        lenses.tune::<Health>().tune::<Hurtbox>().tune::<Weapon>().tune::<Shield>();
        lenses.tune::<KeepAway>().tune::<Creep>().tune::<Knockback>().tune::<Homing>();
        lenses.tune::<Burning>().tune::<Chilled>();
        let mut schedule = lineup(world.resource()).into_schedule();
        let switchboard = Switchboard::install(&mut schedule, world, None, |_| true);
        Self { schedule, lenses, switchboard }
    }

    fn row(&self, world: &World, (Id(number), entity): (Id, EntityRef)) -> Row {
        let radius = entity.get::<Radius>().map_or(SOME_RADIUS, |it| it.0);
        let corners = |at: Vector| [-radius, radius].map(|reach| [at.x + reach, at.y + reach]);
        let velocity = entity.get::<Velocity>().map_or(Vector::ZERO, |it| it.0);
        Row {
            id: RowId(number.into()),
            number,
            cells: self.lenses.cells(world, entity.id()),
            bounds: entity.get::<Position>().map(|it| corners(it.0)),
            velocity: [velocity.x, velocity.y],
        }
    }
}

/// Until [`Game::probe`](pentacade_core::Game::probe) has been called, it shows nothing.
impl Probe for Sword {
    fn slide(&self) -> Slide {
        let Some(instruments) = &self.instruments else { return Slide::default() };
        let all = entities(&self.world);
        let left_out = all.len().saturating_sub(Slide::MOST_ROWS);
        let shown = all.into_iter().take(Slide::MOST_ROWS);
        Slide { rows: shown.map(|it| instruments.row(&self.world, it)).collect(), left_out }
    }

    fn systems(&self) -> &[SystemInfo] {
        self.instruments.as_ref().map_or(&[], |it| it.switchboard.systems())
    }

    fn allow(&mut self, may_run: &dyn Fn(usize) -> bool) {
        self.instruments.iter().for_each(|it| it.switchboard.allow(may_run));
    }

    fn run_alone(&mut self, system: usize) -> bool {
        let Some(Instruments { schedule, switchboard, .. }) = &mut self.instruments else {
            return false;
        };
        let has_run = switchboard.run_alone(system, schedule, &mut self.world);
        self.archive.refresh(&self.world);
        has_run
    }

    fn change(&mut self, change: &Change) -> bool {
        // Every other number is a size, a speed or a count.
        let is_coordinate = matches!(change.path.rsplit('.').next(), Some("x" | "y"));
        if !is_coordinate && matches!(change.value, Value::Real(..0.0)) {
            return false;
        }
        let is_meant = |(id, _): &(Id, _)| u64::from(id.0) == change.row.0;
        let entity = entities(&self.world).into_iter().find(is_meant).map(|(_, it)| it.id());
        let Some((entity, instruments)) = entity.zip(self.instruments.as_ref()) else {
            return false;
        };
        let is_made = instruments.lenses.change(&mut self.world, entity, change);
        keep_playable(&mut self.world.entity_mut(entity));
        is_made
    }
}

/// What the systems take for granted, since a rules file is checked for it.
fn keep_playable(entity: &mut EntityWorldMut) {
    if let Some(mut radius) = entity.get_mut::<Radius>() {
        radius.0 = radius.0.clamp(MIN_RADIUS, MOST_RADIUS);
    }
    if let Some(mut health) = entity.get_mut::<Health>() {
        health.full = health.full.max(health.left).max(1);
    }
}
