//! Two states with one hash must have one future.

use super::{hands, step_at_random};
use crate::{Action, Control, Game, Input, Player, Seat, Seed, Session, Setup, Status};

const TICKS_BETWEEN_FORKS: u64 = 20;
const TICKS_AHEAD: u64 = 30;

/// Looks for a field that decides the run and that [`Game::hash`] leaves out.
///
/// It plays each mode at random, for up to `ticks` on `seeds` seeds. Now and then it tries one tick
/// with each press, release and tap. Tries that have the same hash must go on alike. So it finds
/// only fields that input can set apart, such as which keys are held.
pub fn check_hash<G: Game>(seeds: u64, ticks: u64) {
    for mode in G::modes() {
        let setup = Setup::of(&mode).expect("the mode starts");
        for seed in (0..seeds).map(Seed) {
            let start = || Session::with_seats(&setup, seed, |_, _| Seat::Script);
            let mut session = start().expect("the mode starts");
            let (mut spare, _) = start().expect("the mode starts").finish_unrecorded(|_| false);
            let mut hands = hands(seed);
            while session.tick().0 < ticks && !session.is_over() {
                if session.tick().0.is_multiple_of(TICKS_BETWEEN_FORKS) {
                    let run = format!("{} {} seed {seed}", G::NAME, mode.name);
                    check_fork(session.game(), &mut spare, &run);
                }
                step_at_random(&mut session, &mut hands);
            }
        }
    }
}

fn check_fork<G: Game>(game: &G, spare: &mut G, run: &str) {
    let snapshot = game.snapshot();
    let mut tries = Vec::new();
    for controls in things_to_try::<G::Action>() {
        let input = |&control| Input { player: Player::ONE, control };
        spare.restore(&snapshot);
        spare.tick(&controls.iter().map(input).collect::<Vec<_>>(), &mut Vec::new());
        let hash = spare.digest();
        for _ in 0..TICKS_AHEAD {
            if spare.status() == Status::Playing {
                spare.tick(&[], &mut Vec::new());
            }
        }
        let future = (spare.digest(), spare.status(), spare.score());
        for (other, other_hash, other_future) in &tries {
            assert!(
                *other_hash != hash || *other_future == future,
                "{run}: {other:?} and {controls:?} leave the same hash, and then play differently; \
                 `hash` lacks a field"
            );
        }
        tries.push((controls, hash, future));
    }
}

fn things_to_try<A: Action>() -> impl Iterator<Item = Vec<Control<A>>> {
    let with_one_button = |&action: &A| {
        let (press, release) = (Control::Press(action), Control::Release(action));
        [vec![press], vec![release], vec![press, release]]
    };
    A::ALL.iter().flat_map(with_one_button).chain([Vec::new()])
}
