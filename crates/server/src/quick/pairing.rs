//! Who meets whom.

use pentacade_core::replay::UnixTime;

use crate::database::Waiter;

/// How far apart two ratings may be at first, and how much further for each second of waiting.
const FIRST_RANGE: i64 = 100;
const RANGE_A_SECOND: i64 = 25;

/// Each in turn, the longest `waiting` first, gets the nearest rival within their range.
pub(super) fn pairs(waiting: &[Waiter], now: UnixTime) -> Vec<[&Waiter; 2]> {
    let (mut free, mut pairs) = (waiting.iter().rev().collect::<Vec<_>>(), Vec::new());
    while let Some(first) = free.pop() {
        let range = FIRST_RANGE + RANGE_A_SECOND * (now.0 - first.since.0).max(0);
        let gap = |other: &Waiter| i64::from(other.rating.abs_diff(first.rating));
        let may_meet = |other: &Waiter| {
            (&other.game, other.who) == (&first.game, first.who)
                && other.player != first.player
                && gap(other) <= range
        };
        let rivals = (0..free.len()).rev().filter(|&index| may_meet(free[index]));
        if let Some(nearest) = rivals.min_by_key(|&index| gap(free[index])) {
            pairs.push([first, free.remove(nearest)]);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use pentacade_net::PlayerId;
    use pentacade_net::protocol::Who;

    use super::*;
    use crate::database::{PlayerNumber, Ticket};

    fn waiter(number: i64, rating: i32) -> Waiter {
        Waiter {
            ticket: Ticket(number),
            game: "blocks".into(),
            who: Who::People,
            player: PlayerNumber(number),
            device: PlayerId(number),
            rating,
            since: UnixTime(0),
        }
    }

    fn met(waiting: &[Waiter], seconds: i64) -> Vec<[i64; 2]> {
        let pairs = pairs(waiting, UnixTime(seconds)).into_iter();
        pairs.map(|pair| pair.map(|waiter| waiter.ticket.0)).collect()
    }

    #[test]
    fn the_nearest_rating_is_taken_and_the_range_widens() {
        let waiting = [waiter(1, 1500), waiter(2, 1590), waiter(3, 1480), waiter(4, 1940)];
        assert_eq!(met(&waiting, 0), [[1, 3]]);
        assert_eq!(met(&waiting, 9), [[1, 3]]);
        assert_eq!(met(&waiting, 10), [[1, 3], [2, 4]]);
    }

    #[test]
    fn nobody_meets_another_game_a_bot_or_themselves() {
        let waiting = [
            waiter(1, 1500),
            Waiter { game: "snake".into(), ..waiter(2, 1500) },
            Waiter { who: Who::Bots, ..waiter(3, 1500) },
            Waiter { player: PlayerNumber(1), ..waiter(4, 1500) },
        ];
        assert!(met(&waiting, 1000).is_empty());
    }
}
