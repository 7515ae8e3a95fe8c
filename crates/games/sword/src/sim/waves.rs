//! The course of a run in an arena: a wave, a pause, a choice, the next wave.

use bevy_ecs::prelude::*;
use pentacade_core::{Player, Rng, Seed, Status};
use serde::Serialize;

use super::hitbox::Blast;
use super::spawner::Spawner;
use super::{Arrow, Book, Effort, Fuse, Health, Hero, Kind, Loadout, Mark, Outbox, Wielding};
use crate::Event;
use crate::rulebook::{Fighter, Key, Wave};

/// Where a run has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A wave is on the floor, or on its way.
    Fighting = 0,
    /// A short pause after a wave. In a quest, it lasts until the heroes take a door.
    Cleared = 1,
    /// Nothing moves until an upgrade is chosen.
    Choosing = 2,
    /// The last wave is cleared.
    Won = 3,
    /// Every hero has fallen.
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
    /// The phase that a choice goes back to.
    interrupted: Phase,
    /// Ticks left of the pause after a wave, or of the time that a party has to choose in.
    pub(crate) pause: u16,
    /// Enemies that are not yet marked. The last is next.
    pub(crate) waiting: Vec<Key<Fighter>>,
    pub(super) at_once: u32,
    pub(super) rng: Rng,
}

impl Waves {
    pub(super) fn new(book: &Book, seed: Seed) -> Self {
        let (rng, waiting) = (Rng::new(seed, "waves", Player::ONE), Vec::new());
        let phase = Phase::Fighting;
        let mut waves =
            Self { number: 0, phase, interrupted: phase, pause: 0, waiting, at_once: 0, rng };
        if book.quest.is_none() {
            waves.line_up_next(book);
        }
        waves
    }

    pub(super) fn begin_choice(&mut self, book: &Book) {
        self.interrupted = std::mem::replace(&mut self.phase, Phase::Choosing);
        self.pause = if book.is_together() { book.together.choice_ticks } else { 0 };
    }

    pub(super) fn end_choice(&mut self) {
        (self.phase, self.pause) = (self.interrupted, 0);
    }

    /// Whether the fight is over and the run is not, whether or not cards are on offer.
    pub(crate) fn is_cleared(&self) -> bool {
        Phase::Cleared == if self.phase == Phase::Choosing { self.interrupted } else { self.phase }
    }

    fn line_up_next(&mut self, book: &Book) {
        self.number += 1;
        let (wave, growth) = book.wave(self.number);
        self.line_up(book, wave, growth);
    }

    /// `growth` multiplies the number of its enemies.
    pub(super) fn line_up(&mut self, book: &Book, wave: &Wave, growth: f32) {
        self.phase = Phase::Fighting;
        let growth = growth * (1.0 + book.handicap.more_enemies).max(0.5);
        let most = book.most_enemies();
        self.at_once = ((wave.at_once.unwrap_or(most) as f32 * growth) as u32).clamp(1, most);
        self.waiting.clear();
        let mut carried = 0.0;
        for (name, &count) in &wave.enemies {
            let exact = count as f32 * growth + carried;
            // A quest's waves are so small that most growth would otherwise be rounded away.
            carried = if book.quest.is_some() { exact.fract() } else { 0.0 };
            let count = (exact as u32).max(count.min(1)).min(most - self.waiting.len() as u32);
            self.waiting.extend(std::iter::repeat_n(book.enemies.key(name), count as usize));
        }
        self.rng.shuffle(&mut self.waiting);
        // The toughest leads, so that a boss opens its wave.
        let health = |&index: &usize| book.enemies[self.waiting[index]].health;
        if let Some(toughest) = (0..self.waiting.len()).max_by_key(health) {
            self.waiting[toughest..].rotate_left(1);
        }
    }
}

/// What could still hurt once the last enemy is dead.
pub(super) type Leftovers<'w, 's> =
    Query<'w, 's, Entity, Or<(With<Arrow>, With<Blast>, With<Fuse>)>>;

/// Ends the run or the wave. A hero who falls with the last enemy has lost.
pub(super) fn judge(
    mut heroes: Query<&mut Health, With<Hero>>,
    remaining: Query<(), Or<(With<Kind>, With<Mark>)>>,
    leftovers: Leftovers,
    book: Res<Book>,
    mut waves: ResMut<Waves>,
    mut events: ResMut<Outbox>,
    mut commands: Commands,
) {
    if heroes.iter().all(|health| health.left == 0) {
        waves.phase = Phase::Lost;
    } else if waves.phase == Phase::Fighting && waves.waiting.is_empty() && remaining.is_empty() {
        leftovers.iter().for_each(|entity| commands.entity(entity).despawn());
        events.0.push(Event::WaveEnd { wave: waves.number });
        if !book.endless_mode && waves.number as usize == book.waves.len() {
            waves.phase = Phase::Won;
        } else {
            (waves.phase, waves.pause) = (Phase::Cleared, book.timing.wave_pause);
            for mut health in &mut heroes {
                events.healed(health.heal(book.handicap.heal.into()));
            }
        }
    }
}

/// After the pause, offers upgrades; once one is taken, or if none is left, starts the next wave.
pub(super) fn advance(
    book: Res<Book>,
    mut waves: ResMut<Waves>,
    mut heroes: Query<(&mut Loadout, Option<&Wielding>)>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
    mut effort: ResMut<Effort>,
) {
    if waves.phase != Phase::Cleared {
        return;
    }
    if waves.pause > 0 {
        return waves.pause -= 1;
    }
    let mut has_cards = false;
    for (mut loadout, wielding) in &mut heroes {
        // An offer tries each upgrade against each one owned.
        effort.spend((book.upgrades.keys().count() * loadout.owned.len()) as u64 * Effort::PAIR);
        has_cards |= loadout.offer(&book, wielding.map(|it| it.weapon), waves.number);
    }
    if has_cards {
        return waves.begin_choice(&book);
    }
    waves.line_up_next(&book);
    let (wave, growth) = book.wave(waves.number);
    spawner.spawns.growth = growth;
    for placed in &wave.placed {
        spawner.mark(book.enemies.key(&placed.enemy), placed.position());
    }
    heroes.iter_mut().for_each(|(mut loadout, _)| loadout.renew_wards());
    events.0.push(Event::WaveStart { wave: waves.number });
}
