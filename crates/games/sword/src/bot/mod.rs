//! The computer player. It reads scenes as a person does, and sees enemies 200 ms late.

pub(crate) mod danger;

use std::collections::VecDeque;

use pentacade_core::{Aim, Bot, Control, Player, Seed, Stick};

use crate::{Activity, Body, Phase, Rules, Scene, Sword, SwordAction, Vector};
use danger::Dangers;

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
/// How long a blow leaves it unable to get away.
const COMMITMENT: u32 = 16;
const HEADINGS: u8 = 16;
/// How far round an enemy it goes, in degrees, to get a pillar out of the way. Nearest first.
const WAYS_ROUND: [f32; 6] = [0.0, 60.0, -60.0, 120.0, -120.0, 180.0];
/// After this many ticks without landing a blow it falls back for a while, to draw the enemy from
/// a pillar that it cannot get round fast enough.
const PATIENCE: u32 = 600;
const FALLING_BACK: u32 = 180;
/// What it takes when offered, best first. Anything else comes after.
const FAVOURITES: [&str; 8] = [
    "ward",
    "second-wind",
    "long-blade",
    "bloodthirst",
    "big-heart",
    "momentum",
    "whetstone",
    "shield-breaker",
];

/// Plays Sword.
pub struct SwordBot {
    pace: Pace,
    /// The latest scenes, oldest first.
    seen: VecDeque<Scene>,
    /// The fastest that it has seen itself walk.
    speed: f32,
    thumb_rest: u8,
    fruitless_ticks: u32,
}

impl Bot<Sword> for SwordBot {
    fn new(_rules: &Rules, _player: Player, _seed: Seed) -> Self {
        Self {
            pace: OWN_PACE,
            seen: VecDeque::new(),
            speed: 0.0,
            thumb_rest: 0,
            fruitless_ticks: 0,
        }
    }

    fn at_human_pace(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self { pace: HUMAN_PACE, ..Self::new(rules, player, seed) }
    }

    fn act(&mut self, game: &Sword, controls: &mut Vec<Control<SwordAction>>) {
        self.seen.push_back(game.scene());
        if self.seen.len() > self.pace.reaction + 1 {
            self.seen.pop_front();
        }
        if self.seen.len() <= self.pace.waking {
            return;
        }
        let (Some(old), Some(now)) = (self.seen.front(), self.seen.back()) else { return };
        let mut tap = |action| controls.extend([Control::Press(action), Control::Release(action)]);
        if old.phase == Phase::Choosing && now.phase == Phase::Choosing {
            return tap(choose(old));
        }
        self.thumb_rest = self.thumb_rest.saturating_sub(1);
        if now.held {
            return;
        }

        // It knows where its own hero is, as a person's hands do. All else comes from `old`.
        let hero = &now.hero;
        if hero.activity == Activity::Idle && hero.flash == 0.0 {
            self.speed += (hero.previous.distance(hero.position) - self.speed).max(0.0) / 4.0;
        }
        let age = self.seen.iter().skip(1).filter(|scene| !scene.held).count() as u32;
        let dangers = Dangers::seen(old, age, hero);
        let target = Target::choose(old, age, hero);
        let is_fruitless = target.is_some() && old.enemies.iter().all(|enemy| enemy.flash == 0.0);
        self.fruitless_ticks =
            if is_fruitless { (self.fruitless_ticks + 1) % (PATIENCE + FALLING_BACK) } else { 0 };
        let chased = target.as_ref().filter(|_| self.fruitless_ticks < PATIENCE);
        let goal = chased.map_or(old.floor.start, |target| target.post);

        let mut walk = best_walk(now, &dangers, goal, self.speed.max(1.0));
        let is_caught = dangers.first_touch(hero.position, walk * self.speed) < 5;
        if is_caught && now.dash_in.is_some_and(|ticks| ticks < 3) {
            walk = best_dash(now, &dangers);
            tap(SwordAction::Dash);
        } else if let Some(target) = &target
            && target.is_open
            && self.thumb_rest == 0
            && dangers.first_touch(hero.position, Vector::ZERO) > COMMITMENT
        {
            self.thumb_rest = self.pace.press;
            tap(SwordAction::Attack);
        }
        controls.push(Control::Stick(Stick::from_axes(walk.x, walk.y)));
        if let Some(target) = target.filter(|target| target.is_open) {
            let degrees = (target.position - hero.position).degrees();
            controls.push(Control::Aim(Aim::from_units(degrees.round())));
        }
    }
}

fn choose(scene: &Scene) -> SwordAction {
    let rank = |id: &str| {
        FAVOURITES.iter().position(|&favourite| favourite == id).unwrap_or(FAVOURITES.len())
    };
    let choices = scene.offered.iter().zip(SwordAction::CHOICES);
    choices
        .min_by_key(|(offer, _)| rank(offer.id.as_str()))
        .map_or(SwordAction::Choose1, |(_, choice)| choice)
}

/// The enemy that it is after.
struct Target {
    /// Where it should be by now.
    position: Vector,
    /// Where to stand to cut it.
    post: Vector,
    /// Whether a swing now would cut it.
    is_open: bool,
}

impl Target {
    fn choose(scene: &Scene, age: u32, hero: &Body) -> Option<Self> {
        let is_guarded = |enemy: &Body| {
            let aside = enemy.facing.degrees_to(hero.position - enemy.position).abs();
            enemy.shield.is_some_and(|shield| shield.raised && aside < shield.arc / 2.0 + 15.0)
        };
        let effort = |enemy: &Body| {
            let gap = enemy.position.distance(hero.position) - enemy.radius;
            gap + if is_guarded(enemy) { 120.0 } else { 0.0 }
        };
        let enemy = scene.enemies.iter().min_by(|a, b| effort(a).total_cmp(&effort(b)))?;

        let drift = if enemy.activity == Activity::Idle { age as f32 } else { 0.0 };
        let position = enemy.position + (enemy.position - enemy.previous) * drift;
        let blade = hero.blade.map_or(0.0, |blade| blade.hilt.distance(blade.tip));
        let touching = hero.radius + enemy.radius;
        let mut side = (hero.position - position).direction().unwrap_or(Vector::RIGHT);
        if is_guarded(enemy) {
            side = side.turned(50.0_f32.copysign(enemy.facing.cross(side)));
        }
        let post_at = |degrees: f32| {
            let offset = side.turned(degrees) * (touching + blade * 0.6);
            scene.floor.nearest_free(position + offset, hero.radius)
        };
        let is_in_sight = |from: &Vector| !scene.floor.has_pillar_between(*from, position);
        let is_in_reach = position.distance(hero.position) < touching + blade;
        // Getting round a shield comes first.
        let is_fit = |post: &Vector| is_guarded(enemy) || is_in_sight(post);
        Some(Self {
            position,
            post: WAYS_ROUND.into_iter().map(post_at).find(is_fit).unwrap_or(position),
            is_open: !is_guarded(enemy) && is_in_reach && is_in_sight(&hero.position),
        })
    }
}

fn headings() -> impl Iterator<Item = Vector> {
    (0..HEADINGS).map(|step| Vector::RIGHT.turned(f32::from(step) * 360.0 / f32::from(HEADINGS)))
}

/// The way to walk that is safest, and among the safe ones the most direct.
fn best_walk(now: &Scene, dangers: &Dangers, goal: Vector, speed: f32) -> Vector {
    let (Body { position, radius, .. }, floor) = (&now.hero, &now.floor);
    let distance = position.distance(goal);
    let wanted = match (goal - *position).direction() {
        Some(toward) if distance > 2.0 * speed => {
            floor.way_round(*position, toward, distance, *radius)
        }
        _ => Vector::ZERO,
    };
    let cost = |walk: Vector| {
        let run = walk.direction().map_or(0.0, |way| floor.clear_run(*position, way, radius - 1.0));
        dangers.cost(|tick| *position + walk * (speed * tick).min(run)) + walk.distance(wanted)
    };
    cheapest([wanted, Vector::ZERO].into_iter().chain(headings()), cost)
}

fn best_dash(now: &Scene, dangers: &Dangers) -> Vector {
    const USUAL_LENGTH: f32 = 150.0;
    let Body { position, radius, .. } = now.hero;
    cheapest(headings(), |heading| {
        let end = now.ground.slide(
            position,
            heading * USUAL_LENGTH,
            radius,
            crate::ground::Stance::Aloft,
        );
        dangers.cost(|_| end)
    })
}

fn cheapest(ways: impl Iterator<Item = Vector>, cost: impl Fn(Vector) -> f32) -> Vector {
    let costed = ways.map(|way| (way, cost(way)));
    costed.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vector::ZERO, |best| best.0)
}
