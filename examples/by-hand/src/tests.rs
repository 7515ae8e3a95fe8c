//! Each test makes a world of its own and moves along one axis, so that the exercises break none.

use std::error::Error;

use crate::screen::{Screen, play_frame};
use crate::world::{Entity, Input, Mind, Position, View, World};

/// A screen on which some keys are always held.
struct Held {
    keys: Input,
    shown: Vec<View>,
}

impl Screen for Held {
    fn is_open(&self) -> bool {
        true
    }

    fn keys(&self) -> Input {
        self.keys
    }

    fn show(&mut self, views: &[View]) -> Result<(), Box<dyn Error>> {
        self.shown = views.to_vec();
        Ok(())
    }
}

fn spawn(world: &mut World, x: f32, y: f32) -> Entity {
    world.spawn(Position { x, y }, 10.0, 0)
}

fn world_with_hero() -> (World, Entity) {
    let mut world = World::default();
    let hero = spawn(&mut world, 50.0, 50.0);
    world.minds.insert(hero, Mind::Keyboard);
    (world, hero)
}

/// Returns what the last frame showed.
fn hold(world: &mut World, keys: Input, frames: u32) -> Vec<View> {
    let mut screen = Held { keys, shown: Vec::new() };
    for _ in 0..frames {
        play_frame(world, &mut screen).unwrap();
    }
    screen.shown
}

#[test]
fn the_hero_moves_one_a_tick_and_its_view_follows() {
    let (mut world, hero) = world_with_hero();
    hold(&mut world, Input { up: true, ..Input::default() }, 30);
    let shown = hold(&mut world, Input { right: true, ..Input::default() }, 20);
    assert_eq!(world.positions[&hero], Position { x: 70.0, y: 80.0 });
    assert_eq!(shown, [View { x: 70.0, y: 520.0, radius: 10.0, color: 0 }]);
}

#[test]
fn opposite_keys_cancel_and_the_edge_stops_it() {
    let (mut world, hero) = world_with_hero();
    hold(&mut world, Input { up: true, down: true, left: true, right: false }, 90);
    assert_eq!(world.positions[&hero], Position { x: 0.0, y: 50.0 });
}

#[test]
fn a_follower_comes_to_heel_and_what_has_no_mind_stays() {
    let (mut world, hero) = world_with_hero();
    let dog = spawn(&mut world, 400.0, 50.0);
    let tree = spawn(&mut world, 600.0, 420.0);
    world.minds.insert(dog, Mind::Follows(hero));
    hold(&mut world, Input::default(), 600);
    assert_eq!(world.positions[&dog], Position { x: 80.0, y: 50.0 });
    assert_eq!(world.positions[&tree], Position { x: 600.0, y: 420.0 });
}
