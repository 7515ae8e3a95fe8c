//! What the bot adds when it plays a review's escape: a person's hands, and a look for the way out.

use pentacade_core::Player;

use crate::outlook::{Outlook, WayOut};
use crate::traffic::Traffic;
use crate::{Direction, Snake};

/// The ticks from one press to the next, as when a person rolls two fingers for a U-turn.
pub(super) const PRESS_GAP_TICKS: u32 = 4;

/// `wanted`, if a way out is known from there, and else the way with the best outlook.
pub(super) fn keep_a_way_out(
    game: &Snake,
    player: Player,
    wanted: Option<Direction>,
) -> Option<Direction> {
    let traffic = Traffic::of(&game.field, player);
    let rated = traffic.moves(&game.serpents()[player.index()]).map(|(way, cell)| {
        let outlook = Outlook::after(&game.field, player, game.goal(), cell);
        let is_sound = outlook.way_out >= WayOut::Winding;
        (way, (is_sound && Some(way) == wanted, outlook.way_out, outlook.pocket.len()))
    });
    rated.max_by_key(|&(_, worth)| worth).map(|(way, _)| way)
}
