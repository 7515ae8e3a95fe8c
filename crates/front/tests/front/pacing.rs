//! The countdown, ticks against frames, and pausing.

use std::time::Duration;

use pentacade_blocks::BlocksAction;
use pentacade_core::replay::Assist;
use pentacade_core::{Action, Control, Seat};
use pentacade_front::{Beat, Card, Command, Phase, Slot};
use pentacade_snake::Direction;

use crate::sitting::{MARATHON, Sitting};

const SNAKE: Card = Card { game: "snake", slot: Slot::Mode("arcade") };

#[test]
fn a_countdown_has_three_beats_in_which_nothing_is_played_or_steered() {
    let mut sitting = Sitting::new();
    sitting.apply(Command::Start(Seat::Person));
    for left in [3, 2, 1] {
        assert_eq!(sitting.play().beat(), Some(Beat::Number(left)));
        assert!(sitting.front.steered_run().is_none());
        sitting.wait(400);
    }
    assert_eq!((sitting.phase(), sitting.play().beat(), sitting.tick()), (Phase::Playing, None, 0));
}

#[test]
fn a_slow_frame_does_not_swallow_the_countdown() {
    let mut sitting = Sitting::new();
    sitting.apply(Command::Start(Seat::Person)).frame(Duration::from_secs(30));
    assert_eq!(sitting.play().beat(), Some(Beat::Number(3)));
}

#[test]
fn a_second_has_the_same_ticks_at_any_frame_rate() {
    let (left, right) = (BlocksAction::Left.number(), Direction::Right.number());
    for (card, action, ticks) in [(MARATHON, left, 240), (SNAKE, right, 60)] {
        for rate in [1, 30, 60, 144, 1000] {
            let mut sitting = Sitting::new();
            sitting.start(card).send(Control::Press(action));
            (0..rate).for_each(|_| _ = sitting.frame(Duration::from_secs(1) / rate));
            assert_eq!(sitting.tick(), ticks, "{card:?} at {rate} Hz");
        }
    }
}

#[test]
fn a_press_is_answered_at_once_and_many_do_not_speed_the_game_up() {
    let mut sitting = Sitting::new();
    let press = |sitting: &mut Sitting| {
        sitting.send(Control::Press(Direction::Right.number()));
        sitting.frame(Duration::from_millis(1)).tick()
    };
    assert_eq!(press(sitting.start(SNAKE)), 1);
    let after_a_second = (1..1000).map(|_| press(&mut sitting)).last();
    assert!(matches!(after_a_second, Some(60 | 61)), "{after_a_second:?}");
}

#[test]
fn a_slowed_run_has_fewer_ticks_and_stays_marked() {
    let mut sitting = Sitting::new();
    assert_eq!(
        sitting.start(MARATHON).wait(1000).leave().only_stored().header.provenance.assists,
        []
    );
    for (percent, ticks) in [(50, 360), (25, 420), (100, 660)] {
        assert_eq!(sitting.set_speed(percent).continue_on(MARATHON).wait(1000).tick(), ticks);
        assert_eq!(sitting.leave().only_stored().header.provenance.assists, [Assist::Slowed]);
    }
}

#[test]
fn a_bot_is_never_slowed() {
    let mut sitting = Sitting::new();
    sitting.set_speed(25).apply(Command::Start(Seat::Bot)).until(Phase::Playing).wait(1000);
    assert_eq!((sitting.tick(), sitting.header().provenance.assists), (240, vec![]));
}

#[test]
fn a_stall_pauses_and_does_not_catch_up() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).wait(500).frame(Duration::from_secs(60));
    assert_eq!((sitting.phase(), sitting.tick()), (Phase::Paused, 120));
}

#[test]
fn a_pause_stops_saves_and_lets_go_and_resumes_after_one_beat() {
    let (mut sitting, left) = (Sitting::new(), BlocksAction::Left.number());
    sitting.start(MARATHON).send(Control::Press(left)).wait(500).apply(Command::Pause).wait(5000);
    assert_eq!((sitting.tick(), sitting.only_stored().header.result.tick.0), (120, 120));
    assert!(sitting.play().run().is_down(left));
    assert_eq!(sitting.apply(Command::Resume).play().beat(), Some(Beat::Ready));
    assert_eq!(sitting.wait(400 + 500).tick(), 240);
    assert!(!sitting.play().run().is_down(left));
}

#[test]
fn the_end_is_on_show_for_a_moment_that_cannot_be_paused() {
    let mut sitting = Sitting::new();
    sitting.start(SNAKE).set_off().until(Phase::Ending).apply(Command::Pause);
    assert_eq!(sitting.wait(1190).phase(), Phase::Ending);
    assert_eq!(sitting.wait(10).phase(), Phase::Results);
}

#[test]
fn the_results_wait_for_the_hands_to_rest() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON);
    while sitting.phase() == Phase::Playing {
        sitting.drop_pieces(1);
    }
    for _ in 0..20 {
        sitting.wait(200).front.note_late_press();
    }
    assert_eq!(sitting.wait(500).phase(), Phase::Ending);
    assert_eq!(sitting.wait(100).phase(), Phase::Results);
}
