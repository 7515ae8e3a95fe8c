//! The views of the games that come with Pentacade.

mod blocks;
mod cubes;
mod fruit;
mod snake;
mod sword;

use crate::Arcade;

impl Arcade {
    /// The games that come with Pentacade.
    pub fn built_in() -> Self {
        Self::default()
            .add_game::<blocks::BlocksView>()
            .with_doors(blocks::DOORS)
            .add_game::<cubes::CubesView>()
            .with_doors(const { &[crate::screens::course::door::<cubes::CubesView>()] })
            .add_game::<snake::SnakeView>()
            .with_doors(const { &[crate::screens::course::door::<snake::SnakeView>()] })
            .add_game::<fruit::FruitView>()
            .with_doors(const { &[crate::screens::course::door::<fruit::FruitView>()] })
            .add_game::<sword::SwordView>()
            .with_doors(sword::DOORS)
    }
}
