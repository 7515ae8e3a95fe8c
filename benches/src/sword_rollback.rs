//! A rollback in the busiest room of a quest for four.

use std::collections::BTreeMap;
use std::time::Duration;

use pentacade_core::{Game, Seat, Seed, Session, Status};
use pentacade_sword::Sword;

use crate::table::{Goal, Row, time};
use crate::timing::{median, quantile, timed};
use crate::{Result, play};

/// As far as a client guesses.
const GUESSED_TICKS: u32 = 24;
const TARGET: Duration = Duration::from_millis(1);
const TICKS_BETWEEN_SAMPLES: u64 = 30;
const TRIES: usize = 3;
/// The vow adds enemies, and `easy` only lets the bots get further.
const PARTY: &str = "heroes = 4\ncompanions = 3\nvows = ['swarm']\ndifficulty = 'easy'";

pub(crate) fn row() -> Result<Row> {
    let rooms = (0..5).find_map(times_by_room).ok_or("the bots finished none of five quests")?;
    let busiest = rooms.into_values().max_by_key(|times| median(times.iter().copied()));
    let times = busiest.expect("a quest has rooms");
    let (middle, high) = (median(times.iter().copied()), quantile(times, 0.99));
    Ok(Row {
        what: format!("Sword rollback of {GUESSED_TICKS} ticks, four heroes in the busiest room"),
        ours: format!("median {}, 99th percentile {}", time(middle), time(high)),
        must: Goal::new(time(TARGET), high <= TARGET),
        ..Row::default()
    })
}

/// `None` unless the bots win, since the last rooms are the fullest.
fn times_by_room(seed: u64) -> Option<BTreeMap<u32, Vec<Duration>>> {
    let setup = play::setup::<Sword>("quest", PARTY);
    let mut settled =
        Session::with_seats(&setup, Seed(seed), |_, _| Seat::Bot).expect("the setup is checked");
    let mut guess = Sword::start(&setup.rules, Seed(seed)).expect("the setup is checked");
    let mut rooms = BTreeMap::<_, Vec<_>>::new();
    while !settled.is_over() {
        settled.step();
        if settled.tick().0.is_multiple_of(TICKS_BETWEEN_SAMPLES) {
            let tries = (0..TRIES).map(|_| timed(|| roll_back(&mut guess, settled.game())).1);
            rooms.entry(settled.game().scene().wave).or_default().extend(tries.min());
        }
    }
    (settled.game().status() == Status::Won).then_some(rooms)
}

/// What `Session::rebase_on` and the ticks after it do to the game.
fn roll_back(guess: &mut Sword, settled: &Sword) {
    guess.restore(&settled.snapshot());
    let mut events = Vec::new();
    (0..GUESSED_TICKS).for_each(|_| guess.tick(&[], &mut events));
}
