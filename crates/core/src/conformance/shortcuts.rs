//! A game's quick ways must end where its plain ones do.

use crate::{Action, Control, Game, Input, Player, Rng, Seed, Setup, Status};

const RUNS: u64 = 6;
const LONGEST_WAIT: u32 = 300;

/// Plays random runs of `presses` at most, both plainly and with [`Game::restart`] and
/// [`Game::idle`], and checks that they agree. Returns how many ticks were idled through.
pub fn check_shortcuts<G: Game>(setup: &Setup<G>, presses: u32) -> u64 {
    let start = |seed| G::start(&setup.rules, Seed(seed)).expect("the setup starts");
    let (mut quick, mut idled) = (start(RUNS), 0);
    for seed in 0..RUNS {
        let (mut plain, run) = (start(seed), format!("{} {} seed {seed}", G::NAME, setup.mode));
        quick.restart(&setup.rules, Seed(seed)).expect("the setup starts");
        let (mut rng, mut events) = (Rng::new(Seed(seed), "shortcuts", Player::ONE), Vec::new());
        for _ in 0..presses {
            let seen = |game: &G| (game.digest(), game.status(), game.report());
            assert_eq!(seen(&quick), seen(&plain), "{run}");
            if plain.status() != Status::Playing {
                break;
            }
            let action = *rng.pick(G::Action::ALL).expect("a game has a button");
            let tap = [Control::Press(action), Control::Release(action)];
            let controls = if rng.below(20) == 0 { &tap[..1] } else { &tap[..] };
            let input = |&control| Input { player: Player::ONE, control };
            let inputs: Vec<_> = controls.iter().map(input).collect();
            quick.tick(&inputs, &mut events);
            plain.tick(&inputs, &mut events);
            events.clear();
            if plain.status() == Status::Playing {
                let ticks = quick.idle(rng.below(LONGEST_WAIT).into());
                (0..ticks).for_each(|_| plain.tick(&[], &mut events));
                assert!(events.is_empty(), "{run}: it idled through {events:?}");
                idled += ticks;
            }
        }
    }
    idled
}
