//! The course of a run: a wave, a pause, a choice, the next wave.

use bevy_ecs::prelude::*;
use pentacade_core::{Player, Rng, Seed, Status};
use serde::Serialize;

use super::hitbox::Blast;
use super::spawner::Spawner;
use super::{Arrow, Book, Effort, Health, Hero, Kind, Loadout, Mark, Outbox, Position};
use crate::Event;
use crate::rulebook::{Fighter, Key, MAX_ENEMIES, Perk, Rulebook};

/// Where a run has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A wave is on the floor, or on its way.
    Fighting = 0,
    /// A short pause after a wave.
    Cleared = 1,
    /// Nothing moves until an upgrade is chosen.
    Choosing = 2,
    /// The last wave is cleared.
    Won = 3,
    /// The hero is dead.
    Lost = 4,
}

impl Phase {
    pub(crate) fn status(self) -> Status {
        match self {
            Self::Fighting | Self::Cleared | Self::Choosing => Status::Playing,
            Self::Won => Status::Won,
            Self::Lost => Status::Lost,
        }
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Waves {
    pub(crate) number: u32,
    pub(crate) phase: Phase,
    /// Ticks left of [`Phase::Cleared`].
    pub(super) pause: u16,
    /// Enemies that are not yet marked. The last is next.
    pub(crate) waiting: Vec<Key<Fighter>>,
    pub(super) at_once: u32,
    pub(super) rng: Rng,
}

impl Waves {
    pub(super) fn new(book: &Rulebook, seed: Seed) -> Self {
        let (rng, waiting) = (Rng::new(seed, "waves", Player::ONE), Vec::new());
        let mut waves =
            Self { number: 0, phase: Phase::Fighting, pause: 0, waiting, at_once: 0, rng };
        waves.line_up_next(book);
        waves
    }

    fn line_up_next(&mut self, book: &Rulebook) {
        self.number += 1;
        self.phase = Phase::Fighting;
        let (wave, growth) = book.wave(self.number);
        let grown = |count: u32| ((count as f32 * growth) as u32).min(MAX_ENEMIES);
        self.at_once = grown(wave.at_once.unwrap_or(MAX_ENEMIES));
        let kinds = wave.enemies.iter().flat_map(|(name, &count)| {
            std::iter::repeat_n(book.enemies.key(name), grown(count) as usize)
        });
        self.waiting = kinds.take(MAX_ENEMIES as usize).collect();
        self.rng.shuffle(&mut self.waiting);
        // The toughest leads, so that a boss opens its wave.
        let health = |&index: &usize| book.enemies[self.waiting[index]].health;
        if let Some(toughest) = (0..self.waiting.len()).max_by_key(health) {
            self.waiting[toughest..].rotate_left(1);
        }
    }
}

/// Ends the run or the wave. A hero who falls with the last enemy has lost.
pub(super) fn judge(
    mut health: Single<&mut Health, With<Hero>>,
    remaining: Query<(), Or<(With<Kind>, With<Mark>)>>,
    leftovers: Query<Entity, Or<(With<Arrow>, With<Blast>)>>,
    book: Res<Book>,
    mut waves: ResMut<Waves>,
    mut events: ResMut<Outbox>,
    mut commands: Commands,
) {
    if health.left == 0 {
        waves.phase = Phase::Lost;
    } else if waves.phase == Phase::Fighting && waves.waiting.is_empty() && remaining.is_empty() {
        leftovers.iter().for_each(|entity| commands.entity(entity).despawn());
        events.0.push(Event::WaveEnd { wave: waves.number });
        if !book.endless_mode && waves.number as usize == book.waves.len() {
            waves.phase = Phase::Won;
        } else {
            (waves.phase, waves.pause) = (Phase::Cleared, book.timing.wave_pause);
            events.healed(health.heal(book.handicap.heal.into()));
        }
    }
}

/// After the pause, offers upgrades; once one is taken, or if none is left, starts the next wave.
pub(super) fn advance(
    book: Res<Book>,
    mut waves: ResMut<Waves>,
    mut loadout: ResMut<Loadout>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
    mut effort: ResMut<Effort>,
) {
    if (waves.phase, waves.pause) == (Phase::Cleared, 0) {
        // An offer tries each upgrade against each one owned.
        effort.spend((book.upgrades.keys().count() * loadout.owned.len()) as u64 * Effort::PAIR);
    }
    match waves.phase {
        Phase::Cleared if waves.pause > 0 => waves.pause -= 1,
        Phase::Cleared if loadout.offer(&book, waves.number) => waves.phase = Phase::Choosing,
        Phase::Cleared => {
            waves.line_up_next(&book);
            let (wave, growth) = book.wave(waves.number);
            spawner.spawns.growth = growth;
            for placed in &wave.placed {
                let kind = book.enemies.key(&placed.enemy);
                let at = book.floor.nearest_free(placed.position(), book.enemies[kind].radius);
                spawner.spawn((Mark { kind, ticks: book.timing.spawn_mark }, Position(at)));
            }
            loadout.wards = loadout.perk(Perk::Ward) as u32;
            events.0.push(Event::WaveStart { wave: waves.number });
        }
        Phase::Fighting | Phase::Choosing | Phase::Won | Phase::Lost => {}
    }
}
