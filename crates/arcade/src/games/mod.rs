//! The views of the built-in games. They use only what [`crate::kit`] offers to any game.

mod blocks;
mod course;
mod cubes;
mod duel;
mod fruit;
mod snake;
mod step;
mod sword;

use bevy::prelude::*;

use crate::AddGame;

/// Adds Blocks, Cubes, Snake, Fruit and Sword.
pub fn add_built_in_games(app: &mut App) {
    app.add_game::<blocks::BlocksView>()
        .add_game::<cubes::CubesView>()
        .add_game::<snake::SnakeView>()
        .add_game::<fruit::FruitView>()
        .add_game::<sword::SwordView>();
}
