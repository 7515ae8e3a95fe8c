//! A slower game, for players who need one.

use pentacade_core::replay::{Assist, Provenance};
use serde::{Deserialize, Serialize};

/// How fast a person's run is played. The rules never know: they get their ticks less often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "u32")]
pub struct GameSpeed {
    quarters: u32,
}

impl GameSpeed {
    /// The game's own.
    pub const FULL: Self = Self { quarters: 4 };
    /// Every speed, slowest first.
    pub const ALL: [Self; 4] =
        [Self { quarters: 1 }, Self { quarters: 2 }, Self { quarters: 3 }, Self::FULL];

    /// In quarters of the game's own.
    pub fn quarters(self) -> u32 {
        self.quarters
    }

    /// In per cent of the game's own.
    pub fn percent(self) -> u32 {
        self.quarters * 25
    }

    /// Marks a run that is about to be played at this speed as assisted, if this is a slow one.
    pub fn mark(self, run: &mut Provenance) {
        if self != Self::FULL {
            run.add_assist(Assist::Slowed);
        }
    }
}

impl Default for GameSpeed {
    fn default() -> Self {
        Self::FULL
    }
}

impl TryFrom<i64> for GameSpeed {
    type Error = String;

    fn try_from(percent: i64) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|speed| i64::from(speed.percent()) == percent);
        found.ok_or_else(|| format!("must be 25, 50, 75 or 100, not {percent}"))
    }
}

impl From<GameSpeed> for u32 {
    fn from(speed: GameSpeed) -> Self {
        speed.percent()
    }
}
