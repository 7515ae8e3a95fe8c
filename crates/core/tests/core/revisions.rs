//! Runs of an older revision of a game's logic.

use pentacade_core::replay::Provenance;
use pentacade_core::{
    Bot, Control, Game, Hasher, Input, InputError, Mode, NoHandling, Playback, Player, Replay,
    ReplayError, Seed, Session, Setup, SetupKey, Status, Tick,
};
use serde::{Deserialize, Serialize};

use crate::walk::Action;

/// A game as it was in its `LATEST` revision. A tick scored 1 at first, and 10 from the second on.
#[derive(Clone)]
struct Count<const LATEST: u16> {
    points_a_tick: u64,
    score: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rules {}

impl<const LATEST: u16> Game for Count<LATEST> {
    const NAME: &'static str = "count";
    const REVISION: u16 = LATEST;
    const SETUP_KEYS: &'static [SetupKey] = &[];

    type Action = Action;
    type Rules = Rules;
    type Handling = NoHandling;
    type Event = ();
    // The revision is left out, so that it can come only from how the game was started.
    type Snapshot = u64;
    type Bot = Idler;

    fn modes() -> Vec<Mode<Self>> {
        vec![Mode::new("plain", Rules {})]
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        Self::start_revision(rules, seed, LATEST)
    }

    fn start_revision(_: &Rules, _: Seed, revision: u16) -> Result<Self, InputError> {
        Ok(Self { points_a_tick: if revision == 1 { 1 } else { 10 }, score: 0 })
    }

    fn tick(&mut self, _: &[Input<Action>], _: &mut Vec<()>) {
        self.score += self.points_a_tick;
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.u64(self.score);
    }

    fn snapshot(&self) -> u64 {
        self.score
    }

    fn restore(&mut self, score: &u64) {
        self.score = *score;
    }

    fn report(&self) -> serde_json::Value {
        self.score.into()
    }

    fn draw_text(&self) -> String {
        self.score.to_string()
    }
}

pub(crate) struct Idler;

impl<G: Game> Bot<G> for Idler {
    fn new(_: &G::Rules, _: Player, _: Seed) -> Self {
        Self
    }

    fn act(&mut self, _: &G, _: &mut Vec<Control<G::Action>>) {}
}

fn saved_at<G: Game>(mut session: Session<G>, tick: u64) -> Replay {
    session.play_to(Tick(tick));
    Replay::from_bytes(&Replay::of(&session, &Provenance::default()).to_bytes().unwrap()).unwrap()
}

fn new_run<G: Game>() -> Replay {
    saved_at(Session::<G>::new(&Setup::parse("plain", "").unwrap(), Seed(0)).unwrap(), 700)
}

#[test]
fn each_replay_plays_by_its_own_revision() {
    let (old, new) = (new_run::<Count<1>>(), new_run::<Count<2>>());
    assert_eq!([old.header.revision, new.header.revision], [1, 2]);
    assert_eq!([&old, &new].map(|replay| replay.verify::<Count<2>>().unwrap().score), [700, 7000]);
    let too_new = ReplayError::NewerRules { found: 2, known: 1 };
    assert_eq!(new.verify::<Count<1>>().err(), Some(too_new));
}

#[test]
fn an_old_run_is_played_on_and_saved_in_its_revision() {
    let recording = new_run::<Count<1>>().recording::<Count<2>>().unwrap();
    assert_eq!(recording.revision(), 1);
    let mut playback = Playback::new(recording).unwrap();
    for taken_at in [700, 300] {
        playback.seek(Tick(taken_at));
        let saved = saved_at(playback.take_over(&NoHandling {}).unwrap(), 1300);
        assert_eq!(saved.header.revision, 1);
        assert_eq!(saved.verify::<Count<2>>().unwrap().score, 1300);
        assert_eq!(saved.verify::<Count<1>>().unwrap().score, 1300);
    }
}
