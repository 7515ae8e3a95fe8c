//! What comes from outside the screens: a command line, a link, or a file that is opened.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use pentacade_catalog::{Overrides, RunSpec};
use pentacade_core::replay::{Provenance, SeedOrigin};
use pentacade_core::{Choice, InputError, Seat, Seed, printable};
use pentacade_store::{Folder, StoreError, fresh_seed, read_replay, read_text};

use crate::play::Countdown;
use crate::{Card, Command, Front, Notice, PictureCommand, Setting, Slot, has_extension};

/// A run to go straight into. The options chosen on its mode's card do not apply.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The game's name, in any case.
    pub game: String,
    /// Its mode, if not the first.
    pub mode: Option<String>,
    /// The seed, if not a fresh one.
    pub seed: Option<Seed>,
    /// A TOML file of keys that override the mode's.
    pub setup: Option<PathBuf>,
    /// A file that gets a copy of the run played last.
    pub copy: Option<PathBuf>,
    /// Whether the mode's saved run goes on instead, if it is such a run. A link asks for this,
    /// since reloading the page follows it again.
    pub continues: bool,
}

/// What became of a file that was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opened {
    /// It is in the viewer.
    Replay,
    /// It is the choice for an option of this card, which is selected.
    Choice(Card),
    /// It is the setup of the room that the player hosts.
    Setup,
    /// It is being read as one of this game's pictures. A notice will say how that went.
    Picture(&'static str),
    /// Nothing, and a notice says why.
    Refused,
}

impl Front {
    /// Counts down into a run.
    pub fn launch(&mut self, launch: Launch) -> Result<(), InputError> {
        let game = self.catalog.find(&launch.game)?;
        let file = launch.setup.as_deref().map(read_text).transpose()?;
        let folder = Folder::beside(launch.setup.as_deref().unwrap_or(Path::new("")));
        let mut spec = RunSpec::new(launch.seed.unwrap_or_else(fresh_seed), Seat::Person);
        spec.overrides = file.as_ref().map_or(spec.overrides, Overrides::File);
        (spec.mode, spec.files) = (launch.mode.as_deref(), &folder);
        spec.handling = self.handling(game.name());
        let run = game.start(&spec)?;
        self.copy = launch.copy;
        let origin = if launch.seed.is_some() { SeedOrigin::Chosen } else { SeedOrigin::Fresh };
        if launch.continues {
            self.wait_for_files();
            let asked = run.header(&Provenance::default());
            let saved = self.library.unfinished(&asked.game, &asked.mode).filter(|saved| {
                saved.header.shares_rules_with(&asked)
                    && launch.seed.is_none_or(|seed| seed == saved.header.seed)
            });
            if saved.map(|saved| saved.id.clone()).is_some_and(|id| self.continue_run(id).is_ok()) {
                self.select_card_of(&*run, origin);
                return Ok(());
            }
        }
        self.begin(run, origin, Countdown::Full);
        Ok(())
    }

    /// Opens a replay file in the viewer.
    pub fn watch_file(&mut self, path: &Path) -> Result<(), StoreError> {
        self.watch(&read_replay(path)?)
            .map_err(|cause| StoreError::Replay { path: path.into(), cause })
    }

    /// Watches a replay, adds a picture, or chooses any other file for the option that can play
    /// it. In a room, that is a setup for the match.
    pub fn open_file(&mut self, path: &Path) -> Opened {
        if let Some(game) = self.taker_of_picture(path)
            && self.options_that_take(path).is_empty()
        {
            self.apply(Command::Pictures(game, PictureCommand::Add(vec![path.to_owned()])));
            return Opened::Picture(game);
        }
        let opened = match has_extension(path, "replay") || read_replay(path).is_ok() {
            true => self.watch_file(path).map(|()| Opened::Replay).map_err(Notice::from),
            false if self.is_in_a_room() => self.plan_from_file(path).map(|()| Opened::Setup),
            false => self.choose_file(path).map(Opened::Choice),
        };
        self.revision += 1;
        opened.map_err(|notice| self.notices.push(notice)).unwrap_or(Opened::Refused)
    }

    /// Several games may take files that end the same way, so its content decides.
    fn choose_file(&mut self, path: &Path) -> Result<Card, Notice> {
        let (choice, mut refusal) = (path.to_string_lossy().into_owned(), None);
        for (game, mode, option) in self.options_that_take(path) {
            let card = Card { game, slot: Slot::Mode(mode) };
            let keys = Choice::new(&choice).set(option, &choice);
            if let Err(error) = self.run_of(card, Some(&keys), Seed::default(), Seat::Person) {
                refusal.get_or_insert(error);
                continue;
            }
            self.leave();
            self.opened_files.push(path.to_owned());
            self.set(Setting::Option { game, mode, option, choice })?;
            self.selection = Some(card);
            return Ok(card);
        }
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        Err(refusal.map_or(Notice::UnknownFile(name), Notice::from))
    }

    /// Each game, mode and option. The game at hand comes first, and within a game its last such
    /// mode, which is the one for tinkering.
    fn options_that_take(&self, path: &Path) -> Vec<(&'static str, &'static str, &'static str)> {
        let mut takers = Vec::new();
        for game in self.catalog.entries() {
            for mode in game.modes().iter().rev() {
                let fitting = mode.options.iter().map(|(option, _)| option).filter(|option| {
                    option.files.is_some_and(|kind| has_extension(path, kind.extension))
                });
                takers.extend(fitting.map(|option| (game.name(), mode.name, option.name)));
            }
        }
        takers.sort_by_key(|&(game, ..)| {
            Reverse(self.selection.is_some_and(|card| card.game == game))
        });
        takers
    }
}
