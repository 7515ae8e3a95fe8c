//! The work that a tick has taken, in the units of `Game::tick_within`.

use bevy_ecs::prelude::*;

use super::quest::{Beat, Clutter, Coin, Station};
use super::{Id, Terrain};

/// Whatever tries one thing against many asks this first, so that no replay can hold up a tick.
#[derive(Resource)]
pub(crate) struct Effort {
    spent: u64,
    most: u64,
}

impl Effort {
    /// Running every system once.
    const TICK: u64 = 500;
    /// Anything on the floor, through every system.
    pub(super) const ENTITY: u64 = 40;
    /// Trying one thing against another.
    pub(super) const PAIR: u64 = 1;
    /// One of the angles at which a blade is tried.
    pub(super) const SWEEP_STEP: u64 = 3;
    /// Listing a hit, landing it and telling of it.
    pub(super) const HIT: u64 = 80;

    pub(crate) fn up_to(most: u64) -> Self {
        Self { spent: Self::TICK, most }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Adds `work`, and says whether the tick may go on.
    pub(super) fn spend(&mut self, work: u64) -> bool {
        self.spent = self.spent.saturating_add(work);
        self.spent <= self.most
    }
}

pub(super) fn count_entities(
    entities: Query<(), With<Id>>,
    fixtures: Query<(), Or<(With<Beat>, With<Clutter>, With<Station>, With<Coin>)>>,
    ground: Res<Terrain>,
    mut effort: ResMut<Effort>,
) {
    let (all, unhindered) = (entities.count() as u64, fixtures.count() as u64);
    effort.spend(all * Effort::ENTITY + (all - unhindered) * ground.obstacles());
}
