//! A mode that is a series of numbered steps, each with up to three stars to earn. Like
//! [`games`](crate::games), it serves only the two front ends and is not promised.

use std::ops::Range;

use pentacade_core::Game;
use pentacade_store::Best;

use crate::{Card, Command, Front, Offer, Setting, Slot, Words};

/// The stars that one step can earn.
pub const MOST_STARS: u32 = 3;

/// What a game says of its course. Steps are the built-in choices of one option, numbered from 1.
pub trait Syllabus: Game {
    /// The mode.
    const MODE: &'static str;
    /// Its option that picks a step.
    const OPTION: &'static str;
    /// The name of the message that heads the list of steps.
    const TITLE: &'static str;

    /// For each chapter in order, the name of its message and how many steps it has. A terminal
    /// has room for five chapters of ten.
    fn chapters() -> Vec<(String, usize)>;

    /// What a step asks.
    fn task(number: u32, words: &Words) -> Task;

    /// The stars that a step's best has earned. By default they are its score.
    fn stars(_number: u32, best: Best) -> u32 {
        if let Best::Score(stars) = best { stars.min(MOST_STARS.into()) as u32 } else { 0 }
    }
}

/// What a step asks, in the language in use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Task {
    /// What it is called.
    pub name: String,
    /// What wins it.
    pub goal: String,
    /// A sentence of advice, which may be empty.
    pub tip: String,
    /// What earns each star, in a few words.
    pub stars: Vec<String>,
}

/// A run of steps under one heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The name of its message.
    pub title: String,
    /// The places of its steps, from 0.
    pub places: Range<usize>,
}

/// How the player has done at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Their best, if any run has counted.
    pub best: Option<Best>,
    /// The stars that it earned.
    pub stars: u32,
}

/// A course and the player's way through it. The chosen step is its card's option.
#[derive(Clone, Debug)]
pub struct Course {
    /// The card that plays it.
    pub card: Card,
    /// The name of the message that heads it.
    pub title: &'static str,
    /// Its chapters, in order.
    pub chapters: Vec<Chapter>,
    /// Its steps, in order.
    pub steps: Vec<Step>,
    option: &'static str,
    task: fn(u32, &Words) -> Task,
}

impl Course {
    /// The card that plays a game's course.
    pub const fn card_of<S: Syllabus>() -> Card {
        Card { game: S::NAME, slot: Slot::Mode(S::MODE) }
    }

    /// To find the bests starts every step, so keep it while it is on show.
    pub fn of<S: Syllabus>(front: &Front) -> Self {
        let (card, mut end) = (Self::card_of::<S>(), 0);
        let chapter = |(title, length)| {
            end += length;
            Chapter { title, places: end - length..end }
        };
        let chapters = S::chapters().into_iter().map(chapter).collect();
        let (title, option, task) = (S::TITLE, S::OPTION, S::task);
        let mut course = Self { card, title, chapters, steps: Vec::new(), option, task };
        let bests = course.offer(front).map(|offer| front.bests_by_choice(card, &offer));
        let step = |(number, best): (u32, Option<Best>)| Step {
            best,
            stars: best.map_or(0, |best| S::stars(number, best)),
        };
        course.steps = (1..).zip(bests.into_iter().flatten().take(end)).map(step).collect();
        course
    }

    /// Its option. The chosen place is past the steps if it is a file of the player's own.
    pub fn offer(&self, front: &Front) -> Option<Offer> {
        front.offers(self.card).into_iter().find(|offer| offer.option == self.option)
    }

    /// What the choice at `place` asks. Of a player's own file, it gives only the name.
    pub fn task(&self, offer: &Offer, place: usize, words: &Words) -> Task {
        if place < self.steps.len() {
            return (self.task)(place as u32 + 1, words);
        }
        Task { name: offer.labels(self.card.game, words).swap_remove(place), ..Task::default() }
    }

    /// What to ask for, to choose the step at `place`.
    pub fn choose(&self, offer: &Offer, place: usize) -> Command {
        let Card { game, slot: Slot::Mode(mode) } = self.card else {
            return Command::Select(self.card);
        };
        let choice = offer.choices[place].name.clone();
        Command::Set(Setting::Option { game, mode, option: self.option, choice })
    }

    /// The stars earned at some places, and the most that could be.
    pub fn tally(&self, places: Range<usize>) -> (u32, u32) {
        let steps = &self.steps[places];
        (steps.iter().map(|step| step.stars).sum(), MOST_STARS * steps.len() as u32)
    }
}
