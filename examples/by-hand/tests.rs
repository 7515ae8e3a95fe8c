//! Each test makes a world of its own and moves along one axis, so that the exercises break none.

use super::*;

fn spawn(world: &mut World, x: f32, y: f32) -> Entity {
    world.spawn(Position { x, y }, 10.0, [0; 3])
}

fn world_with_hero() -> (World, Entity) {
    let mut world = World::default();
    let hero = spawn(&mut world, 50.0, 50.0);
    world.minds.insert(hero, Mind::Keyboard);
    (world, hero)
}

fn hold(world: &mut World, keys: Input, ticks: u32) {
    for _ in 0..ticks {
        tick(world, keys);
    }
}

#[test]
fn the_hero_moves_one_a_tick_and_its_view_follows() {
    let (mut world, hero) = world_with_hero();
    hold(&mut world, Input { up: true, ..Input::default() }, 30);
    hold(&mut world, Input { right: true, ..Input::default() }, 20);
    assert_eq!(world.positions[&hero], Position { x: 70.0, y: 80.0 });
    let view = world.views[&hero];
    assert_eq!((view.x, view.y, view.radius), (70.0, 520.0, 10.0));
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
