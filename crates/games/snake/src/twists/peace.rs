//! No death: a snake that would crash stops until it is steered away. With no way to go it turns
//! round, and if it cannot do that either it gives up its tail, a cell at each step.

use pentacade_core::Player;

use super::{Hooks, Twist, swap};
use crate::Happening;
use crate::field::Field;
use crate::scene::Scene;
use crate::step::Move;

pub(super) struct Peace;

impl Hooks for Peace {
    fn stepped(&self, scene: &mut Scene) {
        let field = &mut *scene.field;
        for player in Player::all().take(field.serpents.len()) {
            let serpent = &field.serpents[player.index()];
            let is_stuck = !serpent.has_moved()
                && serpent.counters.rest == 0
                && !field.has_way_on(player, serpent.head(), serpent.heading());
            if is_stuck && !swap::turn_round(field, player) {
                field.shorten(player, 1);
            }
        }
    }
}

/// Cancels each move that would be a crash. A snake that stops may then be in another's way.
pub(crate) fn hold_back(field: &mut Field, moves: &mut [Option<Move>]) {
    while field.twists.has(Twist::Peace) {
        let is_blocked = |&player: &Player| field.obstacle(player, moves).is_some();
        let blocked: Vec<_> = Player::all().take(moves.len()).filter(is_blocked).collect();
        if blocked.is_empty() {
            break;
        }
        for player in blocked {
            let was_moving = field.serpents[player.index()].has_moved();
            let bump = moves[player.index()].take().filter(|_| was_moving);
            field.happenings.extend(bump.map(|next| Happening::Bumped(player, next.head.cell)));
        }
    }
}
