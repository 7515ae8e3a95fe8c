//! The components, the functions between them, and the table that holds them.

use std::collections::BTreeMap;

pub const WIDTH: f32 = 800.0;
pub const HEIGHT: f32 = 600.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub up: bool,
    pub left: bool,
    pub down: bool,
    pub right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Velocity {
    pub x: f32,
    pub y: f32,
}

/// From the bottom left, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

/// A circle on the screen: from the top left, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    /// As 0xRRGGBB.
    pub color: u32,
}

/// What fills an entity's `Input`.
#[derive(Clone, Copy)]
pub enum Mind {
    Keyboard,
    Follows(Entity),
}

pub fn steer(input: Input) -> Velocity {
    let mut velocity = Velocity { x: 0.0, y: 0.0 };
    if input.up {
        velocity.y += 1.0;
    }
    if input.left {
        velocity.x -= 1.0;
    }
    if input.down {
        velocity.y -= 1.0;
    }
    if input.right {
        velocity.x += 1.0;
    }
    velocity
}

pub fn advance(position: Position, velocity: Velocity) -> Position {
    Position {
        x: (position.x + velocity.x).clamp(0.0, WIDTH),
        y: (position.y + velocity.y).clamp(0.0, HEIGHT),
    }
}

pub fn look(view: View, position: Position) -> View {
    View { x: position.x, y: HEIGHT - position.y, ..view }
}

/// The keys that someone would press to stay near `leader`.
pub fn follow(own: Position, leader: Position) -> Input {
    const NEAR: f32 = 30.0;
    let x = leader.x - own.x;
    let y = leader.y - own.y;
    Input { up: y > NEAR, left: x < -NEAR, down: y < -NEAR, right: x > NEAR }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entity(pub u32);

/// A table: each entity is a row, and each kind of component is a column.
#[derive(Default)]
pub struct World {
    spawned: u32,
    pub minds: BTreeMap<Entity, Mind>,
    pub inputs: BTreeMap<Entity, Input>,
    pub velocities: BTreeMap<Entity, Velocity>,
    pub positions: BTreeMap<Entity, Position>,
    pub views: BTreeMap<Entity, View>,
}

impl World {
    pub fn spawn(&mut self, position: Position, radius: f32, color: u32) -> Entity {
        let entity = Entity(self.spawned);
        self.spawned += 1;
        self.positions.insert(entity, position);
        let view = View { x: 0.0, y: 0.0, radius, color };
        self.views.insert(entity, look(view, position));
        entity
    }
}

pub fn new_world() -> World {
    let mut world = World::default();
    // A tree.
    world.spawn(Position { x: 600.0, y: 420.0 }, 40.0, 0x7FD062);
    let hero = world.spawn(Position { x: 50.0, y: 50.0 }, 10.0, 0xFFD23F);
    world.minds.insert(hero, Mind::Keyboard);
    let dog = world.spawn(Position { x: 400.0, y: 300.0 }, 8.0, 0xFF7B6B);
    world.minds.insert(dog, Mind::Follows(hero));
    world
}
