//! How well and how fast the bot plays.

use crate::Rules;
use crate::rules::{MAX_STRENGTH, Rival};

/// What it builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// It just clears rows.
    Tidy,
    /// Quads and T-spins.
    Attacking,
    /// Those, with an eye on the garbage that is coming.
    Champion,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// How many pieces it plans.
    pub(crate) depth: usize,
    /// How many lines of play it keeps at each piece.
    pub(crate) width: usize,
    pub(super) manner: Manner,
    /// The most by which it misjudges a move.
    pub(super) blur: u32,
    /// About how many ticks it spends on a piece.
    pub(super) piece_ticks: u32,
}

/// From a beginner at half a piece a second to a champion at three.
const RIVALS: [Skill; MAX_STRENGTH as usize] = [
    Skill { depth: 1, width: 1, manner: Manner::Tidy, blur: 650, piece_ticks: 480 },
    Skill { depth: 2, width: 3, manner: Manner::Tidy, blur: 400, piece_ticks: 280 },
    Skill { depth: 2, width: 4, manner: Manner::Attacking, blur: 80, piece_ticks: 190 },
    Skill { depth: 4, width: 8, manner: Manner::Attacking, blur: 30, piece_ticks: 125 },
    Skill { piece_ticks: 80, ..Skill::FULL },
    Skill { piece_ticks: 80, ..Skill::STRONGEST },
];

impl Skill {
    pub(super) const FULL: Self =
        Self { depth: 6, width: 24, manner: Manner::Attacking, blur: 0, piece_ticks: 40 };

    /// It thinks, steers and drops within a tick.
    pub(crate) const STRONGEST: Self =
        Self { depth: 7, width: 128, manner: Manner::Champion, blur: 0, piece_ticks: 0 };

    /// All of its judgement, spent on staying alive, at a piece and a half a second.
    pub(super) const HUMAN_PACE: Self =
        Self { manner: Manner::Tidy, piece_ticks: 160, ..Self::FULL };

    pub(super) fn is_instant(&self) -> bool {
        self.piece_ticks == 0
    }

    /// A node has about 70 children, so this bounds the work of a tick.
    pub(super) fn nodes_a_tick(&self) -> usize {
        (self.width / 4).max(12)
    }

    /// A look short enough to take and act on within one tick.
    pub(super) fn glance(self) -> Self {
        Self { depth: self.depth.min(2), width: self.width.min(6), ..self }
    }

    pub(super) fn under(rules: &Rules) -> Self {
        if rules.drill.is_some() {
            // Slow enough to learn from.
            return Self { piece_ticks: 180, ..Self::FULL };
        }
        let rival = RIVALS.get(usize::from(rules.strength).wrapping_sub(1));
        rival.copied().filter(|_| rules.rival != Rival::None).unwrap_or(Self::FULL)
    }
}
