//! Removing what has been kept for long enough.

use pentacade_core::replay::UnixTime;
use sqlx::AssertSqlSafe;

use super::{Database, PlayerNumber, Result, SECONDS_A_DAY};

/// The tables that say when a row expires, with their keys.
const EXPIRING: [(&str, &str); 8] = [
    ("bests", "player, board"),
    ("tallies", "board, bucket"),
    ("runs", "number"),
    ("moves", "player"),
    ("dailies", "expires, game, who"),
    ("attempts", "player, expires, game"),
    ("queue", "ticket"),
    ("nodes", "letter"),
];
/// Other writes get their turn after this many rows.
const BATCH: u64 = 500;

impl Database {
    /// Removes expired rows, and the players who have not come for `keep_days`.
    pub(crate) async fn tidy(&self, now: UnixTime, keep_days: u32) -> Result<()> {
        for (table, key) in EXPIRING {
            let sql = format!(
                "DELETE FROM {table} WHERE ({key}) IN \
                 (SELECT {key} FROM {table} WHERE expires < $1 LIMIT {BATCH})"
            );
            let mut removed = BATCH;
            while removed == BATCH {
                let mut turn = self.take_turn().await?;
                removed = change!(&mut *turn, AssertSqlSafe(sql.as_str()), now.0);
                turn.commit().await?;
            }
        }
        let since = now.0 - i64::from(keep_days) * SECONDS_A_DAY;
        let sql = "SELECT number FROM players WHERE seen < $1 LIMIT 1";
        while let Some((player,)) = row!(&self.pool, sql, since) {
            self.remove_player(PlayerNumber(player)).await?;
        }
        Ok(())
    }
}
