//! The computer player. It reads scenes as a person does, and sees enemies 200 ms late.

mod cards;
mod company;
pub(crate) mod danger;
mod errands;
mod feet;
mod hands;
mod style;
mod target;

use std::collections::VecDeque;

use pentacade_core::{Aim, Bot, Control, Player, Seed, Stick};

use crate::{Hero, Phase, Rules, Scene, Sword, SwordAction, Vector};
use company::Company;
use danger::Dangers;
use feet::Feet;
use hands::{Hands, Situation};
use style::Style;
use target::Target;

type Controls = Vec<Control<SwordAction>>;

/// How quick it is, in ticks.
#[derive(Clone, Copy)]
struct Pace {
    /// How old its picture of the enemies is.
    reaction: usize,
    /// Between its presses of attack.
    press: u8,
    /// Before it first acts.
    waking: usize,
}

const OWN_PACE: Pace = Pace { reaction: 12, press: 7, waking: 0 };
/// A person takes some 300 ms to choose between answers, and as long to make a first one.
const HUMAN_PACE: Pace = Pace { reaction: 18, press: 10, waking: 18 };
/// After this many ticks without landing a blow it falls back for a while, to draw the enemy from
/// a pillar that it cannot get round fast enough.
const PATIENCE: u32 = 600;
const FALLING_BACK: u32 = 180;

/// What it has to go on in one tick.
#[derive(Clone, Copy)]
struct Sight<'a> {
    /// It knows its own hero at once, as a person's hands do.
    hero: &'a Hero,
    /// All else comes from this scene, which is `age` ticks old.
    scene: &'a Scene,
    age: u32,
}

impl Sight<'_> {
    fn owns(&self, upgrade: &str) -> bool {
        self.hero.owned.iter().any(|owned| owned.icon.as_str() == upgrade)
    }

    fn friends(&self) -> impl Iterator<Item = &Hero> {
        self.scene.heroes.iter().filter(|other| other.body.id != self.hero.body.id)
    }
}

/// Plays Sword.
#[derive(Clone)]
pub struct SwordBot {
    player: Player,
    pace: Pace,
    /// The latest scenes, oldest first.
    seen: VecDeque<Scene>,
    company: Company,
    feet: Feet,
    hands: Hands,
    fruitless_ticks: u32,
}

impl Bot<Sword> for SwordBot {
    fn new(rules: &Rules, player: Player, _seed: Seed) -> Self {
        Self {
            player,
            pace: OWN_PACE,
            seen: VecDeque::new(),
            company: Company::new(rules, player),
            feet: Feet::default(),
            hands: Hands::default(),
            fruitless_ticks: 0,
        }
    }

    fn at_human_pace(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self { pace: HUMAN_PACE, ..Self::new(rules, player, seed) }
    }

    fn act(&mut self, game: &Sword, controls: &mut Controls) {
        self.seen.push_back(game.scene());
        if self.seen.len() > self.pace.reaction + 1 {
            self.seen.pop_front();
        }
        if self.seen.len() <= self.pace.waking {
            return;
        }
        let (Some(old), Some(now)) = (self.seen.front(), self.seen.back()) else { return };
        let Some(hero) = now.heroes.get(self.player.index()) else { return };
        let age = self.seen.iter().skip(1).filter(|scene| !scene.held).count() as u32;
        let sight = Sight { hero, scene: old, age };
        if old.phase == Phase::Choosing && now.phase == Phase::Choosing {
            return cards::choose(sight).into_iter().for_each(|choice| tap(controls, choice));
        }
        self.hands.rest();
        if now.held {
            return;
        }
        let is_new_room = now.quest.is_some() && now.wave != old.wave;
        if is_new_room || hero.body.health == 0 {
            self.hands.let_go(controls);
            return controls.push(Control::Stick(Stick::default()));
        }

        let (style, dangers) = (Style::of(sight), Dangers::seen(old, age, hero));
        let target = Target::choose(sight, style, self.company.leader(sight));
        let is_fruitless = target.is_some() && old.enemies.iter().all(|enemy| enemy.flash == 0.0);
        self.fruitless_ticks =
            if is_fruitless { (self.fruitless_ticks + 1) % (PATIENCE + FALLING_BACK) } else { 0 };
        let post = target.as_ref().map(|target| match self.fruitless_ticks < PATIENCE {
            true => target.post,
            false => old.floor.start,
        });
        let goal = self.company.goal(sight, post);

        let step = self.feet.step(sight, &dangers, goal, target.as_ref(), controls);
        if !step.is_dash {
            let is_fight = old.phase == Phase::Fighting;
            let situation = Situation { hero, style, dangers: &dangers, step, is_fight };
            self.hands.work(&situation, target.as_ref(), self.pace.press, controls);
        }
        controls.push(Control::Stick(Stick::from_axes(step.way.x, step.way.y)));
        if let Some(target) = target.filter(|_| self.hands.is_striking()) {
            controls.push(aim(target.position - hero.body.position));
        }
    }
}

fn tap(controls: &mut Controls, action: SwordAction) {
    controls.extend([Control::Press(action), Control::Release(action)]);
}

fn aim(along: Vector) -> Control<SwordAction> {
    Control::Aim(Aim::from_units(along.degrees().round()))
}

/// The first of those that cost least.
fn cheapest<T>(options: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    let costed = options.into_iter().map(|option| (cost(&option), option));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
