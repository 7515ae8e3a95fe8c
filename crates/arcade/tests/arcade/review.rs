//! A run's review, the tries from it, and the puzzles kept from it.

use std::path::Path;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Marks, Screen};

use crate::gamepad::Pad;
use crate::harness::{Arcade, home};
use crate::touch::UPRIGHT;

impl Arcade {
    /// Drops each piece where it appears, until the results.
    pub(crate) fn top_out(&mut self) {
        self.run_until(Screen::Playing);
        while self.screen() == Screen::Playing {
            self.tap(&[Space]);
        }
        self.run_until(Screen::Results);
    }

    /// Each frame does a share of the work, whatever the test's clock says.
    fn finish_review(&mut self) {
        self.wait_for("ACCURACY");
        self.frames(2);
    }

    fn marks(&mut self) -> Vec<Marks> {
        let world = self.app.world_mut();
        world.query::<&Marks>().iter(world).cloned().collect()
    }
}

/// A snake that is never turned runs into the wall ahead.
fn after_a_crash(home: &Path) -> Arcade {
    let mut arcade = Arcade::open(home, &["snake", "--seed", "1"]);
    arcade.set_off();
    arcade.run_until(Screen::Results);
    arcade
}

#[test]
fn a_review_opens_on_the_point_of_no_return_and_closes_to_where_it_was_opened() {
    let home = home();
    let mut arcade = after_a_crash(home.path());
    arcade.tap(&[KeyC]);
    arcade.finish_review();
    assert!(arcade.shows("Point of no return") && arcade.shows("HOW SAFE YOU WERE"));
    assert!(!arcade.shows("Take over here"), "{:?}", arcade.texts());
    arcade.tap(&[KeyV]);
    arcade.wait_for("The way out");
    arcade.tap(&[Escape]);
    assert!(!arcade.shows("The way out") && arcade.shows("Try from here"));
    arcade.tap(&[Escape]);
    assert_eq!(arcade.screen(), Screen::Results);

    arcade.tap(&[KeyV, KeyC]);
    arcade.finish_review();
    arcade.tap(&[Escape]);
    assert!(arcade.shows("Take over here") && !arcade.shows("Try from here"));
    assert!(arcade.marks().is_empty());
}

#[test]
fn a_slip_is_marked_on_the_board_and_on_the_picture_of_each_move() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks", "--seed", "1"]);
    arcade.top_out();
    arcade.click("Review");
    arcade.finish_review();
    let has_a_better_move = |arcade: &mut Arcade| {
        arcade.tap(&[ArrowLeft]);
        arcade.shows("BETTER")
    };
    assert!((0..12).any(|_| has_a_better_move(&mut arcade)));
    let counts = |marks: Marks| [marks.played.len(), marks.better.len()];
    let mut counts: Vec<_> = arcade.marks().into_iter().map(counts).collect();
    counts.sort();
    assert_eq!(counts, [[0, 4], [4, 0], [4, 4]]);
    assert!(arcade.shows("Your move") && arcade.shows("% safe"));
}

#[test]
fn a_press_on_the_graph_goes_to_the_move_there() {
    for is_touched in [false, true] {
        let home = home();
        let mut arcade = Arcade::open(home.path(), &["blocks", "--seed", "1"]);
        arcade.top_out();
        arcade.tap(&[KeyC]);
        arcade.finish_review();
        let mut arcade = if is_touched { arcade.on_phone(UPRIGHT) } else { arcade };
        let (graph, before) = (arcade.bounds_of("How safe you were"), arcade.marks());
        let start = graph.center().with_x(graph.min.x + 2.0);
        if is_touched {
            arcade.touch(start)
        } else {
            arcade.click_at(start)
        }
        arcade.frames(2);
        let after = arcade.marks();
        assert!(!after.is_empty() && after != before, "touched: {is_touched}");
    }
}

#[test]
fn a_missed_try_can_be_made_again_and_kept_as_a_puzzle_by_gamepad() {
    use GamepadButton::*;
    let home = home();
    let mut arcade = after_a_crash(home.path());
    let pad = Pad::plug_into(&mut arcade);
    pad.tap(&mut arcade, &[RightThumb]);
    arcade.finish_review();
    pad.tap(&mut arcade, &[North]);
    for button in [South, LeftTrigger2] {
        arcade.run_until(Screen::Countdown);
        assert!(arcade.shows("Get clear"));
        arcade.run_until(Screen::Results);
        arcade.frames(2);
        assert!(arcade.shows("Not this time") && !arcade.shows("Rewind"));
        pad.tap(&mut arcade, &[button]);
    }
    pad.tap(&mut arcade, &[East]);
    arcade.wait_for("HOW SAFE YOU WERE");
    assert_eq!(arcade.close().len(), 1, "a try is not saved");

    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[ArrowRight, ArrowRight, Enter]);
    arcade.click("Records");
    arcade.wait_for("After four runs");
    arcade.click("Puzzles");
    assert!(arcade.shows("Not yet") && !arcade.shows("Progress"));
    arcade.tap(&[Enter]);
    arcade.run_until(Screen::Results);
    arcade.tap(&[Escape]);
    arcade.click("Remove");
    assert!(arcade.shows("Progress") && !arcade.shows("Puzzles"));
    assert!(arcade.store.puzzles().is_empty());
}
