//! Each snake has a twin, half way round the board. The twin eats for it, and is solid to it alone.

use pentacade_core::Player;

use super::{Hooks, Twist};
use crate::Segment;
use crate::field::{Content, Field};
use crate::step::Move;

pub(super) struct Twin;

impl Hooks for Twin {
    fn aim(&self, field: &Field, next: &mut Move) {
        let mirrored = field.board.opposite(next.head.cell);
        if field.content(mirrored) == Content::Food {
            next.meal.get_or_insert(mirrored);
        }
    }
}

/// Whether `player`'s twin will be where `head` is going.
#[inline(always)]
pub(crate) fn is_in_the_way(field: &Field, player: Player, head: Segment) -> bool {
    let mirrored = || field.board.opposite(head.cell);
    let is_leaving = || mirrored() == field.serpents[player.index()].tail() && !head.swallowed;
    field.twists.has(Twist::Twin)
        && field.content(mirrored()) == Content::Snake(player)
        && !is_leaving()
}
