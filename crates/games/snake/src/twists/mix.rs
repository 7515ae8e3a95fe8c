//! Which twists are on: those that a setup names, and those that a surprise deals.

use pentacade_core::{Hasher, Player, Rng, Seed, plain_char};
use serde::{Deserialize, Serialize};

use super::{Hooks, Twist};
use crate::Rules;

/// A surprise makes the mix up to this many twists, and adds at least one.
const SURPRISE_SIZE: usize = 3;
const SURPRISE: &str = "surprise";

/// An entry of the `twists` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Pick {
    Surprise,
    Named(Twist),
}

impl From<Pick> for &str {
    fn from(pick: Pick) -> Self {
        match pick {
            Pick::Surprise => SURPRISE,
            Pick::Named(twist) => twist.name(),
        }
    }
}

impl TryFrom<String> for Pick {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let plain: String = name.chars().map(plain_char).collect();
        let mut picks = Twist::ALL.iter().copied().map(Self::Named).chain([Self::Surprise]);
        picks.find(|&pick| plain.trim().eq_ignore_ascii_case(pick.into())).ok_or_else(|| {
            let names = [Twist::NAMES, &[SURPRISE]].concat().join(", ");
            format!("there is no twist `{name}`; the twists are {names}")
        })
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mix(u32);

impl Mix {
    pub(crate) fn deal(rules: &Rules, seed: Seed) -> Self {
        let is_named = |twist: &Twist| rules.twists.contains(&Pick::Named(*twist));
        let mut mix = Twist::ALL.iter().copied().filter(is_named).fold(Self::default(), Self::with);
        if rules.twists.contains(&Pick::Surprise) {
            let mut deck = Twist::ALL.to_vec();
            Rng::new(seed, "twists", Player::ONE).shuffle(&mut deck);
            let size = SURPRISE_SIZE.max(mix.iter().count() + 1);
            for twist in deck {
                if mix.iter().count() < size && mix.welcomes(twist, rules) {
                    mix = mix.with(twist);
                }
            }
        }
        mix
    }

    pub(crate) fn has(self, twist: Twist) -> bool {
        self.0 & (1 << twist as u32) != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Twist> {
        let candidates = if self.is_empty() { &[] } else { Twist::ALL };
        candidates.iter().copied().filter(move |&twist| self.has(twist))
    }

    pub(crate) fn hooks(self) -> impl Iterator<Item = &'static dyn Hooks> {
        self.iter().map(Twist::hooks)
    }

    pub(crate) fn add_to(self, hasher: &mut Hasher) {
        hasher.u32(self.0);
    }

    fn with(self, twist: Twist) -> Self {
        Self(self.0 | (1 << twist as u32))
    }

    /// With no death a rewind is no use, and rivals have nothing to fear.
    fn welcomes(self, twist: Twist, rules: &Rules) -> bool {
        match twist {
            Twist::Peace => !self.has(Twist::Rewind) && !rules.has_rivals(),
            Twist::Rewind => !self.has(Twist::Peace),
            _ => true,
        }
    }
}
