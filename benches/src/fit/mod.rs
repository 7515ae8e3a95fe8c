//! `./bench fit`: the programs that fit the bots' weights. Each gives what to put in the source.

mod cross_entropy;
mod fruit;
mod fruit_forecast;

use clap::{Args, ValueEnum};
use pentacade_blocks::fitting as blocks;
use pentacade_core::{Game, Seed};
use pentacade_cubes::{Cubes, fitting as cubes};

use crate::play::setup;

/// Fit a bot's weights, starting from those that it has
#[derive(Args)]
pub(crate) struct Fit {
    bot: Bot,
    /// Generations, Fruit's tens of games, or its forecast's turns of play and study
    #[arg(long, value_name = "N", default_value_t = 20)]
    rounds: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bot {
    Blocks,
    CubesWide,
    CubesNarrow,
    Fruit,
    FruitForecast,
}

impl Fit {
    pub(crate) fn run(&self) -> std::io::Result<()> {
        match self.bot {
            Bot::Blocks => {
                let merit = |weights: &[i32], seed| blocks::merit(weights, seed, 1500);
                cross_entropy::fit(blocks::weights(), self.rounds, merit);
            }
            Bot::CubesWide => self.cubes("size = [5, 5, 6]\npieces = 'extended'"),
            Bot::CubesNarrow => self.cubes("size = [3, 3, 6]\npieces = 'basic'"),
            Bot::Fruit => fruit::fit(10 * self.rounds),
            Bot::FruitForecast => {
                std::fs::write("weights.bin", fruit_forecast::fit(self.rounds))?;
                println!("Wrote weights.bin, for crates/games/fruit/src/bot/forecast");
            }
        }
        Ok(())
    }

    fn cubes(&self, keys: &str) {
        let rules = setup::<Cubes>("custom", keys).rules;
        let game = Cubes::start(&rules, Seed(0)).expect("the setup is checked");
        let merit = |weights: &[i32], seed| cubes::merit(&game, weights, seed, 4000);
        cross_entropy::fit(cubes::weights(&game), self.rounds, merit);
    }
}
