//! A beam search through the pieces in view, which can stop and go on between ticks.

use std::sync::Arc;

use pentacade_core::Rng;

use super::beam::{Beam, Node};
use super::champion::{Champion, Horizon};
use super::judge::Weights;
use super::outlook::Outlook;
use super::plan::{Plan, each_first_move, motion};
use super::skill::{Manner, Skill};
use crate::field::VISIBLE_ROWS;
use crate::moves::{Landings, Motion, Moves, Vectors};
use crate::pose::Pose;
use crate::scoring::Feat;
use crate::{Rules, Shape, Spin, Turn, Well};

/// How lines of play are judged.
#[derive(Clone, Copy)]
pub(crate) enum Taste {
    Plain(Weights),
    Champion(Champion),
}

#[derive(Clone)]
pub(crate) struct Search {
    taste: Taste,
    rules: Arc<Rules>,
    motion: Motion,
    turns: &'static [Turn],
    vectors: Vectors,
    /// The pieces still to try after the present one, last first.
    shapes: Vec<Shape>,
    horizon: Horizon,
    /// The nodes still to expand with the present piece, best last, and that piece.
    parents: Vec<Node>,
    present: Option<Shape>,
    children: Beam,
    best: Option<Plan>,
    value: Option<i32>,
}

impl Search {
    /// Tries the first move. `slips` blurs its judgement by as much as `skill` allows.
    pub(super) fn new(well: &Well, skill: &Skill, slips: &mut Rng) -> Option<Self> {
        let motion = if skill.is_instant() { well.motion_in_a_tick() } else { motion(well) };
        let is_for_rows = well.rules().race || well.rules().dig_rows > 0;
        let taste = match skill.manner {
            _ if is_for_rows => Taste::Plain(Weights::TIDY),
            Manner::Champion if motion != Motion::Classic => Taste::Champion(Champion::FITTED),
            Manner::Attacking if motion == Motion::Free => Taste::Plain(Weights::ATTACKING),
            _ => Taste::Plain(Weights::TIDY),
        };
        let mut plans = Vec::new();
        each_first_move(well, motion, |plan| {
            plans.push((plan, slips.below(skill.blur + 1) as i32))
        });
        Some(Self::on(Outlook::of(well, motion, skill.depth)?, taste, skill.width, plans))
    }

    /// Starts from `plans` alone, each with a bonus, and goes `depth` pieces deep.
    pub(crate) fn among(
        well: &Well,
        weights: Weights,
        depth: usize,
        width: usize,
        plans: impl IntoIterator<Item = (Plan, i32)>,
    ) -> Option<Self> {
        Some(Self::on(Outlook::of(well, motion(well), depth)?, Taste::Plain(weights), width, plans))
    }

    pub(crate) fn on(
        outlook: Outlook,
        taste: Taste,
        width: usize,
        plans: impl IntoIterator<Item = (Plan, i32)>,
    ) -> Self {
        let Outlook { rules, motion, turns, field, streaks, incoming, mut later, .. } = outlook;
        later.reverse();
        let mut search = Self {
            taste,
            rules,
            motion,
            turns,
            vectors: Vectors::widest(),
            horizon: Horizon::before(&later),
            shapes: later,
            parents: Vec::new(),
            present: None,
            children: Beam::new(width),
            best: None,
            value: None,
        };
        for (first_move, earned) in plans {
            let spare = if first_move.hold { Some(outlook.in_play) } else { outlook.spare };
            let (risen, value) = (0, 0);
            let root = Node { field, streaks, spare, incoming, risen, earned, value, first_move };
            search.play(&root, first_move.pose, first_move.spin);
        }
        search.finish_layer();
        search
    }

    /// The best first move so far. There is none if every move tops out.
    pub(crate) fn best(&self) -> Option<Plan> {
        self.best
    }

    /// The worth of the best line so far, unless every line tops out.
    pub(crate) fn value(&self) -> Option<i32> {
        self.value
    }

    /// Expands up to `nodes` nodes. Returns whether the search is over.
    pub(crate) fn think(&mut self, nodes: usize) -> bool {
        for _ in 0..nodes {
            let (Some(next), Some(parent)) = (self.present, self.parents.pop()) else {
                return true;
            };
            self.expand(&parent, next);
            if let Some(spare) = parent.spare.filter(|&spare| spare != next) {
                self.expand(&Node { spare: Some(next), ..parent }, spare);
            }
            if self.parents.is_empty() {
                self.finish_layer();
            }
        }
        false
    }

    fn finish_layer(&mut self) {
        // The best go first, so that most later children are turned away without being stored.
        self.children.empty_into(&mut self.parents);
        self.best = self.parents.last().map(|node| node.first_move).or(self.best);
        self.value = self.parents.last().map(|node| node.value);
        self.present = self.shapes.pop();
        self.horizon = Horizon::before(&self.shapes);
    }

    /// Later classic pieces are searched as modern ones, which is close enough to steer by.
    fn expand(&mut self, parent: &Node, shape: Shape) {
        let Some(start) = Pose::enter(shape, &parent.field) else { return };
        let (turning, vectors) = (self.rules.turning(), self.vectors);
        let moves = Moves { turns: self.turns, ..Moves::all(start, self.motion, turning) };
        let mut landings = Landings::none();
        landings.find(&parent.field, moves, vectors);
        vectors.run_narrow(
            #[inline(always)]
            || {
                landings.for_each(
                    #[inline(always)]
                    |pose, spin| self.play(parent, pose, spin),
                );
            },
        );
    }

    #[inline(always)]
    fn play(&mut self, parent: &Node, pose: Pose, spin: Spin) {
        if pose.y >= VISIBLE_ROWS && pose.lowest_row() >= VISIBLE_ROWS {
            return;
        }
        let mut node = *parent;
        let rows = node.field.place(pose);
        let (mut feat, mut attack) = (Feat { lines: 0, spin, is_perfect: false }, 0);
        if rows != 0 {
            let is_perfect = node.field.is_empty() && node.risen == 0;
            feat = Feat { lines: rows.count_ones(), spin, is_perfect };
            attack = self.rules.worth(feat, parent.streaks).1;
        }
        node.streaks = parent.streaks.after(feat);
        match &self.taste {
            Taste::Plain(weights) => {
                let lost_rows = VISIBLE_ROWS - self.rules.style.visible_rows();
                let crowding = i32::from(lost_rows) + i32::from(node.incoming);
                node.earned += weights.of_move(pose.shape, feat, attack);
                let has_chain = node.streaks.difficult > 0;
                node.value = node.earned + weights.of_stack(&node.field, has_chain, crowding);
            }
            Taste::Champion(champion) => {
                node.meet_garbage(feat, attack, self.rules.garbage_cap);
                node.earned += champion.of_move(pose.shape, feat, attack, self.horizon);
                champion.judge(&mut node, self.horizon);
            }
        }
        if self.children.has_room_for(node.value) {
            self.children.keep(node);
        }
    }
}

impl Node {
    #[inline(always)]
    fn meet_garbage(&mut self, feat: Feat, attack: u32, cap: u8) {
        self.incoming -= attack.min(self.incoming.into()) as u8;
        let rising = if feat.lines == 0 { self.incoming.min(cap) } else { 0 };
        (self.incoming, self.risen) = (self.incoming - rising, self.risen + rising);
    }
}
