//! A step that waits to be judged.

use pentacade_core::{Player, Tick};

use crate::field::Field;
use crate::{Crash, Direction, Happening, Snake, Twist};

/// How things stood as the wait for a step began.
pub(super) struct Start {
    pub(super) field: Field,
    pub(super) tick: Tick,
    /// The latest such tick with no turn queued, from which the step could still be changed.
    pub(super) open_tick: Tick,
}

pub(super) struct Step {
    pub(super) start: Start,
    pub(super) way: Direction,
    pub(super) crash: Option<Crash>,
}

impl Step {
    /// What `player` has just done from `start`. A step that was sat out is none, and nor is any
    /// where there is no death. A crash that a rewind undid is still a crash.
    pub(super) fn taken(start: Start, game: &Snake, player: Player) -> Option<Self> {
        let own = &game.serpents()[player.index()];
        let undone = game.happenings().iter().find_map(|happening| match *happening {
            Happening::Rewound(who, crash) if who == player => Some(crash),
            _ => None,
        });
        let way = undone.map(|crash| crash.direction).or(own.went)?;
        (!game.has_twist(Twist::Peace)).then_some(Self {
            start,
            way,
            crash: undone.or(own.crash()),
        })
    }
}
