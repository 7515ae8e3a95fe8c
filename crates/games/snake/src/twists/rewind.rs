//! Eating earns rewinds. A crash spends one, and the whole board goes back a few steps. The inputs
//! go on as ever, so a replay shows it and it is no assist.

use std::collections::VecDeque;
use std::sync::Arc;

use pentacade_core::Player;

use super::{Hooks, Twist};
use crate::field::Field;
use crate::scene::Scene;
use crate::{Happening, Serpent};

const AT_FIRST: u32 = 1;
const MEALS_A_REWIND: u32 = 8;
const MOST_HELD: u32 = 3;
const STEPS_BACK: usize = 8;
/// The steps that everyone waits afterwards, to take in the board.
const REST: u32 = 5;

pub(super) struct Rewind;

impl Hooks for Rewind {
    fn ate(&self, scene: &mut Scene, player: Player) {
        let serpent = &mut scene.field.serpents[player.index()];
        if held(serpent) > MOST_HELD {
            serpent.counters.rewinds_gone += 1;
        } else if serpent.counters.meals.is_multiple_of(MEALS_A_REWIND) && held(serpent) > 0 {
            scene.field.happenings.push(Happening::EarnedRewind(player));
        }
    }
}

/// Meals are undone with the rest and spending is not, so no food can earn a rewind twice.
pub(crate) fn held(serpent: &Serpent) -> u32 {
    let earned = AT_FIRST + serpent.counters.meals / MEALS_A_REWIND;
    earned.saturating_sub(serpent.counters.rewinds_gone)
}

/// The field before each of the latest steps, oldest first. Snapshots share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct History(VecDeque<Arc<Field>>);

impl History {
    #[inline]
    pub(crate) fn remember(&mut self, field: &Field) {
        if field.twists.has(Twist::Rewind) {
            if self.0.len() == STEPS_BACK {
                self.0.pop_front();
            }
            self.0.push_back(Arc::new(field.clone()));
        }
    }

    /// Goes back and says so, if a snake that holds a rewind has just crashed.
    pub(crate) fn save_from_crash(&mut self, field: &mut Field) -> bool {
        let (Some(oldest), Some(latest)) = (self.0.front(), self.0.back()) else { return false };
        let saved = latest.living().filter(|(_, serpent)| held(serpent) > 0);
        let crashes = saved.filter_map(|(who, _)| Some((who, field.serpents[who.index()].crash?)));
        let crashes: Vec<_> = crashes.collect();
        if crashes.is_empty() {
            return false;
        }
        let mut past = Field::clone(oldest);
        for (serpent, later) in past.serpents.iter_mut().zip(&field.serpents) {
            serpent.counters.rewinds_gone = later.counters.rewinds_gone;
            serpent.stay();
            serpent.pause(REST);
        }
        past.items.iter_mut().for_each(|item| item.from = None);
        past.happenings.clear();
        for (player, crash) in crashes {
            past.serpents[player.index()].counters.rewinds_gone += 1;
            past.happenings.push(Happening::Rewound(player, crash));
        }
        *field = past;
        self.0.clear();
        true
    }
}
