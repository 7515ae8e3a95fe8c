//! A small world, read and switched as X-ray does.

use bevy_ecs::prelude::*;
use pentacade_core::xray::{Access, Change, Contents, Row, RowId, TypeName, Value};
use pentacade_inspect::{Lenses, Switchboard};
use serde::{Deserialize, Serialize};

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Position(u8);

#[derive(Component, Debug)]
struct Speed(u8);

#[derive(Component)]
struct Frozen;

#[derive(Resource, Default)]
struct Arrivals(usize);

fn travel(mut bodies: Query<(&mut Position, &Speed), Without<Frozen>>) {
    bodies.iter_mut().for_each(|(mut position, speed)| position.0 += speed.0);
}

fn greet(new: Query<(), Added<Speed>>, mut arrivals: ResMut<Arrivals>, _: Commands) {
    arrivals.0 += new.count();
}

fn never() {}

/// The schedule has run once, as a window's has when X-ray opens.
fn running() -> (World, Schedule, [Entity; 2]) {
    let (mut world, mut schedule) = (World::new(), Schedule::default());
    world.init_resource::<Arrivals>();
    let moving = world.spawn((Position(0), Speed(2))).id();
    let frozen = world.spawn((Position(0), Speed(2), Frozen)).id();
    schedule.add_systems((greet, travel, never.run_if(|| false)).chain());
    schedule.run(&mut world);
    (world, schedule, [moving, frozen])
}

fn row(world: &World, entity: Entity) -> Row {
    let cells = Lenses::default().show::<Position>().tune::<Position>().cells(world, entity);
    Row { id: RowId(0), number: 0, cells, bounds: None, velocity: [0.0; 2] }
}

#[test]
fn systems_are_read_from_the_schedule_in_order() {
    let (mut world, mut schedule, [moving, frozen]) = running();
    let board = Switchboard::install(&mut schedule, &mut world, None, |_| true);
    let [greet, travel, _] = board.systems() else { panic!("{:?}", board.systems()) };
    assert_eq!([greet, travel].map(|it| it.name.short()), ["greet", "travel"]);
    assert_eq!(greet.resources, [(TypeName::of::<Arrivals>(), Access::Write)]);
    assert!(greet.has_commands && !travel.has_commands);
    let moving = row(&world, moving);
    assert_eq!(travel.access(&moving, &TypeName::of::<Position>()), Some(Access::Write));
    assert_eq!(travel.access(&moving, &TypeName::of::<Speed>()), Some(Access::Read));
    assert!(!travel.touches(&row(&world, frozen)));
}

#[test]
fn a_switch_stops_its_system_until_it_is_taken_out() {
    let (mut world, mut schedule, [moving, _]) = running();
    let board = Switchboard::install(&mut schedule, &mut world, None, |it| it.ends_with("travel"));
    board.allow(&|_| false);
    schedule.run(&mut world);
    assert_eq!(world.get(moving), Some(&Position(2)));
    board.remove(&mut schedule, &mut world);
    schedule.run(&mut world);
    assert_eq!(world.get(moving), Some(&Position(4)));
}

#[test]
fn a_system_runs_alone_unless_its_condition_says_no_and_sees_nothing_as_new_twice() {
    let (mut world, mut schedule, [moving, _]) = running();
    let board = Switchboard::install(&mut schedule, &mut world, None, |_| true);
    let ran = [0, 2].map(|system| board.run_alone(system, &mut schedule, &mut world));
    assert_eq!((ran, world.resource::<Arrivals>().0), ([true, false], 2));
    assert_eq!(world.get(moving), Some(&Position(2)));
}

#[test]
fn every_component_is_named_and_only_a_fitting_value_is_taken() {
    let (mut world, _, [_, frozen]) = running();
    let cells = row(&world, frozen).cells;
    assert_eq!(cells[0].fields()[0].value, Some(Value::Whole(0)));
    assert_eq!(
        [&cells[1].contents, &cells[2].contents],
        [&Contents::Unread(1), &Contents::Nothing]
    );

    let mut lenses = Lenses::default();
    lenses.tune::<Position>();
    let mut set = |value| {
        let (component, path) = (TypeName::of::<Position>(), String::new());
        lenses.change(&mut world, frozen, &Change { row: RowId(0), component, path, value })
    };
    let values = [Value::Whole(9), Value::Whole(256), Value::Whole(-1), Value::Flag(true)];
    assert_eq!(values.map(&mut set), [true, false, false, false]);
    assert_eq!(world.get(frozen), Some(&Position(9)));
}
