//! The way in: the list of games, and what the command line may ask for.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pentacade_catalog::{Catalog, Entry, Inviter};
use pentacade_core::{Game, InputError, Seed};
use pentacade_front::messages::TERMINAL;
use pentacade_front::{Front, Language, Launch, Words};
use pentacade_net::{Address, RankedMode, Role, RoomCode, Wish};
use pentacade_socket::NativeDialer;
use pentacade_store::{Store, StoreError, now};

use crate::annex::Door;
use crate::any_view::ViewEntry;
use crate::app::App;
use crate::hosting::{Chore, Hosting};
use crate::{GameView, tty};

/// The games that can be played. The default one is empty.
#[derive(Default)]
pub struct Arcade {
    pub(crate) views: Vec<ViewEntry>,
}

/// A run to go straight into.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The game's name, in any case.
    pub game: String,
    /// Its mode, if not the first.
    pub mode: Option<String>,
    /// The seed, if not a fresh one.
    pub seed: Option<Seed>,
    /// A TOML file of keys that override the mode's.
    pub setup: Option<PathBuf>,
    /// A file that gets a copy of the run played last.
    pub record: Option<PathBuf>,
}

/// A room to go straight into.
#[derive(Clone, Debug)]
pub enum RoomRequest {
    /// A new one.
    Host(Hosting),
    /// Someone else's, to play or to watch in.
    Join(RoomCode, Role),
}

/// Why play did not start, or did not end well.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The named stream is a file or a pipe.
    #[error("{0} is not a terminal, and `play` needs one; `sim` and `bot` do not")]
    NoTerminal(&'static str),
    /// The terminal cannot move its cursor.
    #[error("TERM is `dumb`, and `play` needs a terminal that can move its cursor")]
    DumbTerminal,
    /// The terminal stopped working.
    #[error("cannot use the terminal: {0}")]
    Terminal(#[from] io::Error),
    /// The request is wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// There is nowhere to save, or the last save failed.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Arcade {
    /// The messages of the terminal and of these games.
    pub fn words(&self, language: Language) -> Words {
        let mut words = Words::new(language);
        words.add(TERMINAL);
        self.views.iter().for_each(|view| words.add(view.messages));
        words
    }

    /// Adds the game that `V` shows, in place of any other of the same name.
    #[must_use]
    pub fn add_game<V: GameView>(mut self) -> Self {
        self.views.retain(|view| !view.game.eq_ignore_ascii_case(V::Game::NAME));
        self.views.push(ViewEntry::of::<V>());
        self
    }

    /// Refuses a game that `catalog` has and that has no view here, which would else seem not to
    /// exist.
    pub fn check_has_view(&self, catalog: &Catalog, game: &str) -> Result<(), InputError> {
        match catalog.find(game).map(Entry::name) {
            Ok(game) if self.views.iter().all(|view| view.game != game) => Err(InputError::new(
                format!("`{game}` has no view for the terminal; `sim` and `bot` need none"),
            )),
            _ => Ok(()),
        }
    }

    /// Takes over the terminal until the player quits. Call it once in a process: it keeps the
    /// handlers of signals and the reader of keys.
    pub fn play(self, request: Option<Request>) -> Result<(), PlayError> {
        self.open(|app| {
            match request {
                Some(request) => app.front.launch(request.launch())?,
                None => app.front.rejoin(),
            }
            Ok(())
        })
    }

    /// As [`play`](Self::play), with an outside bot as the rival in the requested game.
    pub fn play_against(self, request: Request, rival: Arc<dyn Inviter>) -> Result<(), PlayError> {
        self.open(|app| Ok(app.front.launch_against(request.launch(), rival)?))
    }

    /// As [`play`](Self::play), but it starts with a replay file in the viewer.
    pub fn watch(self, replay: &Path) -> Result<(), PlayError> {
        self.open(|app| Ok(app.front.watch_file(replay)?))
    }

    /// As [`play`](Self::play), but it starts in a room. `record` is a file that gets a copy of
    /// what was played last.
    pub fn visit(
        self,
        server: Address,
        room: RoomRequest,
        record: Option<PathBuf>,
    ) -> Result<(), PlayError> {
        self.open(|app| {
            let wish = match room {
                RoomRequest::Join(code, role) => Wish::Join { code, role, back: None },
                RoomRequest::Host(hosting) => {
                    let game = app.front.catalog().find(&hosting.plan.game)?.name();
                    app.chore = Chore::SetUp(hosting);
                    Wish::Make(game.to_owned())
                }
            };
            app.front.arrive(server, wish, record);
            Ok(())
        })
    }

    /// As [`visit`](Self::visit), but it starts with a ranked run of a mode.
    pub fn play_ranked(
        self,
        server: Address,
        mode: &RankedMode,
        record: Option<PathBuf>,
    ) -> Result<(), PlayError> {
        self.open(|app| {
            app.front.arrive_to_play_ranked(server, mode, record);
            Ok(())
        })
    }

    /// Gives the game that was added last its own screens.
    pub(crate) fn with_doors(mut self, doors: &'static [Door]) -> Self {
        self.views.last_mut().into_iter().for_each(|view| view.doors = doors);
        self
    }

    /// Those that lead on from what is on show.
    pub(crate) fn doors(&self, front: &Front) -> impl Iterator<Item = &'static Door> {
        let view = front.selection().map(|card| self.view_of(card.game));
        let doors = view.into_iter().flat_map(|view| view.doors.iter().chain(view.pictures_door));
        doors.filter(|door| (door.is_there)(front))
    }

    pub(crate) fn view_of(&self, game: &str) -> &ViewEntry {
        let view = self.views.iter().find(|view| view.game == game);
        view.expect("a game and its view are added together")
    }

    fn open(self, begin: impl FnOnce(&mut App) -> Result<(), PlayError>) -> Result<(), PlayError> {
        if self.views.is_empty() {
            return Err(InputError::new("there are no games to play").into());
        }
        let mut app = App::new(self, Store::open()?, Language::of_system(), now());
        app.front.set_network(Arc::new(NativeDialer), None);
        begin(&mut app)?;
        let played = tty::run(&mut app);
        let saved = app.front.finish();
        NativeDialer::finish();
        saved?;
        played
    }
}

impl Request {
    pub(crate) fn launch(self) -> Launch {
        let mut launch = Launch::default();
        (launch.game, launch.mode, launch.seed) = (self.game, self.mode, self.seed);
        (launch.setup, launch.copy) = (self.setup, self.record);
        launch
    }
}
