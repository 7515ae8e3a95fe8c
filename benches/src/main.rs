//! The benchmarks behind `./bench`. `docs/performance.md` gives each one's method.

mod bot_tick;
mod fruit_tick;
mod perft;
mod play;
mod review;
mod seek;
mod strength;
mod sword_rollback;
mod sword_tick;
mod table;
mod timing;
mod verify;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, ValueEnum};

use crate::table::Row;

/// An error is a figure that would mislead, or a peer that cannot be run.
type Result<T> = std::result::Result<T, String>;

/// Measures Pentacade's rules and bots against their peers, and prints a Markdown table
#[derive(Parser)]
#[command(bin_name = "./bench")]
#[command(
    after_help = "`./bench window` measures the app instead, and `./bench server` online play."
)]
struct Arguments {
    /// What to measure [default: all of them]
    rows: Vec<Benchmark>,
    /// The built `bench` program of cobra-movegen, for `perft` to run beside ours
    #[arg(long, value_name = "PATH")]
    cobra: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    Perft,
    BlocksBot,
    SnakeBot,
    CubesBot,
    FruitTick,
    FruitBot,
    SwordTick,
    SwordRollback,
    Verify,
    BotTick,
    Seek,
    Review,
}

impl Benchmark {
    fn run(self, cobra: Option<&Path>) -> Result<Vec<Row>> {
        match self {
            Self::Perft => Ok(vec![perft::row(cobra)?]),
            Self::BlocksBot => Ok(vec![strength::blocks()]),
            Self::SnakeBot => Ok(vec![strength::snake()]),
            Self::CubesBot => Ok(strength::cubes()),
            Self::FruitTick => fruit_tick::rows(),
            Self::FruitBot => Ok(vec![strength::fruit()]),
            Self::SwordTick => Ok(vec![sword_tick::row()]),
            Self::SwordRollback => Ok(vec![sword_rollback::row()?]),
            Self::Verify => Ok(vec![verify::row()?]),
            Self::BotTick => Ok(bot_tick::rows()),
            Self::Seek => Ok(seek::rows()),
            Self::Review => Ok(review::rows()),
        }
    }
}

fn main() -> ExitCode {
    let Arguments { rows: chosen, cobra } = Arguments::parse();
    let chosen = if chosen.is_empty() { Benchmark::value_variants() } else { &chosen };
    let (mut rows, mut exit) = (Vec::new(), ExitCode::SUCCESS);
    for benchmark in chosen {
        let name = benchmark.to_possible_value().expect("none is hidden");
        eprintln!("{}", name.get_name());
        let start = Instant::now();
        match benchmark.run(cobra.as_deref()) {
            Ok(found) => {
                eprintln!("  done in {:.0?}", start.elapsed());
                rows.extend(found);
            }
            // The other rows take minutes, so they are still worth having.
            Err(cause) => {
                eprintln!("error: {}: {cause}", name.get_name());
                exit = ExitCode::FAILURE;
            }
        }
    }
    table::print(&rows);
    exit
}
