//! How well and how fast the bot plays at a person's pace.

use crate::Rules;
use crate::rules::{MAX_STRENGTH, USUAL_STRENGTH};

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// From one drop to the next, and the most ticks that it dawdles beyond that.
    pub(super) beat: u32,
    pub(super) dawdle: u32,
    /// How many places it tries in a copy of the pile, if there is time. With none, it only guesses.
    pub(super) trials: usize,
    /// How many of those are its best guesses. Without trials, it takes any one of so many.
    pub(super) guesses: usize,
    /// The most by which its hand misses.
    pub(super) wobble: f32,
}

const RIVALS: [Skill; MAX_STRENGTH as usize] = [
    Skill { beat: 135, dawdle: 30, trials: 0, guesses: 3, wobble: 20.0 },
    Skill { beat: 95, dawdle: 20, trials: 2, guesses: 2, wobble: 2.0 },
    Skill { beat: 66, dawdle: 12, trials: 5, guesses: 4, wobble: 0.0 },
];

impl Skill {
    /// A steady beat that a person can keep, for a review's escapes.
    pub(super) const STEADY: Self =
        Self { beat: 150, dawdle: 0, trials: 8, guesses: 3, wobble: 0.0 };
    pub(super) const STRONGEST: Self = RIVALS[RIVALS.len() - 1];

    /// That of a rival, if the rules have one.
    pub(super) fn under(rules: &Rules) -> Option<Self> {
        let strength = usize::from(rules.strength.unwrap_or(USUAL_STRENGTH));
        RIVALS.get(strength.wrapping_sub(1)).copied().filter(|_| !rules.rival.is_none())
    }
}
