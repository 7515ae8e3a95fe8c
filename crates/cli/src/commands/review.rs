//! `review`: where a run was lost, and the moments that mattered.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use pentacade_catalog::Catalog;
use pentacade_core::figures::stopwatch;
use pentacade_core::review::{Findings, Line, Moment, MomentKind, Safety};
use pentacade_core::{Header, InputError, PlayerStatus, Seed, Tick, TickRate, printable};
use pentacade_front::{Language, Words};
use pentacade_store::{StoreError, read_replay, write_replay};
use pentacade_terminal::Arcade;
use serde::Serialize;

use crate::failure::{Exit, Failure};
use crate::output::{self, Format};
use crate::run_args::check_output_path;

/// Find where a run was lost, and the moments that mattered
#[derive(Args)]
pub(crate) struct Review {
    /// The replay
    file: PathBuf,
    /// Save the run with the bot's way out, as a replay
    #[arg(long, value_name = "FILE")]
    escape: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
    game: &'a str,
    mode: &'a str,
    seed: Seed,
    tick: Tick,
    status: PlayerStatus,
    no_return: Option<Tick>,
    moments: Vec<Told>,
    accuracy: Option<u8>,
    slips: Vec<Slips>,
    safety: &'a [(Tick, Safety)],
}

/// A moment, in words.
#[derive(Serialize)]
struct Told {
    tick: Tick,
    kind: &'static str,
    why: String,
    safety: Option<Safety>,
    better: Option<Better>,
}

#[derive(Serialize)]
struct Better {
    why: String,
    safety: Safety,
}

#[derive(Serialize)]
struct Slips {
    name: &'static str,
    count: u32,
    weight: u32,
}

impl Review {
    pub(crate) fn run(
        self,
        catalog: &Catalog,
        arcade: &Arcade,
        format: Format,
    ) -> Result<Exit, Failure> {
        let replay = read_replay(&self.file)?;
        self.escape.as_deref().map(|path| self.check_escape_path(path)).transpose()?;
        let refusal = |cause| StoreError::Replay { path: self.file.clone(), cause };
        let mut reviewer = catalog.review(&replay).map_err(refusal)?;
        reviewer.finish().map_err(refusal)?;
        match self.escape.as_deref().map(|path| (path, reviewer.escape())) {
            Some((path, Some(escape))) => write_replay(path, &escape)?,
            Some((_, None)) => {
                output::remark("there is no point of no return, so no escape is saved")
            }
            None => {}
        }
        let report =
            Report::of(&replay.header, reviewer.findings(), &arcade.words(Language::English));
        format.print(&report, |report| report.text(replay.header.tick_rate))?;
        Ok(Exit::Done)
    }

    fn check_escape_path(&self, path: &Path) -> Result<(), InputError> {
        if path.canonicalize().is_ok_and(|path| self.file.canonicalize().ok() == Some(path)) {
            let cause = "is the run under review, so --escape will not replace it";
            return Err(InputError::new(cause).in_file(path.display()));
        }
        check_output_path(path, "--escape")
    }
}

impl<'a> Report<'a> {
    fn of(header: &'a Header, findings: &'a Findings, words: &Words) -> Self {
        let tell = |moment| Told::of(moment, findings, &header.game, words);
        let slips = findings.slips().into_iter();
        Self {
            game: &header.game,
            mode: &header.mode,
            seed: header.seed,
            tick: findings.length(),
            status: findings.status(),
            no_return: findings.no_return(),
            moments: findings.moments().into_iter().map(tell).collect(),
            accuracy: findings.accuracy(),
            slips: slips
                .map(|it| Slips { name: it.name, count: it.count, weight: it.weight })
                .collect(),
            safety: findings.safety(),
        }
    }

    fn text(&self, rate: TickRate) -> String {
        let when = |tick: Tick| format!("tick {} ({})", tick.0, stopwatch(rate.duration(tick)));
        let Self { game, seed, .. } = self;
        let status = serde_json::json!(self.status);
        let (mode, status) = (printable(self.mode), status.as_str().unwrap_or_default());
        let mut text = format!("{game} {mode}, seed {seed}: {status} at {}", when(self.tick));
        if let Some(accuracy) = self.accuracy {
            _ = write!(text, ", accuracy {accuracy}%");
        }
        match self.no_return {
            Some(tick) => _ = write!(text, "\npoint of no return: {}", when(tick)),
            None if self.status == PlayerStatus::Lost => text += "\nthe bot found no way out",
            None => {}
        }
        for Told { tick, kind, why, better, .. } in &self.moments {
            _ = write!(text, "\n{kind} at {}: {why}", when(*tick));
            if let Some(better) = better {
                _ = write!(text, "\n  better: {}", better.why);
            }
        }
        text
    }
}

impl Told {
    fn of(moment: Moment, findings: &Findings, game: &str, words: &Words) -> Self {
        let judged = moment.index.map(|index| &findings.moves()[index]);
        let judged = judged.filter(|judged| judged.explains(moment.kind));
        let why = |line: &Line| words.why(game, &line.why);
        let better = judged.and_then(|judged| judged.better.as_ref());
        Self {
            tick: moment.tick,
            kind: match moment.kind {
                MomentKind::NoReturn | MomentKind::Blunder => "blunder",
                MomentKind::Mistake => "mistake",
                MomentKind::Good => "good",
            },
            why: judged.map_or_else(|| words.get("review-no-return-why"), |it| why(&it.played)),
            safety: judged.map(|judged| judged.played.safety),
            better: better.map(|line| Better { why: why(line), safety: line.safety }),
        }
    }
}
