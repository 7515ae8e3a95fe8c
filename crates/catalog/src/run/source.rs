//! Where a run's ticks come from.

use pentacade_core::replay::Provenance;
use pentacade_core::xray::Sandbox;
use pentacade_core::{
    Game, Header, Input, Outcome, Playback, Player, Recording, Replay, Seat, Session, Tick,
    WholeHandling,
};

pub(super) enum Source<G: Game> {
    /// With the handling that its people play with.
    Live(Session<G>, WholeHandling<G>),
    Replayed(Playback<G>, Box<Replay>),
    /// With the run that it is a copy of, which is the only file that it can give.
    Copied(Box<Sandbox<G>>, Box<Replay>),
}

impl<G: Game> Source<G> {
    pub(super) fn game(&self) -> &G {
        match self {
            Self::Live(session, _) => session.game(),
            Self::Replayed(playback, _) => playback.game(),
            Self::Copied(sandbox, _) => sandbox.game(),
        }
    }

    pub(super) fn recording(&self) -> &Recording<G> {
        match self {
            Self::Live(session, _) => session.recording(),
            Self::Replayed(playback, _) => playback.recording(),
            Self::Copied(sandbox, _) => sandbox.recording(),
        }
    }

    pub(super) fn seats(&self) -> &[Seat] {
        match self {
            Self::Live(session, _) => session.seats(),
            Self::Replayed(_, replay) => &replay.header.players,
            Self::Copied(sandbox, _) => sandbox.seats(),
        }
    }

    pub(super) fn tick(&self) -> Tick {
        match self {
            Self::Live(session, _) => session.tick(),
            Self::Replayed(playback, _) => playback.tick(),
            Self::Copied(sandbox, _) => sandbox.tick(),
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        match self {
            Self::Live(session, _) => session.outcome(),
            Self::Replayed(playback, _) => playback.outcome(),
            Self::Copied(sandbox, _) => sandbox.outcome(),
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        match self {
            Self::Live(session, _) => session.is_over(),
            Self::Replayed(playback, _) => playback.is_at_end(),
            Self::Copied(sandbox, _) => sandbox.is_over(),
        }
    }

    pub(super) fn queue(&mut self, input: Input<G::Action>) {
        match self {
            Self::Live(session, _) => session.queue(input),
            Self::Copied(sandbox, _) => sandbox.queue(input),
            Self::Replayed(..) => {}
        }
    }

    pub(super) fn release_all(&mut self, player: Player) {
        match self {
            Self::Live(session, _) => session.release_all(player),
            Self::Copied(sandbox, _) => sandbox.release_all(player),
            Self::Replayed(..) => {}
        }
    }

    pub(super) fn header(&self, provenance: &Provenance) -> Header {
        match self {
            Self::Live(session, _) => Header::of(session, provenance),
            Self::Replayed(_, replay) | Self::Copied(_, replay) => replay.header.clone(),
        }
    }

    pub(super) fn replay(&self, provenance: &Provenance) -> Replay {
        match self {
            Self::Live(session, _) => Replay::of(session, provenance),
            Self::Replayed(_, replay) | Self::Copied(_, replay) => Replay::clone(replay),
        }
    }
}
