//! The strongest Blocks bot against Cold Clear 2.

use std::path::PathBuf;

use clap::Args;
use pentacade_catalog::{Catalog, SetupFile};
use pentacade_core::replay::Provenance;
use pentacade_core::{InputError, NoFiles, Seed, TextFile};
use pentacade_guests::{Meeting, Schedule, Terms, Timing, Tournament};
use rayon::prelude::*;

use crate::Result;
use crate::table::{Goal, Row};

const TARGET: f64 = 0.6;
/// Linux counts processor time in hundredths of a second.
const MILLIS_A_COUNT: f64 = 10.0;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// The built `cold-clear-2`, for `cold-clear` to play against
    #[arg(long, value_name = "PATH")]
    cold_clear: Option<PathBuf>,
    /// How long it thinks about each piece
    #[arg(long, value_name = "MS", default_value_t = 3.0)]
    think: f64,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: u64,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Setup keys that override those of `versus`
    #[arg(long, value_name = "TOML", default_value = "")]
    keys: String,
}

pub(crate) fn row(arguments: &Arguments) -> Result<Row> {
    let what = format!("Blocks' strongest bot against Cold Clear 2, {} games", arguments.games);
    let Some(path) = &arguments.cold_clear else {
        return Ok(Row {
            what,
            peer: "not run; give `--cold-clear PATH`".into(),
            ..Row::default()
        });
    };
    let entry = format!("tbp:'{}'", PathBuf::from(".").join(path).display());
    let tournament = arrange(arguments, &entry).map_err(|error| error.to_string())?;
    let before = processor_millis()?;
    let play = |number| tournament.play(number, &Provenance::default(), |_| true);
    let games =
        (0..arguments.games as u32).into_par_iter().with_max_len(1).map(|it| play(it.into()));
    let games = games.collect::<std::result::Result<Vec<_>, _>>().map_err(|it| it.to_string())?;
    let after = processor_millis()?;

    let (mut pieces, mut forfeits) = ([0.0; 2], 0);
    for (verdict, runs) in &games {
        let state = &runs[0].1.report.state;
        for (contender, well) in verdict.contenders.into_iter().zip([state, &state["rival"]]) {
            pieces[contender] += well["pieces"].as_f64().expect("it is a count");
        }
        for forfeit in verdict.credits.iter().filter_map(|credit| credit.forfeit.as_ref()) {
            forfeits += 1;
            let own = if verdict.contenders[0] == 1 { state } else { &state["rival"] };
            let height = own["board"].as_array().map_or(0, Vec::len);
            eprintln!(
                "  seed {}: {}, at level {}, {height} rows high",
                verdict.seed, forfeit.cause, own["level"]
            );
        }
    }
    let verdicts: Vec<_> = games.into_iter().map(|game| game.0).collect();
    let standings = tournament.standings(&verdicts).map_err(|error| error.to_string())?;
    let Meeting { wins, losses, draws, interval: [least, most], .. } = standings.pairs[0];
    let [ours, theirs] = [0, 1].map(|side| (after[side] - before[side]) / pieces[side]);
    eprintln!("  {:.0} pieces a game", pieces[0] / arguments.games as f64);
    if ours > theirs {
        return Err(format!(
            "ours took {ours:.2} ms a piece and theirs {theirs:.2}; give it more with `--think`"
        ));
    }
    let share = wins as f64 / arguments.games as f64;
    Ok(Row {
        what,
        ours: format!(
            "{wins} won ({:.0} to {:.0}%), {draws} drawn; {ours:.2} ms a piece",
            100.0 * least,
            100.0 * most
        ),
        peer: format!("{losses} won, {forfeits} forfeited; {theirs:.2} ms a piece"),
        must: Goal::new(format!("{}%", 100.0 * TARGET), share >= TARGET),
        ..Row::default()
    })
}

fn arrange(arguments: &Arguments, entry: &str) -> std::result::Result<Tournament, InputError> {
    let text = &TextFile::new("--keys", arguments.keys.as_str())?;
    Tournament::new(
        Catalog::built_in().find("blocks")?,
        (Some("versus"), Some(SetupFile { text, files: &NoFiles })),
        vec!["built-in".parse()?, entry.parse()?],
        Schedule { games: arguments.games, seed: Seed(arguments.seed), most_ticks: None },
        Terms::new(Timing::LockStep).timed(Terms::TIMEOUT_SECONDS, arguments.think)?,
    )
}

/// That of this process, which has the rules and the protocol as well as our bot, and that of its
/// children that have ended.
fn processor_millis() -> Result<[f64; 2]> {
    let stat =
        std::fs::read_to_string("/proc/self/stat").map_err(|it| format!("it needs Linux: {it}"))?;
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let counts: Vec<f64> = fields.skip(11).take(4).flat_map(str::parse).collect();
    Ok([0, 2].map(|first| (counts[first] + counts[first + 1]) * MILLIS_A_COUNT))
}
