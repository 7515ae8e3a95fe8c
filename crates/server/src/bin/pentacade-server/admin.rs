//! `pentacade-server admin`.

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use clap::Subcommand;
use pentacade_core::printable;
use pentacade_net::protocol::RunNumber;
use pentacade_server::{Admin, DatabaseUrl, PlayerLine, PlayerNumber, RunLine};
use pentacade_store::Day;

#[derive(Subcommand)]
pub(crate) enum Task {
    /// List the latest runs
    Runs {
        /// Only those of the player with this number
        #[arg(long, value_name = "NUMBER")]
        player: Option<i64>,
        /// How many
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: u32,
    },
    /// List the newest players
    Players {
        /// Only those with this in their name
        #[arg(default_value = "", hide_default_value = true)]
        name: String,
        /// How many
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: u32,
    },
    /// Remove a run, and its rows on boards
    RemoveRun {
        /// As in its link
        number: RunNumber,
    },
    /// Remove a player, with their runs, ratings and devices
    RemovePlayer {
        /// As `players` and `runs` show it
        number: i64,
    },
    /// Copy the database to a new SQLite file, while servers use it or not
    Backup {
        /// The file to make
        file: PathBuf,
    },
    /// Fill the database from a backup, of either kind of database
    Restore {
        /// The backup
        file: PathBuf,
        /// Remove all that the database has now
        #[arg(long)]
        replace: bool,
    },
}

impl Task {
    pub(crate) async fn run(self, url: Option<DatabaseUrl>) -> Result<(), Box<dyn Error>> {
        let open = Admin::open(url.clone());
        let lines = match self {
            Self::Runs { player, limit } => {
                let runs = open.await?.runs(player.map(PlayerNumber), limit).await?;
                table("run\tplayer\tday\tgame\tmode\twho\tscore\tticks", runs, run_line)
            }
            Self::Players { name, limit } => {
                table("player\tseen\tname", open.await?.players(&name, limit).await?, player_line)
            }
            Self::RemoveRun { number } => {
                open.await?.remove_run(number).await?;
                format!("Removed run {number}.")
            }
            Self::RemovePlayer { number } => {
                open.await?.remove_player(PlayerNumber(number)).await?;
                format!("Removed player {number}.")
            }
            Self::Backup { file } => {
                open.await?.back_up(&file).await?;
                format!("Backed up to {}.", printable(&file.to_string_lossy()))
            }
            Self::Restore { file, replace } => {
                Admin::restore(url, &file, replace).await?;
                format!("Restored from {}.", printable(&file.to_string_lossy()))
            }
        };
        match writeln!(io::stdout(), "{lines}") {
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause.into()),
            _ => Ok(()),
        }
    }
}

fn table<T>(heading: &str, rows: Vec<T>, line: fn(T) -> String) -> String {
    rows.into_iter().fold(heading.to_owned(), |table, row| table + "\n" + &line(row))
}

fn run_line(run: RunLine) -> String {
    let RunLine { number, player, game, mode, who, score, ticks, played, .. } = run;
    format!("{number}\t{player}\t{}\t{game}\t{mode}\t{who}\t{score}\t{}", Day::of(played), ticks.0)
}

fn player_line(PlayerLine { number, name, seen, .. }: PlayerLine) -> String {
    format!("{number}\t{}\t{}", Day::of(seen), printable(&name))
}
