//! The day's run of each game.

use pentacade_core::Seed;
use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::{Period, Who};

use super::board::span;
use super::{Database, PlayerNumber, Result};

impl Database {
    /// Spends a player's attempt, and gives the seed, unless they have had it.
    ///
    /// The seed is drawn when the first player asks, so that not even the operator knows it before.
    /// Bots have another, or one could be sent ahead to look.
    pub(crate) async fn attempt_daily(
        &self,
        player: PlayerNumber,
        game: &str,
        who: Who,
        now: UnixTime,
    ) -> Result<Option<Seed>> {
        let (mut turn, day_ends) = (self.take_turn().await?, span(Period::Day, now).end);
        let sql = "INSERT INTO attempts VALUES ($1, $2, $3, $4, 0) ON CONFLICT DO NOTHING";
        if change!(&mut *turn, sql, player.0, day_ends, game, who.name()) == 0 {
            return Ok(None);
        }
        let sql = "INSERT INTO dailies VALUES ($1, $2, $3, $4) ON CONFLICT (expires, game, who) \
                   DO UPDATE SET seed = dailies.seed RETURNING seed";
        let drawn: i64 = rand::random();
        let seed: Option<(i64,)> = row!(&mut *turn, sql, day_ends, game, who.name(), drawn);
        turn.commit().await.map(|()| seed.map(|(seed,)| Seed(seed.cast_unsigned())))
    }

    /// Notes that the attempt which was `dealt` then can take no more inputs.
    pub(crate) async fn end_daily(
        &self,
        player: PlayerNumber,
        game: &str,
        dealt: UnixTime,
    ) -> Result<()> {
        let sql =
            "UPDATE attempts SET is_over = 1 WHERE player = $1 AND expires = $2 AND game = $3";
        change!(&self.pool, sql, player.0, span(Period::Day, dealt).end, game);
        Ok(())
    }
}
