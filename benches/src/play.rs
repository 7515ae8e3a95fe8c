//! Runs that the bot plays.

use pentacade_core::{Game, Seat, Seed, Session, Setup, Tick};
use rayon::prelude::*;

pub(crate) fn setup<G: Game>(mode: &str, keys: &str) -> Setup<G> {
    Setup::parse(mode, keys).expect("the setup is sound")
}

/// Plays until the game ends or `is_enough`.
pub(crate) fn until<G: Game>(
    setup: &Setup<G>,
    seed: u64,
    is_enough: impl Fn(&Session<G>) -> bool,
) -> Session<G> {
    let mut session =
        Session::with_seats(setup, Seed(seed), |_, _| Seat::Bot).expect("the setup is checked");
    while !session.is_over() && !is_enough(&session) {
        session.step();
    }
    session
}

/// What `read` finds at the end of a game on each seed from 0. Nothing is timed, so it takes every core.
pub(crate) fn games<G: Game, T: Send>(
    setup: &Setup<G>,
    count: u32,
    is_enough: impl Fn(&G) -> bool + Sync,
    read: impl Fn(&G) -> T + Sync,
) -> Vec<T> {
    let game =
        |seed: u32| read(until(setup, seed.into(), |session| is_enough(session.game())).game());
    (0..count).into_par_iter().with_max_len(1).map(game).collect()
}

/// The first of the bot's runs that lasts 30 minutes.
pub(crate) fn half_an_hour<G: Game>(mode: &str, keys: &str) -> Session<G> {
    let (setup, length) = (setup(mode, keys), Tick(G::TICK_RATE.ticks_in_millis(30 * 60_000)));
    let mut runs = (0..10).map(|seed| until(&setup, seed, |session| session.tick() == length));
    runs.find(|run| run.tick() == length).expect("the bot lasts on one of ten seeds")
}
