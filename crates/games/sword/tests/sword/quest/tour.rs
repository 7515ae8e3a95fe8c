//! Heroes who press buttons at random, on a way through every room of the built-in quest.

use pentacade_core::{Aim, Control, Player, Rng, Seed, Setup, Status};
use pentacade_sword::{Phase, PropKind, Scene, Sword, SwordAction, Vector};
use toml::Value;

use super::moves::way_round;
use super::stage::BUILT_IN;
use crate::fight::{Fight, load, merge};

pub(super) const WEAPONS: [&str; 4] = ["sword", "spear", "hammer", "daggers"];
/// No room takes this long, unless it cannot be finished.
const PATIENCE: u32 = 6000;

/// Each combo opens with a blast that reaches all in sight, so that random presses can win.
const STORM: &str = "hero.health = 9999
    timing = { hit_stop = 1, heavy_hit_stop = 1, spawn_mark = 5, wave_pause = 5 }
    difficulty.normal = { enemy_health = 1, enemy_rest = 0.3 }
    together.enemy_health = 0
    enemy = { toad.health = 1000, king.health = 1000, golem.health = 1000 }
    quest.doors = { fountain = 0, stall = 0 }
    clip.storm = [{ hit = { blast = 2000 }, power = 5, push = 1 }, { ticks = 4, cancel = 'any' }]";

pub(super) struct Tour {
    pub(super) seed: u64,
    pub(super) heroes: u8,
    pub(super) weapon: &'static str,
    /// Ticks in each room before anyone attacks.
    pub(super) truce: u32,
}

impl Tour {
    pub(super) fn setup(&self) -> Setup<Sword> {
        let mut rules = BUILT_IN.clone();
        merge(&mut rules, STORM.parse().unwrap());
        for weapon in WEAPONS {
            rules["weapon"][weapon]["combo"].as_array_mut().unwrap().insert(0, "storm".into());
        }
        for region in rules["quest"]["region"].as_array_mut().unwrap() {
            let rooms = region["rooms"].as_array().unwrap().len() as i64;
            (region["length"], region["waves_a_room"]) = (Value::from(rooms + 1), 1.into());
        }
        let keys = format!("weapon = '{}'\nheroes = {}", self.weapon, self.heroes);
        load(&rules.to_string(), &keys).unwrap()
    }

    /// Plays to the end, and shows `watch` each tick. The fight holds only that tick's events.
    pub(super) fn play(&self, mut watch: impl FnMut(&Fight, &Scene)) {
        let mut fight = Fight::of(&self.setup(), self.seed);
        let mut rng = Rng::new(Seed(self.seed), "tour", Player::ONE);
        let (mut scene, mut ticks_here) = (fight.scene(), 0);
        while !fight.session.is_over() {
            for seat in 0..self.heroes {
                if seat == 0 && scene.phase == Phase::Cleared {
                    make_for_a_door(&mut fight, &scene, ticks_here);
                } else if rng.below(4) == 0 {
                    fight.send_as(seat, any_control(&mut rng, ticks_here > self.truce));
                }
            }
            fight.events.clear();
            let room = std::mem::replace(&mut scene, fight.wait(1).scene()).wave;
            ticks_here = if scene.wave == room { ticks_here + 1 } else { 0 };
            assert!(ticks_here < PATIENCE, "the room never ends:\n{}", fight.picture());
            watch(&fight, &scene);
        }
        assert_eq!((fight.status(), Some(scene.wave)), (Status::Won, scene.last_wave));
    }
}

fn make_for_a_door(fight: &mut Fight, scene: &Scene, ticks_here: u32) {
    if !ticks_here.is_multiple_of(5) {
        return;
    }
    let doors = fight.props(|kind| matches!(kind, PropKind::Door { .. }));
    let door = &doors[scene.wave as usize % doors.len()];
    fight.steer(0, way_round(scene, scene.hero.position, door.position));
    fight.send(Control::Release(SwordAction::Attack));
}

fn any_control(rng: &mut Rng, may_attack: bool) -> Control<SwordAction> {
    let tilt = |rng: &mut Rng| (rng.below(41) as i8) - 20;
    match rng.below(12) {
        0 => Control::Stick(pentacade_core::Stick { x: tilt(rng), y: tilt(rng) }),
        1 => Control::Aim(Aim::from_units(rng.unit() * 360.0)),
        2 => Control::Press(SwordAction::Dash),
        3..6 => Control::Press(*rng.pick(&SwordAction::CHOICES).unwrap()),
        6..9 if may_attack => Control::Press(SwordAction::Attack),
        _ => Control::Release(SwordAction::Attack),
    }
}

/// How far a place is from the nearest wall or pillar.
pub(super) fn clearance(scene: &Scene, at: Vector) -> f32 {
    let sides = [at.x, at.y, scene.floor.width - at.x, scene.floor.height - at.y];
    let pillars = scene.floor.pillars.iter().map(|it| it.centre().distance(at) - it.radius);
    let walls = scene.walls().iter().map(|wall| wall.distance(at));
    pillars.chain(walls).chain(sides).fold(f32::MAX, f32::min)
}
