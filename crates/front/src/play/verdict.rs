//! How the run in play compares with the player's best, or with its rival.

use std::cmp::Ordering;

use pentacade_core::figures::{grouped, stopwatch};
use pentacade_core::replay::{Assist, SeedOrigin};
use pentacade_core::{Header, Ranking, Status};
use pentacade_store::{Best, Day};

use crate::{Front, Merit, Ruling, Stat, Words, achievement};

/// A run beside what it is measured against.
#[derive(Clone, Debug)]
pub struct Verdict {
    header: Header,
    achieved: Option<Best>,
    /// The best of the other runs with its rules and its kind of seed.
    previous: Option<Best>,
    rival: Option<Header>,
    ruling: Option<Ruling>,
    /// For a daily run.
    streak: usize,
    is_touched: bool,
}

impl Front {
    /// How the run in play stands. This looks through the library, so it is not for every frame.
    pub fn verdict(&self) -> Option<Verdict> {
        let play = self.play.as_ref()?;
        let header = play.run.header(&play.provenance);
        let is_daily = header.provenance.seed_origin == SeedOrigin::Daily;
        let streak = || self.streak(&header.game, Day::of(header.provenance.date));
        Some(Verdict {
            achieved: Best::of(&header),
            previous: self.library.best(&header, Some(&play.saved_as.id)),
            rival: play.rival.as_ref().map(|rival| rival.header(&play.provenance)),
            ruling: play.ruling().cloned(),
            streak: if is_daily { streak() } else { 0 },
            is_touched: play.run.is_touched(),
            header,
        })
    }
}

impl Verdict {
    /// The run's header.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Whether it has had help that keeps it from setting a best.
    pub fn is_assisted(&self) -> bool {
        !self.header.provenance.assists.is_empty()
    }

    /// What there is to beat while it is played. Its label says if that is kept apart.
    pub fn to_beat(&self, words: &Words) -> Option<Stat> {
        let (label, best) = match (&self.rival, self.header.provenance.seed_origin) {
            _ if self.is_assisted() || self.header.ranking == Ranking::Wins => return None,
            (Some(rival), _) => ("race-rival", achievement(rival)),
            (None, SeedOrigin::Fresh) => ("best", self.previous?),
            (None, SeedOrigin::Daily) => ("best-daily", self.previous?),
            (None, _) => ("best-known", self.previous?),
        };
        Some(Stat::new(label, words.best(best)))
    }

    /// Whether it is the best on a fresh seed: the one that its mode's card shows.
    pub fn is_new_best(&self) -> bool {
        self.header.provenance.seed_origin == SeedOrigin::Fresh && self.beats_previous()
    }

    /// Whether it is a new best that the player had a hand in.
    pub fn is_celebrated(&self) -> bool {
        self.is_new_best() && self.is_touched
    }

    /// Whether it ended well: with a best, a race won, or its goal reached outside one.
    pub fn is_good(&self) -> bool {
        match self.race() {
            Some(order) => order == Ordering::Greater,
            None => self.is_celebrated() || self.header.result.status == Status::Won,
        }
    }

    /// Its winning time or its score.
    pub fn figure(&self) -> Stat {
        match (self.header.ranking, self.header.result.status) {
            (Ranking::FastestWin, Status::Won) => {
                Stat::new("time", stopwatch(self.header.duration()))
            }
            _ => Stat::new("score", grouped(self.header.result.score)),
        }
    }

    /// By how much it is a new best.
    pub fn gain(&self) -> Option<String> {
        match (self.achieved.filter(|_| self.is_new_best())?, self.previous?) {
            (Best::Score(new), Best::Score(old)) => Some(format!("+{}", grouped(new - old))),
            (Best::Time(new), Best::Time(old)) => Some(format!("−{}", stopwatch(old - new))),
            _ => None,
        }
    }

    /// How it stands with its server, if it was dealt by one.
    pub fn ruling(&self) -> Option<&Ruling> {
        self.ruling.as_ref()
    }

    /// Up to two lines on what kind of run it was and how it compares.
    pub fn remarks(&self, words: &Words) -> Vec<String> {
        [self.occasion(words), self.comparison(words)].into_iter().flatten().collect()
    }

    fn occasion(&self, words: &Words) -> Option<String> {
        if let (Some(rival), Some(order)) = (&self.rival, self.race()) {
            let message = match order {
                Ordering::Greater => "results-race-won",
                Ordering::Less => "results-race-lost",
                Ordering::Equal => "results-race-tied",
            };
            return Some(words.with(message, [("rival", words.best(achievement(rival)).into())]));
        }
        (self.header.provenance.seed_origin == SeedOrigin::Daily).then(|| {
            let date = Day::of(self.header.provenance.date).to_string();
            words.with("results-daily", [("date", date.into()), ("streak", self.streak.into())])
        })
    }

    fn comparison(&self, words: &Words) -> Option<String> {
        let say = |message, best| words.with(message, [("best", words.best(best).into())]);
        let (assists, origin) =
            (&self.header.provenance.assists, self.header.provenance.seed_origin);
        let is_daily = origin == SeedOrigin::Daily;
        Some(match (self.achieved, self.previous) {
            _ if assists[..] == [Assist::Slowed] => words.get("results-slowed"),
            _ if assists.contains(&Assist::LookedAhead) => words.get("results-looked-ahead"),
            _ if self.is_assisted() => words.get("results-assisted"),
            _ if !self.header.bots.is_empty() => words.get("results-outside-bot"),
            _ if self.rival.is_some() => return None,
            (Some(Best::Wins(new)), Some(Best::Wins(old))) => {
                say("results-so-far", Best::Wins(old + new))
            }
            (Some(wins @ Best::Wins(_)), _) | (_, Some(wins @ Best::Wins(_))) => {
                say("results-so-far", wins)
            }
            (_, previous) if self.is_new_best() => say("results-previous-best", previous?),
            (_, previous) if origin == SeedOrigin::Fresh => say("results-best", previous?),
            _ if self.beats_previous() && is_daily => words.get("results-top-daily"),
            _ if self.beats_previous() => words.get("results-top-known"),
            (_, previous) if is_daily => say("results-best-daily", previous?),
            (_, previous) => say("results-best-known", previous?),
        })
    }

    fn race(&self) -> Option<Ordering> {
        self.rival.as_ref().map(|rival| Merit::of(&self.header).cmp(&Merit::of(rival)))
    }

    fn beats_previous(&self) -> bool {
        match self.achieved {
            None | Some(Best::Wins(_) | Best::Score(0)) => false,
            Some(achieved) => self.previous.is_none_or(|previous| achieved.beats(previous)),
        }
    }
}
