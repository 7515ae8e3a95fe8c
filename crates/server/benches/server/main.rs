//! The benchmark behind `./bench server`. `docs/performance.md` gives each row's method.

mod boards;
mod duel;
mod hashes;
mod load;
mod program;
#[path = "../../examples/slow_proxy/proxy.rs"]
mod proxy;
mod ranked;
mod recording;
mod rollback;
mod row;
mod slow;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::row::Row;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Measures online play against its targets, on loopback, and prints a Markdown table
#[derive(Parser)]
#[command(bin_name = "./bench server")]
struct Arguments {
    /// What to measure [default: all of them]
    rows: Vec<Benchmark>,
    /// The loads to put on the server, in duels
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "50,500")]
    duels: Vec<u32>,
    /// An empty PostgreSQL database for `boards` to fill [default: an SQLite file]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Benchmark {
    OwnBoard,
    RivalsBoard,
    Return,
    Rollback,
    Load,
    Flood,
    Boards,
    Hashes,
}

impl Benchmark {
    fn run(self, duels: &[u32], database: Option<&str>) -> Result<Vec<Row>> {
        match self {
            Self::OwnBoard => Ok(vec![slow::own_board()?]),
            Self::RivalsBoard => Ok(vec![slow::rivals_board()?]),
            Self::Return => Ok(vec![slow::coming_back()?]),
            Self::Rollback => rollback::rows(),
            Self::Load => load::rows(duels),
            Self::Flood => load::flooded(duels[0]),
            Self::Boards => boards::rows(database),
            Self::Hashes => Ok(vec![hashes::row()?]),
        }
    }
}

fn main() -> ExitCode {
    let Arguments { rows: chosen, duels, database, .. } = Arguments::parse();
    let chosen = if chosen.is_empty() { Benchmark::value_variants() } else { &chosen };
    let (mut rows, mut exit) = (Vec::new(), ExitCode::SUCCESS);
    for benchmark in chosen {
        eprintln!("{}", benchmark.to_possible_value().expect("none is hidden").get_name());
        match benchmark.run(&duels, database.as_deref()) {
            Ok(found) => rows.extend(found),
            Err(cause) => {
                eprintln!("error: {cause}");
                exit = ExitCode::FAILURE;
            }
        }
    }
    row::print(&rows);
    exit
}
