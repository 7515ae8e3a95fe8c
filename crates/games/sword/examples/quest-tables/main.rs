//! Has the bot play quests, and prints the tables of docs/games/sword-quest.md.
//!
//! ```sh
//! cargo run --release -p pentacade-sword --example quest-tables -- runs 40 "weapon = 'spear'"
//! ```
//!
//! After the table and the number of seeds come setups, in which `;` ends a line. One may name a
//! rules file, so a changed quest is measured with no build.

mod play;
mod runs;
mod worth;

use std::error::Error;
use std::{env, fs};

use pentacade_core::{Files, InputError, Mode, NoHandling, Setup, TextFile};
use pentacade_sword::Sword;

use play::{Habits, Run};

const USAGE: &str = "usage: quest-tables runs|slow-runs|upgrades SEEDS SETUP...";

struct Disk;

impl Files for Disk {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        let unread = |error| InputError::at_key("rules", format!("{path}: {error}"));
        TextFile::new(path, fs::read(path).map_err(unread)?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [table, seeds, setups @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let habits = match table.as_str() {
        "runs" => Habits::Own,
        "slow-runs" => Habits::HumanPace,
        "upgrades" => Habits::RandomCards,
        _ => return Err(USAGE.into()),
    };
    let (seeds, mut pooled) = (seeds.parse::<u64>()?, Vec::new());
    for (keys, place) in setups.iter().zip(0..) {
        let file = TextFile::new("setup", keys.replace(';', "\n"))?;
        let setup =
            Setup::<Sword>::with_file(&Mode::find(Some("quest"))?, NoHandling {}, &file, &Disk)?;
        // Runs that are pooled must not share their seeds, or they would not be independent.
        let first = if habits == Habits::RandomCards { place * seeds } else { 0 };
        let runs = (first..first + seeds).map(|seed| Run::play(&setup, seed, habits));
        let runs = runs.collect::<Result<Vec<_>, _>>()?;
        runs::print(keys, &runs);
        pooled.extend(runs);
    }
    if habits == Habits::RandomCards {
        worth::print(&pooled);
    }
    Ok(())
}
