//! Someone at a copy of the program.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use pentacade_blocks::{Blocks, BlocksAction};
use pentacade_core::replay::UnixTime;
use pentacade_core::{Action, Control, Header, Player, Seat, Seed};
use pentacade_front::{
    Card, Command, Filter, Front, GameSpeed, Language, Launch, Notice, Phase, Play, Setting, Slot,
    Words,
};
use pentacade_snake::Snake;
use pentacade_store::{RunId, Store, StoredRun};
use tempfile::TempDir;

pub(crate) const DAY: i64 = 86_400;
/// 2026-01-01 09:00 UTC.
const NEW_YEAR: UnixTime = UnixTime(1_767_258_000);
const FRAME: Duration = Duration::from_millis(10);

pub(crate) const MARATHON: Card = Card { game: "blocks", slot: Slot::Mode("marathon") };
pub(crate) const DAILY: Card = Card { game: "blocks", slot: Slot::Daily };

pub(crate) struct Sitting {
    pub(crate) front: Front,
    pub(crate) now: UnixTime,
    home: Rc<TempDir>,
}

impl Sitting {
    pub(crate) fn new() -> Self {
        Self::at(Rc::new(TempDir::new().unwrap()), NEW_YEAR)
    }

    pub(crate) fn with_file(name: &str, text: &str) -> Self {
        let sitting = Self::new();
        sitting.write(name, text);
        sitting.second_copy()
    }

    fn at(home: Rc<TempDir>, now: UnixTime) -> Self {
        let mut front = Front::new(Store::at(home.path().into()), Language::English, now);
        front.allow_waiting();
        front.add_game::<Blocks>();
        front.add_game::<pentacade_cubes::Cubes>();
        front.add_game::<Snake>();
        front.add_game::<pentacade_sword::Sword>();
        front.load(|_| Ok(()));
        front.wait_for_files();
        Self { front, now, home }
    }

    /// Another tab or window on the same home.
    pub(crate) fn second_copy(&self) -> Self {
        Self::at(self.home.clone(), self.now)
    }

    pub(crate) fn restart(&mut self) -> &mut Self {
        self.front.finish().unwrap();
        *self = self.second_copy();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    pub(crate) fn store(&self) -> Store {
        Store::at(self.home.path().into())
    }

    /// What is on disk, once all that was sent has been written.
    pub(crate) fn stored(&mut self) -> Vec<StoredRun> {
        self.front.wait_for_files();
        self.store().runs().entries
    }

    #[track_caller]
    pub(crate) fn only_stored(&mut self) -> StoredRun {
        let [run] = self.stored().try_into().expect("one run");
        run
    }

    pub(crate) fn listed(&self) -> Vec<RunId> {
        self.front.library().list(Filter::default())
    }

    pub(crate) fn notices(&mut self) -> Vec<Notice> {
        self.front.wait_for_files();
        self.front.take_notices()
    }

    pub(crate) fn apply(&mut self, command: Command) -> &mut Self {
        self.front.apply(command);
        self
    }

    pub(crate) fn set(&mut self, setting: Setting) -> &mut Self {
        self.apply(Command::Set(setting)).front.wait_for_files();
        self
    }

    pub(crate) fn set_speed(&mut self, percent: i64) -> &mut Self {
        self.set(Setting::GameSpeed(GameSpeed::try_from(percent).unwrap()))
    }

    pub(crate) fn frame(&mut self, length: Duration) -> &mut Self {
        self.front.advance(length, self.now);
        self
    }

    pub(crate) fn wait(&mut self, millis: u32) -> &mut Self {
        (0..millis / 10).for_each(|_| _ = self.frame(FRAME));
        self
    }

    /// Moves the date on, with no time for play.
    pub(crate) fn skip(&mut self, seconds: i64) -> &mut Self {
        self.now.0 += seconds;
        self.frame(Duration::ZERO)
    }

    /// Lets work that is spread over frames finish, with no time for play.
    pub(crate) fn settle(&mut self) -> &mut Self {
        while self.front.is_busy() {
            self.frame(Duration::ZERO);
        }
        self
    }

    #[track_caller]
    pub(crate) fn until(&mut self, phase: Phase) -> &mut Self {
        self.settle();
        let has_come =
            (0..60_000).any(|_| self.phase() == phase || self.frame(FRAME).phase() == phase);
        assert!(has_come, "{phase:?} never came");
        self
    }

    /// Starts a card's run, and waits out its countdown.
    pub(crate) fn start(&mut self, card: Card) -> &mut Self {
        self.apply(Command::Select(card)).apply(Command::Start(Seat::Person)).until(Phase::Playing)
    }

    /// The same for Blocks on seed 7.
    pub(crate) fn start_seeded(&mut self) -> &mut Self {
        let mut launch = launch("blocks");
        launch.seed = Some(Seed(7));
        self.front.launch(launch).unwrap();
        self.until(Phase::Playing)
    }

    /// Starts a snake that is waiting, the way that it already faces.
    #[track_caller]
    pub(crate) fn set_off(&mut self) -> &mut Self {
        let snake = self.until(Phase::Playing).play().run().game::<Snake>().unwrap();
        let way = snake.serpents()[0].heading().number();
        self.send(Control::Press(way)).send(Control::Release(way))
    }

    /// Continues the run that a card offers, and waits out its countdown.
    #[track_caller]
    pub(crate) fn continue_on(&mut self, card: Card) -> &mut Self {
        let id = self.front.saved(card).expect("a saved run").id.clone();
        self.apply(Command::Continue(id)).until(Phase::Playing)
    }

    pub(crate) fn leave(&mut self) -> &mut Self {
        self.apply(Command::Leave).front.wait_for_files();
        self
    }

    pub(crate) fn send(&mut self, control: Control<u8>) -> &mut Self {
        self.front.steered_run().expect("a run that is playing").send(Player::ONE, control);
        self
    }

    pub(crate) fn tap(&mut self, action: BlocksAction) -> &mut Self {
        self.send(Control::Press(action.number())).send(Control::Release(action.number())).wait(50)
    }

    pub(crate) fn drop_pieces(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| _ = self.tap(BlocksAction::HardDrop));
        self
    }

    /// Drops pieces until Blocks is lost, and waits for the results.
    pub(crate) fn top_out(&mut self) -> &mut Self {
        while self.phase() == Phase::Playing {
            self.drop_pieces(1);
        }
        self.until(Phase::Results)
    }

    #[track_caller]
    pub(crate) fn play(&self) -> &Play {
        self.front.play().expect("a run in play")
    }

    #[track_caller]
    pub(crate) fn phase(&self) -> Phase {
        self.play().phase()
    }

    pub(crate) fn tick(&self) -> u64 {
        self.play().run().tick().0
    }

    pub(crate) fn header(&self) -> Header {
        self.play().run().header(self.play().provenance())
    }

    pub(crate) fn pieces_dropped(&self) -> u64 {
        self.play().run().game::<Blocks>().unwrap().wells()[0].tally().pieces
    }

    pub(crate) fn remarks(&self) -> Vec<String> {
        self.front.verdict().unwrap().remarks(&english())
    }

    /// Changes the header of the only stored run, and restarts.
    pub(crate) fn edit_stored(&mut self, edit: impl FnOnce(&mut Header)) -> &mut Self {
        let id = self.leave().only_stored().id;
        let mut replay = self.store().load_replay(&id).unwrap();
        edit(&mut replay.header);
        self.store().save_replay(&id, &replay).unwrap();
        self.restart()
    }
}

pub(crate) fn launch(game: &str) -> Launch {
    let mut launch = Launch::default();
    launch.game = game.to_owned();
    launch
}

pub(crate) fn english() -> Words {
    Words::new(Language::English)
}
