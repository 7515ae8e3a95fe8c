//! The benchmarks behind `./bench`. `docs/performance.md` gives each one's method.

mod bot_tick;
mod cold_clear;
mod fit;
mod fruit_tick;
mod perft;
mod play;
mod protocol;
mod review;
mod seek;
mod strength;
mod sword_rollback;
mod sword_tick;
mod table;
mod timing;
mod verify;
mod wasm;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, Subcommand, ValueEnum};

use crate::table::Row;

/// An error is a figure that would mislead, or a peer that cannot be run.
type Result<T> = std::result::Result<T, String>;

/// Measures Pentacade's rules and bots against their peers, and prints a Markdown table
#[derive(Parser)]
#[command(bin_name = "./bench")]
#[command(
    after_help = "`./bench window` measures the app instead, `./bench server` online play, `./bench python` the environments, \
                  `./bench page` the page, and `./bench build` the wait for `./play`."
)]
struct Arguments {
    /// What to measure [default: all of them]
    rows: Vec<Benchmark>,
    /// The built `bench` program of cobra-movegen, for `perft` to run beside ours
    #[arg(long, value_name = "PATH")]
    cobra: Option<PathBuf>,
    #[command(flatten)]
    cold_clear: cold_clear::Arguments,
    #[command(subcommand)]
    other: Option<Other>,
}

#[derive(Subcommand)]
enum Other {
    Fit(fit::Fit),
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
    Wasm,
    BotTick,
    Seek,
    Review,
    Protocol,
    ColdClear,
}

impl Benchmark {
    fn run(self, arguments: &Arguments) -> Result<Vec<Row>> {
        match self {
            Self::Perft => perft::rows(arguments.cobra.as_deref()),
            Self::BlocksBot => Ok(vec![strength::blocks()]),
            Self::SnakeBot => Ok(vec![strength::snake()]),
            Self::CubesBot => Ok(strength::cubes()),
            Self::FruitTick => fruit_tick::rows(),
            Self::FruitBot => Ok(vec![strength::fruit()]),
            Self::SwordTick => Ok(vec![sword_tick::row()]),
            Self::SwordRollback => Ok(vec![sword_rollback::row()?]),
            Self::Verify => Ok(vec![verify::row()?]),
            Self::Wasm => wasm::rows(),
            Self::BotTick => Ok(bot_tick::rows()),
            Self::Seek => Ok(seek::rows()),
            Self::Review => Ok(review::rows()),
            Self::Protocol => protocol::rows(),
            Self::ColdClear => Ok(vec![cold_clear::row(&arguments.cold_clear)?]),
        }
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if let Some(Other::Fit(fit)) = &arguments.other {
        let Err(error) = fit.run() else { return ExitCode::SUCCESS };
        eprintln!("cannot write the weights: {error}");
        return ExitCode::FAILURE;
    }
    let chosen =
        if arguments.rows.is_empty() { Benchmark::value_variants() } else { &arguments.rows };
    let (mut rows, mut exit) = (Vec::new(), ExitCode::SUCCESS);
    for benchmark in chosen {
        let name = benchmark.to_possible_value().expect("none is hidden");
        eprintln!("{}", name.get_name());
        let start = Instant::now();
        match benchmark.run(&arguments) {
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
