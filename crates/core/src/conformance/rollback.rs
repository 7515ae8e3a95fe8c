//! The check that inputs may come late.

use std::collections::BTreeMap;

use super::{hands, random_control, step_at_random, verified};
use crate::{Bot, Digest, Game, Input, Player, Recording, Rng, Seat, Seed, Session, Setup, Tick};

/// The most ticks by which an input is late.
const MAX_LAG: u16 = 24;

/// Plays each mode for up to `ticks` on `seeds` seeds, by random input and by the bot, and holds
/// each run to [`check_late_run`].
pub fn check_rollbacks<G: Game>(seeds: u64, ticks: u64) {
    for mode in G::modes() {
        let setup = Setup::of(&mode).expect("the mode starts");
        for seed in (0..seeds).map(Seed) {
            check_late_run(&setup, seed, Seat::Script, ticks);
            check_late_run(&setup, seed, Seat::Bot, ticks);
        }
    }
}

/// Plays one run straight, with the bot in every seat or else with random input. Then plays it with
/// each player's inputs and handling up to 24 ticks late, wrong guesses meanwhile, and rollbacks.
/// Checks that every tick ends with the same hash, that a view misses no event and is given none
/// twice, and that the replay verifies.
pub fn check_late_run<G: Game>(setup: &Setup<G>, seed: Seed, seat: Seat, ticks: u64) {
    let run = format!("{} {} seed {seed} by {seat:?}, late", G::NAME, setup.mode);
    let straight = play_straight(setup, seed, seat, ticks);
    let mut late = play_late(setup, straight.session.recording(), Tick(ticks));

    let differs = |&tick: &usize| straight.hashes.get(tick) != late.hashes.get(tick);
    let first_difference = (0..straight.hashes.len().max(late.hashes.len())).find(differs);
    assert_eq!(first_difference, None, "{run}: this tick differs from straight play");
    let inputs = [&late, &straight].map(|watched| watched.session.recording().inputs());
    assert!(inputs[0] == inputs[1], "{run}: it records other inputs");
    for (event, count) in &straight.shown {
        assert!(late.shown.get(event) >= Some(count), "{run}: {event:?} was never shown");
    }
    verified(&late.session, &run);

    let end = late.session.tick();
    late.session.roll_back(Tick(end.0.saturating_sub(1))).expect("one tick is allowed");
    late.session.play_to(end);
    assert!(late.session.take_events().is_empty(), "{run}: the last tick was shown twice");
}

/// A session, the hash after each of its ticks, and how often each event was shown.
struct Watched<G: Game> {
    session: Session<G>,
    hashes: Vec<Digest>,
    shown: BTreeMap<(Tick, String), u32>,
}

impl<G: Game> Watched<G> {
    fn new(setup: &Setup<G>, seed: Seed, seat: Seat) -> Self {
        let session = Session::with_seats(setup, seed, |_, _| seat).expect("the setup starts");
        Self { session, hashes: Vec::new(), shown: BTreeMap::new() }
    }

    /// Notes the hash before `play` takes a step, so that it counts any handling set since the last.
    fn step(&mut self, play: impl FnOnce(&mut Session<G>)) {
        self.note_hash();
        play(&mut self.session);
    }

    fn note_hash(&mut self) {
        self.hashes.truncate(self.session.tick().0 as usize);
        self.hashes.push(self.session.game().digest());
    }

    fn show_events(&mut self) {
        for (tick, event) in self.session.take_events() {
            *self.shown.entry((tick, format!("{event:?}"))).or_default() += 1;
        }
    }
}

fn play_straight<G: Game>(setup: &Setup<G>, seed: Seed, seat: Seat, ticks: u64) -> Watched<G> {
    let (mut watched, mut rng) = (Watched::new(setup, seed, seat), hands(seed));
    // The bot's is the only other handling that can be had of any game.
    let bots_handling = G::Bot::new(&setup.rules, Player::ONE, seed).handling();
    let handlings = [setup.handling.clone(), bots_handling.unwrap_or_default()];
    while watched.session.tick().0 < ticks && !watched.session.is_over() {
        if seat != Seat::Bot && rng.below(50) == 0 {
            let player = Player(rng.below(watched.session.seats().len() as u32) as u8);
            let handling = rng.pick(&handlings).expect("there are two");
            watched.session.set_handling(player, handling).expect("the handling is checked");
        }
        watched.step(|session| step_at_random(session, &mut rng));
        watched.show_events();
    }
    watched.note_hash();
    watched
}

fn play_late<G: Game>(setup: &Setup<G>, truth: &Recording<G>, limit: Tick) -> Watched<G> {
    let mut watched = Watched::new(setup, truth.seed, Seat::Script);
    watched.session.allow_rollback(MAX_LAG);
    let mut rng = Rng::new(truth.seed, "network", Player::ONE);
    // Each player, and the first of their ticks that has not been heard.
    let mut unheard: Vec<_> =
        Player::all().zip(G::seats(&truth.rules)).map(|(player, _)| (player, 0)).collect();
    for now in 0..=truth.length.0 + u64::from(MAX_LAG) {
        rng.shuffle(&mut unheard);
        for (player, next) in &mut unheard {
            if now == *next + u64::from(MAX_LAG) || rng.below(12) == 0 {
                let heard_to = *next + u64::from(rng.below((now - *next) as u32 + 1));
                (*next..=heard_to)
                    .for_each(|tick| hear(&mut watched.session, truth, Tick(tick), *player));
                *next = heard_to + 1;
            }
            if *next <= now && now < truth.length.0 && rng.below(8) == 0 {
                let guess = Input { player: *player, control: random_control(&mut rng) };
                watched.session.queue_at(Tick(now), guess).expect("that tick is still to come");
            }
        }
        while watched.session.tick() < limit.min(Tick(now + 1)) && !watched.session.is_over() {
            watched.step(|session| _ = session.step());
        }
        watched.show_events();
    }
    watched.note_hash();
    watched
}

/// Puts what `player` really did in `tick` in place of whatever was guessed.
fn hear<G: Game>(session: &mut Session<G>, truth: &Recording<G>, tick: Tick, player: Player) {
    session.roll_back(tick).expect("it is no later than a rollback allows");
    session.withdraw(tick, player).expect("it has rolled back");
    let inputs = &truth.inputs[truth.inputs_before(tick)..truth.inputs_before(Tick(tick.0 + 1))];
    for &(_, input) in inputs.iter().filter(|(_, input)| input.player == player) {
        session.queue_at(tick, input).expect("it has rolled back");
    }
    let changes = truth.handling.iter().filter(|change| change.player == player);
    for change in changes.filter(|change| change.tick == tick) {
        session.set_whole_handling_at(tick, player, &change.handling).expect("it has rolled back");
    }
}
