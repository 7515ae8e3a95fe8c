//! The computer player: it finds the places that the piece can reach, picks one, and steers there.

pub(crate) mod evaluate;
pub mod fitting;
mod learned;
pub(crate) mod plan;
mod puzzler;
pub(crate) mod reach;
mod skill;

use std::collections::VecDeque;

use pentacade_core::{Bot, Control, Player, Rng, Seed};

use self::plan::{Plan, Planner};
use self::puzzler::Puzzler;
use self::skill::Skill;
use crate::puzzles::{Advice, advice};
use crate::{Action, Cell, Cubes, Rules};

/// The work done in one tick, in units of about one layer of one well judged.
const WORK_PER_TICK: u32 = 12_000;
/// Ticks from one press to the next when there is no hurry, so that people can follow the play.
const EASY_PACE: u32 = 6;

/// Where the bot would put the falling piece, or `None` once the game is over. In a puzzle
/// it is the cells of the [`advice`], which may be for another piece.
///
/// This does at once the thinking that the bot spreads over ticks, so ask once for each piece.
pub fn hint(game: &Cubes) -> Option<Vec<Cell>> {
    game.piece()?;
    if let Some(attempt) = game.puzzle() {
        let Advice::Place { cells, .. } = advice(attempt)? else { return None };
        return Some(cells);
    }
    let mut planner = Planner::new(game);
    planner.think(game, u32::MAX);
    let mut piece = game.current();
    piece.at = planner.best()?.goal;
    Some(piece.cells().collect())
}

/// Plays Cubes through ordinary presses, seeing the well, the piece and the preview.
#[derive(Clone, Debug)]
pub struct CubesBot {
    player: Player,
    /// Without one it plays as well and as fast as it can.
    skill: Option<Skill>,
    whims: Rng,
    /// The piece that `task` and `puzzler` are for.
    serial: Option<u64>,
    task: Option<Task>,
    puzzler: Option<Puzzler>,
    /// The ticks until it may press a key.
    pause: u32,
}

#[derive(Clone, Debug)]
enum Task {
    Think(Box<Planner>),
    Steer { plan: Plan, waited: u32 },
}

impl Default for CubesBot {
    fn default() -> Self {
        Self::with_skill(None, Player::ONE, Seed::default())
    }
}

impl Bot<Cubes> for CubesBot {
    fn new(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self::with_skill(Skill::under(rules), player, seed)
    }

    fn at_human_pace(_rules: &Rules, player: Player, seed: Seed) -> Self {
        Self::with_skill(Some(Skill::HUMAN_PACE), player, seed)
    }

    fn strongest(_rules: &Rules, player: Player, seed: Seed) -> Self {
        Self::with_skill(None, player, seed)
    }

    fn act(&mut self, game: &Cubes, controls: &mut Vec<Control<Action>>) {
        let game = game.well_of(self.player);
        let Some(piece) = game.piece() else { return };
        if self.serial.replace(piece.serial()) != Some(piece.serial()) {
            (self.task, self.puzzler) = (None, None);
            self.pause = self.skill.map_or(0, |it| it.look + self.whims.below(it.dither + 1));
        }
        self.pause = self.pause.saturating_sub(1);
        let Some(attempt) = game.puzzle() else { return self.stack(game, controls) };
        let puzzler = self.puzzler.get_or_insert_with(|| Puzzler::new(attempt));
        puzzler.think(game, attempt);
        if let Some(action) = (self.pause == 0).then(|| puzzler.press(game)).flatten() {
            tap(action, controls);
            self.pause = self.skill.map_or(EASY_PACE, |skill| skill.press);
        }
    }
}

impl CubesBot {
    fn with_skill(skill: Option<Skill>, player: Player, seed: Seed) -> Self {
        let whims = Rng::new(seed, "whims", player);
        Self { player, skill, whims, serial: None, task: None, puzzler: None, pause: 0 }
    }

    fn stack(&mut self, game: &Cubes, controls: &mut Vec<Control<Action>>) {
        let may_press = self.pause == 0;
        let task = self.task.get_or_insert_with(|| {
            let errors = Rng::new(Seed(self.whims.next_u32().into()), "blur", self.player);
            let blur = self.skill.and_then(|skill| skill.blur).map(|most| (most, errors));
            Task::Think(Box::new(Planner::new(game).blurred(blur)))
        });
        if let Task::Think(planner) = task {
            let is_done = planner.think(game, WORK_PER_TICK);
            let must_act = is_done || may_press && game.ticks_to_act() == 1;
            if let Some(plan) = must_act.then(|| planner.best()).flatten() {
                *task = Task::Steer { plan, waited: 0 };
            }
        }
        let Task::Steer { plan, waited } = task else { return };
        if let Some(skill) = self.skill {
            // It never hurries, so a piece that falls past its route needs another.
            if !still_leads_to_goal(plan, game) {
                self.task = None;
            } else if may_press {
                tap_next(&mut plan.route, controls);
                self.pause = skill.press;
            }
        } else {
            // Finish before the piece next falls, which could spoil the route.
            let pace =
                EASY_PACE.min((*waited).saturating_add(game.ticks_to_act() - 1) / presses(plan));
            if *waited < pace && game.ticks_to_act() > 1 {
                *waited += 1;
            } else if still_leads_to_goal(plan, game) {
                let count = if pace == 0 || game.ticks_to_act() == 1 { presses(plan) } else { 1 };
                (0..count).for_each(|_| tap_next(&mut plan.route, controls));
                *waited = 1;
            } else {
                self.task = None;
            }
        }
    }
}

/// How many are left, with the hard drop.
fn presses(plan: &Plan) -> u32 {
    plan.route.len() as u32 + 1
}

fn tap_next(route: &mut VecDeque<Action>, controls: &mut Vec<Control<Action>>) {
    tap(route.pop_front().unwrap_or(Action::HardDrop), controls);
}

fn tap(action: Action, controls: &mut Vec<Control<Action>>) {
    controls.extend([Control::Press(action), Control::Release(action)]);
}

/// The piece may have fallen while the bot thought. Soft drops that it no longer needs are let go.
fn still_leads_to_goal(plan: &mut Plan, game: &Cubes) -> bool {
    let well = game.well();
    loop {
        let mut route = plan.route.iter();
        let end = route.try_fold(game.current(), |piece, step| piece.moved(step.motion()?, well));
        if end.is_some_and(|piece| piece.landed(well).at == plan.goal) {
            return true;
        }
        match plan.route.iter().position(|&action| action == Action::SoftDrop) {
            Some(index) => plan.route.remove(index),
            None => return false,
        };
    }
}

#[cfg(test)]
mod tests {
    use pentacade_core::{Game, Input, Setup};

    use super::*;

    /// What the bot presses for each piece in turn, with or without the future changed under it.
    #[test]
    fn the_bot_cannot_see_what_is_hidden() {
        for keys in ["preview = true", "preview = false"] {
            let rules = Setup::<Cubes>::parse("tight", keys).unwrap().rules;
            let mut game = Cubes::start(&rules, Seed(1)).unwrap();
            for piece in 0..30 {
                let mut other = game.clone();
                other.reseed(Seed(100 + piece));
                assert_ne!(game.digest(), other.digest());
                assert_eq!(play_one_piece(&mut game), play_one_piece(&mut other));
            }
        }
    }

    fn play_one_piece(game: &mut Cubes) -> Vec<Vec<Input<Action>>> {
        let (mut bot, mut ticks, placed) = (CubesBot::default(), Vec::new(), game.pieces_placed());
        while game.pieces_placed() == placed {
            assert!(game.piece().is_some(), "the bot lost");
            let mut controls = Vec::new();
            bot.act(game, &mut controls);
            let input = |control| Input { player: Player::ONE, control };
            let inputs: Vec<_> = controls.into_iter().map(input).collect();
            game.tick(&inputs, &mut Vec::new());
            ticks.push(inputs);
        }
        ticks
    }
}
