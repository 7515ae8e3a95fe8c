//! What can fill a seat.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::panic::{RefUnwindSafe, UnwindSafe};

use pentacade_core::conformance::step_at_random;
use pentacade_core::{
    Control, Game, Input, Player, PlayerStatus, Rng, Seat, Seed, Session, Setup, Source, Standing,
    Tick,
};

use crate::walk::{Action, FORWARD, Handling, Walk, replay_of, session, wait};

/// A race with no bot in it.
fn open_race() -> Session<Walk> {
    let setup = Setup::parse("far", "rivals = 1").unwrap();
    Session::with_seats(&setup, Seed(5), |_, _| Seat::Person).unwrap()
}

/// Walks in every other stretch of ten ticks.
struct Dawdler;

impl Source<Walk> for Dawdler {
    fn act(&mut self, Tick(tick): Tick, _: &Walk, controls: &mut Vec<Control<Action>>) {
        match tick % 20 {
            0 => controls.push(Control::Press(Action::Forward)),
            10 => controls.push(Control::Release(Action::Forward)),
            _ => {}
        }
    }
}

#[test]
fn a_source_takes_the_place_of_the_bot_until_the_seat_is_vacated() {
    let mut session = session("race", "drift = 0");
    session.fill_seat(Player::TWO, Dawdler);
    wait(&mut session, 40);
    session.vacate_seat(Player::TWO);
    wait(&mut session, 40);
    let replayed = replay_of(&session).verify::<Walk>().unwrap();
    assert_eq!(replayed.report(), serde_json::json!([0, 40]));
}

#[test]
fn a_recording_fills_seats_with_its_inputs_and_handling() {
    let (mut original, mut rng) = (open_race(), Rng::new(Seed(0), "test", Player::ONE));
    for stride in 1..=4 {
        original.set_handling(Player(stride % 2), &Handling { stride }).unwrap();
        (0..200).for_each(|_| step_at_random(&mut original, &mut rng));
    }
    let mut copy = open_race();
    for player in [Player::TWO, Player::ONE] {
        copy.follow(player, original.recording(), player);
    }
    copy.play_to(original.tick());
    assert_eq!(copy.outcome(), original.outcome());
    assert_eq!(copy.recording().inputs(), original.recording().inputs());
}

#[test]
fn a_solo_run_can_be_raced_from_the_bots_seat() {
    let mut solo = session("far", "drift = 0\nstride = 7");
    solo.fill_seat(Player::ONE, Dawdler);
    wait(&mut solo, 40);
    let mut race = session("race", "drift = 0");
    race.follow(Player::TWO, solo.recording(), Player::ONE);
    wait(&mut race, 40);
    assert_eq!(race.game().report(), serde_json::json!([0, solo.game().score()]));
}

#[test]
fn a_socket_fills_a_seat_with_inputs_that_come_late() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let mut far_end = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let (mut near_end, _) = listener.accept().unwrap();
    let (mut straight, mut online) = (open_race(), open_race());
    online.allow_rollback(24);
    for session in [&mut straight, &mut online] {
        session.fill_seat(Player::ONE, Dawdler);
    }
    let forward = |is_down| {
        let input = if is_down { Input::press } else { Input::release };
        input(Player::TWO, Action::Forward)
    };

    for (tick, is_down) in [(0, true), (31, false), (70, true), (99, false)] {
        straight.queue_at(Tick(tick.into()), forward(is_down)).unwrap();
        far_end.write_all(&[tick, is_down.into()]).unwrap();
    }
    for now in [24, 48, 72, 120].map(Tick) {
        online.play_to(now);
        let mut message = [0; 2];
        near_end.read_exact(&mut message).unwrap();
        let tick = Tick(message[0].into());
        online.roll_back(tick).unwrap();
        online.queue_at(tick, forward(message[1] == 1)).unwrap();
        online.play_to(now);
    }
    straight.play_to(online.tick());
    assert_eq!(replay_of(&online), replay_of(&straight));
    assert!(online.game().walkers[1].at >= 60);
}

#[test]
fn a_game_that_knows_nothing_of_standings_has_rivals_who_score_nothing() {
    let mut session = session("race", "goal = 5\ndrift = 0");
    session.queue(FORWARD);
    let mut after = |ticks| {
        wait(&mut session, ticks);
        [Player::ONE, Player::TWO].map(|player| session.game().standing(player))
    };
    assert_eq!(after(2), [2, 0].map(|score| Standing::new(PlayerStatus::Playing, score)));
    let ended = [Standing::new(PlayerStatus::Won, 5), Standing::new(PlayerStatus::Lost, 0)];
    assert_eq!(after(3), ended);
}

// Released programs may count on these, and a boxed source would take two of them away.
const _: fn() = has_auto_traits::<Session<Walk>>;

fn has_auto_traits<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
