//! A beam search through the pieces in view, which can stop and go on between ticks.

use pentacade_core::Rng;

use super::judge::Weights;
use super::skill::Skill;
use crate::field::{Field, VISIBLE_ROWS};
use crate::moves::{Landings, Motion, Moves, Vectors, classic_landings};
use crate::pose::Pose;
use crate::scoring::{Feat, Scoring, Streaks};
use crate::{Shape, Spin, Well};

/// Gravity that drops a row in fewer ticks than this lands a piece before a search ends.
const GROUNDING_ROW_TICKS: u64 = 2;

/// What to do with the piece in play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) hold: bool,
    pub(super) pose: Pose,
    pub(super) spin: Spin,
}

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    streaks: Streaks,
    /// The piece that could be played in place of the next one, by way of the hold.
    spare: Option<Shape>,
    /// The worth of the moves that led here.
    earned: i32,
    /// That, and the worth of the stack.
    value: i32,
    first_move: Option<Plan>,
}

/// It is built only from what a [`Well`] shows, so it cannot know the pieces after the previews.
pub(super) struct Search {
    weights: Weights,
    scoring: Scoring,
    motion: Motion,
    vectors: Vectors,
    width: usize,
    /// The rows of room that incoming garbage, or a lower well, takes away.
    crowding: i32,
    /// The pieces still to try, last first.
    shapes: Vec<Shape>,
    /// The nodes still to expand with the last of `shapes`.
    parents: Vec<Node>,
    /// The best of their children so far, best first.
    children: Vec<Node>,
    best: Option<Plan>,
}

impl Search {
    /// Tries the first move. `slips` blurs its judgement by as much as `skill` allows.
    pub(super) fn new(well: &Well, skill: &Skill, slips: &mut Rng) -> Option<Self> {
        let start = well.in_play()?.pose;
        let motion = match well.row_ticks() {
            _ if well.is_classic() => Motion::Classic,
            Some(..GROUNDING_ROW_TICKS) => Motion::Grounded,
            _ => Motion::Free,
        };
        let rules = well.rules();
        let is_tidy = !skill.attacks || motion != Motion::Free || rules.race || rules.dig_rows > 0;
        let mut previews = well.previews().map(|piece| piece.shape);
        // With an empty hold, holding plays the first preview, so that is the spare.
        let held = || well.hold().map(|piece| piece.shape).or_else(|| previews.next());
        let spare = well.has_hold().then(held).flatten();
        let mut shapes: Vec<_> = previews.take(skill.depth - 1).collect();
        shapes.reverse();
        let lost_rows = (VISIBLE_ROWS - rules.style.visible_rows()) as u32;
        let vectors = Vectors::widest();
        let mut search = Self {
            weights: if is_tidy { Weights::TIDY } else { Weights::ATTACKING },
            scoring: rules.scoring.clone(),
            motion,
            vectors,
            width: skill.width,
            crowding: (lost_rows + well.incoming_rows().min(VISIBLE_ROWS as u32)) as i32,
            shapes,
            parents: Vec::new(),
            children: Vec::new(),
            best: None,
        };

        let field = *well.board().field();
        let root =
            Node { field, streaks: well.streaks(), spare, earned: 0, value: 0, first_move: None };
        let mut try_first = |search: &mut Self, root: Node, hold, pose, spin| {
            let earned = slips.below(skill.blur + 1) as i32;
            search.play(
                &Node { earned, first_move: Some(Plan { hold, pose, spin }), ..root },
                pose,
                spin,
            );
        };
        if motion == Motion::Classic {
            for pose in classic_landings(&field, start) {
                try_first(&mut search, root, false, pose, Spin::None);
            }
        } else {
            let landings = |start| Landings::on(&field, Moves::all(start, motion), vectors);
            landings(start).for_each(|pose, spin| try_first(&mut search, root, false, pose, spin));
            let other = spare.filter(|&shape| shape != start.shape && !well.is_hold_spent());
            if let Some(other) = other.and_then(|shape| Pose::enter(shape, &field)) {
                let root = Node { spare: Some(start.shape), ..root };
                landings(other)
                    .for_each(|pose, spin| try_first(&mut search, root, true, pose, spin));
            }
        }
        search.finish_layer();
        Some(search)
    }

    /// The best first move so far. There is none if every move tops out.
    pub(super) fn best(&self) -> Option<Plan> {
        self.best
    }

    /// Expands up to `nodes` nodes. Returns whether the search is over.
    pub(super) fn think(&mut self, nodes: usize) -> bool {
        for _ in 0..nodes {
            let (Some(&next), Some(parent)) = (self.shapes.last(), self.parents.pop()) else {
                return true;
            };
            self.expand(&parent, next);
            if let Some(spare) = parent.spare.filter(|&spare| spare != next) {
                self.expand(&Node { spare: Some(next), ..parent }, spare);
            }
            if self.parents.is_empty() {
                self.shapes.pop();
                self.finish_layer();
            }
        }
        false
    }

    fn finish_layer(&mut self) {
        self.best = self.children.first().and_then(|node| node.first_move).or(self.best);
        // The best go first, so that most later children are turned away without being stored.
        self.parents.extend(self.children.drain(..).rev());
    }

    /// Later classic pieces are searched as modern ones, which is close enough to steer by.
    fn expand(&mut self, parent: &Node, shape: Shape) {
        if let Some(start) = Pose::enter(shape, &parent.field) {
            let landings =
                Landings::on(&parent.field, Moves::all(start, self.motion), self.vectors);
            landings.for_each(|pose, spin| self.play(parent, pose, spin));
        }
    }

    fn play(&mut self, parent: &Node, pose: Pose, spin: Spin) {
        if pose.y >= VISIBLE_ROWS && pose.lowest_row() >= VISIBLE_ROWS {
            return;
        }
        let mut field = parent.field;
        let rows = field.place(pose);
        let (mut feat, mut attack) = (Feat { lines: 0, spin, is_perfect: false }, 0);
        if rows != 0 {
            feat = Feat { lines: rows.count_ones(), spin, is_perfect: field.is_empty() };
            attack = self.scoring.worth(feat, parent.streaks).1;
        }
        let streaks = parent.streaks.after(feat);
        let earned = parent.earned + self.weights.of_move(pose.shape, feat, attack);
        let value = earned + self.weights.of_stack(&field, streaks.difficult > 0, self.crowding);
        self.keep(Node { field, streaks, earned, value, ..*parent });
    }

    fn keep(&mut self, node: Node) {
        if self.children.get(self.width - 1).is_some_and(|worst| worst.value >= node.value) {
            return;
        }
        // The same pieces in another order often build the same stack, which is kept once.
        let rank = self.children.partition_point(|other| other.value >= node.value);
        let mut equals =
            self.children[..rank].iter().rev().take_while(|earlier| earlier.value == node.value);
        if !equals.any(|other| other.field == node.field && other.spare == node.spare) {
            self.children.truncate(self.width - 1);
            self.children.insert(rank, node);
        }
    }
}
