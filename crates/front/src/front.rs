//! The mid-end itself: what it holds, and the two ways in.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_core::replay::UnixTime;
use pentacade_core::{Game, InputError};
use pentacade_net::Programme;
use pentacade_store::{Day, Store, StoreError};

use crate::loading::Loading;
use crate::matches::Matches;
use crate::online::{Network, Visit};
use crate::pictures::Studio;
use crate::play::{Outsider, Unwritten};
use crate::progress::ProgressByGame;
use crate::saver::{Done, Saver};
use crate::settings::SettingsFile;
use crate::{Card, Command, Language, Library, Notebook, Notice, Play, Setting, Settings, Viewer};
use crate::{Xray, XrayCommand};

/// The settings, the library and a run's whole life. [`apply`](Self::apply) what the player asks
/// for, [`advance`](Self::advance) once a frame, and show what it then holds.
pub struct Front {
    pub(crate) catalog: Catalog,
    pub(crate) store: Store,
    pub(crate) saver: Saver,
    pub(crate) unwritten: Unwritten,
    pub(crate) settings: Settings,
    pub(crate) settings_file: SettingsFile,
    pub(crate) library: Library,
    pub(crate) progress: ProgressByGame,
    pub(crate) studio: Studio,
    pub(crate) selection: Option<Card>,
    /// The files opened since the program started, which options offer too.
    pub(crate) opened_files: Vec<PathBuf>,
    pub(crate) play: Option<Play>,
    pub(crate) outsider: Option<Outsider>,
    /// It stands in front of the play, if there is one.
    pub(crate) viewer: Option<Viewer>,
    /// It stands in front of both.
    pub(crate) xray: Option<Xray>,
    pub(crate) notebook: Option<Notebook>,
    pub(crate) loading: Option<Loading>,
    pub(crate) matches: Matches,
    pub(crate) programme: OnceLock<Programme>,
    pub(crate) network: Option<Network>,
    /// There is one while the online screens are open.
    pub(crate) visit: Option<Visit>,
    /// A file that gets a copy of every save.
    pub(crate) copy: Option<PathBuf>,
    pub(crate) notices: Vec<Notice>,
    /// The date as of the last frame, so that a command acts on the day that was on screen.
    pub(crate) now: UnixTime,
    /// The length of every frame so far.
    pub(crate) uptime: Duration,
    pub(crate) revision: u64,
    pub(crate) allows_waiting: bool,
    system_language: Language,
}

impl Front {
    /// A mid-end with no games, which reads nothing until it is [loaded](Self::load).
    /// `system_language` is spoken until the player chooses one.
    pub fn new(store: Store, system_language: Language, now: UnixTime) -> Self {
        Self {
            catalog: Catalog::default(),
            saver: Saver::new(store.clone()),
            store,
            unwritten: Unwritten::default(),
            settings: Settings::default(),
            settings_file: SettingsFile::default(),
            library: Library::default(),
            progress: ProgressByGame::default(),
            studio: Studio::default(),
            selection: None,
            opened_files: Vec::new(),
            play: None,
            outsider: None,
            viewer: None,
            xray: None,
            notebook: None,
            loading: None,
            matches: Matches::default(),
            programme: OnceLock::new(),
            network: None,
            visit: None,
            copy: None,
            notices: Vec::new(),
            now,
            uptime: Duration::ZERO,
            revision: 0,
            allows_waiting: false,
            system_language,
        }
    }

    /// Adds a game, in place of any other of the same name.
    pub fn add_game<G: Game>(&mut self) {
        self.catalog = std::mem::take(&mut self.catalog).add_game::<G>();
        self.programme.take();
        self.selection = self.catalog.entries().first().map(Card::first_of);
    }

    /// Lets a game that [asks to](Game::WAITS_FOR_FIRST_PRESS) stand until the first press, for a
    /// front end that shows [`Play::is_waiting`]. Otherwise every run counts down and goes.
    pub fn allow_waiting(&mut self) {
        self.allows_waiting = true;
    }

    /// Reads the settings, and starts to list the library. Every game must have been added.
    /// `check` is for what only the front end knows, such as the names of keys.
    pub fn load(&mut self, check: impl Fn(&Settings) -> Result<(), InputError>) {
        self.load_settings(check);
        let today = self.now;
        self.saver.send(move |store| Ok(Done::Listed(store.runs(), store.sweep_deleted(today))));
    }

    /// Does what the player asks.
    pub fn apply(&mut self, command: Command) {
        if !matches!(command, Command::Transport(_) | Command::Preview(_) | Command::MarkTaught(_))
        {
            self.revision += 1;
        }
        if let Err(notice) = self.try_apply(command) {
            self.notices.push(notice);
        }
    }

    /// Lets a frame's time pass. `now` is the date, by which daily runs go.
    pub fn advance(&mut self, frame: Duration, now: UnixTime) {
        self.revision += u64::from(Day::of(now) != Day::of(self.now));
        (self.now, self.uptime) = (now, self.uptime + frame);
        self.hear_saver();
        self.report_unread_progress();
        self.hear_studio();
        self.advance_xray(frame);
        if let Some(viewer) = self.viewer.as_mut().filter(|_| self.xray.is_none()) {
            let was_playing = viewer.is_playing();
            viewer.advance(frame);
            self.revision += u64::from(viewer.is_playing() != was_playing);
        }
        self.close_refused_viewer();
        if self.xray.is_none() {
            self.advance_review(frame);
        }
        self.advance_notebook(frame);
        self.advance_online();
        self.advance_match(frame);
        self.advance_play(frame);
        if let Err(notice) = self.advance_loading(frame) {
            self.notices.push(notice);
        }
    }

    /// Blocks until the library is listed and everything sent to be saved is written.
    pub fn wait_for_files(&mut self) {
        self.saver.wait();
        self.hear_saver();
    }

    /// Saves the run, waits until it is written, and says how that went.
    pub fn finish(&mut self) -> Result<(), StoreError> {
        self.save_play();
        self.finish_online();
        self.save_match();
        self.retry_saves();
        self.wait_for_files();
        self.wait_for_pictures();
        self.saver.take_failure().map_or(Ok(()), Err)
    }

    /// What there is to tell the player, oldest first.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Goes up whenever a screen may need laying out again. A tick does not count, nor a change of
    /// [`Phase`](crate::Phase).
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether work is going on that needs frames, though nothing may be moving.
    pub fn is_busy(&self) -> bool {
        !self.library.is_listed()
            || self.is_changing_pictures()
            || self.matches.client.is_some()
            || self.loading.as_ref().is_some_and(Loading::is_busy)
            || self.viewer.as_ref().is_some_and(|viewer| viewer.scout().is_some())
            || self.review().is_some_and(crate::Review::is_busy)
            || (self.main_sight().is_none() && self.notebook().is_some_and(Notebook::is_busy))
    }

    /// The games.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// What the player has set.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The language to speak.
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    /// The stored runs.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The run in play, from its countdown to its results.
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// The replay being watched, unless X-ray hides it. While there is one, it is what to show.
    pub fn viewer(&self) -> Option<&Viewer> {
        self.viewer.as_ref().filter(|_| self.xray.is_none())
    }

    /// Whether a game has ever shown its controls.
    pub fn is_taught(&self, game: &str) -> bool {
        self.store.is_taught(game)
    }

    fn try_apply(&mut self, command: Command) -> Result<(), Notice> {
        match command {
            Command::Xray(_) | Command::Set(_) | Command::MarkTaught(_) => {}
            Command::Pause => self.apply_to_xray(XrayCommand::Stop)?,
            // Anything else is meant for the run behind it.
            _ => self.xray = None,
        }
        match command {
            Command::Set(setting) => {
                if let Setting::Option { game, mode, option, choice } = &setting {
                    self.check_unlocked(game, (mode, option, choice))?;
                }
                self.set(setting)?;
            }
            Command::Select(card) => self.select(card),
            Command::MarkTaught(game) => {
                self.saver.send(move |store| store.mark_taught(game).map(|()| Done::Saved));
            }
            Command::Pictures(game, command) => self.apply_to_pictures(game, command),
            Command::Start(people) => self.start_selected(people)?,
            Command::StartWith(keys) => self.start_with(&keys)?,
            Command::Continue(id) => self.continue_run(id)?,
            Command::Preview(id) => self.load_preview(id)?,
            Command::Race(id) => self.race_stored(&id)?,
            Command::Pause => self.pause(),
            Command::Resume => self.resume(),
            Command::Retry => self.retry()?,
            Command::Rewind => self.rewind()?,
            Command::UndoLastPress => self.undo_last_press()?,
            Command::NextLevel => self.next_level()?,
            Command::Leave => {
                self.studio.chosen = None;
                self.leave();
            }
            Command::Online(command) => self.apply_online(command)?,
            Command::Match(command) => self.apply_to_match(command)?,
            Command::Watch(id) => self.watch_stored(&id)?,
            Command::WatchPlay => self.watch_play()?,
            Command::Transport(transport) => self.transport(transport),
            Command::TakeOver => self.take_over_watched()?,
            Command::RaceWatched => self.race_watched()?,
            Command::KeepWatched => self.keep_watched()?,
            Command::CloseViewer => self.close_viewer(),
            Command::Review(command) => self.apply_to_review(command)?,
            Command::Notebook(command) => self.apply_to_notebook(command)?,
            Command::Xray(command) => self.apply_to_xray(command)?,
            Command::Label(id, label) => self.label(&id, label)?,
            Command::Export(id) => self.export(&id)?,
            Command::ExportTo(id, path) => self.export_to(&id, &path)?,
            Command::Delete(id) => self.delete(&id)?,
            Command::Restore(id) => self.restore(&id)?,
        }
        Ok(())
    }

    fn hear_saver(&mut self) {
        for result in self.saver.take_results() {
            match result {
                Ok(Done::Saved) => continue,
                Ok(Done::Listed(runs, deleted)) => {
                    self.notices.extend(self.library.add_listing(runs, deleted));
                }
                Ok(Done::Branched(id)) => self.note_branch(&id),
                Err(cause) => {
                    self.notices.push(Notice::NotSaved(cause));
                    continue;
                }
            }
            self.revision += 1;
        }
    }
}
