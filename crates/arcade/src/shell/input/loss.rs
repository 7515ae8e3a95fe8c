//! What a change of bindings takes from other controls.

use pentacade_core::Player;

use super::binding::{Binding, Slot, Trigger};
use super::scheme::Bound;

/// A control that could be worked before a change, and cannot after it.
pub(crate) struct Loss {
    pub(crate) player: Player,
    pub(crate) control: Bound,
    pub(crate) kind: LossKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LossKind {
    /// It has no key.
    Key,
    /// Its keys are all a later player's too, who has them when both play.
    KeyInCompany,
    Button,
}

impl Loss {
    /// The worst loss between two sets of every player's controls.
    pub(super) fn between(before: &[Vec<Bound>], after: &[Vec<Bound>]) -> Option<Self> {
        let places = |(player, controls): (usize, &Vec<Bound>)| {
            (0..controls.len()).map(move |row| (player, row))
        };
        [LossKind::Key, LossKind::KeyInCompany, LossKind::Button].into_iter().find_map(|kind| {
            let is_lost = |&place: &_| kind.spares(before, place) && !kind.spares(after, place);
            let (player, row) = after.iter().enumerate().flat_map(places).find(is_lost)?;
            Some(Self { player: Player(player as u8), control: after[player][row], kind })
        })
    }
}

impl LossKind {
    fn spares(self, players: &[Vec<Bound>], (player, row): (usize, usize)) -> bool {
        let binding = players[player][row].binding;
        let is_free = |key| {
            let mut later = players[player + 1..].iter().flatten();
            later.all(|control| control.binding.slot_of(key).is_none())
        };
        match self {
            Self::Key => keys(binding).next().is_some(),
            Self::KeyInCompany => keys(binding).any(is_free),
            Self::Button => binding.get(Slot::Gamepad).is_some(),
        }
    }
}

fn keys(binding: Binding) -> impl Iterator<Item = Trigger> {
    [Slot::Key, Slot::SecondKey].into_iter().filter_map(move |slot| binding.get(slot))
}
