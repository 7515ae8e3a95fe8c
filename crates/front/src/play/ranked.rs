//! A ranked run is an ordinary one that a server hears of. Nothing that befalls that costs the run.

use std::time::Duration;

use pentacade_core::{InputError, Seed, figures};
use pentacade_net::Reporter;
use pentacade_net::protocol::{DAILY, Deal, MAX_PAUSE, Place, Placed, Unranked};

use super::{Countdown, Phase, Play};
use crate::{Front, Notice, Words};

/// How a ranked run stands with its server.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// It is being played, and counts so far.
    Running,
    /// It has ended, and the server is playing it again.
    Checking,
    /// The connection was lost after it had ended, so it may be on the boards or not.
    Unheard,
    /// It is on the boards.
    Placed(Placed),
    /// It is only a local run.
    Unranked(Unranked),
}

impl Ruling {
    /// What to show.
    pub fn text(&self, words: &Words) -> String {
        match self {
            Self::Running => words.get("ranked"),
            Self::Checking => words.get("ranked-checking"),
            Self::Unheard => words.get("ranked-unheard"),
            Self::Unranked(cause) => {
                words.with("ranked-not", [("cause", words.error(cause).into())])
            }
            Self::Placed(Placed { run, places }) => {
                let place = |place: &Place| {
                    let rank = [("rank", figures::grouped(place.rank).into())];
                    words.with(&format!("ranked-place-{}", place.period.name()), rank)
                };
                let places = places.iter().map(place).collect::<Vec<_>>().join(" · ");
                let message = if run.is_some() { "ranked-placed" } else { "ranked-stands" };
                words.with(message, [("places", places.into())])
            }
        }
    }
}

pub(super) struct Ranked {
    mode: String,
    reporter: Reporter,
    pub(super) ruling: Ruling,
    /// Since when the server has been waiting for it to go on, by the mid-end's uptime.
    standing_since: Option<Duration>,
}

impl Play {
    /// How it stands with its server, if it was dealt by one.
    pub fn ruling(&self) -> Option<&Ruling> {
        self.ranked.as_ref().map(|ranked| &ranked.ruling)
    }

    /// Whether it is a ranked run that still counts. A pause then hides its board.
    pub fn is_ranked(&self) -> bool {
        self.ruling() == Some(&Ruling::Running)
    }
}

impl Front {
    /// What is left to a ranked run that stands still: the time of this pause, and the pauses.
    pub fn pause_allowance(&self, words: &Words) -> Option<String> {
        let ranked = self.play.as_ref().filter(|play| play.is_ranked())?.ranked.as_ref()?;
        let left = MAX_PAUSE.saturating_sub(self.uptime - ranked.standing_since?);
        let facts =
            [("seconds", left.as_secs().into()), ("pauses", ranked.reporter.pauses_left().into())];
        Some(words.with("ranked-pause", facts))
    }

    pub(crate) fn begin_ranked(&mut self, deal: &Deal) -> Result<(), Notice> {
        let mut run = deal.world(&self.catalog)?;
        run.set_handling(&self.handling(run.game_name()))?;
        let origin = deal.seed_origin();
        let countdown = if self.play.is_some() { Countdown::Brief } else { Countdown::Full };
        let standing_since = Some(self.uptime);
        self.begin(run, origin, countdown).ranked = Some(Ranked {
            mode: deal.mode.clone(),
            reporter: Reporter::default(),
            ruling: Ruling::Running,
            standing_since,
        });
        Ok(self.tune_ranked()?)
    }

    /// Tells the server of the handling that the run has just been given.
    pub(crate) fn tune_ranked(&mut self) -> Result<(), InputError> {
        let Some(game) = self.play.as_ref().map(|play| play.run.game_name()) else { return Ok(()) };
        let handling = self.handling(game);
        if let Some(Play { run, ranked: Some(ranked), .. }) = &mut self.play {
            ranked.reporter.tune(&**run, self.catalog.find(game)?.tuning(&handling)?);
        }
        Ok(())
    }

    /// Tells the server what the run has done since this was last called.
    pub(super) fn report_ranked(&mut self) {
        let play = self.play.as_mut().filter(|play| play.is_ranked());
        let Some(Play { run, phase, ranked: Some(ranked), .. }) = play else { return };
        match (*phase, ranked.standing_since) {
            (Phase::Playing, Some(_)) => {
                ranked.standing_since = None;
                ranked.reporter.go();
            }
            (_, Some(_)) => {}
            (Phase::Playing, None) => ranked.reporter.follow(&**run),
            (Phase::Paused | Phase::Countdown, None) => {
                ranked.standing_since = Some(self.uptime);
                ranked.reporter.pause(&**run);
            }
            (Phase::Ending | Phase::Results, None) => {
                ranked.ruling = Ruling::Checking;
                ranked.reporter.finish(&**run);
                self.visit.iter_mut().for_each(|visit| visit.boards.awaited = Some(run.seed()));
            }
        }
        for message in ranked.reporter.take_messages() {
            self.matches.client.iter_mut().for_each(|client| client.tell(&message));
        }
    }

    /// Asks for another deal, if that is what retrying the run in play means.
    pub(super) fn retry_ranked(&mut self) -> bool {
        let Some(Play { run, ranked: Some(ranked), .. }) = &self.play else { return false };
        let (game, mode) = (run.game_name(), ranked.mode.clone());
        let can_be_dealt = mode != DAILY && self.online().is_some_and(|it| it.is_connected());
        if can_be_dealt {
            // Until the deal comes, its reports would be taken for those of the new run.
            self.play
                .iter_mut()
                .filter(|play| play.is_ranked())
                .for_each(|play| play.ranked = None);
            self.ask_for_a_deal(game.to_owned(), mode);
        }
        can_be_dealt
    }

    /// Returns whether the ruling was for the run in play.
    pub(crate) fn note_ruling(&mut self, seed: Seed, ruling: Result<Placed, Unranked>) -> bool {
        let play = self.play.as_mut().filter(|play| play.run.seed() == seed);
        let Some(ranked) = play.and_then(|play| play.ranked.as_mut()) else { return false };
        if let (Ruling::Running, Err(cause)) = (&ranked.ruling, &ruling) {
            self.notices.push(Notice::Unranked(*cause));
        }
        match (&ranked.ruling, ruling) {
            (Ruling::Checking, Err(Unranked::Cut)) => ranked.ruling = Ruling::Unheard,
            (Ruling::Running | Ruling::Checking, ruling) => {
                ranked.ruling = ruling.map_or_else(Ruling::Unranked, Ruling::Placed)
            }
            _ => {}
        }
        self.revision += 1;
        true
    }

    /// Makes the run in play a local one, unless it has been ruled on.
    pub(crate) fn unrank(&mut self, cause: Unranked) {
        if let Some(seed) = self.play.as_ref().map(|play| play.run.seed()) {
            self.note_ruling(seed, Err(cause));
        }
    }
}
