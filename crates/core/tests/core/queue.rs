//! What a tick is given, of the inputs queued before it.

use pentacade_core::{Aim, Control, Input, Player, Stick, Tick};

use crate::walk::{Action, FORWARD, HALT, Handling, session, wait};

fn aim(value: i32) -> Input<Action> {
    Input { player: Player::ONE, control: Control::Aim(Aim(value)) }
}

fn stick(x: i8) -> Input<Action> {
    Input { player: Player::ONE, control: Control::Stick(Stick { x, y: 0 }) }
}

/// Queues each list and plays a tick after it.
fn played<const N: usize>(ticks: [&[Input<Action>]; N]) -> [Vec<Input<Action>>; N] {
    let mut session = session("far", "");
    ticks.map(|inputs| {
        inputs.iter().for_each(|&input| session.queue(input));
        session.step().to_vec()
    })
}

#[test]
fn buttons_keep_their_order_within_a_tick() {
    let inputs = [FORWARD, HALT, Input::press(Player::ONE, Action::GiveUp), FORWARD];
    assert_eq!(played([&inputs, &[]]), [inputs.to_vec(), vec![]]);
}

#[test]
fn only_the_last_motion_of_each_kind_is_played() {
    assert_eq!(played([&[aim(1), stick(1), aim(2), stick(2)]]), [[aim(2), stick(2)]]);
}

#[test]
fn motion_that_changes_nothing_is_dropped() {
    let both = [aim(1), stick(1)];
    assert_eq!(played([&[stick(1), aim(1)], &both])[1], []);
}

#[test]
fn a_button_acts_on_the_aim_before_it_and_the_next_aim_waits() {
    let ticks = played([&[aim(1), FORWARD, aim(2), HALT], &[]]);
    assert_eq!(ticks, [[aim(1), FORWARD], [aim(2), HALT]]);
}

#[test]
fn the_same_aim_counts_again_after_a_button() {
    assert_eq!(played([&[aim(1)], &[FORWARD], &[aim(1)]])[2], [aim(1)]);
}

#[test]
fn an_input_for_an_empty_seat_is_dropped() {
    assert_eq!(played([&[Input::press(Player::TWO, Action::Forward), FORWARD]]), [[FORWARD]]);
}

#[test]
fn each_player_has_their_own_motion() {
    let mut session = session("race", "");
    let theirs = Input { player: Player::TWO, ..aim(1) };
    session.queue(aim(1));
    session.queue(theirs);
    assert_eq!(session.step()[..2], [aim(1), theirs]);
}

#[test]
fn an_aim_that_waits_holds_back_nobody_else() {
    let mut session = session("race", "");
    session.vacate_seat(Player::TWO);
    let theirs = Input::press(Player::TWO, Action::Forward);
    [aim(1), FORWARD, aim(2), theirs].into_iter().for_each(|input| session.queue(input));
    assert_eq!(session.step(), [aim(1), FORWARD, theirs]);
    assert_eq!(session.step(), [aim(2)]);
}

#[test]
fn a_tick_goes_seat_by_seat_whoever_was_heard_first() {
    let mut session = session("race", "");
    session.vacate_seat(Player::TWO);
    let theirs = Input::press(Player::TWO, Action::Forward);
    session.queue_at(Tick(0), theirs).unwrap();
    session.queue(HALT);
    session.queue_at(Tick(0), FORWARD).unwrap();
    assert_eq!(session.step(), [FORWARD, HALT, theirs]);
}

#[test]
fn inputs_for_a_stated_tick_are_played_in_it_just_as_they_are() {
    let mut session = session("far", "");
    let booked = [(4, aim(2)), (1, aim(1)), (1, FORWARD), (1, aim(2))];
    let mut booked = booked.map(|(tick, input)| (Tick(tick), input));
    booked.into_iter().for_each(|(tick, input)| session.queue_at(tick, input).unwrap());
    session.queue_at(Tick(2), HALT).unwrap();
    session.withdraw(Tick(2), Player::ONE).unwrap();
    wait(&mut session, 5);
    booked.rotate_left(1);
    assert_eq!(session.recording().inputs(), booked);
}

#[test]
fn a_tick_that_has_been_played_takes_nothing() {
    let mut session = session("far", "");
    wait(&mut session, 5);
    let refusals = [
        session.queue_at(Tick(4), FORWARD).unwrap_err().to_string(),
        session.withdraw(Tick(4), Player::ONE).unwrap_err().to_string(),
        session
            .set_handling_at(Tick(4), Player::ONE, &Handling::default())
            .unwrap_err()
            .to_string(),
    ];
    assert_eq!(refusals, ["tick 4 is past; the earliest that can be changed is 5"; 3]);
    assert_eq!(session.step(), []);
}

#[test]
fn releasing_all_counts_the_stated_ticks_that_have_come() {
    let mut session = session("far", "");
    session.queue_at(Tick(1), FORWARD).unwrap();
    session.queue_at(Tick(9), Input::press(Player::ONE, Action::GiveUp)).unwrap();
    session.step();
    session.release_all(Player::ONE);
    assert_eq!(session.step(), [FORWARD, HALT]);
}

#[test]
fn releasing_all_lets_go_of_one_players_buttons_and_stick() {
    let mut session = session("race", "");
    let give_up = Control::Held { action: Action::GiveUp, ticks: 9 };
    session.queue(stick(16));
    session.queue(FORWARD);
    session.step();
    session.queue(Input { player: Player::ONE, control: give_up });
    session.release_all(Player::ONE);
    let released = [HALT, Input::release(Player::ONE, Action::GiveUp), stick(0)];
    assert_eq!(session.step()[1..], released);

    session.release_all(Player::ONE);
    assert_eq!(session.step(), []);
    assert!(session.game().walkers[1].walking);
}

#[test]
fn aims_and_sticks_are_quantised() {
    assert_eq!([120.1, -0.4].map(Aim::from_units), [Aim(480), Aim(-2)]);
    assert_eq!(Aim(481).units(), 120.25);
    assert_eq!(Stick::from_axes(0.5, -3.0), Stick { x: 8, y: -16 });
    assert_eq!(Stick { x: 8, y: -128 }.axes(), [0.5, -1.0]);
}
