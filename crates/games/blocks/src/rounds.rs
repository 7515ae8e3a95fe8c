//! What a duel's rounds do to its wells.

use pentacade_core::{Player, Rounds};

use crate::Well;
use crate::well::Opening;

/// Follows a tick of play, which may have ended the round.
pub(crate) fn judge(rounds: &mut Rounds, wells: &mut [Well]) {
    let ended = rounds.judge([0, 1].map(|index| wells[index].is_topped_out()));
    if let Some(first) = ended.filter(|_| rounds.to_win() > 1) {
        for (player, well) in (0..).map(Player).zip(wells) {
            well.end_round(first.seen_by(player));
        }
    }
}

/// Lets a tick of the pause pass, and starts the next round after its last.
pub(crate) fn wait(rounds: &mut Rounds, wells: &mut [Well], opening: &Opening) {
    wells.iter_mut().for_each(Well::rest);
    if rounds.wait() {
        for (player, well) in (0..).map(Player).zip(wells) {
            well.start_round(opening, rounds.number(), player);
        }
    }
}
