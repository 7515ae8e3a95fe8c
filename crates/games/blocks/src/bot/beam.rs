//! The best lines of play at one depth of a search.

use super::plan::Plan;
use crate::Shape;
use crate::field::Field;
use crate::scoring::Streaks;

/// Where a line of play has got to.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) field: Field,
    pub(super) streaks: Streaks,
    /// The piece that could be played in place of the next one, by way of the hold.
    pub(super) spare: Option<Shape>,
    /// The rows of garbage still on their way, and those that have risen along the line. Nobody
    /// knows where their holes will be, so the field is left as it is.
    pub(super) incoming: u8,
    pub(super) risen: u8,
    /// The worth of the moves that led here.
    pub(super) earned: i32,
    /// That, and the worth of the stack.
    pub(super) value: i32,
    pub(super) first_move: Plan,
}

#[derive(Clone)]
pub(super) struct Beam {
    width: usize,
    /// In no order, since they are too large to keep moving.
    nodes: Vec<Node>,
    /// The value and index of each, best first.
    ranks: Vec<(i32, u32)>,
}

impl Beam {
    pub(super) fn new(width: usize) -> Self {
        Self { width, nodes: Vec::new(), ranks: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn has_room_for(&self, value: i32) -> bool {
        self.ranks.get(self.width - 1).is_none_or(|&(worst, _)| worst < value)
    }

    /// Takes a node that it has room for.
    pub(super) fn keep(&mut self, node: Node) {
        // The same pieces in another order often build the same stack, which is kept once.
        let rank = self.ranks.partition_point(|&(value, _)| value >= node.value);
        let equals = self.ranks[..rank].iter().rev().take_while(|earlier| earlier.0 == node.value);
        let mut equals = equals.map(|&(_, index)| &self.nodes[index as usize]);
        if equals.any(|other| other.field == node.field && other.spare == node.spare) {
            return;
        }
        let index = match self.ranks.get(self.width - 1) {
            Some(&(_, worst)) => {
                self.nodes[worst as usize] = node;
                worst
            }
            None => {
                self.nodes.push(node);
                self.ranks.len() as u32
            }
        };
        self.ranks.truncate(self.width - 1);
        self.ranks.insert(rank, (node.value, index));
    }

    /// Moves them all to `nodes`, worst first.
    pub(super) fn empty_into(&mut self, nodes: &mut Vec<Node>) {
        nodes.extend(self.ranks.drain(..).rev().map(|(_, index)| self.nodes[index as usize]));
        self.nodes.clear();
    }
}
