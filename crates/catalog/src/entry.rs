//! One game, with its types hidden.

use std::collections::BTreeMap;

use pentacade_core::{
    Action, AddedKey, EntrantId, Files, Game, InputError, Mode, NoFiles, Replay, ReplayError,
    SetupKey, TextFile, TickRate, WholeHandling, WholeSetup, WorkBudget,
};
use serde::Serialize;

use crate::world::MatchParts;
use crate::{ModeInfo, Report, Reviewer, Run, RunSpec, Runner, reviewer, run};

/// The names that a game answers to.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Description {
    /// The game's own.
    pub name: &'static str,
    /// Its ticks a second.
    pub tick_rate: TickRate,
    /// Its modes, the default first.
    pub modes: Vec<&'static str>,
    /// Its buttons.
    pub actions: Vec<&'static str>,
    /// The number that replays store for each of them.
    pub action_numbers: BTreeMap<&'static str, u8>,
    /// What an aim means, if it takes one.
    pub aim: Option<&'static str>,
    /// What a setup file may set.
    pub setup_keys: &'static [SetupKey],
    /// The game's own [lists of names](Game::LISTS).
    #[serde(flatten)]
    pub lists: BTreeMap<&'static str, &'static [&'static str]>,
}

impl Description {
    pub(crate) fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            tick_rate: G::TICK_RATE,
            modes: G::modes().iter().map(|mode| mode.name).collect(),
            actions: G::Action::ALL.iter().map(|action| action.name()).collect(),
            action_numbers: G::Action::ALL
                .iter()
                .map(|action| (action.name(), action.number()))
                .collect(),
            aim: G::AIM,
            setup_keys: G::SETUP_KEYS,
            lists: G::LISTS.iter().copied().collect(),
        }
    }
}

/// A setup file, and where the files that it names are.
#[derive(Clone, Copy)]
pub struct SetupFile<'a> {
    /// Its TOML.
    pub text: &'a TextFile,
    /// What its paths are looked up in.
    pub files: &'a dyn Files,
}

/// A game in a [`Catalog`](crate::Catalog).
#[derive(Clone, Debug)]
pub struct Entry {
    description: Description,
    runner: fn(Option<&str>, Option<SetupFile>) -> Result<Runner, InputError>,
    verify: fn(&Replay, WorkBudget) -> Result<Report, ReplayError>,
    modes: Vec<ModeInfo>,
    start: fn(&RunSpec) -> Result<Box<dyn Run>, InputError>,
    open: fn(&Replay) -> Result<Box<dyn Run>, ReplayError>,
    review: fn(&Replay) -> Result<Box<dyn Reviewer>, ReplayError>,
    whole_handling: fn(&toml::Table) -> Result<toml::Table, InputError>,
    added_handling: &'static [AddedKey],
    pub(crate) matches: MatchParts,
}

impl Entry {
    pub(crate) fn of<G: Game>() -> Self {
        Self {
            description: Description::of::<G>(),
            runner: runner::<G>,
            verify: verify::<G>,
            modes: ModeInfo::all::<G>(),
            start: run::start::<G>,
            open: run::open::<G>,
            review: reviewer::start::<G>,
            whole_handling: |keys| WholeHandling::<G>::read(keys)?.to_table(),
            added_handling: G::ADDED_HANDLING,
            matches: MatchParts::of::<G>(),
        }
    }

    /// Its name, modes, actions and setup keys.
    pub fn describe(&self) -> &Description {
        &self.description
    }

    /// Checks a mode (the default for `None`) and a setup file once, for any number of runs.
    pub fn runner(
        &self,
        mode: Option<&str>,
        setup: Option<SetupFile>,
    ) -> Result<Runner, InputError> {
        (self.runner)(mode, setup)
    }

    /// Its first mode in which the players are rivals, if it has one.
    pub fn contest_mode(&self) -> Option<&'static str> {
        let is_contest =
            |mode: &&str| self.runner(Some(mode), None).is_ok_and(|it| it.is_contest());
        self.description.modes.iter().copied().find(is_contest)
    }

    /// Plays one of its replays again, and checks it.
    pub fn verify(&self, replay: &Replay) -> Result<Report, ReplayError> {
        self.verify_within(replay, WorkBudget::USUAL)
    }

    /// Like [`verify`](Self::verify), with another budget than the usual one.
    pub fn verify_within(
        &self,
        replay: &Replay,
        budget: WorkBudget,
    ) -> Result<Report, ReplayError> {
        (self.verify)(replay, budget)
    }

    /// The game's name.
    pub fn name(&self) -> &'static str {
        self.description.name
    }

    /// Its modes and their options, the default first.
    pub fn modes(&self) -> &[ModeInfo] {
        &self.modes
    }

    /// A live run at tick 0.
    pub fn start(&self, spec: &RunSpec) -> Result<Box<dyn Run>, InputError> {
        (self.start)(spec)
    }

    /// One of its replays, at its start.
    pub fn open(&self, replay: &Replay) -> Result<Box<dyn Run>, ReplayError> {
        (self.open)(replay)
    }

    /// A review of one of its replays, with no work done yet.
    pub fn review(&self, replay: &Replay) -> Result<Box<dyn Reviewer>, ReplayError> {
        (self.review)(replay)
    }

    /// Checks a player's handling keys, and fills in the rest.
    pub fn whole_handling(&self, keys: &toml::Table) -> Result<toml::Table, InputError> {
        (self.whole_handling)(keys)
    }

    /// The keys by which a person's handling starts out different from a script's.
    pub fn handling_for_people(&self) -> toml::Table {
        AddedKey::for_people(self.added_handling)
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.description.name.eq_ignore_ascii_case(name)
    }
}

fn runner<G: Game>(mode: Option<&str>, file: Option<SetupFile>) -> Result<Runner, InputError> {
    let mode = Mode::<G>::find(mode)?;
    let setup = match file {
        Some(file) => WholeSetup::with_file(&mode, WholeHandling::default(), file.text, file.files),
        None => WholeSetup::with_choices(&mode, WholeHandling::default(), [], &NoFiles),
    };
    setup.map(Runner::new)
}

fn verify<G: Game>(replay: &Replay, budget: WorkBudget) -> Result<Report, ReplayError> {
    // Everyone's copy of a match gives the same report, which is the first player's.
    let replay = &replay.clone().seen_from(EntrantId::default());
    let (game, header) = (replay.verify_within::<G>(budget)?, &replay.header);
    let report = Report::of(&game, &header.mode, header.seed, header.players.len(), header.result);
    let report = header.contest.iter().fold(report, Report::of_match);
    if header.bots.is_empty() {
        return Ok(report);
    }
    let is_cooperative = G::is_cooperative(replay.recording::<G>()?.rules());
    Ok(report.with_bots(header.bots.clone(), is_cooperative))
}
