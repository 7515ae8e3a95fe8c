//! Play against other snakes. It sees what a person sees: not its rivals' queued turns.

use pentacade_core::{Player, Rng};

use super::errands::{Errands, is_nuisance};
use crate::field::Field;
use crate::rules::Skill;
use crate::traffic::{Reach, Traffic};
use crate::{Cell, Direction, Serpent};

// What a move is worth, in steps towards food.
const SHUT_IN: i64 = -100_000;
const LOSING_HEAD_ON: i64 = -10_000;
const CRAMPED: i64 = -50;
const NUISANCE: i64 = -600;
const UNDER_THE_RING: i64 = -30;
const CONTESTED_FOOD: i64 = -20;
const NO_FOOD_IN_REACH: i64 = -500;

/// In a closing ring, the hard bot gives a step towards food for this many cells of its own.
const ROOM_A_STEP: i64 = 2;

/// The easy bot notices only dead ends smaller than this.
const EASY_SIGHT: usize = 4;

/// One step in this many it goes straight on without thinking, if that is not a crash. So its
/// mistakes are a person's: turning late.
fn drifts_one_in(skill: Skill) -> Option<u32> {
    match skill {
        Skill::Easy => Some(3),
        Skill::Normal => Some(6),
        Skill::Hard => None,
    }
}

struct Contest<'a> {
    field: &'a Field,
    traffic: Traffic<'a>,
    own: &'a Serpent,
    errands: &'a Errands,
    /// Where the rivals that would lose a meeting of heads can get to.
    shorter: Reach<'a>,
    /// Where the other rivals can.
    dangerous: Reach<'a>,
    skill: Skill,
    minds_heads: bool,
}

pub(super) fn choose(
    field: &Field,
    player: Player,
    errands: &Errands,
    skill: Skill,
    rng: &mut Rng,
) -> Option<Direction> {
    let own = &field.serpents[player.index()];
    let mut traffic = Traffic::of(field, player);
    let mut moves: Vec<_> = traffic.moves(own).collect();
    traffic.avoid(|cell| is_nuisance(field, cell));
    let [shorter, dangerous] = [true, false].map(|is_shorter| {
        let rivals = field.living().filter(|&(other, _)| other != player).map(|(_, rival)| rival);
        let rivals = rivals.filter(|rival| (rival.length() < own.length()) == is_shorter);
        traffic.reach_of(rivals.map(Serpent::head).collect())
    });
    // Before a party's ring closes, easy bots that never looked would end each round too soon.
    let is_ring_due = field.ring.depth == 0 && field.ring.steps_left.is_some();
    let minds_heads = skill != Skill::Easy || (is_ring_due && rng.below(2) == 0);
    let contest = Contest { field, traffic, own, errands, shorter, dangerous, skill, minds_heads };

    let drifts = drifts_one_in(skill).is_some_and(|odds| rng.below(odds) == 0);
    if drifts && moves.iter().any(|&(way, _)| way == own.heading()) {
        return Some(own.heading());
    }
    // Two bots that mirrored each other would draw every round.
    if rng.below(8) == 0 {
        rng.shuffle(&mut moves);
    }
    moves.into_iter().min_by_key(|&(way, cell)| -contest.worth(way, cell)).map(|(way, _)| way)
}

impl Contest<'_> {
    fn worth(&self, way: Direction, cell: Cell) -> i64 {
        let next = self.field.arrival(cell, way).head.cell;
        let (reach, _) = self.traffic.reach(next, 1, |_| false);
        let lacking = |wanted: usize, room: usize| wanted.saturating_sub(room) as i64;
        let sight = if self.skill == Skill::Easy { EASY_SIGHT } else { self.own.length() };
        let mut worth = SHUT_IN * lacking(sight, reach.cells.len());
        if !self.errands.is_push(self.own.head(), next) {
            worth += self.food_worth(&reach) + NUISANCE * i64::from(is_nuisance(self.field, next));
        }
        let ring = self.field.ring;
        if self.skill != Skill::Easy && ring.is_warning() && ring.is_next(&self.field.board, next) {
            worth += UNDER_THE_RING;
        }
        if self.minds_heads && !self.gets_first(next, 1) {
            worth += LOSING_HEAD_ON;
        }
        if self.skill == Skill::Hard {
            // Room that a rival can get to first may be cut off.
            let is_own = |&&cell: &&Cell| {
                reach.step_of(cell).is_some_and(|step| self.gets_first(cell, step))
            };
            let own_room = reach.cells.iter().filter(is_own).count();
            worth += CRAMPED * lacking(sight, own_room);
            // Once the walls close in, room is what wins.
            if ring.depth > 0 {
                worth += own_room as i64 / ROOM_A_STEP;
            }
        }
        worth
    }

    fn food_worth(&self, reach: &Reach) -> i64 {
        let worth = |&food: &Cell| {
            let steps = reach.step_of(food)?;
            Some(if self.gets_first(food, steps) { 0 } else { CONTESTED_FOOD } - i64::from(steps))
        };
        self.errands.goals.iter().filter_map(worth).max().unwrap_or(NO_FOOD_IN_REACH)
    }

    /// Whether entering `cell` on `step` beats each rival to it, or meets it there and lives.
    fn gets_first(&self, cell: Cell, step: u32) -> bool {
        let arrival = |rivals: &Reach| rivals.step_of(cell).filter(|&rival_step| rival_step > 0);
        arrival(&self.dangerous).is_none_or(|rival_step| step < rival_step)
            && arrival(&self.shorter).is_none_or(|rival_step| step <= rival_step)
    }
}
