//! What a review, a try and a puzzle say.

use pentacade_core::PlayerStatus;
use pentacade_core::figures::minutes;
use pentacade_core::review::{Grade, MomentKind, Trial};
use pentacade_store::Puzzle;

use super::Review;
use crate::{Stat, Words};

/// What the coach says of the moment on show.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Remark {
    /// Why it mattered, if it did.
    pub kind: Option<MomentKind>,
    /// A few words.
    pub headline: String,
    /// A sentence or two.
    pub lines: Vec<String>,
    /// Its time, and its move's number.
    pub figures: Vec<Stat>,
}

/// The name of the message for a kind of moment.
pub fn moment_name(kind: MomentKind) -> &'static str {
    match kind {
        MomentKind::NoReturn => "review-no-return",
        MomentKind::Blunder => "review-blunder",
        MomentKind::Mistake => "review-mistake",
        MomentKind::Good => "review-good",
    }
}

/// How a try stands: a few words, and why if that is known.
pub fn trial_text(trial: &Trial, game: &str, words: &Words) -> [String; 2] {
    let (headline, why) = match trial {
        Trial::Solved => ("try-solved", words.get("try-solved-why")),
        Trial::Missed(Some(slip)) => ("try-missed", words.why(game, slip)),
        Trial::Missed(None) => ("try-missed", words.get("try-missed-why")),
        _ => ("try-goal", String::new()),
    };
    [words.get(headline), why]
}

/// What a puzzle is called, and where it is from.
pub fn puzzle_name(Puzzle { header, task, .. }: &Puzzle, words: &Words) -> [String; 2] {
    let name = match &task.slip {
        Some(slip) => words.slip(&header.game, slip),
        None if task.challenge.forbids_slips => words.get("puzzle-plain"),
        None => words.get("review-no-return"),
    };
    let time = minutes(header.tick_rate.duration(task.challenge.tick));
    [name, format!("{} · {time}", words.mode(&header.game, &header.mode))]
}

impl Review {
    /// What to say of the moment on show, in a run of `game`.
    pub fn remark(&self, game: &str, words: &Words) -> Remark {
        let judged = self.judgement().map(|(_, judged)| judged);
        let kind = match judged.map(|judged| judged.grade) {
            _ if self.is_at_no_return() => Some(MomentKind::NoReturn),
            Some(Grade::Blunder) => Some(MomentKind::Blunder),
            Some(Grade::Mistake) => Some(MomentKind::Mistake),
            Some(Grade::Good) => Some(MomentKind::Good),
            Some(Grade::Fine) | None => None,
        };
        let say = |headline, line| (words.get(headline), vec![words.get(line)]);
        let (headline, lines) = match judged {
            _ if self.escape().is_some() => say("review-escape", "review-escape-why"),
            Some(judged) if kind.is_none_or(|kind| judged.explains(kind)) => {
                let lines = [Some(&judged.played), judged.better.as_ref()].into_iter().flatten();
                let lines = lines.map(|line| words.why(game, &line.why)).collect();
                (words.get(kind.map_or("review-fine", moment_name)), lines)
            }
            _ if self.is_at_no_return() => say("review-no-return", "review-no-return-why"),
            _ if !self.findings().is_done() => say("review-working", "review-working-why"),
            _ if self.can_try() => say("review", "review-unjudged"),
            _ if self.findings().status() == PlayerStatus::Lost => {
                say("review", "review-no-escape")
            }
            _ => say("review-clean", "review-clean-why"),
        };
        let number = self.judgement().map(|(number, _)| Stat::new("review-move", number));
        let figures = [Stat::new("time", minutes(self.elapsed()))].into_iter().chain(number);
        Remark { kind, headline, lines, figures: figures.collect() }
    }

    /// Which moment is on show or, until it is done, how far it has got.
    pub fn place(&self, words: &Words) -> String {
        let (findings, count) = (self.findings(), ("count", self.moments.len().into()));
        match self.moment() {
            _ if !findings.is_done() => {
                words.with("review-progress", [("percent", findings.progress().into())])
            }
            Some(place) => words.with("review-moment", [("number", (place + 1).into()), count]),
            None => words.with("review-moments", [count]),
        }
    }
}
