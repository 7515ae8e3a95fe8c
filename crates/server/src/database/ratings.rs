//! Ratings, and the matches that they rest on.

use std::cmp::Ordering;

use pentacade_core::PlayerStatus;
use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::{Profile, RatedMatch, Rating};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::AnyConnection;

use super::{Database, PlayerNumber, Result, players};

/// For each player and game.
const MATCHES_KEPT: i64 = 50;

impl Database {
    /// Counts a match, where `result` compares the first player with the second. Returns each one's
    /// new rating and its change.
    pub(crate) async fn rate(
        &self,
        game: &str,
        pair: [PlayerNumber; 2],
        result: Ordering,
        now: UnixTime,
    ) -> Result<[(i32, i32); 2]> {
        let mut turn = self.take_turn().await?;
        let first = rating_of(&mut turn, pair[0], game).await?;
        let before = [first, rating_of(&mut turn, pair[1], game).await?];
        let outcome = match result {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        let after: [_; 2] = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
        let shown =
            [0, 1].map(|side| (whole(after[side]), whole(after[side]) - whole(before[side])));

        let number = turn.number;
        for (side, result) in [result, result.reverse()].into_iter().enumerate() {
            let (player, Glicko2Rating { rating, deviation, volatility }) =
                (pair[side], after[side]);
            if !players::exists(&mut turn, player).await? {
                continue;
            }
            let sql = "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, 1) \
                       ON CONFLICT (player, game) DO UPDATE \
                       SET rating = $3, deviation = $4, volatility = $5, matches = ratings.matches + 1";
            change!(&mut *turn, sql, player.0, game, rating, deviation, volatility);
            change!(
                &mut *turn,
                "INSERT INTO matches VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
                player.0,
                number,
                game,
                pair[1 - side].0,
                result as i64,
                i64::from(shown[side].0),
                i64::from(shown[side].1),
                now.0,
            );
            let sql = "DELETE FROM matches WHERE player = $1 AND game = $2 AND number NOT IN \
                       (SELECT number FROM matches WHERE player = $1 AND game = $2 \
                        ORDER BY number DESC LIMIT $3)";
            change!(&mut *turn, sql, player.0, game, MATCHES_KEPT);
        }
        turn.commit().await.map(|()| shown)
    }

    pub(crate) async fn profile(&self, player: PlayerNumber) -> Result<Profile> {
        let sql = "SELECT game, rating, matches FROM ratings WHERE player = $1 ORDER BY game";
        let ratings: Vec<(_, f64, i64)> = rows!(&self.pool, sql, player.0);
        let ratings = ratings.into_iter().map(|(game, rating, matches)| Rating {
            game,
            rating: rating.round() as i32,
            matches: matches as u32,
        });
        let ratings = ratings.collect();

        let sql = "SELECT game, result, rating, change, played, generated_name, typed_name, avatar \
                   FROM matches LEFT JOIN players ON players.number = rival \
                   WHERE player = $1 ORDER BY matches.number DESC";
        type Found = (String, i64, i64, i64, i64, Option<String>, Option<String>, Option<i64>);
        let found: Vec<Found> = rows!(&self.pool, sql, player.0);
        let rated = |(game, result, rating, change, played, generated, typed, avatar): Found| {
            let name = generated.zip(typed).map(|names| self.shown_name(names.0, names.1));
            RatedMatch {
                game,
                rival: name.zip(avatar.map(|avatar| avatar as u8)),
                status: match result.cmp(&0) {
                    Ordering::Greater => PlayerStatus::Won,
                    Ordering::Equal => PlayerStatus::Drawn,
                    Ordering::Less => PlayerStatus::Lost,
                },
                rating: rating as i32,
                change: change as i32,
                date: UnixTime(played),
            }
        };
        Ok(Profile { ratings, matches: found.into_iter().map(rated).collect() })
    }
}

pub(super) async fn rating_of(
    link: &mut AnyConnection,
    player: PlayerNumber,
    game: &str,
) -> Result<Glicko2Rating> {
    let sql = "SELECT rating, deviation, volatility FROM ratings WHERE player = $1 AND game = $2";
    let found: Option<(f64, f64, f64)> = row!(link, sql, player.0, game);
    let first = Glicko2Rating { rating: Rating::FIRST.into(), ..Glicko2Rating::new() };
    Ok(found.map_or(first, Glicko2Rating::from))
}

pub(super) fn whole(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}
