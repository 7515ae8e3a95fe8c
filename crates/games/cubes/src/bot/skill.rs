//! How well and how fast the bot plays when it keeps to a person's pace.

use super::evaluate::Cost;
use crate::Rules;
use crate::versus::MAX_STRENGTH;

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    /// The ticks that it takes to look at a new piece, and the most that it may add to them.
    pub(super) look: u32,
    pub(super) dither: u32,
    /// The ticks from one press to the next.
    pub(super) press: u32,
    /// If it judges this piece alone, the most by which it misjudges a place.
    pub(super) blur: Option<Cost>,
}

const RIVALS: [Skill; MAX_STRENGTH as usize] = [
    Skill { look: 60, dither: 40, press: 20, blur: Some(300) },
    Skill { look: 40, dither: 30, press: 14, blur: Some(100) },
    Skill { look: 24, dither: 20, press: 10, blur: None },
];

impl Skill {
    /// All of its judgement, with a practised player's hands.
    pub(super) const HUMAN_PACE: Self = Self { look: 24, dither: 0, press: 9, blur: None };
    /// Slow enough to learn from.
    const TEACHER: Self = Self { look: 20, press: 16, ..Self::HUMAN_PACE };

    /// `None` where it plays as well as it can.
    pub(super) fn under(rules: &Rules) -> Option<Self> {
        if rules.puzzle.is_some() {
            return Some(Self::TEACHER);
        }
        let rival = RIVALS.get(usize::from(rules.strength()).wrapping_sub(1));
        rival.copied().filter(|_| !rules.rival.is_none())
    }
}
