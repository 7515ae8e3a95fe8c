//! What a tick tells the view.

use pentacade_core::Player;

use crate::{FruitId, Tier};

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FruitEvent {
    /// The dropper let go.
    Dropped {
        /// The fruit that is now falling.
        id: FruitId,
        /// Its size.
        tier: Tier,
    },
    /// A fruit or a stone first met the floor or another fruit, and did not merge in doing so.
    Landed {
        /// Which.
        id: FruitId,
        /// From 0 to 1, which is a fall from the dropper to the floor.
        strength: f32,
    },
    /// A fruit or a stone was knocked at some other time.
    Bumped {
        /// Which.
        id: FruitId,
        /// As for `Landed`.
        strength: f32,
    },
    /// Two fruit became one, or vanished.
    Merged(Merge),
    /// Something in the first jar has been over the line for more than a moment.
    DangerBegan,
    /// That is no longer so.
    DangerEnded,
}

impl FruitEvent {
    /// Whose jar it happened in.
    pub fn player(&self) -> Player {
        match *self {
            Self::Dropped { id, .. } | Self::Landed { id, .. } | Self::Bumped { id, .. } => {
                id.player()
            }
            Self::Merged(merge) => merge.parents[0].player(),
            Self::DangerBegan | Self::DangerEnded => Player::ONE,
        }
    }
}

/// Two fruit that merged.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Merge {
    /// The two, which are gone. The older is first.
    pub parents: [FruitId; 2],
    /// Their tier.
    pub tier: Tier,
    /// The fruit of the next tier that they became, unless they were the biggest.
    pub child: Option<FruitId>,
    /// The point midway between them.
    pub position: [f32; 2],
    /// What it scored, multiplier included.
    pub points: u32,
    /// Its place in a chain of merges, from 1.
    pub chain: u32,
    /// How many stones beside it cracked.
    pub cracked: u8,
    /// How many broke, and are gone.
    pub broken: u8,
    /// How many stones it kept from coming.
    pub cancelled: u8,
    /// How many it sent to the rival, after those.
    pub sent: u8,
}
