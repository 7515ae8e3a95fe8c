//! `tournament`: bots against each other.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use pentacade_catalog::{Catalog, SetupFile};
use pentacade_core::replay::Provenance;
use pentacade_core::{InputError, Seed, printable};
use pentacade_guests::{Contender, Meeting, Placed, Schedule, Standings, Verdict};
use pentacade_store::{Folder, Store, now, read_text, write_replay};
use serde::Serialize;

use crate::failure::{Exit, Failure};
use crate::interrupt;
use crate::output::{self, Format};
use crate::parallel::{self, Cancel};
use crate::program_args::{TermsArgs, note_forfeit};
use crate::progress::Progress;
use crate::real_time::ClockArgs;

/// Play bots against each other on the same seeds, and rate them
#[derive(Args)]
pub(crate) struct Tournament {
    /// The game, as `list` names it
    game: String,
    /// Two or more of built-in, program:COMMAND and tbp:COMMAND
    #[arg(value_name = "ENTRY", required = true)]
    entries: Vec<String>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 20, allow_negative_numbers = true)]
    games: u64,
    /// The mode [default: the game's first with a rival]
    #[arg(long)]
    mode: Option<String>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// A TOML file of keys that override the mode's
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// A new or empty folder for the replays [default: one under tournaments/ in your data folder]
    #[arg(long, value_name = "FOLDER")]
    record: Option<PathBuf>,
    /// Stop each game after this many ticks [default: half an hour's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_ticks: Option<u64>,
    #[command(flatten)]
    clock: ClockArgs,
    #[command(flatten)]
    terms: TermsArgs,
}

#[derive(Serialize)]
struct Results {
    #[serde(flatten)]
    standings: Standings,
    replays: String,
}

impl Tournament {
    pub(crate) fn run(self, catalog: &Catalog, format: Format) -> Result<Exit, Failure> {
        let (game, tournament) = (catalog.find(&self.game)?, self.arrange(catalog)?);
        tournament.remarks().iter().for_each(output::remark);
        let (folder, provenance) =
            (self.folder()?, Provenance { date: now(), ..Default::default() });
        interrupt::catch();

        let progress = Progress::new(tournament.games(), "games");
        let play = |number, cancel: &Cancel| -> Result<Option<Verdict>, Failure> {
            let is_wanted = || !cancel.is_requested() && !interrupt::has_come();
            if !is_wanted() {
                return Ok(None);
            }
            let mut wait_for = self.clock.metronome(game.describe().tick_rate);
            let (verdict, runs) = tournament.play(number, &provenance, |tick| {
                wait_for(tick);
                is_wanted()
            })?;
            for (name, played) in runs {
                make(&folder)?;
                played.replay.iter().try_for_each(|it| write_replay(&folder.join(&name), it))?;
            }
            Ok(is_wanted().then_some(verdict))
        };
        let mut verdicts = Vec::new();
        let numbers = (0..tournament.games()).take_while(|_| !interrupt::has_come());
        parallel::in_order(numbers, &progress, play, |verdict| {
            let Some(verdict) = verdict? else { return Ok(()) };
            for (&contender, credit) in verdict.contenders.iter().zip(&verdict.credits) {
                let (number, name) = (verdicts.len() + 1, tournament.name(contender));
                note_forfeit(&format!("game {number}: {name}"), credit);
            }
            verdicts.push(verdict);
            Ok(())
        })?;
        drop(progress);

        let (standings, replays) = (tournament.standings(&verdicts)?, folder.display().to_string());
        format.print(&Results { standings, replays }, table)?;
        Ok(if interrupt::has_come() { Exit::Interrupted } else { Exit::Done })
    }

    fn arrange(&self, catalog: &Catalog) -> Result<pentacade_guests::Tournament, InputError> {
        let contenders = self.entries.iter().map(|entry| entry.parse::<Contender>());
        let text = self.setup.as_deref().map(read_text).transpose()?;
        let files = &Folder::beside(self.setup.as_deref().unwrap_or(Path::new("")));
        pentacade_guests::Tournament::new(
            catalog.find(&self.game)?,
            (self.mode.as_deref(), text.as_ref().map(|text| SetupFile { text, files })),
            contenders.collect::<Result<_, _>>()?,
            Schedule { games: self.games, seed: Seed(self.seed), most_ticks: self.max_ticks },
            self.terms.terms(self.clock.timing())?,
        )
    }

    /// One with nothing in it, so that no replay is replaced.
    fn folder(&self) -> Result<PathBuf, Failure> {
        let Some(folder) = &self.record else {
            let name = format!("{}-{}-{}", self.game.to_lowercase(), now().0, std::process::id());
            return Ok(Store::open()?.tournaments_folder().join(name));
        };
        make(folder)?;
        if fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some()) {
            let cause = "has files in it; --record takes a new or empty folder";
            return Err(InputError::new(cause).in_file(folder.display()).into());
        }
        Ok(folder.clone())
    }
}

fn make(folder: &Path) -> Result<(), InputError> {
    let unmade =
        |error| InputError::new(format!("cannot be made: {error}")).in_file(folder.display());
    fs::create_dir_all(folder).map_err(unmade)
}

fn table(Results { standings: Standings { entries, pairs, .. }, replays }: &Results) -> String {
    let mut lines = vec!["rating  95% interval    wins  losses   draws  entry".to_owned()];
    let mut ranked: Vec<_> = entries.iter().collect();
    ranked.sort_by_key(|entry| -entry.rating);
    for Placed { name, bot, wins, losses, draws, rating, interval: [least, most], .. } in ranked {
        let called = if name.starts_with(bot) { String::new() } else { format!(" ({bot})") };
        let (interval, name) = (format!("{least} to {most}"), printable(name));
        lines.push(format!(
            "{rating:>6}  {interval:<12}{wins:>8}{losses:>8}{draws:>8}  {name}{called}"
        ));
    }
    lines.push(String::new());
    for Meeting { entries: pair, share, interval: [least, most], .. } in pairs {
        let [one, other] = pair.map(|index| printable(&entries[index].name));
        let [share, least, most] = [share, least, most].map(|it| format!("{:.1}%", 100.0 * it));
        lines.push(format!("{one} scores {share} ({least} to {most}) against {other}"));
    }
    lines.push(format!("The replays are in {}", printable(replays)));
    lines.join("\n")
}
