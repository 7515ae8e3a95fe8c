//! The twists. Each is a file that implements [`Hooks`], and a line in the list below.

pub(crate) mod crates;
pub(crate) mod dark;
mod feast;
pub(crate) mod keys;
mod mix;
pub(crate) mod peace;
pub(crate) mod poison;
mod portals;
pub(crate) mod rewind;
pub(crate) mod rush;
mod skin;
mod swap;
pub(crate) mod twin;
mod walls;
mod wings;

use pentacade_core::{Hasher, Player};

pub(crate) use self::mix::{Mix, Pick};
pub(crate) use self::rewind::History;
use crate::Cell;
use crate::field::Field;
use crate::scene::Scene;
use crate::step::Move;

/// The moments at which a twist may act. Twists are asked in the order of the list.
pub(crate) trait Hooks {
    /// The field has been laid out as the setup says.
    fn open(&self, _field: &mut Field) {}
    /// A step is being aimed, and may be changed.
    fn aim(&self, _field: &Field, _next: &mut Move) {}
    /// Every snake has moved.
    fn stepped(&self, _scene: &mut Scene) {}
    /// `player` ate on this step.
    fn ate(&self, _scene: &mut Scene, _player: Player) {}
    /// A meal is due. A twist may put out something that yields it, and say so.
    fn wrap(&self, _scene: &mut Scene) -> bool {
        false
    }
    /// A meal has been put on `food`.
    fn served(&self, _scene: &mut Scene, _food: Cell) {}
}

macro_rules! twists {
    ($($(#[$doc:meta])* $twist:ident in $file:ident,)+) => {
        /// A change to the rules. Any twists can be on together.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Twist {
            $($(#[$doc])* $twist,)+
        }

        impl Twist {
            /// Every twist.
            pub const ALL: &'static [Self] = &[$(Self::$twist),+];
            pub(crate) const NAMES: &'static [&'static str] = &[$(stringify!($file)),+];

            /// The name of the option that turns it on, such as `twist_wings`.
            pub fn option(self) -> &'static str {
                [$(concat!("twist_", stringify!($file))),+][self as usize]
            }

            fn hooks(self) -> &'static dyn Hooks {
                match self {
                    $(Self::$twist => &$file::$twist,)+
                }
            }
        }
    };
}

// A surprise is dealt from this list, so replays depend on it and on its order.
twists! {
    /// A hedge grows with each meal.
    Walls in walls,
    /// Food comes in pairs: eat one, and come out of the other.
    Portals in portals,
    /// Food flies.
    Wings in wings,
    /// Poison grows beside food.
    Poison in poison,
    /// Every other meal is locked up.
    Keys in keys,
    /// Every other meal is in a crate, to be pushed on to a target.
    Crates in crates,
    /// Head and tail change places at each meal.
    Swap in swap,
    /// A twin mirrors the snake. It eats for it, and must not be hit.
    Twin in twin,
    /// Only what is near a head can be seen.
    Dark in dark,
    /// The snake sheds a skin that stays.
    Skin in skin,
    /// A crash only stops the snake.
    Peace in peace,
    /// Eating earns rewinds, and each undoes a crash.
    Rewind in rewind,
    /// Every fifth meal is a feast.
    Feast in feast,
    /// Each meal brings a burst of speed.
    Rush in rush,
}

impl Twist {
    /// Its name in setups, such as `wings`.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// What the twists keep count of for one snake in a round.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counters {
    pub(crate) meals: u32,
    /// Steps still to sit out.
    pub(crate) rest: u32,
    /// Cells of skin still to shed.
    shedding: u32,
    /// What its latest meal still adds to its light.
    flare: u32,
    /// Steps still to take in a rush.
    rush: u32,
    /// Rewinds spent, or earned with no room to hold them.
    rewinds_gone: u32,
}

impl Counters {
    /// Counts off a step of rest, if there is one to sit out.
    pub(crate) fn sit_out(&mut self) -> bool {
        self.rest.checked_sub(1).map(|rest| self.rest = rest).is_some()
    }

    pub(crate) fn add_to(self, hasher: &mut Hasher) {
        hasher.u32(self.meals).u32(self.rest).u32(self.shedding).u32(self.flare).u32(self.rush);
        hasher.u32(self.rewinds_gone);
    }
}
