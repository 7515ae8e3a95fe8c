//! The replay file. `docs/replays.md` describes its bytes.

mod body;
mod container;
mod error;
mod header;
mod matches;
mod wire;

pub use container::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES};
pub use error::ReplayError;
pub use header::{Assist, Header, MAX_HOURS, Provenance, SeedOrigin, UnixTime};

use self::container::Format;
use crate::setup::RulesIds;
use crate::{Game, Playback, Recording, Session, WorkBudget};

/// A run or a match as it is stored: a header that can be read alone, and the recording, packed.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// What was played, by whom, and how it went.
    pub header: Header,
    format: Format,
    body: Vec<u8>,
}

impl Replay {
    /// The run so far.
    pub fn of<G: Game>(session: &Session<G>, provenance: &Provenance) -> Self {
        let recording = session.recording();
        let format = if recording.takes_attacks() { Format::Two } else { Format::One };
        Self { header: Header::of(session, provenance), format, body: body::write(recording) }
    }

    /// The file's bytes. Fails for a run past a limit, which could not be opened again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        container::write(&self.header, self.format, &self.body)
    }

    /// Reads a whole file and checks its checksums and limits.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        container::read(bytes).map(|(header, format, body)| Self { header, format, body })
    }

    /// The recording, checked against the header but not played. That of a match is of the world
    /// that it opens in.
    pub fn recording<G: Game>(&self) -> Result<Recording<G>, ReplayError> {
        let header = &self.header;
        if header.game != G::NAME {
            return Err(ReplayError::UnknownGame(header.game.clone()));
        }
        if header.revision > G::REVISION {
            return Err(ReplayError::NewerRules { found: header.revision, known: G::REVISION });
        }
        claim(header.revision > 0, "revision")?;
        claim(header.tick_rate == G::TICK_RATE, "tick rate")?;
        header.check()?;
        let recording = body::read::<G>(header, self.format, self.own_body()?)?;
        let ids = RulesIds::of::<G>(&recording.rules);
        claim(header.rules_ids().all(|id| ids.contains(id)), "rules")?;
        claim(header.ranking == G::ranking(&recording.rules), "ranking")?;
        Ok(recording)
    }

    /// Plays the run again, checks its checkpoints and result, and returns its last state. It
    /// may take [`WorkBudget::USUAL`]. Of a match it checks every world and the places.
    pub fn verify<G: Game>(&self) -> Result<G, ReplayError> {
        self.verify_within(WorkBudget::USUAL)
    }

    /// Like [`verify`](Self::verify), with another budget.
    pub fn verify_within<G: Game>(&self, budget: WorkBudget) -> Result<G, ReplayError> {
        if let Some(contest) = &self.header.contest {
            return self.verify_match(contest, budget);
        }
        let mut playback =
            Playback::<G>::within(self.recording()?, budget).map_err(ReplayError::BadSetup)?;
        while playback.step_without_keyframe() {
            if let Some(tick) = playback.astray() {
                return Err(ReplayError::Astray(tick));
            }
        }
        playback.refusal().map_or(Ok(()), Err)?;
        let (claimed, played) = (self.header.result, playback.outcome());
        claim(claimed.tick == played.tick, "length")?;
        claim(claimed.status == played.status, "status")?;
        claim(claimed.score == played.score, "score")?;
        claim(claimed.hash == played.hash, "final hash")?;
        Ok(playback.into_game())
    }
}

fn claim(holds: bool, what: &'static str) -> Result<(), ReplayError> {
    if holds { Ok(()) } else { Err(ReplayError::FalseClaim(what)) }
}
