//! Ratings from results, and how sure they are.

/// The normal deviate of a 95% interval.
const Z: f64 = 1.96;
const MEAN_RATING: f64 = 1500.0;
/// Odds of ten to one are 400 points.
const POINTS_A_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
const ROUNDS: usize = 2000;

/// One contender's games against another.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) wins: u64,
    pub(super) losses: u64,
    pub(super) draws: u64,
}

impl Tally {
    fn games(self) -> f64 {
        (self.wins + self.losses + self.draws) as f64
    }

    fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

/// The share of the points, between the ends of Wilson's interval.
pub(super) fn share(tally: Tally) -> [f64; 3] {
    let games = tally.games();
    if games == 0.0 {
        return [0.0, 0.5, 1.0];
    }
    let (share, weight) = (tally.points() / games, Z * Z / games);
    let middle = (share + weight / 2.0) / (1.0 + weight);
    let reach = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt() / (1.0 + weight);
    [middle - reach, share, middle + reach].map(|it| (it * 1000.0).round() / 1000.0 + 0.0)
}

/// Each contender's Bradley-Terry rating, between the ends of its interval. Every pair is given one
/// more draw, so that a clean sweep has a finite rating.
pub(super) fn ratings(tallies: &[Vec<Tally>]) -> Vec<[i32; 3]> {
    let count = tallies.len();
    let rivals = |own: usize| {
        let others = (0..count).filter(move |&rival| rival != own);
        others.map(move |it| (it, Tally { draws: tallies[own][it].draws + 1, ..tallies[own][it] }))
    };
    let mut strengths = vec![1.0; count];
    for own in (0..ROUNDS).flat_map(|_| 0..count) {
        let points: f64 = rivals(own).map(|(_, tally)| tally.points()).sum();
        let pull =
            |(rival, tally): (usize, Tally)| tally.games() / (strengths[own] + strengths[rival]);
        strengths[own] = points / rivals(own).map(pull).sum::<f64>();
    }
    let mean = strengths.iter().map(|it| f64::ln(*it)).sum::<f64>() / count as f64;
    let rated = |own: usize| {
        let information = rivals(own).map(|(rival, tally)| {
            let chance = strengths[own] / (strengths[own] + strengths[rival]);
            tally.games() * chance * (1.0 - chance)
        });
        // It is measured from the mean, which moves with it.
        let error = (count - 1) as f64 / count as f64 / information.sum::<f64>().sqrt();
        let points = |reach| MEAN_RATING + POINTS_A_LOGIT * (strengths[own].ln() - mean + reach);
        [-Z * error, 0.0, Z * error].map(|reach| points(reach).round() as i32)
    };
    (0..count).map(rated).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(results: &[([usize; 2], u64, u64)], count: usize) -> Vec<Vec<Tally>> {
        let mut tallies = vec![vec![Tally::default(); count]; count];
        for &([one, other], wins, losses) in results {
            tallies[one][other] = Tally { wins, losses, draws: 0 };
            tallies[other][one] = Tally { wins: losses, losses: wins, draws: 0 };
        }
        tallies
    }

    #[test]
    fn wilsons_interval_is_that_of_the_tables() {
        assert_eq!(share(Tally { wins: 120, losses: 80, draws: 0 }), [0.531, 0.6, 0.665]);
        assert_eq!(share(Tally { wins: 0, losses: 10, draws: 0 }), [0.0, 0.0, 0.278]);
    }

    #[test]
    fn odds_of_ten_to_one_are_400_points() {
        let results =
            [([0, 1], 100_000, 10_000), ([1, 2], 100_000, 10_000), ([0, 2], 100_000, 1000)];
        let middles: Vec<_> = ratings(&table(&results, 3)).iter().map(|it| it[1]).collect();
        assert_eq!(middles, [1900, 1500, 1100]);
    }

    #[test]
    fn an_interval_halves_with_four_times_the_games_and_a_sweep_has_one() {
        let first = |wins, losses| ratings(&table(&[([0, 1], wins, losses)], 2))[0];
        assert_eq!([first(50, 50), first(200, 200)], [[1466, 1500, 1534], [1483, 1500, 1517]]);
        assert_eq!(first(20, 0), [1579, 1823, 2066]);
    }
}
