//! What is said of Fruit against a rival: the stones to come, the rounds and the end.

use pentacade_core::figures::minutes;
use pentacade_core::{Game, Player};
use pentacade_fruit::{Fruit, Jar};

use crate::games::{Ending, duel};
use crate::{Stat, Words};

/// Nearer than this, the deadline matters more than the drops.
const SOON_SECONDS: u32 = 3;

/// When the first of the stones on their way to `jar` fall, if there are any.
pub fn warning(jar: &Jar, words: &Words) -> Option<String> {
    let first = jar.incoming().next()?;
    let seconds = first.ticks_left.div_ceil(Fruit::TICK_RATE.hertz());
    Some(if first.drops_left == 0 || seconds == 0 {
        words.get("fruit-stones-now")
    } else if seconds <= SOON_SECONDS {
        words.with("fruit-stones-in-seconds", [("count", seconds.into())])
    } else {
        words.with("fruit-stones-in-drops", [("count", first.drops_left.into())])
    })
}

/// Whose `jar` is.
pub fn owner(game: &Fruit, jar: &Jar, words: &Words) -> String {
    match jar.player() {
        Player::ONE if game.is_against_bot() => words.get("fruit-you"),
        _ if game.is_against_bot() => words.get("bot"),
        player => words.with("player-number", [("number", (player.index() + 1).into())]),
    }
}

/// Between two rounds, how the last went for `jar`.
pub fn round_end(game: &Fruit, jar: &Jar, words: &Words) -> Option<String> {
    let are_both_out = game.jars().iter().all(Jar::has_overflowed);
    duel::between_rounds(game.rounds()?, [jar.has_overflowed(), are_both_out], words)
}

/// How a run of two jars ended.
pub(super) fn ending(game: &Fruit, stats: &[Stat], words: &Words) -> Option<Ending> {
    let (rounds, headline) = (game.rounds()?, duel::headline(game, game.is_against_bot(), words));
    let sent = Stat::new("fruit-sent", game.jars()[0].sent());
    let (figure, last) = match duel::rounds_won(rounds) {
        Some(won) => (won, sent),
        None => (sent, Stat::new("time", minutes(rounds.time()))),
    };
    let stats = stats.iter().cloned().chain([last]).collect();
    Some(Ending { headline, figure: Some(figure), stats })
}
