//! Personal bests, worked out from replays' headers.

use std::time::Duration;

use pentacade_core::replay::SeedOrigin;
use pentacade_core::{Digest, Header, Ranking, Seat, Status};

/// What a run, or the best of many, achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// A score; higher is better.
    Score(u64),
    /// How long a win took; shorter is better.
    Time(Duration),
    /// A count of wins.
    Wins(u32),
}

impl Best {
    /// What one run achieved, if it counts: it is finished, unassisted, no match and against no
    /// outside bot, a person was its first player and, where only wins are ranked, it was won.
    pub fn of(header: &Header) -> Option<Self> {
        let by_a_person = header.players.first() == Some(&Seat::Person);
        let has_outsiders = header.contest.is_some() || !header.bots.is_empty();
        if !by_a_person || !header.provenance.assists.is_empty() || has_outsiders {
            return None;
        }
        match (header.ranking, header.result.status) {
            (_, Status::Playing) | (Ranking::Unranked, _) => None,
            (Ranking::HighScore, _) => Some(Self::Score(header.result.score)),
            (Ranking::FastestWin, Status::Won) => Some(Self::Time(header.duration())),
            (Ranking::Wins, Status::Won) => Some(Self::Wins(1)),
            (Ranking::FastestWin | Ranking::Wins, Status::Lost) => None,
        }
    }

    /// Whether this is strictly better than `other`. One kind never beats another.
    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Score(this), Self::Score(other)) => this > other,
            (Self::Time(this), Self::Time(other)) => this < other,
            (Self::Wins(this), Self::Wins(other)) => this > other,
            _ => false,
        }
    }
}

/// Whether two runs share a game, mode, rules and kind of seed, and so are ranked together.
pub fn is_compared_with(run: &Header, other: &Header) -> bool {
    (&run.game, &run.mode) == (&other.game, &other.mode)
        && run.shares_rules_with(other)
        && run.provenance.seed_origin == other.provenance.seed_origin
}

/// The best of the runs that count and share this game, mode, rules and kind of seed. Wins are
/// added up.
pub fn best<'a>(
    headers: impl IntoIterator<Item = &'a Header>,
    game: &str,
    mode: &str,
    rules_id: Digest,
    seed_origin: SeedOrigin,
) -> Option<Best> {
    let has_rules =
        |run: &Header| run.rules_id == rules_id || run.rules_aliases.contains(&rules_id);
    let ranked =
        headers.into_iter().filter(|run| run.game == game && run.mode == mode && has_rules(run));
    best_of(ranked.filter(|run| run.provenance.seed_origin == seed_origin))
}

/// The best of the runs that count, which must all be [compared](is_compared_with) with one another.
pub fn best_of<'a>(headers: impl IntoIterator<Item = &'a Header>) -> Option<Best> {
    headers.into_iter().filter_map(Best::of).reduce(|best, next| match (best, next) {
        (Best::Wins(earlier), Best::Wins(more)) => Best::Wins(earlier.saturating_add(more)),
        _ if next.beats(best) => next,
        _ => best,
    })
}
