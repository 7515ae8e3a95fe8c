//! Taking a shared world back to the log, and playing its guess again.

use std::time::{Duration, Instant};

use pentacade_catalog::Move;
use pentacade_core::{MatchKind, Player, Seed};
use pentacade_net::Plan;

use crate::Result;
use crate::duel::CATALOG;
use crate::row::{Row, Spread};

/// As far as a client guesses, which is 24 ticks at 60 a second.
const GUESSED_MILLIS: u32 = 400;
const PLAYED_MILLIS: u32 = 120_000;

pub(crate) fn rows() -> Result<Vec<Row>> {
    [("snake", "duel"), ("blocks", "versus")].into_iter().map(row).collect()
}

fn row((game, mode): (&str, &str)) -> Result<Row> {
    let entry = CATALOG.find(game)?;
    let rules =
        Plan { kind: Some(MatchKind::Shared), ..Plan::of(game, mode) }.ruleset(entry, None)?;
    let world = || entry.world(rules.for_match(), 2, Seed(1));
    let (mut settled, mut guess) = (world()?, world()?);
    let rate = settled.tick_rate();
    let guessed = rate.ticks_in_millis(GUESSED_MILLIS);
    let mut bots = [Player(0), Player(1)].map(|it| (it, settled.bot(it, Seed(it.0.into()))));
    let mut times = Vec::new();
    while !settled.is_at_end() && settled.tick().0 < rate.ticks_in_millis(PLAYED_MILLIS) {
        let mut moves = Vec::new();
        for (player, bot) in &mut bots {
            bot.act(&*settled, &mut |control| moves.push((*player, Move::Control(control))));
        }
        settled.play(&mut moves.into_iter(), u64::MAX);
        let start = Instant::now();
        guess.rebase_on(&*settled);
        for _ in 0..guessed {
            guess.play(&mut std::iter::empty(), u64::MAX);
        }
        times.push(start.elapsed());
    }
    let spread = Spread::of(times)?;
    let row = Row::new(format!("A rollback of {guessed} ticks in `{game} {mode}`"), spread.text());
    Ok(row.against("1 ms", spread.high <= Duration::from_millis(1)))
}
