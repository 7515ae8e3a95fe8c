//! What a batch is made from.

use std::str::FromStr;

use pentacade_catalog::SetupFile;
use pentacade_core::{InputError, Player};

/// What an agent's actions stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Actions {
    /// What a person would press.
    #[default]
    Keys,
    /// Where the piece goes.
    Placements,
}

impl FromStr for Actions {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        match name {
            "keys" => Ok(Self::Keys),
            "placements" => Ok(Self::Placements),
            _ => Err(InputError::at_key(
                "actions",
                format!("`{name}` is not `keys` or `placements`"),
            )),
        }
    }
}

/// What an agent is rewarded for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// The points of each step.
    Score,
    /// 1 for a win and -1 for a loss, at the end.
    Result,
}

impl FromStr for Reward {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        match name {
            "score" => Ok(Self::Score),
            "result" => Ok(Self::Result),
            _ => Err(InputError::at_key("reward", format!("`{name}` is not `score` or `result`"))),
        }
    }
}

/// What a step does to an episode that has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AtEnd {
    /// Nothing.
    #[default]
    Stay,
    /// It begins the next.
    Restart,
}

/// How a batch differs from one episode of a game's first mode.
#[derive(Clone, Default)]
pub struct Options<'a> {
    /// The mode.
    pub mode: Option<&'a str>,
    /// The keys that override it.
    pub setup: Option<SetupFile<'a>>,
    /// What the actions stand for.
    pub actions: Actions,
    /// The agents' seats, if not all of them. The game's bot has the others.
    pub seats: Option<Vec<Player>>,
    /// The fewest ticks in a step, if not the usual for the game and its actions.
    pub ticks_per_step: Option<u32>,
    /// Unless it is given, it is the result among rivals, and otherwise the score.
    pub reward: Option<Reward>,
    /// The step at which an episode is cut short.
    pub most_steps: Option<u64>,
    /// What follows an episode's end.
    pub at_end: AtEnd,
    /// How many episodes, if not one.
    pub episodes: Option<usize>,
    /// How many threads play them, if not one for each core.
    pub threads: Option<usize>,
}
