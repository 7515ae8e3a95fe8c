//! All that is kept about one player, for that player.

use serde_json::{Value, json};

use super::{Database, PlayerNumber, Result};

impl Database {
    pub(crate) async fn export(&self, player: PlayerNumber) -> Result<Value> {
        let sql = "SELECT generated_name, typed_name, avatar, created, seen, \
                   (SELECT COUNT(*) FROM tokens WHERE player = $1) FROM players WHERE number = $1";
        let found: Option<(String, String, i64, i64, i64, i64)> = row!(&self.pool, sql, player.0);
        let (name, typed, avatar, created, seen, devices) = found.unwrap_or_default();
        let sql = "SELECT game FROM attempts WHERE player = $1 ORDER BY expires, game";
        let attempts: Vec<(String,)> = rows!(&self.pool, sql, player.0);
        let runs = self.runs(Some(player), u32::MAX).await?;
        let profile = self.profile(player).await?;
        Ok(json!({
            "name": name,
            "typed_name": Some(typed).filter(|typed| !typed.is_empty()),
            "avatar": avatar,
            "created": created,
            "seen": seen,
            "devices": devices,
            "daily_attempts": attempts.into_iter().map(|(game,)| game).collect::<Vec<_>>(),
            "runs": runs,
            "ratings": profile.ratings,
            "matches": profile.matches,
        }))
    }
}
