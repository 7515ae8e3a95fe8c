//! Lists of runs and players.

use pentacade_core::Tick;
use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::RunNumber;
use serde::Serialize;
use sqlx::AssertSqlSafe;

use super::{Database, PlayerNumber, Result};

/// A run that a server keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RunLine {
    /// As in its link.
    pub number: RunNumber,
    /// Whose it is.
    #[serde(skip)]
    pub player: PlayerNumber,
    /// The game's name.
    pub game: String,
    /// The mode of its boards.
    pub mode: String,
    /// `people` or `bots`.
    pub who: String,
    /// Its score.
    pub score: u64,
    /// Its length.
    pub ticks: Tick,
    /// When it was dealt.
    pub played: UnixTime,
}

/// A player that a server knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerLine {
    /// What they are removed by.
    pub number: PlayerNumber,
    /// Their typed name, or else their generated one.
    pub name: String,
    /// When they last came, to the day.
    pub seen: UnixTime,
}

impl Database {
    /// The latest first.
    pub(crate) async fn runs(&self, of: Option<PlayerNumber>, most: u32) -> Result<Vec<RunLine>> {
        let whose = of.map(|player| format!("WHERE player = {player}")).unwrap_or_default();
        let sql = AssertSqlSafe(format!(
            "SELECT number, player, game, mode, who, score, ticks, played FROM runs {whose} \
             ORDER BY number DESC LIMIT $1"
        ));
        type Found = (i64, i64, String, String, String, i64, i64, i64);
        let found: Vec<Found> = rows!(&self.pool, sql, i64::from(most));
        let line = |(number, player, game, mode, who, score, ticks, played): Found| RunLine {
            number: RunNumber(number),
            player: PlayerNumber(player),
            game,
            mode,
            who,
            score: score.cast_unsigned(),
            ticks: Tick(ticks.cast_unsigned()),
            played: UnixTime(played),
        };
        Ok(found.into_iter().map(line).collect())
    }

    /// The newest first, of those whose name has `part` in it.
    pub(crate) async fn players(&self, part: &str, most: u32) -> Result<Vec<PlayerLine>> {
        let sql = "SELECT number, generated_name, typed_name, seen FROM players \
                   WHERE LOWER(generated_name || ' ' || typed_name) LIKE LOWER($1) ESCAPE '!' \
                   ORDER BY number DESC LIMIT $2";
        let part = part.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let found: Vec<(_, _, _, _)> = rows!(&self.pool, sql, format!("%{part}%"), i64::from(most));
        let lines = found.into_iter().map(|(number, generated, typed, seen)| PlayerLine {
            number: PlayerNumber(number),
            name: self.shown_name(generated, typed),
            seen: UnixTime(seen),
        });
        Ok(lines.collect())
    }
}
