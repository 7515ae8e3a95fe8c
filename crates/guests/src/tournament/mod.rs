//! Every bot against every other, on the same seeds.

mod ratings;
mod standings;

use std::str::FromStr;

use pentacade_catalog::{Entry, Played, Runner, SetupFile, Sitting};
use pentacade_core::replay::Provenance;
use pentacade_core::{Credit, InputError, MatchKind, PlayerStatus, Seed, Tick};
use serde::{Deserialize, Serialize};

pub use self::standings::{Meeting, Placed, Standings};
use crate::{Program, Terms};

const BUILT_IN: &str = "built-in";
const MOST_CONTENDERS: usize = 64;
const MOST_GAMES: u64 = 1_000_000;
const USUAL_LIMIT_MS: u32 = 30 * 60_000;

/// One of a tournament's bots.
#[derive(Clone, Debug)]
pub struct Contender {
    name: String,
    /// `None` for the game's own.
    program: Option<Program>,
}

impl FromStr for Contender {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let name = text.trim().to_owned();
        match name.contains(':') {
            true => Ok(Self { program: Some(name.parse()?), name }),
            false if name.eq_ignore_ascii_case(BUILT_IN) => Ok(Self { name, program: None }),
            false => Err(InputError::new(format!(
                "`{name}` is not `{BUILT_IN}`, `program:COMMAND` or `tbp:COMMAND`"
            ))),
        }
    }
}

/// Which games a tournament has.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// How many for each pair.
    pub games: u64,
    /// The seed of each pair's first.
    pub seed: Seed,
    /// Where a game is stopped, if not after half an hour.
    pub most_ticks: Option<u64>,
}

/// How one game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Who played, in the order of their seats.
    pub contenders: [usize; 2],
    /// Which of those two won, unless it was drawn.
    pub winner: Option<usize>,
    /// What each calls itself, and whether it forfeited.
    pub credits: Vec<Credit>,
    /// The seed.
    pub seed: Seed,
}

/// Games that can be played in any order, on any thread or machine.
pub struct Tournament {
    runner: Runner,
    contenders: Vec<Contender>,
    pairs: Vec<[usize; 2]>,
    schedule: Schedule,
    last_tick: Tick,
    terms: Terms,
}

impl Tournament {
    /// Without a mode it is of the game's first with rivals, if it has one.
    pub fn new(
        game: &Entry,
        (mode, setup): (Option<&str>, Option<SetupFile>),
        mut contenders: Vec<Contender>,
        schedule: Schedule,
        terms: Terms,
    ) -> Result<Self, InputError> {
        let runner = game.runner(mode.or(game.contest_mode()), setup)?;
        InputError::check_length("entries", contenders.len(), 2..=MOST_CONTENDERS)?;
        InputError::check_range("games", schedule.games, 1..=MOST_GAMES)?;
        InputError::check_range("seed", schedule.seed.0, 0..=u64::MAX - schedule.games)?;
        let usual = game.describe().tick_rate.ticks_in_millis(USUAL_LIMIT_MS);
        let last_tick = Tick(schedule.most_ticks.unwrap_or(usual));
        InputError::check_range("max-ticks", last_tick.0, 1..=runner.longest_replay().0)?;
        for index in (0..contenders.len()).rev() {
            let twins = contenders[..index].iter().filter(|it| it.name == contenders[index].name);
            if let earlier @ 1.. = twins.count() {
                contenders[index].name += &format!(" #{}", earlier + 1);
            }
        }
        let count = contenders.len();
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other]));
        Ok(Self { runner, contenders, pairs: pairs.collect(), schedule, last_tick, terms })
    }

    /// What to tell whoever wrote its setup.
    pub fn remarks(&self) -> &[InputError] {
        self.runner.remarks()
    }

    /// How many games it has in all.
    pub fn games(&self) -> u64 {
        self.pairs.len() as u64 * self.schedule.games
    }

    /// Plays a game, counted from 0, and gives its runs with a name for each one's replay. Rivals
    /// share a run, and play each seed from both seats. In any other mode each has a run of its own.
    pub fn play(
        &self,
        number: u64,
        record: &Provenance,
        mut keep_going: impl FnMut(Tick) -> bool,
    ) -> Result<(Verdict, Vec<(String, Played)>), InputError> {
        InputError::check_range("game", number, 0..=self.games() - 1)?;
        let (round, pair) = (number / self.pairs.len() as u64, number % self.pairs.len() as u64);
        let (mut contenders, is_contest) = (self.pairs[pair as usize], self.runner.is_contest());
        let seed = Seed(self.schedule.seed.0 + if is_contest { round / 2 } else { round });
        if is_contest && round % 2 == 1 {
            contenders.reverse();
        }
        let program = |index: usize| self.contenders[index].program.clone();
        let invitations = contenders.map(|index| program(index).map(|it| it.on(self.terms)));
        let seats = invitations.each_ref().map(|invitation| match invitation {
            Some(invitation) => Sitting::Guest(invitation),
            None => Sitting::Strongest(self.terms.pace),
        });

        let mut runs = Vec::new();
        let size = if is_contest { 2 } else { 1 };
        for (seats, who) in seats.chunks(size).zip(contenders.chunks(size)) {
            let goes_on = |tick| tick < self.last_tick && keep_going(tick);
            let who: Vec<_> = who.iter().map(|index| (index + 1).to_string()).collect();
            let name = format!("{:04}-{}.replay", number + 1, who.join("v"));
            runs.push((name, self.runner.play(seed, seats, Some(record), goes_on)?));
        }
        let credits: Vec<_> = runs.iter().flat_map(|run| run.1.report.bots.clone()).collect();
        let winner = self.winner(&runs, &credits).map(|seat| contenders[seat]);
        Ok((Verdict { contenders, winner, credits, seed }, runs))
    }

    /// The table after these games.
    pub fn standings(&self, verdicts: &[Verdict]) -> Result<Standings, InputError> {
        let mut named = verdicts.iter().flat_map(|verdict| verdict.contenders);
        named.try_for_each(|it| {
            InputError::check_range("entry", it, 0..=self.contenders.len() - 1)
        })?;
        Ok(Standings::of(self.contenders.iter().map(|it| it.name.clone()), &self.pairs, verdicts))
    }

    /// The name of a contender, as it was entered.
    pub fn name(&self, contender: usize) -> &str {
        &self.contenders[contender].name
    }

    fn winner(&self, runs: &[(String, Played)], credits: &[Credit]) -> Option<usize> {
        let statuses: Vec<_> = match runs {
            [(_, run)] => run.report.players.iter().map(|it| it.status).collect(),
            _ => {
                let showings: Vec<_> = runs.iter().map(|run| run.1.showing).collect();
                let placings = MatchKind::Race.place(self.runner.ranking(), &showings);
                placings.iter().map(|placing| placing.standing.status).collect()
            }
        };
        match [0, 1].map(|seat| credits[seat].forfeit.is_some()) {
            [false, false] => statuses[..2].iter().position(|&it| it == PlayerStatus::Won),
            forfeits => forfeits.iter().position(|&has_forfeited| !has_forfeited),
        }
    }
}
