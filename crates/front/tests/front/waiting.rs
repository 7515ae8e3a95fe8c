//! A lone snake has no countdown: it stands at its start until the first press.

use std::time::Duration;

use pentacade_core::{Action, Control, Seat, Tick};
use pentacade_front::{Beat, Card, Command, Phase, Slot};
use pentacade_snake::Direction;

use crate::sitting::{MARATHON, Sitting};

const SNAKE: Card = Card { game: "snake", slot: Slot::Mode("arcade") };
const DUEL: Card = Card { game: "snake", slot: Slot::Mode("duel") };

impl Sitting {
    fn ask_for(&mut self, card: Card, seat: Seat) -> &mut Self {
        self.apply(Command::Select(card)).apply(Command::Start(seat))
    }

    /// No beat is shown, and it is waiting from the next frame until long after.
    #[track_caller]
    fn stands(&mut self) -> &mut Self {
        assert_eq!(self.play().beat(), None);
        for millis in [10, 10_000] {
            assert!(self.wait(millis).play().is_waiting());
            assert_eq!((self.phase(), self.tick()), (Phase::Playing, 0));
        }
        self
    }
}

#[test]
fn a_lone_snake_starts_on_the_frame_of_its_first_press() {
    let (mut sitting, up) = (Sitting::new(), Direction::Up.number());
    assert_eq!(sitting.ask_for(SNAKE, Seat::Person).stands().stored(), []);
    sitting.send(Control::Press(up)).frame(Duration::from_millis(1));
    assert_eq!((sitting.tick(), sitting.play().is_waiting()), (1, false));
    assert_eq!(sitting.play().run().inputs_after(0), [(Tick(0), Control::Press(up))]);
    assert_eq!(sitting.wait(500).tick(), 30, "the time spent waiting is not caught up");
}

#[test]
fn a_key_that_comes_up_does_not_start_it() {
    let mut sitting = Sitting::new();
    sitting.start(SNAKE).send(Control::Release(Direction::Up.number())).stands();
}

#[test]
fn it_waits_again_after_a_retry_or_a_pause_at_its_start_but_not_after_a_later_pause() {
    let mut sitting = Sitting::new();
    sitting.start(SNAKE).set_off().wait(500).apply(Command::Retry).stands();
    assert!(!sitting.apply(Command::Pause).wait(500).play().is_waiting());
    sitting.apply(Command::Resume).stands();

    sitting.set_off().wait(500).apply(Command::Pause).apply(Command::Resume);
    assert_eq!(sitting.play().beat(), Some(Beat::Ready));
    assert_eq!(sitting.wait(400 + 500).tick(), 60);
}

#[test]
fn a_duel_a_bot_and_blocks_count_down_and_start_by_themselves() {
    for (card, seat) in [(DUEL, Seat::Person), (SNAKE, Seat::Bot), (MARATHON, Seat::Person)] {
        let mut sitting = Sitting::new();
        assert_eq!(sitting.ask_for(card, seat).play().beat(), Some(Beat::Number(3)), "{card:?}");
        assert_eq!(sitting.wait(1190).phase(), Phase::Countdown, "{card:?}");
        assert!(sitting.wait(100).tick() > 0, "{card:?}");
    }
}
