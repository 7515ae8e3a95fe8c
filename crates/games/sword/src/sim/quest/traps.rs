//! Spikes, vents and dart traps. Each keeps a beat while the fight lasts, and warns before it hurts.

use bevy_ecs::prelude::*;

use super::Footing;
use super::pits::from_below;
use crate::ground::Stance;
use crate::rulebook::{Perk, Rhythm, TILE};
use crate::sim::arrows::MAX_ARROWS;
use crate::sim::damage::Hits;
use crate::sim::figure::Figure;
use crate::sim::spawner::Spawner;
use crate::sim::{
    Arrow, Book, Cause, Effort, Fuse, Id, Loadout, Outbox, Phase, Position, Team, Waves, by_id,
};
use crate::{Event, ProjectileKind, Vector};

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Beat {
    rhythm: Rhythm,
    pub(crate) tick: u16,
}

impl Beat {
    /// One that is `quarters` of the way through its rest, counted round and round.
    pub(super) fn new(rhythm: Rhythm, quarters: u16) -> Self {
        Self { rhythm, tick: rhythm.rest / 4 * (quarters % 4) }
    }

    /// While it warns: from near 0 to 1, and the ticks until it is live.
    pub(crate) fn warning(&self) -> Option<(f32, u32)> {
        let Rhythm { rest, warn, .. } = self.rhythm;
        let shown = self.tick.checked_sub(rest).filter(|&shown| shown < warn)?;
        Some((f32::from(shown + 1) / f32::from(warn), u32::from(warn - shown)))
    }

    pub(crate) fn is_live(&self) -> bool {
        self.tick >= self.rhythm.rest + self.rhythm.warn
    }

    fn strikes(&self) -> bool {
        self.tick == self.rhythm.rest + self.rhythm.warn
    }
}

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Spikes {
    /// Whom they have hurt since they rose, sorted.
    pub(in crate::sim) struck: Vec<Id>,
}

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Vent;

/// Shoots darts this way.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Trap(pub(crate) Vector);

impl Trap {
    pub(crate) fn muzzle(&self, centre: Vector) -> Vector {
        centre + self.0 * (TILE / 2.0 + 1.0)
    }
}

pub(in crate::sim) fn keep_time(mut beats: Query<&mut Beat>, waves: Res<Waves>) {
    for mut beat in &mut beats {
        let Rhythm { rest, warn, live } = beat.rhythm;
        let next = (beat.tick + 1) % (rest + warn + live);
        beat.tick = if waves.phase == Phase::Fighting { next } else { 0 };
    }
}

pub(in crate::sim) fn spike(
    mut spikes: Query<(&mut Spikes, &Beat, &Position)>,
    bodies: Query<(Figure, &Footing, Option<&Loadout>)>,
    book: Res<Book>,
    (mut hits, mut effort): (ResMut<Hits>, ResMut<Effort>),
) {
    for (mut spikes, beat, &Position(at)) in &mut spikes {
        if !beat.is_live() {
            spikes.struck.clear();
            continue;
        }
        for (body, footing, loadout) in bodies.iter().take_while(|_| effort.spend(Effort::PAIR)) {
            let offset = body.position.0 - at;
            // Half-open, so that one on the line between two tiles is on only one of them.
            let is_on =
                [offset.x, offset.y].iter().all(|along| (-TILE / 2.0..TILE / 2.0).contains(along));
            if is_on
                && footing.stance == Stance::OnFoot
                && let Err(place) = spikes.struck.binary_search(body.id)
                && loadout.is_none_or(|it| !it.has(Perk::SureFoot))
                && let Some(damage) = book.quest().hazards.spikes.to(*body.team)
                && body.takes_hit(&mut hits)
            {
                spikes.struck.insert(place, *body.id);
                hits.list.push(from_below(&body, Cause::Spikes, damage));
            }
        }
    }
}

pub(in crate::sim) fn vent(
    vents: Query<(&Id, (&Beat, &Position)), With<Vent>>,
    book: Res<Book>,
    mut spawner: Spawner,
) {
    for (_, (_, &position)) in by_id(vents.iter().filter(|(_, (beat, _))| beat.strikes())) {
        spawner.spawn((Fuse::new(book.quest().hazards.vent, Cause::Vent), position));
    }
}

pub(in crate::sim) fn shoot(
    traps: Query<(&Id, (&Beat, &Trap, &Position))>,
    flying: Query<(), With<Arrow>>,
    book: Res<Book>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    let (dart, speed) = (Arrow::new(ProjectileKind::Arrow, 1), book.quest().hazards.dart_speed());
    let shooting = by_id(traps.iter().filter(|(_, (beat, ..))| beat.strikes()));
    let room = MAX_ARROWS.saturating_sub(flying.count());
    for (body, (_, trap, position)) in shooting.into_iter().take(room) {
        spawner.arrow(dart, Team::Enemy, trap.muzzle(position.0), trap.0 * speed);
        events.0.push(Event::Shoot { body, team: Team::Enemy });
    }
}
