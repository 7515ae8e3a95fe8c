//! The part of a replay that lists and bests are made from.

use std::io::Read;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{ReplayError, container};
use crate::setup::RulesIds;
use crate::{Contest, Credit, Digest, Game, Outcome, Ranking, Seat, Seed, Session, TickRate};

/// The length of the longest replay, in hours of play.
pub const MAX_HOURS: u64 = 24;

/// Seconds since the start of 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnixTime(pub i64);

/// Whether the player could have known the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SeedOrigin {
    /// Drawn at random for this run.
    Fresh,
    /// Given by the player, or taken from another run.
    #[default]
    Chosen,
    /// The seed of the day, in the player's first attempt at it.
    Daily,
}

/// Help that keeps a run from setting a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Assist {
    /// It was played on from a moment of another run.
    TakeOver,
    /// Some of it was played below the game's own speed.
    Slowed,
    /// X-ray showed its player what was to come.
    // Numbered so that `Other`, which serde wants last, keeps the number that it was released with.
    LookedAhead = 3,
    /// Some help that only a later version knows of.
    #[serde(other)]
    Other = 2,
}

/// What only a front end knows about a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    /// When it began.
    pub date: UnixTime,
    /// Where its seed came from.
    pub seed_origin: SeedOrigin,
    /// Why it is assisted, if it is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assists: Vec<Assist>,
}

impl Provenance {
    /// Notes some help, and says whether it is the first of its kind.
    pub fn add_assist(&mut self, assist: Assist) -> bool {
        let is_new = !self.assists.contains(&assist);
        self.assists.extend(is_new.then_some(assist));
        is_new
    }
}

/// What was played, by whom, and how it went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Header {
    /// The game's name.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// The revision of the game's logic that it is played by.
    pub revision: u16,
    /// The game's ticks a second.
    pub tick_rate: TickRate,
    /// The seed.
    pub seed: Seed,
    /// The hash of the rules. Runs that share it are compared.
    pub rules_id: Digest,
    /// The rules' other hashes, by which [`shares_rules_with`](Self::shares_rules_with) knows them
    /// in another wording.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules_aliases: Vec<Digest>,
    /// How they are compared.
    pub ranking: Ranking,
    /// Who played, in order.
    pub players: Vec<Seat>,
    /// The bots among them that have names: outside programs, and those of a tournament.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<Credit>,
    /// When, and with what help.
    #[serde(flatten)]
    pub provenance: Provenance,
    /// Where the run had got to when it was saved.
    pub result: Outcome,
    /// The match, if it is one. `players` and `result` are then those of the world that it opens in.
    #[serde(default, rename = "match", skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
}

impl Header {
    /// The header of the run so far.
    pub fn of<G: Game>(session: &Session<G>, provenance: &Provenance) -> Self {
        let recording = session.recording();
        let ids = RulesIds::of::<G>(&recording.rules);
        Self {
            game: G::NAME.to_owned(),
            mode: recording.mode.clone(),
            revision: recording.revision,
            tick_rate: G::TICK_RATE,
            seed: recording.seed,
            rules_id: ids.main,
            rules_aliases: ids.aliases,
            ranking: G::ranking(&recording.rules),
            players: session.seats().to_vec(),
            bots: Vec::new(),
            provenance: provenance.clone(),
            result: session.outcome(),
            contest: None,
        }
    }

    /// Reads the header from the start of a replay, and nothing after it.
    pub fn read(reader: impl Read) -> Result<Self, ReplayError> {
        container::read_header(reader)
    }

    /// Whether two runs of one game have rules that play the same, however they are worded.
    pub fn shares_rules_with(&self, other: &Self) -> bool {
        self.rules_ids().any(|id| other.rules_ids().any(|theirs| theirs == id))
    }

    /// How long the run took.
    pub fn duration(&self) -> Duration {
        self.tick_rate.duration(self.result.tick)
    }

    pub(super) fn rules_ids(&self) -> impl Iterator<Item = Digest> {
        std::iter::once(self.rules_id).chain(self.rules_aliases.iter().copied())
    }

    pub(super) fn check(&self) -> Result<(), ReplayError> {
        let worlds = self.contest.iter().flat_map(|contest| &contest.worlds);
        let longest = worlds.map(|world| world.tick).fold(self.result.tick, Ord::max);
        if self.tick_rate.duration(longest) > Duration::from_hours(MAX_HOURS) {
            return Err(ReplayError::TooLarge("24 hours of play"));
        }
        let is_about = |contest: &Contest| {
            let own = contest.kind.seat_of(contest.own).0;
            contest.worlds[own] == self.result && contest.seats_in(own) == self.players
        };
        match &self.contest {
            Some(contest) if !(contest.is_whole() && is_about(contest)) => {
                Err(ReplayError::malformed("what it says of its match does not add up"))
            }
            _ => Ok(()),
        }
    }
}
