//! Putting runs on boards, and taking them off.

use pentacade_core::replay::UnixTime;
use pentacade_core::{Outcome, Ranking};
use pentacade_net::Refusal;
use pentacade_net::protocol::{BoardName, DAILY, Period, Place, Placed, RunNumber, Who};
use sqlx::AnyConnection;

use super::board::{Board, Merit, span};
use super::{Database, NEVER, PlayerNumber, Result, SECONDS_A_DAY, players, tallies};

/// How long a run is kept that is not its player's best of all time, so that links to it last.
const BETTERED_KEPT: i64 = 30 * SECONDS_A_DAY;

/// A run that the server has played.
pub(crate) struct Judged {
    pub(crate) player: PlayerNumber,
    pub(crate) game: String,
    pub(crate) mode: String,
    pub(crate) who: Who,
    pub(crate) ranking: Ranking,
    pub(crate) outcome: Outcome,
    pub(crate) dealt: UnixTime,
    pub(crate) replay: Vec<u8>,
}

impl Database {
    /// Keeps a run if it is its player's best on any board. `None` if there is no such player.
    pub(crate) async fn record(&self, run: &Judged) -> Result<Option<Placed>> {
        let mut turn = self.take_turn().await?;
        if !players::exists(&mut turn, run.player).await? {
            return Ok(None);
        }
        let (number, mut places) = (RunNumber(turn.number), Vec::new());
        for period in Period::ALL {
            places.push(enter(&mut turn, run, number, period).await?);
        }
        let Some(longest) = places.iter().rfind(|place| place.is_best).map(|it| it.period) else {
            return Ok(Some(Placed { run: None, places }));
        };
        change!(
            &mut *turn,
            "INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
            number.0,
            run.player.0,
            &run.game,
            &run.mode,
            run.who.name(),
            run.outcome.score.cast_signed(),
            run.outcome.tick.0.cast_signed(),
            run.dealt.0,
            if longest == Period::All { NEVER } else { run.dealt.0 + BETTERED_KEPT },
            &run.replay,
        );
        turn.commit().await.map(|()| Some(Placed { run: Some(number), places }))
    }

    /// A run's replay file. That of a daily run shows the seed, so until the day ends it is only
    /// for those whose own attempt is over.
    pub(crate) async fn replay(
        &self,
        run: RunNumber,
        asker: Option<PlayerNumber>,
        now: UnixTime,
    ) -> Result<std::result::Result<Vec<u8>, Refusal>> {
        let sql = "SELECT game, mode, who, played, replay FROM runs WHERE number = $1";
        let found: Option<(String, String, String, _, _)> = row!(&self.pool, sql, run.0);
        let Some((game, mode, who, played, replay)) = found else {
            return Ok(Err(Refusal::NoSuchRun));
        };
        let day_ends = span(Period::Day, UnixTime(played)).end;
        if mode != DAILY || now.0 >= day_ends {
            return Ok(Ok(replay));
        }
        let Some(asker) = asker else { return Ok(Err(Refusal::Sealed)) };
        let sql = "SELECT player FROM attempts \
                   WHERE player = $1 AND expires = $2 AND game = $3 AND who = $4 AND is_over = 1";
        let attempt: Option<(i64,)> = row!(&self.pool, sql, asker.0, day_ends, game, who);
        Ok(attempt.map(|_| replay).ok_or(Refusal::Sealed))
    }

    /// With its rows. Returns whether there was such a run.
    pub(crate) async fn remove_run(&self, run: RunNumber) -> Result<bool> {
        let mut turn = self.take_turn().await?;
        let sql = "DELETE FROM runs WHERE number = $1 RETURNING player";
        let Some((player,)) = row!(&mut *turn, sql, run.0) else { return Ok(false) };
        leave_boards(&mut turn, PlayerNumber(player), Some(run)).await?;
        turn.commit().await.map(|()| true)
    }
}

/// Makes a run its player's row on one board, if it is better than the one that they have.
async fn enter(
    link: &mut AnyConnection,
    run: &Judged,
    number: RunNumber,
    period: Period,
) -> Result<Place> {
    let name = BoardName { game: run.game.clone(), mode: run.mode.clone(), period, who: run.who };
    let (board, merit) = (Board::at(&name, run.dealt), Merit::of(run.ranking, run.outcome));
    let best = best_of(link, board, run.player).await?;
    let is_best = best.is_none_or(|best| merit < best.0);
    if is_best {
        if let Some((bettered, its_run)) = best {
            tallies::add(link, board, bettered, -1).await?;
            if period == Period::All {
                let sql = "UPDATE runs SET expires = $2 WHERE number = $1";
                change!(&mut *link, sql, its_run.0, run.dealt.0 + BETTERED_KEPT);
            }
        }
        tallies::add(link, board, merit, 1).await?;
        change!(
            &mut *link,
            "INSERT INTO bests VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, board) \
             DO UPDATE SET merit = $3, run = $4, score = $5, ticks = $6",
            run.player.0,
            board.id,
            merit.0,
            number.0,
            run.outcome.score.cast_signed(),
            run.outcome.tick.0.cast_signed(),
            board.expires,
        );
    }
    let rank = tallies::rank(link, board, best.map_or(merit, |best| best.0.min(merit))).await?;
    Ok(Place { period, rank, players: tallies::players(link, board).await?, is_best })
}

pub(super) async fn best_of(
    link: &mut AnyConnection,
    board: Board,
    player: PlayerNumber,
) -> Result<Option<(Merit, RunNumber)>> {
    let sql = "SELECT merit, run FROM bests WHERE player = $1 AND board = $2";
    let best: Option<(_, _)> = row!(link, sql, player.0, board.id);
    Ok(best.map(|(merit, run)| (Merit(merit), RunNumber(run))))
}

/// Removes a player's rows, or only those of one run.
pub(super) async fn leave_boards(
    link: &mut AnyConnection,
    player: PlayerNumber,
    only: Option<RunNumber>,
) -> Result<()> {
    let (first, last) = only.map_or((0, i64::MAX), |run| (run.0, run.0));
    let sql = "DELETE FROM bests WHERE player = $1 AND run BETWEEN $2 AND $3 \
               RETURNING board, expires, merit";
    let removed: Vec<(_, _, _)> = rows!(&mut *link, sql, player.0, first, last);
    for (id, expires, merit) in removed {
        tallies::add(link, Board { id, expires }, Merit(merit), -1).await?;
    }
    Ok(())
}
