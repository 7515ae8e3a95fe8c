//! The rules. They know nothing of Bevy, and use whole numbers so that every machine agrees.

use pentacade_core::{
    Control, Game, Hasher, Input, InputError, Mode, ModeOption, NoHandling, Player, Rng, Seed,
    SetupKey, Status,
};
use serde::{Deserialize, Serialize};

use crate::bot::CatchBot;

pub const WIDTH: i32 = 600;
pub const HEIGHT: i32 = 520;
const BASKET_REACH: i32 = 50;
const BASKET_SPEED: i32 = 9;
const RIM: i32 = 50;

pentacade_core::actions! {
    pub enum Walk {
        Left = 0 => "left",
        Right = 1 => "right",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    lives: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Apple {
    /// Counts up from 0, so that a view can tell one apple from another.
    pub number: u32,
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Caught(Apple),
    Missed(Apple),
}

#[derive(Clone)]
pub struct Catch {
    pub basket: i32,
    pub is_held: [bool; 2],
    /// Lowest first.
    pub apples: Vec<Apple>,
    dropped: u32,
    pub caught: u32,
    pub lives: u32,
    rng: Rng,
    revision: u16,
}

impl Catch {
    fn falling_speed(&self) -> i32 {
        3 + self.caught as i32 / 10
    }
}

impl Game for Catch {
    const NAME: &'static str = "catch";
    const REVISION: u16 = 2;
    const SETUP_KEYS: &'static [SetupKey] = &[SetupKey::new("lives", "Misses that end it, 1 to 9")];

    type Action = Walk;
    type Rules = Rules;
    type Handling = NoHandling;
    type Event = Event;
    type Snapshot = Self;
    type Bot = CatchBot;

    fn modes() -> Vec<Mode<Self>> {
        vec![Mode::new("harvest", Rules { lives: 3 }).with(ModeOption::values("lives", [1, 3, 5]))]
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        Self::start_revision(rules, seed, Self::REVISION)
    }

    fn start_revision(rules: &Rules, seed: Seed, revision: u16) -> Result<Self, InputError> {
        InputError::check_range("lives", rules.lives, 1..=9)?;
        let (rng, lives) = (Rng::new(seed, "apples", Player::ONE), rules.lives);
        let (basket, is_held, apples) = (WIDTH / 2, [false; 2], Vec::new());
        Ok(Self { basket, is_held, apples, dropped: 0, caught: 0, lives, rng, revision })
    }

    fn tick(&mut self, inputs: &[Input<Walk>], events: &mut Vec<Event>) {
        // A tap that begins and ends within the tick still takes a step.
        let mut is_tapped = [false; 2];
        for input in inputs {
            match input.control {
                Control::Press(way) | Control::Held { action: way, .. } => {
                    (self.is_held[way as usize], is_tapped[way as usize]) = (true, true);
                }
                Control::Release(way) => self.is_held[way as usize] = false,
                _ => {}
            }
        }
        let [left, right] = [0, 1].map(|way| i32::from(self.is_held[way] || is_tapped[way]));
        self.basket += (right - left) * BASKET_SPEED;
        self.basket = self.basket.clamp(BASKET_REACH, WIDTH - BASKET_REACH);

        let speed = self.falling_speed();
        for apple in &mut self.apples {
            apple.y -= speed;
        }
        if self.apples.last().is_none_or(|apple| apple.y < HEIGHT - 200) {
            let x = 30 + self.rng.below(WIDTH as u32 - 60) as i32;
            self.apples.push(Apple { number: self.dropped, x, y: HEIGHT - 24 });
            self.dropped += 1;
        }
        if self.apples[0].y <= RIM {
            let apple = self.apples.remove(0);
            if (apple.x - self.basket).abs() <= BASKET_REACH {
                self.caught += 1;
                events.push(Event::Caught(apple));
            } else {
                self.lives -= 1;
                events.push(Event::Missed(apple));
            }
        }
    }

    fn status(&self) -> Status {
        if self.lives == 0 { Status::Lost } else { Status::Playing }
    }

    fn score(&self) -> u64 {
        self.caught.into()
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.i32(self.basket).u32(self.caught).u32(self.lives).rng(&self.rng);
        for apple in &self.apples {
            hasher.i32(apple.x).i32(apple.y);
        }
        // Replays of revision 1 hold hashes without the keys.
        if self.revision >= 2 {
            hasher.bool(self.is_held[0]).bool(self.is_held[1]);
        }
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }

    fn report(&self) -> serde_json::Value {
        serde_json::json!({ "basket": self.basket, "apples": self.apples, "lives": self.lives })
    }

    fn draw_text(&self) -> String {
        format!("basket at {}, apples {:?}", self.basket, self.apples)
    }
}
