//! A review being worked out, stage by stage.

use super::coach::MARGIN_SECONDS;
use super::footage::{Footage, Slice, reviewed_seat, ticks};
use super::judging::Judging;
use super::search::{Bar, Search, Step};
use super::sounding::Sounding;
use super::survey::Survey;
use super::{Challenge, Findings};
use crate::replay::Assist;
use crate::{Game, Header, Playback, PlayerStatus, Replay, ReplayError, Session, WorkBudget};

/// The progress at which each stage after the survey begins.
const SURVEYED: u8 = 10;
const SOUNDED: u8 = 60;
const SEARCHED: u8 = 40;

/// Reviews a replay a slice at a time. It has no clock, so it finds the same on every machine.
pub struct Review<G: Game> {
    footage: Footage<G>,
    header: Header,
    findings: Findings,
    survey: Survey<G>,
    stage: Stage<G>,
    escape: Option<(Challenge, Box<Session<G>>)>,
}

enum Stage<G: Game> {
    Survey,
    Sounding(Sounding<G>),
    Search(Search<G>),
    Judging(Judging<G>),
    Done,
    Refused(ReplayError),
}

impl<G: Game> Review<G> {
    /// A review of the first seat, or of a match's own, with no work done yet.
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let playback = Playback::<G>::within(replay.recording()?, WorkBudget::USUAL);
        let (playback, header) = (playback.map_err(ReplayError::BadSetup)?, replay.header.clone());
        let player = reviewed_seat(&header);
        let coach = G::coach(playback.recording().rules(), player);
        let margin = coach.as_ref().map_or(MARGIN_SECONDS, |coach| coach.margin_seconds());
        let safety = coach.map(|coach| coach.clear_safety());
        let bar = Bar { margin_ticks: ticks::<G>(margin), safety };
        let (footage, mut findings) = (Footage { playback, player }, Findings::new(&header, bar));
        let survey = Survey::new(&footage, &mut findings);
        Ok(Self { footage, header, findings, survey, stage: Stage::Survey, escape: None })
    }

    /// Does up to about a millisecond of what is left. It refuses, now and from then on, a replay
    /// that goes astray or passes the usual work budget.
    pub fn work(&mut self) -> Result<(), ReplayError> {
        self.work_on_stage().inspect_err(|error| self.stage = Stage::Refused(error.clone()))
    }

    /// What it has found so far.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// The run up to the point of no return and the bot's way out, once that point is known. It is
    /// marked as taken over. Of a match, it is the reviewed world alone.
    pub fn escape(&self) -> Option<Replay> {
        let (_, session) = self.findings.no_return.and(self.escape.as_ref())?;
        let mut provenance = self.header.provenance.clone();
        provenance.add_assist(Assist::TakeOver);
        Some(Replay::of(session, &provenance))
    }

    fn work_on_stage(&mut self) -> Result<(), ReplayError> {
        let Self { footage, findings, .. } = self;
        let slice = &mut Slice::new();
        match &mut self.stage {
            Stage::Survey => {
                let is_over = self.survey.work(footage, &self.header, findings, slice)?;
                findings.advance(0..SURVEYED, (footage.playback.tick().0, findings.length.0));
                match findings.has_coach() {
                    _ if !is_over => {}
                    true => self.begin_search(),
                    false => self.stage = Stage::Sounding(Sounding::new()),
                }
            }
            Stage::Sounding(sounding) => {
                findings.advance(SURVEYED..SOUNDED, (sounding.tick.0, findings.length.0));
                if sounding.work(footage, findings, slice).map_err(ReplayError::BadSetup)? {
                    self.begin_search();
                }
            }
            Stage::Search(search) => {
                let span = if findings.has_coach() { SURVEYED..SEARCHED } else { SOUNDED..100 };
                findings.advance(span, search.spent());
                match search.work(footage, slice).map_err(ReplayError::BadSetup)? {
                    Step::Busy => {}
                    Step::Escaped(challenge, session) => self.escape = Some((challenge, session)),
                    Step::Over => self.begin_judging(),
                }
            }
            Stage::Judging(judging) => {
                let from = if findings.is_lost() { SEARCHED } else { SURVEYED };
                findings.advance(from..100, judging.watched(footage));
                if judging.work(footage, findings, slice) {
                    self.finish();
                }
            }
            Stage::Done => {}
            Stage::Refused(error) => return Err(error.clone()),
        }
        Ok(())
    }

    fn begin_search(&mut self) {
        let own = self.footage.playback.game().standing(self.footage.player).status;
        let placed = self.header.contest.as_ref().map(|it| it.own_placing().standing.status);
        self.findings.status = placed.unwrap_or(own);
        self.findings.loss =
            self.survey.loss.filter(|_| self.findings.status == PlayerStatus::Lost);
        let Some(loss) = self.findings.loss else { return self.begin_judging() };
        let move_starts = std::mem::take(&mut self.survey.move_starts).into();
        self.stage = Stage::Search(Search::new(move_starts, loss, self.findings.bar));
    }

    fn begin_judging(&mut self) {
        self.findings.no_return = self.escape.as_ref().map(|(challenge, _)| *challenge);
        match G::coach(self.footage.playback.recording().rules(), self.footage.player) {
            Some(coach) => {
                self.stage = Stage::Judging(Judging::new(coach, self.survey.judged_from))
            }
            None => self.finish(),
        }
    }

    fn finish(&mut self) {
        (self.stage, self.findings.progress) = (Stage::Done, 100);
    }
}
