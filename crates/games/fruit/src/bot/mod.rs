//! The computer player: it picks the tick of its next drop, tries that drop in a copy of the pile
//! while the last one plays out, and makes the best.

mod effort;
mod finalists;
pub mod fitting;
pub(crate) mod forecast;
mod glance;
pub(crate) mod judge;
mod peril;
mod practice;
mod search;
pub(crate) mod shortlist;
mod skill;
pub(crate) mod trial;

use pentacade_core::{Aim, Bot, Control, Player, Rng, Rounds, Seed};

use crate::puzzles::{Attempt, Puzzle};
use crate::rules::ticks;
use crate::{Fruit, FruitAction, Jar, Rules};
use effort::Effort;
use glance::{Glance, LOOK_TICKS};
use search::Search;
use skill::Skill;

/// The search stops this long before a drop, to leave time to move.
const MOVING_TICKS: u32 = 10;
/// In a bigger pile one simulated tick would be too much work, so it drops at random.
pub(crate) const MAX_SEARCHED_FRUIT: usize = 250;

/// How long it takes over a drop of a solution, so that a person can follow it.
const ANSWER_TICKS: u32 = 45;

/// Where the bot would drop the held fruit now, after a short search. That takes tens of
/// milliseconds, so ask once for each drop.
pub fn hint(jar: &Jar) -> f32 {
    let search = || {
        let (mut search, mut rng) =
            (Search::new(&jar.rules), Rng::new(Seed(0), "hint", jar.player()));
        search.begin(&jar.pile, [jar.held(), jar.next()], (Effort::AT_ONCE, 0), &mut rng);
        while !search.is_done() && jar.bodies().len() <= MAX_SEARCHED_FRUIT {
            search.work();
        }
        search.best_x()
    };
    Attempt::of(jar).and_then(Attempt::answer).or_else(search).unwrap_or(jar.dropper_x())
}

/// The drop that it is working on.
#[derive(Clone)]
struct Plan {
    /// How many came before it.
    drops: u64,
    ticks_left: u32,
    /// Where to drop, once that is chosen.
    target: Option<f32>,
}

#[derive(Clone, Copy)]
enum Pace {
    Own,
    Human,
}

/// How it chooses a place.
#[derive(Clone)]
enum Mind {
    Own(Box<Search>),
    Human(Box<Glance>),
}

/// Fruit's computer player. It sees the pile, the held fruit and the next one.
#[derive(Clone)]
pub struct FruitBot {
    player: Player,
    mind: Mind,
    plan: Option<Plan>,
    rng: Rng,
}

impl Bot<Fruit> for FruitBot {
    fn new(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self::with(Pace::Own, rules, player, seed)
    }

    fn at_human_pace(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self::with(Pace::Human, rules, player, seed)
    }

    fn strongest(rules: &Rules, player: Player, seed: Seed) -> Self {
        let pace = if rules.rival.is_none() { Pace::Own } else { Pace::Human };
        Self::with(pace, rules, player, seed)
    }

    fn act(&mut self, game: &Fruit, controls: &mut Vec<Control<FruitAction>>) {
        let (jar, is_paused) =
            (&game.jars[self.player.index()], game.rounds().is_some_and(Rounds::is_paused));
        let current = self.plan.take().filter(|plan| plan.drops == jar.drops());
        if is_paused || jar.is_waiting() {
            return;
        }
        let mut plan = current.unwrap_or_else(|| self.begin(jar));
        if plan.target.is_none() {
            plan.target = self.think(jar, plan.ticks_left);
        }
        if let Some(target) = plan.target {
            controls.push(Control::Aim(aim_towards(target, plan.ticks_left, jar)));
        }
        if plan.ticks_left == 0 {
            let drop = FruitAction::Drop;
            controls.extend([Control::Press(drop), Control::Release(drop)]);
        } else {
            self.plan = Some(Plan { ticks_left: plan.ticks_left - 1, ..plan });
        }
    }
}

impl FruitBot {
    fn with(pace: Pace, rules: &Rules, player: Player, seed: Seed) -> Self {
        let rules = &Puzzle::rules_in_play(rules);
        let glance = |skill| Mind::Human(Box::new(Glance::new(rules, skill)));
        let mind = match (pace, Skill::under(rules)) {
            (Pace::Own, None) => Mind::Own(Box::new(Search::new(rules))),
            (Pace::Own, Some(skill)) => glance(skill),
            (Pace::Human, None) => glance(Skill::STEADY),
            (Pace::Human, Some(_)) => glance(Skill::STRONGEST),
        };
        Self { player, mind, plan: None, rng: Rng::new(seed, "fruit bot", player) }
    }

    fn begin(&mut self, jar: &Jar) -> Plan {
        if let target @ Some(_) = Attempt::of(jar).and_then(Attempt::answer) {
            return Plan { drops: jar.drops(), ticks_left: ANSWER_TICKS, target };
        }
        let between = match &self.mind {
            Mind::Own(search) => search.effort_on(jar.fruit()).ticks,
            Mind::Human(glance) => {
                let Skill { beat, dawdle, .. } = glance.skill;
                let dawdled = if dawdle > 0 { self.rng.below(dawdle + 1) } else { 0 };
                (beat + dawdled).max(ticks(jar.rules.drop_ms))
            }
        };
        // The last drop was a tick ago.
        let ticks_left = between - 1;
        let target = (jar.bodies().len() > MAX_SEARCHED_FRUIT).then(|| self.anywhere(jar));
        if let (None, Mind::Own(search)) = (target, &mut self.mind) {
            search.begin(
                &jar.pile,
                [jar.held(), jar.next()],
                (search.effort_on(jar.fruit()), ticks_left),
                &mut self.rng,
            );
        }
        Plan { drops: jar.drops(), ticks_left, target }
    }

    /// Does a tick's thinking, and gives the place once it is chosen.
    fn think(&mut self, jar: &Jar, ticks_left: u32) -> Option<f32> {
        let (is_done, best) = match &mut self.mind {
            Mind::Own(search) => {
                search.work();
                (search.is_done(), search.best_x())
            }
            Mind::Human(_) if ticks_left > LOOK_TICKS => return None,
            Mind::Human(glance) => {
                if ticks_left == LOOK_TICKS {
                    glance.begin(&jar.pile, [jar.held(), jar.next()], ticks_left, &mut self.rng);
                }
                glance.work();
                let wobble = glance.skill.wobble;
                let miss = if wobble > 0.0 { (2.0 * self.rng.unit() - 1.0) * wobble } else { 0.0 };
                (glance.is_done(), glance.best_x().map(|x| x + miss))
            }
        };
        (is_done || ticks_left <= MOVING_TICKS).then(|| best.unwrap_or_else(|| self.anywhere(jar)))
    }

    fn anywhere(&mut self, jar: &Jar) -> f32 {
        let x = jar.dropper_x() + (self.rng.unit() - 0.5) * jar.rules.height;
        jar.rules.between_walls(x, jar.rules.radius(jar.held()))
    }
}

/// Aims as a hand on a mouse would, quickly and then closing in.
fn aim_towards(target: f32, ticks_left: u32, jar: &Jar) -> Aim {
    let distance = target - jar.dropper_x();
    let has_arrived = distance.abs() < 8.0 || ticks_left == 0;
    Aim::from_units(if has_arrived { target } else { jar.dropper_x() + distance * 0.35 })
}
