//! `bot`: runs played by the computer.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use pentacade_catalog::{Catalog, Report, Runner, Sitting};
use pentacade_core::replay::MAX_HOURS;
use pentacade_core::{InputError, Seed, Status, Tick};
use pentacade_guests::Invitation;
use pentacade_store::write_replay;

use crate::failure::{Exit, Failure, ignore_closed_pipe};
use crate::interrupt;
use crate::output::{self, Format};
use crate::parallel::{self, Cancel};
use crate::program_args::{ProgramArgs, TermsArgs, echoing, note_forfeit};
use crate::progress::Progress;
use crate::real_time::ClockArgs;
use crate::run_args::{RunArgs, check_record_path};
use crate::table::{Table, Totals};

/// Ticks are counted in batches, so that the cores seldom touch the same counter.
const TICKS_PER_BATCH: u64 = 1024;

/// Let the bot, or an outside program, play on one seed after another
#[derive(Args)]
#[command(mut_arg("clock", |arg| arg.requires("outside")))]
pub(crate) struct Bot {
    /// The game, as `list` names it
    game: String,
    #[command(flatten)]
    run: RunArgs,
    /// How many games; with more than one, --record run.replay saves run-SEED.replay for each
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Stop each game after this many ticks [default: play until it ends]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_ticks: Option<u64>,
    #[command(flatten)]
    program: ProgramArgs,
    /// Which player the program is; the bot plays the others
    #[arg(long, value_name = "N", default_value_t = 1, requires = "outside")]
    #[arg(value_parser = value_parser!(u8).range(1..), allow_negative_numbers = true)]
    player: u8,
    #[command(flatten)]
    clock: ClockArgs,
    #[command(flatten)]
    terms: TermsArgs,
}

impl Bot {
    pub(crate) fn run(self, catalog: &Catalog, format: Format) -> Result<Exit, Failure> {
        let game = catalog.find(&self.game)?;
        let (runner, invitation) = (self.run.runner(game)?, self.invitation()?);
        let (seeds, provenance) = (self.seeds()?, self.run.provenance()?);
        self.check_length(&runner)?;
        if provenance.is_some() || invitation.is_some() {
            interrupt::catch();
        }

        let progress = Progress::new(self.games, "games");
        let play = |seed, cancel: &Cancel| -> Result<Option<Report>, Failure> {
            if interrupt::has_come() {
                return Ok(None);
            }
            let path = self.run.record.as_deref().map(|given| self.replay_path(given, seed));
            path.as_deref().map(check_record_path).transpose()?;
            let mut wait_for = self.clock.metronome(game.describe().tick_rate);
            let keep_going = |Tick(tick)| {
                wait_for(Tick(tick));
                if (tick + 1).is_multiple_of(TICKS_PER_BATCH) {
                    progress.add_ticks(TICKS_PER_BATCH);
                }
                self.max_ticks.is_none_or(|most| tick < most)
                    && !cancel.is_requested()
                    && !interrupt::has_come()
            };
            let played = match &invitation {
                Some(invitation) => {
                    let mut seats = vec![Sitting::Usual; usize::from(self.player - 1)];
                    seats.push(Sitting::Guest(invitation));
                    runner.play(seed, &seats, provenance.as_ref(), keep_going)?
                }
                None => runner.bot(seed, provenance.as_ref(), keep_going)?,
            };
            let replay = played.replay.filter(|_| !cancel.is_requested());
            if let (Some(path), Some(replay)) = (path, replay) {
                write_replay(&path, &replay)?;
            }
            Ok(Some(played.report))
        };
        let (table, mut totals) = (Table::up_to(Seed(*seeds.end())), Totals::default());
        let seeds = seeds.map(Seed).take_while(|_| !interrupt::has_come());
        parallel::in_order(seeds, &progress, play, |report| {
            let Some(report) = report? else { return Ok(()) };
            totals.add(report.outcome);
            self.print(&report, &table, format)
        })?;
        drop(progress);

        match format {
            _ if interrupt::has_come() => return Ok(Exit::Interrupted),
            _ if self.games == 1 => {}
            Format::Text => output::print(totals)?,
            Format::Json => output::note(totals),
        }
        Ok(Exit::Done)
    }

    fn invitation(&self) -> Result<Option<Invitation>, InputError> {
        let terms = self.terms.terms(self.clock.timing())?;
        // The remarks of several games at once would be a jumble.
        let terms = if self.games == 1 { echoing(terms) } else { terms };
        Ok(self.program.program()?.map(|program| program.on(terms)))
    }

    fn seeds(&self) -> Result<RangeInclusive<u64>, InputError> {
        let Seed(first) = self.run.seed_or_zero();
        let last = first.checked_add(self.games - 1).ok_or_else(|| {
            InputError::at_key("--games", format!("runs past the last seed, {}", u64::MAX))
        })?;
        Ok(first..=last)
    }

    fn check_length(&self, runner: &Runner) -> Result<(), InputError> {
        let Tick(limit) = runner.longest_replay();
        if self.run.record.is_some() && self.max_ticks.is_some_and(|ticks| ticks > limit) {
            let cause = format!("a replay holds at most {MAX_HOURS} hours of play ({limit} ticks)");
            return Err(InputError::at_key("--max-ticks", cause));
        }
        Ok(())
    }

    fn replay_path(&self, given: &Path, seed: Seed) -> PathBuf {
        if self.games == 1 {
            return given.to_owned();
        }
        let mut name = given.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{seed}"));
        given.with_file_name(name).with_added_extension(given.extension().unwrap_or_default())
    }

    fn print(&self, report: &Report, table: &Table, format: Format) -> Result<(), Failure> {
        let (seed, is_unfinished) = (report.seed, report.outcome.status == Status::Playing);
        report.bots.iter().for_each(|bot| note_forfeit(&format!("seed {seed}: {}", bot.name), bot));
        if is_unfinished && interrupt::has_come() {
            let saved = self.run.record.as_ref().map(|_| ", and is saved as far as it got");
            output::note(format!("seed {seed} was interrupted{}", saved.unwrap_or_default()));
        } else if is_unfinished && self.max_ticks.is_none() {
            output::note(format!("seed {seed} was stopped: a replay holds {MAX_HOURS} hours"));
        }
        let printed = format.print(report, |report| match self.games {
            1 => report.summary(),
            _ if report.seed == self.run.seed_or_zero() => {
                format!("{}\n{}", table.headings(), table.row(report))
            }
            _ => table.row(report),
        });
        if self.run.record.is_some() { ignore_closed_pipe(printed) } else { printed }
    }
}
