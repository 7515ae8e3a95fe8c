//! The conformance checks against a game whose hash leaves things out.

use pentacade_core::{
    Control, Game, Hasher, Input, InputError, Mode, NoHandling, Seed, SetupKey, Status, conformance,
};

use crate::revisions::{Idler, Rules};
use crate::walk::Action;

/// It scores while a key is held, and hashes only the first `FIELDS` of its fields.
#[derive(Clone, Default)]
struct Tally<const FIELDS: usize> {
    score: u64,
    is_held: bool,
}

impl<const FIELDS: usize> Game for Tally<FIELDS> {
    const NAME: &'static str = "tally";
    const SETUP_KEYS: &'static [SetupKey] = &[];

    type Action = Action;
    type Rules = Rules;
    type Handling = NoHandling;
    type Event = ();
    type Snapshot = Self;
    type Bot = Idler;

    fn modes() -> Vec<Mode<Self>> {
        vec![Mode::new("plain", Rules {})]
    }

    fn start(_: &Rules, _: Seed) -> Result<Self, InputError> {
        Ok(Self::default())
    }

    fn tick(&mut self, inputs: &[Input<Action>], _: &mut Vec<()>) {
        self.score += u64::from(self.is_held);
        if let Some(input) = inputs.last() {
            self.is_held = matches!(input.control, Control::Press(_));
        }
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn hash(&self, hasher: &mut Hasher) {
        for &field in &[self.score, self.is_held.into()][..FIELDS] {
            hasher.u64(field);
        }
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }

    fn report(&self) -> serde_json::Value {
        self.score.into()
    }

    fn draw_text(&self) -> String {
        self.score.to_string()
    }
}

#[test]
#[should_panic(expected = "the state has changed and its hash has not")]
fn an_empty_hash_fails() {
    conformance::check_replays::<Tally<0>>(1, 200);
}

#[test]
#[should_panic(expected = "`hash` lacks a field")]
fn a_hash_without_the_held_key_fails() {
    conformance::check_hash::<Tally<1>>(1, 200);
}

#[test]
fn a_whole_hash_passes() {
    conformance::check_replays::<Tally<2>>(1, 200);
    conformance::check_hash::<Tally<2>>(1, 200);
}
