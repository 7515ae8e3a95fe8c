//! The computer player: it searches for a plan, then presses the keys for it.

mod beam;
pub(crate) mod champion;
pub mod fitting;
mod hint;
pub(crate) mod judge;
pub(crate) mod outlook;
pub(crate) mod plan;
pub(crate) mod search;
pub(crate) mod skill;

use pentacade_core::{Bot, Control, Player, Rng, Seed};

pub use self::hint::Hint;
use self::plan::Plan;
use self::search::Search;
use self::skill::Skill;
use crate::field::Field;
use crate::moves::{Motion, Step, route, taps};
use crate::{Blocks, BlocksAction, Handling, Rules, Well};

/// A piece's time is split into this many beats: three to look at it, then one for each key.
const BEATS: u32 = 8;
const BEATS_TO_LOOK: u32 = 3;

type Controls = Vec<Control<BlocksAction>>;

#[derive(Clone)]
enum Task {
    Look,
    Think(Box<Search>),
    Steer(Plan),
    /// The piece is over its place.
    Drop,
    /// A classic piece has been dropped, and locks by itself.
    Wait,
}

/// The bot of every mode of Blocks.
#[derive(Clone)]
pub struct BlocksBot {
    player: Player,
    skill: Skill,
    rng: Rng,
    task: Task,
    /// The stack and the count of pieces that `task` is for.
    seen: Option<(Field, u64)>,
    /// The ticks spent on this piece, the ticks to spend, and when the next key is due.
    age: u32,
    piece_ticks: u32,
    next_key: u32,
    /// A key that is down until the piece gets to the wall or floor.
    holding: Option<Step>,
}

impl Bot<Blocks> for BlocksBot {
    fn new(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self {
            player,
            skill: Skill::under(rules),
            // The name picks the stream, so another would change how the bot plays.
            rng: Rng::new(seed, "whims", player),
            task: Task::Look,
            seen: None,
            age: 0,
            piece_ticks: 0,
            next_key: 0,
            holding: None,
        }
    }

    fn at_human_pace(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self { skill: Skill::HUMAN_PACE, ..Self::new(rules, player, seed) }
    }

    fn strongest(rules: &Rules, player: Player, seed: Seed) -> Self {
        let skill = if rules.has_landings() { Skill::STRONGEST } else { Skill::FULL };
        Self { skill, ..Self::new(rules, player, seed) }
    }

    /// A tap moves one cell, and a key held for a tick goes to the wall.
    fn handling(&self) -> Option<Handling> {
        Some(Handling { das_ms: 0, arr_ms: 0, soft_drop_factor: 240, ..Handling::default() })
    }

    fn act(&mut self, game: &Blocks, controls: &mut Controls) {
        let Some(well) = game.wells().get(self.player.index()) else { return };
        if self.skill.is_instant() {
            return self.place_at_once(well, controls);
        }
        self.notice(well);
        self.age = self.age.saturating_add(1);
        if let Some(step) = self.holding {
            if step == Step::Floor && matches!(self.task, Task::Steer(_)) && !well.is_resting() {
                return;
            }
            controls.push(Control::Release(step.action()));
            self.holding = None;
        }
        match &mut self.task {
            Task::Look if is_hold_unknown(well) => tap(BlocksAction::Hold, controls),
            Task::Look => {
                if let Some(plan) = Plan::of_drill(well) {
                    self.task = Task::Steer(plan);
                } else if let Some(search) = Search::new(well, &self.skill, &mut self.rng) {
                    self.task = Task::Think(Box::new(search));
                }
            }
            Task::Think(search) => {
                if search.think(self.skill.nodes_a_tick()) || well.lock_progress() > 0.5 {
                    self.task = search.best().map_or(Task::Drop, Task::Steer);
                }
            }
            &mut Task::Steer(plan) => self.steer(well, plan, controls),
            Task::Drop if self.age >= self.piece_ticks => {
                tap(BlocksAction::HardDrop, controls);
                self.task = Task::Wait;
            }
            Task::Drop | Task::Wait => {}
        }
    }
}

impl BlocksBot {
    fn place_at_once(&mut self, well: &Well, controls: &mut Controls) {
        let Some(mut search) = Search::new(well, &self.skill, &mut self.rng) else { return };
        search.think(usize::MAX);
        let mut keys = Vec::new();
        Plan::of_drill(well).or(search.best()).and_then(|it| well.keys_to(it.into(), &mut keys));
        keys.into_iter().chain([BlocksAction::HardDrop]).for_each(|key| tap(key, controls));
    }

    /// Starts again when a piece has locked, garbage has risen or a round has ended.
    fn notice(&mut self, well: &Well) {
        let (field, pieces) = (*well.board().field(), well.tally().pieces);
        let seen = self.seen.replace((field, pieces));
        if seen != self.seen || well.in_play().is_none() {
            self.task = Task::Look;
        }
        if seen.is_none_or(|seen| seen.1 != pieces) {
            // People are not metronomes.
            let usual = self.skill.piece_ticks;
            self.piece_ticks = usual * 3 / 4 + self.rng.below(usual / 2 + 1);
            (self.age, self.next_key) = (0, self.piece_ticks * BEATS_TO_LOOK / BEATS);
        }
    }

    fn steer(&mut self, well: &Well, plan: Plan, controls: &mut Controls) {
        let is_hurried = self.is_hurried(well);
        if !is_hurried && self.age < self.next_key {
            return;
        }
        self.next_key = self.age + self.piece_ticks / BEATS;
        if self.follow(well, plan, is_hurried, controls).is_some() {
            return;
        }
        // The piece has fallen past its route, and there may be no time to think again.
        self.task = Task::Drop;
        if let Some(mut search) = Search::new(well, &self.skill.glance(), &mut self.rng) {
            search.think(self.skill.nodes_a_tick());
            search.best().and_then(|plan| self.follow(well, plan, true, controls));
        }
    }

    /// Whether gravity will get in the way of keys pressed at the usual pace.
    fn is_hurried(&self, well: &Well) -> bool {
        let (Some(falling), Some(row_ticks)) = (well.in_play(), well.row_ticks()) else {
            // A drill's spins are there to be watched, and its lock delay is long.
            return well.is_resting() && (well.drill().is_none() || well.lock_progress() > 0.5);
        };
        let headroom = falling.pose.lowest_row() - well.board().field().height() as i8;
        let ticks_clear = u64::try_from(headroom).unwrap_or(0) * row_ticks;
        ticks_clear <= u64::from(self.piece_ticks / 2)
    }

    /// Presses the next key of the route to `plan`, or all of them. Fails if there is no route.
    fn follow(
        &mut self,
        well: &Well,
        plan: Plan,
        at_once: bool,
        controls: &mut Controls,
    ) -> Option<()> {
        if plan.hold {
            tap(BlocksAction::Hold, controls);
            self.task = Task::Steer(Plan { hold: false, ..plan });
            return Some(());
        }
        let (field, falling) = (well.board().field(), well.in_play()?);
        let turning = well.rules().turning();
        let (start, goal) = ((falling.pose, falling.spin), (plan.pose, plan.spin));
        self.task = if well.is_classic() {
            let steps = route(field, Motion::Classic, turning, &Step::CLASSIC, start, goal)?;
            let now = steps.iter().take_while(|&&step| step != Step::Down);
            now.take(if at_once { steps.len() } else { 1 })
                .for_each(|step| tap(step.action(), controls));
            if steps.is_empty() { Task::Drop } else { Task::Steer(plan) }
        } else if at_once {
            let motion = if well.has_instant_gravity() { Motion::Grounded } else { Motion::Free };
            taps(field, motion, turning, start, goal)?
                .into_iter()
                .for_each(|action| tap(action, controls));
            Task::Drop
        } else {
            let steps = route(field, Motion::Free, turning, &Step::ALL, start, goal)?;
            steps.first().map_or(Task::Drop, |&step| {
                self.press(step, controls);
                Task::Steer(plan)
            })
        };
        Some(())
    }

    fn press(&mut self, step: Step, controls: &mut Controls) {
        if matches!(step, Step::Wall(_) | Step::Floor) {
            controls.push(Control::Press(step.action()));
            self.holding = Some(step);
        } else {
            tap(step.action(), controls);
        }
    }
}

/// With no previews a search cannot tell what an empty hold would bring, and would never use it.
fn is_hold_unknown(well: &Well) -> bool {
    let can_hold = well.in_play().is_some() && well.has_hold() && !well.is_hold_spent();
    can_hold && well.hold().is_none() && well.rules().previews() == 0 && well.drill().is_none()
}

fn tap(action: BlocksAction, controls: &mut Controls) {
    controls.extend([Control::Press(action), Control::Release(action)]);
}
