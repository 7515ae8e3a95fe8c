//! Each system runs one function on every entity that has what the function takes.

use crate::world::{Input, Mind, World, advance, follow, look, steer};

pub fn tick(world: &mut World, keys: Input) {
    fill_inputs(world, keys);
    steer_all(world);
    advance_all(world);
    look_all(world);
}

fn fill_inputs(world: &mut World, keys: Input) {
    for (entity, mind) in &world.minds {
        let input = match mind {
            Mind::Keyboard => keys,
            Mind::Follows(leader) => follow(world.positions[entity], world.positions[leader]),
        };
        world.inputs.insert(*entity, input);
    }
}

fn steer_all(world: &mut World) {
    for (entity, input) in &world.inputs {
        world.velocities.insert(*entity, steer(*input));
    }
}

fn advance_all(world: &mut World) {
    for (entity, position) in &mut world.positions {
        if let Some(velocity) = world.velocities.get(entity) {
            *position = advance(*position, *velocity);
        }
    }
}

fn look_all(world: &mut World) {
    for (entity, view) in &mut world.views {
        if let Some(position) = world.positions.get(entity) {
            *view = look(*view, *position);
        }
    }
}
