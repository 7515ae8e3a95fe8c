//! Going back, and playing on with corrected inputs.

use pentacade_core::{
    Aim, Control, Game, Input, Player, Seat, Seed, Session, Setup, Status, Stick, Tick, conformance,
};

use crate::walk::{Action, FORWARD, HALT, Handling, Walk, replay_of, session, wait};

const GIVE_UP: Input<Action> = Input::press(Player::ONE, Action::GiveUp);

fn undoable(mode: &str, toml: &str) -> Session<Walk> {
    let mut session = session(mode, toml);
    session.allow_rollback(24);
    session
}

/// Plays the ticks from `tick` on again, with `input` added.
fn hear_late(session: &mut Session<Walk>, tick: u64, input: Input<Action>) {
    let now = session.tick();
    session.roll_back(Tick(tick)).unwrap();
    session.queue_at(Tick(tick), input).unwrap();
    session.play_to(now);
}

#[test]
fn late_play_equals_straight_play() {
    conformance::check_rollbacks::<Walk>(8, 1500);
    let crowd = Setup::<Walk>::parse("far", "rivals = 15").unwrap();
    conformance::check_late_run(&crowd, Seed(0), Seat::Script, 700);
}

#[test]
fn a_rollback_over_a_checkpoint_and_a_change_of_handling_leaves_the_straight_replay() {
    // Tick 600 has a checkpoint.
    for late in [590, 595, 599, 600, 601] {
        let play = |session: &mut Session<Walk>| {
            session.play_to(Tick(595));
            session.set_handling(Player::ONE, &Handling { stride: 3 }).unwrap();
            session.play_to(Tick(600));
            session.set_handling(Player::ONE, &Handling { stride: 7 }).unwrap();
            session.play_to(Tick(610));
        };
        let (mut straight, mut corrected) = (session("far", ""), undoable("far", ""));
        straight.queue_at(Tick(late), FORWARD).unwrap();
        play(&mut straight);
        play(&mut corrected);
        corrected.roll_back(Tick(late)).unwrap();
        assert_eq!(replay_of(&corrected).verify::<Walk>().err(), None, "cut at {late}");
        corrected.queue_at(Tick(late), FORWARD).unwrap();
        corrected.play_to(Tick(610));
        assert_eq!(replay_of(&corrected), replay_of(&straight), "late at {late}");
    }
}

#[test]
fn it_goes_back_only_as_far_as_was_allowed() {
    let mut session = session("far", "");
    wait(&mut session, 100);
    let earliest = |session: &mut Session<Walk>| session.roll_back(Tick(0)).unwrap_err().earliest;
    assert_eq!(earliest(&mut session), Tick(100));
    session.allow_rollback(24);
    wait(&mut session, 10);
    assert_eq!(earliest(&mut session), Tick(100));
    wait(&mut session, 90);
    assert_eq!(earliest(&mut session), Tick(176));
    session.allow_rollback(5);
    assert_eq!((earliest(&mut session), session.tick()), (Tick(195), Tick(200)));

    assert_eq!((session.roll_back(Tick(999)), session.tick()), (Ok(()), Tick(200)));
    assert_eq!((session.roll_back(Tick(195)), session.tick()), (Ok(()), Tick(195)));
    assert_eq!(earliest(&mut session), Tick(195));
}

#[test]
fn a_game_that_ended_in_the_ticks_undone_goes_on() {
    let mut session = undoable("far", "goal = 10\ndrift = 0");
    session.queue(FORWARD);
    wait(&mut session, 20);
    assert_eq!((session.tick(), session.game().status()), (Tick(10), Status::Won));
    hear_late(&mut session, 4, HALT);
    wait(&mut session, 10);
    assert_eq!((session.tick(), session.game().score()), (Tick(20), 4));
    assert_eq!(replay_of(&session).verify::<Walk>().unwrap().status(), Status::Playing);
}

#[test]
fn inputs_past_a_corrected_end_wait_in_case_it_is_corrected_again() {
    let mut session = undoable("far", "drift = 0");
    session.queue(FORWARD);
    session.queue_at(Tick(905), HALT).unwrap();
    session.play_to(Tick(910));
    let first = replay_of(&session);

    hear_late(&mut session, 900, GIVE_UP);
    assert_eq!((session.tick(), session.game().status()), (Tick(901), Status::Lost));
    assert_eq!(replay_of(&session).verify::<Walk>().err(), None);

    session.roll_back(Tick(900)).unwrap();
    session.withdraw(Tick(900), Player::ONE).unwrap();
    session.play_to(Tick(910));
    assert_eq!(replay_of(&session), first);
}

#[test]
fn a_bots_inputs_stand_and_it_is_not_asked_again() {
    let mut session = undoable("race", "");
    wait(&mut session, 5);
    hear_late(&mut session, 0, FORWARD);
    let bots = Input::press(Player::TWO, Action::Forward);
    assert_eq!(session.recording().inputs(), [(Tick(0), FORWARD), (Tick(0), bots)]);
}

#[test]
fn a_devices_input_waits_for_a_tick_that_has_never_been_played() {
    let mut session = undoable("far", "");
    wait(&mut session, 5);
    session.queue(FORWARD);
    session.roll_back(Tick(2)).unwrap();
    session.queue(HALT);
    session.play_to(Tick(6));
    assert_eq!(session.recording().inputs(), [(Tick(5), FORWARD), (Tick(5), HALT)]);
}

#[test]
fn a_device_is_thinned_alike_whether_or_not_there_are_rollbacks() {
    let aim = |value| Input { player: Player::ONE, control: Control::Aim(Aim(value)) };
    let stick = Input { player: Player::ONE, control: Control::Stick(Stick { x: 1, y: 0 }) };
    let [straight, undone] = [0, 3].map(|depth| {
        let mut session = undoable("far", "");
        for inputs in
            [&[aim(1), stick, aim(2)][..], &[aim(2)], &[aim(3), FORWARD, aim(4)], &[], &[aim(4)]]
        {
            let now = session.tick();
            session.roll_back(Tick(now.0.saturating_sub(depth))).unwrap();
            inputs.iter().for_each(|&input| session.queue(input));
            session.play_to(Tick(now.0 + 1));
        }
        replay_of(&session)
    });
    assert_eq!(undone, straight);
}

#[test]
fn what_is_held_follows_the_corrections() {
    let mut session = undoable("far", "");
    session.queue(FORWARD);
    session.step();
    session.queue(HALT);
    wait(&mut session, 5);
    hear_late(&mut session, 2, GIVE_UP);
    session.roll_back(Tick(1)).unwrap();
    session.withdraw(Tick(1), Player::ONE).unwrap();
    session.release_all(Player::ONE);
    session.play_to(Tick(6));
    assert_eq!(session.step(), [HALT, Input::release(Player::ONE, Action::GiveUp)]);
}

#[test]
fn events_come_once_with_their_ticks() {
    let mut session = session("far", "");
    session.queue(FORWARD);
    session.queue_at(Tick(2), HALT).unwrap();
    wait(&mut session, 3);
    assert_eq!(session.take_events(), [(Tick(0), FORWARD), (Tick(2), HALT)]);
    assert_eq!(session.take_events(), []);
}

#[test]
fn a_rollback_gives_only_the_events_that_are_new() {
    let mut session = undoable("far", "");
    session.queue_at(Tick(3), FORWARD).unwrap();
    wait(&mut session, 5);
    assert_eq!(session.take_events(), [(Tick(3), FORWARD)]);

    session.queue(HALT);
    session.step();
    hear_late(&mut session, 1, HALT);
    assert_eq!(session.take_events(), [(Tick(1), HALT), (Tick(5), HALT)]);
    hear_late(&mut session, 3, FORWARD);
    assert_eq!(session.take_events(), [(Tick(3), FORWARD)], "a second of a kind is new");
    hear_late(&mut session, 0, GIVE_UP);
    assert_eq!(session.take_events(), [(Tick(0), GIVE_UP)]);
}

#[test]
fn an_event_undone_before_it_was_taken_is_never_given() {
    let mut session = undoable("far", "");
    session.queue(FORWARD);
    session.step();
    session.roll_back(Tick(0)).unwrap();
    session.withdraw(Tick(0), Player::ONE).unwrap();
    session.step();
    assert_eq!(session.take_events(), []);
}

#[test]
fn events_that_nobody_takes_are_kept_for_two_seconds() {
    let mut session = session("far", "");
    for _ in 0..1000 {
        session.queue(HALT);
        session.step();
    }
    let kept: Vec<_> = (880..1000).map(|tick| (Tick(tick), HALT)).collect();
    assert_eq!(session.take_events(), kept);
}
