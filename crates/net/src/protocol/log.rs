//! The log of a match, from which anyone can play all of it.

use pentacade_catalog::Move;
use pentacade_core::{Aim, Attack, Control, EntrantId, Stick, Tick};
use serde::{Deserialize, Serialize};

/// The longest JSON of a player's handling.
pub const MAX_TUNING_BYTES: usize = 512;

/// One thing that the referee has settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// A world was played further.
    Played {
        /// Which.
        world: u8,
        /// By how much.
        ticks: u32,
    },
    /// What reaches a seat in the ticks that its world plays next.
    Moves {
        /// Whose.
        entrant: EntrantId,
        /// The first one waits from where the world was last played to.
        moves: Vec<Timed>,
    },
    /// An attack is on its way.
    Sent {
        /// Who sent it. Nobody sends a handicap.
        from: Option<EntrantId>,
        /// Who it is for.
        to: EntrantId,
        /// Counts up through the match.
        number: u32,
        /// How strong it is.
        attack: Attack,
        /// The tick at which it hits, if it has not been taken by then.
        due: Tick,
    },
    /// An entrant's own attack was spent on those still on their way to them, oldest first.
    Cancelled {
        /// Who.
        entrant: EntrantId,
        /// How much of it.
        strength: u32,
    },
    /// An entrant's attacks now go elsewhere, or by another rule.
    Aims {
        /// Whose.
        entrant: EntrantId,
        /// The rule.
        targeting: Targeting,
        /// Where.
        target: Option<EntrantId>,
    },
    /// An entrant of a battle was knocked out.
    Out {
        /// Who.
        entrant: EntrantId,
        /// Whose attack was the last to be sent to them.
        by: Option<EntrantId>,
    },
    /// The referee plays a silent seat, with nothing held, until its client resumes.
    TakenOver(EntrantId),
    /// An entrant gave up their seat.
    Left(EntrantId),
    /// There is nothing more.
    Ended(End),
}

/// Why a match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// It was played out.
    Finished,
    /// The host or the server stopped it, and it counts as it stood.
    Stopped,
    /// Its rules took more work than is allowed. It has no result.
    TooCostly,
}

/// How an entrant's target is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targeting {
    /// Anyone, afresh after each attack.
    #[default]
    Random,
    /// One of those who aim at them.
    Attackers,
    /// Whoever has the most knock-outs, and then has sent the most.
    Leader,
    /// Whoever is nearest to losing.
    Weakest,
}

impl Targeting {
    /// The one after it, going round.
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::Random => Self::Attackers,
            Self::Attackers => Self::Leader,
            Self::Leader => Self::Weakest,
            Self::Weakest => Self::Random,
        }
    }
}

/// A move, and how many ticks after the one before it comes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed {
    /// The ticks.
    pub wait: u32,
    /// The move.
    pub act: Act,
}

impl Timed {
    /// Moves in order of tick, none before `from`, as they are sent.
    pub fn pack(mut from: Tick, moves: impl IntoIterator<Item = (Tick, Act)>) -> Vec<Self> {
        let timed = |(tick, act): (Tick, Act)| {
            let wait = tick.0 - std::mem::replace(&mut from, tick).0;
            Self { wait: wait as u32, act }
        };
        moves.into_iter().map(timed).collect()
    }

    /// The reverse of [`pack`](Self::pack).
    pub fn unpack(mut from: Tick, moves: Vec<Self>) -> impl Iterator<Item = (Tick, Act)> {
        moves.into_iter().map(move |Self { wait, act }| {
            from.0 = from.0.saturating_add(wait.into());
            (from, act)
        })
    }
}

/// A move, as it is sent. Actions go by their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// [`Control::Press`].
    Press(u8),
    /// [`Control::Release`].
    Release(u8),
    /// [`Control::Held`]: the action, and the ticks.
    Held(u8, u16),
    /// [`Control::Aim`].
    Aim(i32),
    /// [`Control::StopAiming`].
    StopAiming,
    /// [`Control::Stick`]: right, and up.
    Stick(i8, i8),
    /// The player's whole handling, as JSON.
    Tune(String),
    /// The attack with this number hits, with what is left of it.
    Hit(u32, Attack),
}

impl Act {
    pub(crate) fn is_too_long(&self) -> bool {
        matches!(self, Self::Tune(json) if json.len() > MAX_TUNING_BYTES)
    }

    pub(crate) fn as_move(&self) -> Move<'_> {
        Move::Control(match *self {
            Self::Press(action) => Control::Press(action),
            Self::Release(action) => Control::Release(action),
            Self::Held(action, ticks) => Control::Held { action, ticks },
            Self::Aim(quarters) => Control::Aim(Aim(quarters)),
            Self::StopAiming => Control::StopAiming,
            Self::Stick(x, y) => Control::Stick(Stick { x, y }),
            Self::Tune(ref json) => return Move::Tune(json),
            Self::Hit(_, attack) => return Move::Hit(attack),
        })
    }
}

impl From<Control<u8>> for Act {
    fn from(control: Control<u8>) -> Self {
        match control {
            Control::Press(action) => Self::Press(action),
            Control::Release(action) => Self::Release(action),
            Control::Held { action, ticks } => Self::Held(action, ticks),
            Control::Aim(aim) => Self::Aim(aim.0),
            Control::StopAiming => Self::StopAiming,
            Control::Stick(stick) => Self::Stick(stick.x, stick.y),
        }
    }
}
