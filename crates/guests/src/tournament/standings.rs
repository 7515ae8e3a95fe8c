//! A tournament's table.

use serde::Serialize;

use super::Verdict;
use super::ratings::{Tally, ratings, share};

/// How a tournament stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// In the order that they were entered.
    pub entries: Vec<Placed>,
    /// One for each pair.
    pub pairs: Vec<Meeting>,
}

/// One contender's row.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Placed {
    /// As it was entered.
    pub name: String,
    /// What it calls itself.
    pub bot: String,
    /// Games won.
    pub wins: u64,
    /// Games lost, those that it forfeited included.
    pub losses: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games forfeited.
    pub forfeits: u64,
    /// On Elo's scale, where the mean is 1,500.
    pub rating: i32,
    /// The rating's 95% interval.
    pub interval: [i32; 2],
}

/// The games of one pair, as they went for its first.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Meeting {
    /// Their places among the entries.
    pub entries: [usize; 2],
    /// Games won.
    pub wins: u64,
    /// Games lost.
    pub losses: u64,
    /// Games drawn.
    pub draws: u64,
    /// Its share of the points, a draw being half of one.
    pub share: f64,
    /// The share's 95% interval.
    pub interval: [f64; 2],
}

impl Standings {
    pub(super) fn of(
        names: impl Iterator<Item = String>,
        pairs: &[[usize; 2]],
        verdicts: &[Verdict],
    ) -> Self {
        let mut entries: Vec<_> = names.map(|name| Placed { name, ..Placed::default() }).collect();
        let mut tallies = vec![vec![Tally::default(); entries.len()]; entries.len()];
        for Verdict { contenders: [one, other], winner, credits, .. } in verdicts {
            for ([own, rival], credit) in [[*one, *other], [*other, *one]].into_iter().zip(credits)
            {
                let (entry, tally) = (&mut entries[own], &mut tallies[own][rival]);
                let counts = match winner {
                    Some(winner) if *winner == own => [&mut entry.wins, &mut tally.wins],
                    Some(_) => [&mut entry.losses, &mut tally.losses],
                    None => [&mut entry.draws, &mut tally.draws],
                };
                counts.into_iter().for_each(|count| *count += 1);
                entry.forfeits += u64::from(credit.forfeit.is_some());
                entry.bot.clone_from(&credit.name);
            }
        }
        for (entry, [least, rating, most]) in entries.iter_mut().zip(ratings(&tallies)) {
            (entry.rating, entry.interval) = (rating, [least, most]);
        }
        let meeting = |&[one, other]: &[usize; 2]| {
            let tally @ Tally { wins, losses, draws } = tallies[one][other];
            let [least, share, most] = share(tally);
            Meeting { entries: [one, other], wins, losses, draws, share, interval: [least, most] }
        };
        Self { entries, pairs: pairs.iter().map(meeting).collect() }
    }
}
