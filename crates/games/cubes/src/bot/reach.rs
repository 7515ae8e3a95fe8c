//! The places that the piece can be steered to, found breadth first by the game's own moves.

use std::collections::VecDeque;

use pentacade_core::Action as _;

use crate::action::Motion;
use crate::piece::{Piece, Placement};
use crate::{Action, Cell, Rotation, Shape, Size, Well};

/// The work of trying every action from one placement, for each layer that the piece can span.
const STEP_WORK: u32 = 8;

/// One of the placements found so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeId(usize);

#[derive(Clone, Copy, Debug)]
struct Node {
    at: Placement,
    came_by: Option<(NodeId, Action)>,
}

/// What is known of one orientation at one corner.
#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    reached: bool,
    /// An earlier hard drop passed through here, so its landing has been reported.
    dropped_through: bool,
}

/// A search that can stop after any step.
#[derive(Clone, Debug)]
pub(crate) struct Reach {
    size: Size,
    /// With nothing to slide under, a hard drop from the top reaches every place.
    tries_soft_drops: bool,
    nodes: Vec<Node>,
    expanded: usize,
    marks: Vec<Marks>,
}

impl Reach {
    pub(crate) fn new(piece: Piece, well: &Well) -> Self {
        let (size, tries_soft_drops) = (well.size(), well.fills().any(|fill| fill.holes > 0));
        let cells = (size.width * size.depth * size.height) as usize;
        let marks = vec![Marks::default(); cells * Rotation::COUNT];
        let mut reach = Self { size, tries_soft_drops, nodes: Vec::new(), expanded: 0, marks };
        reach.visit(piece, None);
        reach
    }

    /// Where the piece was when the search began.
    pub(super) fn start(&self) -> Placement {
        self.nodes[0].at
    }

    pub(crate) fn is_done(&self) -> bool {
        self.expanded == self.nodes.len()
    }

    /// The work of one [`step`](Self::step).
    pub(crate) fn step_work(shape: &Shape) -> u32 {
        let size = shape.bounds().1;
        STEP_WORK * size.width.max(size.depth).max(size.height) as u32
    }

    /// Tries every action from one more placement. If a hard drop from it lands somewhere new,
    /// gives it and the landed piece.
    pub(crate) fn step<'a>(
        &mut self,
        shape: &'a Shape,
        well: &Well,
    ) -> Option<(NodeId, Piece<'a>)> {
        let id = NodeId(self.expanded);
        let piece = Piece { shape, at: self.nodes[id.0].at };
        self.expanded += 1;
        // Turns come first and soft drops last, so that routes do their work high in the well.
        let turns_first = Action::ALL.iter().rev().filter(|&&action| action != Action::SoftDrop);
        for &action in turns_first.chain(self.tries_soft_drops.then_some(&Action::SoftDrop)) {
            let Some(motion) = action.motion() else { continue };
            if let Some(moved) = piece.moved(motion, well) {
                self.visit(moved, Some((id, action)));
            }
        }
        self.new_landing(piece, well).map(|landed| (id, landed))
    }

    /// The presses that lead to `id`.
    pub(crate) fn route(&self, mut id: NodeId) -> VecDeque<Action> {
        let mut route = VecDeque::new();
        while let Some((parent, action)) = self.nodes[id.0].came_by {
            route.push_front(action);
            id = parent;
        }
        route
    }

    fn visit(&mut self, piece: Piece, came_by: Option<(NodeId, Action)>) {
        if !std::mem::replace(&mut self.marks(piece).reached, true) {
            self.nodes.push(Node { at: piece.at, came_by });
        }
    }

    fn new_landing<'a>(&mut self, mut piece: Piece<'a>, well: &Well) -> Option<Piece<'a>> {
        while !std::mem::replace(&mut self.marks(piece).dropped_through, true) {
            match piece.moved(Motion::Shift(Cell::DOWN), well) {
                Some(lower) => piece = lower,
                None => return Some(piece),
            }
        }
        None
    }

    /// Placements that fill the same cells share their marks, though their pivots may differ.
    fn marks(&mut self, piece: Piece) -> &mut Marks {
        let Cell { x, y, z } = piece.corner();
        let cell = ((y * self.size.depth + z) * self.size.width + x) as usize;
        &mut self.marks[cell * Rotation::COUNT + piece.pose().twin.index()]
    }
}
