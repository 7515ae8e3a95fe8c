//! Kills, the combo and the score.

use bevy_ecs::prelude::*;

use super::damage::Hits;
use super::party::Party;
use super::quest::Journey;
use super::spawner::Spawner;
use super::{Book, Health, Id, Kind, Loadout, Outbox, Phase, Position, Team, Waves, by_id};
use crate::rulebook::Perk;
use crate::{Event, Vector};

/// A combo ends after this many ticks of fighting without a cut.
const COMBO_TICKS: u16 = 240;
/// [`Perk::Leech`] heals each time that the combo reaches a multiple of this.
const LEECH_EVERY: u32 = 25;
/// What an enemy splits into is out of reach of the rest of the swing that killed it.
const NEWBORN_SAFE_TICKS: u16 = 10;

#[derive(Resource, Clone, Default)]
pub(crate) struct Tally {
    pub(crate) score: u64,
    pub(crate) kills: u32,
    /// Cuts landed in a row, without a long pause or a wound.
    pub(crate) combo: u32,
    pub(super) combo_ticks: u16,
}

impl Tally {
    /// What a kill's score is multiplied by.
    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.combo / 10).min(5)
    }
}

pub(super) fn count_combo(
    hits: Res<Hits>,
    mut heroes: Query<(&Id, &mut Health, &Loadout)>,
    waves: Res<Waves>,
    mut tally: ResMut<Tally>,
    mut events: ResMut<Outbox>,
) {
    if waves.phase == Phase::Fighting {
        tally.combo_ticks = tally.combo_ticks.saturating_sub(1);
    }
    for hit in hits.list.iter().filter(|hit| hit.cut.is_some()) {
        tally.combo = tally.combo.saturating_add(1);
        tally.combo_ticks = COMBO_TICKS;
        if tally.combo.is_multiple_of(LEECH_EVERY)
            && let Some((_, mut health, loadout)) =
                heroes.iter_mut().find(|hero| hit.is_cut_by(*hero.0))
        {
            events.healed(health.heal(loadout.perk(Perk::Leech) as u32));
        }
    }
    if tally.combo_ticks == 0 || hits.list.iter().any(|hit| hit.target_team == Team::Hero) {
        tally.combo = 0;
    }
}

/// The one place where an enemy is removed and scored, so no kill can count twice.
pub(super) fn bury(
    enemies: Query<(&Id, (Entity, &Health, &Kind, &Position))>,
    (party, loadouts): (Party, Query<&Loadout>),
    (book, journey): (Res<Book>, Res<Journey>),
    mut tally: ResMut<Tally>,
    mut spawner: Spawner,
    mut events: ResMut<Outbox>,
) {
    let dead = by_id(enemies.iter().filter(|(_, (_, health, ..))| health.left == 0));
    let mut room = (book.most_enemies() as usize).saturating_sub(enemies.count() - dead.len());
    for (body, (entity, _, kind, &Position(at))) in dead {
        // A boss's helpers never run out, so a score for them would reward sparing it.
        let worth = if journey.is_helper(kind.0, &book) { 0 } else { book.enemies[kind.0].score };
        let kind = &book.enemies[kind.0];
        let score = u64::from(worth) * u64::from(tally.multiplier());
        let score = score.saturating_add_signed((score as f32 * book.handicap.more_score) as i64);
        tally.score = tally.score.saturating_add(score);
        tally.kills = tally.kills.saturating_add(1);
        events.0.push(Event::Kill { body, look: kind.look.look(), at, radius: kind.radius, score });
        spawner.commands.entity(entity).despawn();
        spawner.blast(at, Loadout::best(loadouts, Perk::KillBlast));

        // Its young fan out on the far side from the hero.
        let hero = party.standing().nearest(at).position;
        let away = (at - hero).direction().unwrap_or(Vector::RIGHT);
        let count = kind.splits.values().sum::<u32>() as f32;
        let young = kind.splits.iter().flat_map(|(name, &count)| (0..count).map(move |_| name));
        for (name, place) in young.take(room).zip(0..) {
            let angle = 240.0 * (place as f32 + 0.5) / count - 120.0;
            let at = at + away.turned(angle) * (kind.radius * 0.75);
            spawner.enemy(book.enemies.key(name), at, hero, NEWBORN_SAFE_TICKS);
            room -= 1;
        }
    }
}
