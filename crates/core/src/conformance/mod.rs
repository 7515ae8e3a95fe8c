//! Checks that every game should pass. Call them from the game's own tests; they panic on failure.

mod hash;
mod review;
mod rollback;
mod shortcuts;

pub use self::hash::check_hash;
pub use self::review::{check_review, seat_bot_at_human_pace};
pub use self::rollback::{check_late_run, check_rollbacks};
pub use self::shortcuts::check_shortcuts;
use crate::replay::Provenance;
use crate::{
    Action, Aim, Control, Game, Input, NoFiles, Outcome, Playback, Player, PlayerStatus, Replay,
    Rng, Seat, Seed, Session, Setup, Stick, Tick,
};

/// Checks that each mode and option starts, and that `SETUP_KEYS` lists every key.
pub fn check_modes<G: Game>() {
    let handling = serde_json::to_value(G::Handling::default()).expect("handling is plain data");
    for mode in G::modes() {
        let name = mode.name;
        let mut setup = Setup::of(&mode).unwrap_or_else(|error| panic!("{name}: {error}"));
        let resolved = setup.rules.clone();
        G::resolve(&mut setup.rules, &NoFiles).expect("resolved rules name no file");
        assert_eq!(setup.rules, resolved, "{name}: resolving twice changed the rules");

        let rules = serde_json::to_value(&resolved).expect("rules are plain data");
        let parts = [&rules, &handling].map(|part| part.as_object().expect("a struct"));
        for key in parts.iter().flat_map(|part| part.keys()) {
            assert!(
                G::SETUP_KEYS.iter().any(|listed| listed.name == key),
                "SETUP_KEYS lacks `{key}`"
            );
        }
        for option in &mode.options {
            let is_key = G::SETUP_KEYS.iter().any(|key| key.name == option.name);
            let is_addition = option.choices.iter().any(|choice| !choice.additions.is_empty());
            assert!(
                is_key || is_addition,
                "{name}: the option `{}` is not a setup key",
                option.name
            );
            let is_default = mode.default_choice(option).is_some();
            assert!(is_default, "{name}: no choice of `{}` is the mode's own", option.name);
            for choice in &option.choices {
                if let Err(error) = Setup::with_choices(&mode, [choice], &NoFiles) {
                    panic!("{name}, {} = {}: {error}", option.name, choice.name);
                }
            }
        }
    }
}

/// Plays each mode for up to `ticks` on `seeds` seeds, by random input and by the bot, and holds
/// each run to [`check_run`].
pub fn check_replays<G: Game>(seeds: u64, ticks: u64) {
    for mode in G::modes() {
        let setup = Setup::of(&mode).expect("the mode starts");
        for seed in (0..seeds).map(Seed) {
            check_run(&setup, seed, Seat::Script, ticks);
            check_run(&setup, seed, Seat::Bot, ticks);
        }
    }
}

/// Plays one run, with the bot in every seat or else with random input, and checks that its replay
/// verifies, that seeking equals playing, that a take-over verifies too, and, for random input,
/// that quitting and continuing equals an unbroken run.
pub fn check_run<G: Game>(setup: &Setup<G>, seed: Seed, seat: Seat, ticks: u64) {
    let run = format!("{} {} seed {seed} by {seat:?}", G::NAME, setup.mode);
    let mut rng = Rng::new(seed, "conformance", Player::ONE);
    let mut session = Session::with_seats(setup, seed, |_, _| seat).expect("the setup starts");
    let (mut hands, mut visited) = (hands(seed), vec![session.outcome()]);
    let (first_report, first_hash) = (session.game().report(), session.game().digest());
    while session.tick().0 < ticks && !session.is_over() {
        step_at_random(&mut session, &mut hands);
        if session.is_over() || rng.below(ticks as u32 / 8 + 1) == 0 {
            visited.push(session.outcome());
        }
    }
    // Everything below compares hashes, and would pass with an empty one.
    assert!(
        session.game().digest() != first_hash || session.game().report() == first_report,
        "{run}: the state has changed and its hash has not; add the fields to `hash`"
    );
    let replay = verified(&session, &run);

    let recording = replay.recording::<G>().expect("it has just verified");
    let mut playback = Playback::new(recording).expect("it has just verified");
    playback.seek(Tick(ticks));
    rng.shuffle(&mut visited);
    for outcome in visited {
        playback.seek(outcome.tick);
        assert_eq!(playback.outcome(), outcome, "{run}: seeking differs from playing");
    }

    playback.seek(Tick(session.tick().0 / 2));
    let mut taken = playback.take_over(&setup.handling).expect("the handling is checked");
    (0..ticks / 4).for_each(|_| step_at_random(&mut taken, &mut rng));
    verified(&taken, &format!("{run}, taken over"));

    if seat != Seat::Bot {
        let quit = Tick(rng.below(session.tick().0.max(1) as u32).into());
        check_continuing(setup, seed, quit, ticks / 4, &format!("{run}, continued"));
    }
}

/// Saves a random run at `quit` and plays on from the file, while the game that was never saved
/// is given the same inputs.
fn check_continuing<G: Game>(setup: &Setup<G>, seed: Seed, quit: Tick, ticks: u64, run: &str) {
    let mut rng = hands(seed);
    let mut first = Session::with_seats(setup, seed, |_, _| Seat::Script).expect("it started");
    while first.tick() < quit {
        step_at_random(&mut first, &mut rng);
    }
    let recording = verified(&first, run).recording::<G>().expect("it has just verified");
    let mut playback = Playback::new(recording).expect("it has just verified");
    playback.seek(first.tick());
    let mut continued = playback.take_over(&setup.handling).expect("the handling is checked");

    let (mut unbroken, saved) = first.finish_unrecorded(|_| false);
    // A rival that is now the bot's brings its own handling.
    continued.recording().apply_handling(&mut unbroken, saved.tick);
    let saved = Outcome::of(&unbroken, saved.tick);
    assert_eq!(continued.outcome(), saved, "{run}: it is not as it was saved");
    while continued.tick().0 < saved.tick.0 + ticks && !continued.is_over() {
        let earlier = continued.recording().inputs().len();
        step_at_random(&mut continued, &mut rng);
        let inputs = continued.recording().inputs()[earlier..].iter().map(|timed| timed.1);
        unbroken.tick(&inputs.collect::<Vec<_>>(), &mut Vec::new());
        let outcome = Outcome::of(&unbroken, continued.tick());
        assert_eq!(continued.outcome(), outcome, "{run}: it differs from an unbroken run");
    }
    assert_eq!(continued.game().report(), unbroken.report(), "{run}: it ends differently");
    verified(&continued, run);
}

/// Plays one tick, after any kind of input at all for the seats that have no bot.
pub fn step_at_random<G: Game>(session: &mut Session<G>, rng: &mut Rng) {
    while rng.below(5) == 0 {
        let player = Player(rng.below(session.seats().len() as u32) as u8);
        let control = random_control(rng);
        if session.seats()[player.index()] != Seat::Bot {
            session.queue(Input { player, control });
        }
    }
    session.step();
}

fn random_control<A: Action>(rng: &mut Rng) -> Control<A> {
    let action = *rng.pick(A::ALL).expect("a game has actions");
    match rng.below(24) {
        0 => Control::Held { action, ticks: rng.next_u32() as u16 },
        1 => Control::Aim(Aim(rng.next_u32() as i32)),
        2 | 3 => Control::Aim(Aim::from_units(rng.unit() * 500.0)),
        4 => Control::StopAiming,
        5 => Control::Stick(Stick { x: rng.next_u32() as i8, y: rng.next_u32() as i8 }),
        6..15 => Control::Press(action),
        _ => Control::Release(action),
    }
}

/// The stream of a run's random input. Nothing else draws from it, so the run can be played twice.
fn hands(seed: Seed) -> Rng {
    Rng::new(seed, "hands", Player::ONE)
}

fn verified<G: Game>(session: &Session<G>, run: &str) -> Replay {
    let bytes = Replay::of(session, &Provenance::default()).to_bytes().expect("within limits");
    let replay = Replay::from_bytes(&bytes).unwrap_or_else(|error| panic!("{run}: {error}"));
    let game = replay.verify::<G>().unwrap_or_else(|error| panic!("{run}: {error}"));
    assert_eq!(game.report(), session.game().report(), "{run}: the replay ends differently");
    assert_eq!(game.draw_text(), session.game().draw_text(), "{run}: it is drawn differently");
    let (first, status) = (game.standing(Player::ONE), game.status().into());
    let is_draw = (first.status, status) == (PlayerStatus::Drawn, PlayerStatus::Lost);
    assert!(first.status == status || is_draw, "{run}: the first player has another status");
    assert_eq!(first.score, game.score(), "{run}: the first player has another score");
    replay
}
