//! The arcade on a phone, worked by fingers.

use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Focusable, Screen};
use pentacade_blocks::{Blocks, BlocksAction};
use pentacade_core::{Control, Seat, Stick};
use pentacade_snake::{Direction, Snake};
use pentacade_sword::{Sword, SwordAction};

use crate::harness::{Arcade, GAMES, controls, home};

pub(crate) const UPRIGHT: Vec2 = vec2(390.0, 844.0);
pub(crate) const ON_ITS_SIDE: Vec2 = vec2(844.0, 390.0);

impl Arcade {
    pub(crate) fn on_phone(mut self, size: Vec2) -> Self {
        self.resize(size);
        self.show_a_finger();
        self
    }

    /// A key brings the desk's layout back to a phone on its side, until the next touch.
    fn show_a_finger(&mut self) {
        self.finger(9, Canceled, Vec2::ZERO);
        self.frames(8);
    }

    pub(crate) fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window();
        self.send(TouchInput { phase, position, window, force: None, id });
    }

    pub(crate) fn touch(&mut self, position: Vec2) {
        [Started, Ended].into_iter().for_each(|phase| self.finger(1, phase, position));
        self.frames(3);
    }

    /// Anything that can have the focus is a finger's size, and within the screen's width.
    pub(crate) fn assert_targets_fit(&mut self, size: Vec2) {
        self.show_a_finger();
        let (screen, world) = (self.screen(), self.app.world_mut());
        let mut targets = world.query::<(&Focusable, &ComputedNode, &UiGlobalTransform)>();
        assert!(targets.iter(world).count() > 0, "{screen:?} has no target");
        for (name, node, place) in targets.iter(world) {
            // A button's outline, 3 wide, answers too.
            let bounds = Rect::from_center_size(place.translation, place.matrix2 * node.size());
            assert!(bounds.size().min_element() + 6.0 >= 47.5, "{screen:?}, {name:?}: {bounds:?}");
            assert!(
                bounds.min.x >= 0.0 && bounds.max.x <= size.x,
                "{screen:?}, {name:?}: {bounds:?}"
            );
        }
    }
}

#[test]
fn every_screen_has_targets_of_a_fingers_size() {
    for size in [UPRIGHT, ON_ITS_SIDE] {
        let home = home();
        let mut arcade = Arcade::open(home.path(), &["snake"]).on_phone(size);
        arcade.set_off();
        arcade.run_until(Screen::Results);
        arcade.assert_targets_fit(size);
        let settings = [KeyO, KeyE, KeyE, KeyE, Escape];
        for key in [[KeyR, Escape].as_slice(), &settings].concat() {
            arcade.tap(&[key]);
            if arcade.screen() != Screen::Playing {
                arcade.assert_targets_fit(size);
            }
        }
        arcade.close();

        let mut arcade = Arcade::open(home.path(), &[]).on_phone(size);
        for key in [KeyV, Escape] {
            arcade.tap(&[key]);
            arcade.assert_targets_fit(size);
        }
        for _ in GAMES {
            arcade.tap(&[Enter]);
            arcade.assert_targets_fit(size);
            arcade.tap(&[Escape, ArrowRight]);
        }
    }
}

#[test]
fn one_finger_can_swipe_twice_within_a_frame() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["snake"]).on_phone(UPRIGHT);
    arcade.run_until(Screen::Playing);
    for (phase, x, y) in [(Started, 200.0, 700.0), (Moved, 200.0, 660.0), (Ended, 150.0, 660.0)] {
        arcade.finger(1, phase, vec2(x, y));
    }
    arcade.frames(1);
    // The board stands on its left end, so that its right is the top of the screen.
    let taps =
        [Direction::Right, Direction::Up].map(|way| [Control::Press(way), Control::Release(way)]);
    assert_eq!(controls::<Snake>(&arcade.close()[0]), taps.concat());
}

#[test]
fn a_cancelled_touch_releases_its_button() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks"]).on_phone(UPRIGHT);
    arcade.run_until(Screen::Playing);
    for phase in [Started, Canceled] {
        arcade.finger(1, phase, vec2(50.0, 720.0));
        arcade.frames(2);
    }
    let left = BlocksAction::Left;
    assert_eq!(
        controls::<Blocks>(&arcade.close()[0]),
        [Control::Press(left), Control::Release(left)]
    );
}

#[test]
fn swords_stick_and_buttons_work_together() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["sword"]).on_phone(ON_ITS_SIDE);
    arcade.run_until(Screen::Playing);
    let slash = arcade.place_of("Slash");
    for (id, phase, place) in [
        (1, Started, vec2(100.0, 300.0)),
        (1, Moved, vec2(200.0, 300.0)),
        (2, Started, slash),
        (1, Canceled, vec2(200.0, 300.0)),
        (2, Ended, slash),
    ] {
        arcade.finger(id, phase, place);
        arcade.frames(1);
    }
    let expected = [
        Control::Stick(Stick::from_axes(1.0, 0.0)),
        Control::Press(SwordAction::Attack),
        Control::Stick(Stick::default()),
        Control::Release(SwordAction::Attack),
    ];
    let controls = controls::<Sword>(&arcade.close()[0]);
    assert!(controls.ends_with(&expected), "{controls:?}");
}

#[test]
fn turning_the_phone_pauses() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks"]).on_phone(UPRIGHT);
    arcade.run_until(Screen::Playing);
    assert_eq!(arcade.on_phone(ON_ITS_SIDE).screen(), Screen::Paused);
}

#[test]
fn a_duel_by_touch_is_against_the_bot() {
    let home = home();
    let settings = "[options.snake.duel]\nrival = \"person\"\n";
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[ArrowRight, ArrowRight, Enter, ArrowDown, ArrowDown, ArrowDown]);
    let mut arcade = arcade.on_phone(UPRIGHT);
    assert!(arcade.shows("By touch, you play the bot"), "{:?}", arcade.texts());
    let play = arcade.place_of("Play");
    [Started, Ended].into_iter().for_each(|phase| arcade.finger(1, phase, play));
    arcade.run_until(Screen::Results);
    assert_eq!(arcade.close()[0].header.players, [Seat::Person, Seat::Bot]);
}
