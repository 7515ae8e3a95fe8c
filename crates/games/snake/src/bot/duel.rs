//! Play against another snake. It sees what a person sees: not the rival's queued turns.

use pentacade_core::{Player, Rng};

use crate::field::Field;
use crate::rules::Skill;
use crate::traffic::{Reach, Traffic};
use crate::{Cell, Direction, Serpent};

// What a move is worth, in steps towards food.
const SHUT_IN: i64 = -100_000;
const LOSING_HEAD_ON: i64 = -10_000;
const CRAMPED: i64 = -50;
const CONTESTED_FOOD: i64 = -20;
const NO_FOOD_IN_REACH: i64 = -500;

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

struct Duel<'a> {
    field: &'a Field,
    traffic: Traffic<'a>,
    own: &'a Serpent,
    rival: &'a Serpent,
    rival_reach: Reach<'a>,
    skill: Skill,
}

pub(super) fn choose(
    field: &Field,
    player: Player,
    skill: Skill,
    rng: &mut Rng,
) -> Option<Direction> {
    let (own, rival) =
        (&field.serpents[player.index()], &field.serpents[usize::from(player == Player::ONE)]);
    let traffic = Traffic::of(field);
    let (rival_reach, _) = traffic.reach(rival.head(), 0, |_| false);
    let duel = Duel { field, traffic, own, rival, rival_reach, skill };

    let mut moves: Vec<_> = duel.traffic.moves(own).collect();
    let drifts = drifts_one_in(skill).is_some_and(|odds| rng.below(odds) == 0);
    if drifts && moves.iter().any(|&(way, _)| way == own.heading()) {
        return Some(own.heading());
    }
    // Two bots that mirrored each other would draw every round.
    if rng.below(8) == 0 {
        rng.shuffle(&mut moves);
    }
    moves.into_iter().min_by_key(|&(_, cell)| -duel.worth(cell)).map(|(way, _)| way)
}

impl Duel<'_> {
    fn worth(&self, next: Cell) -> i64 {
        let (reach, _) = self.traffic.reach(next, 1, |_| false);
        let lacking = |wanted: usize, room: usize| wanted.saturating_sub(room) as i64;
        let sight = if self.skill == Skill::Easy { EASY_SIGHT } else { self.own.length() };
        let mut worth = self.food_worth(&reach) + SHUT_IN * lacking(sight, reach.cells.len());
        if self.skill != Skill::Easy && !self.gets_first(next, 1) {
            worth += LOSING_HEAD_ON;
        }
        if self.skill == Skill::Hard {
            // Room that the rival can get to first may be cut off.
            let is_own = |&&cell: &&Cell| {
                reach.step_of(cell).is_some_and(|step| self.gets_first(cell, step))
            };
            worth += CRAMPED * lacking(sight, reach.cells.iter().filter(is_own).count());
        }
        worth
    }

    fn food_worth(&self, reach: &Reach) -> i64 {
        let worth = |&food: &Cell| {
            let steps = reach.step_of(food)?;
            Some(if self.gets_first(food, steps) { 0 } else { CONTESTED_FOOD } - i64::from(steps))
        };
        self.field.foods.iter().filter_map(worth).max().unwrap_or(NO_FOOD_IN_REACH)
    }

    /// Whether entering `cell` on `step` beats the rival to it, or meets it there and lives.
    fn gets_first(&self, cell: Cell, step: u32) -> bool {
        let is_longer = self.own.length() > self.rival.length();
        let rival_step = self.rival_reach.step_of(cell).filter(|&rival_step| rival_step > 0);
        rival_step.is_none_or(|rival_step| step < rival_step + u32::from(is_longer))
    }
}
