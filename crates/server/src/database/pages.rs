//! Reading boards. Every query starts from a place in an index, so none slows as a board grows.

use pentacade_core::Tick;
use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::{BoardName, BoardPage, BoardRow, RunNumber};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::board::{Board, Merit};
use super::runs::best_of;
use super::{Database, PlayerNumber, Result, tallies};

const TOP_ROWS: i64 = 20;

/// A row's place in the order of its board. Of two that are level, the earlier run is first.
type Key = (Merit, RunNumber);
const START: Key = (Merit(-1), RunNumber(0));

/// Which rows, seen from one.
#[derive(Clone, Copy)]
enum Stretch {
    Before(Key),
    After(Key),
}

impl Database {
    /// The top of a board, and the asker's row with its neighbours.
    pub(crate) async fn page(
        &self,
        name: BoardName,
        asker: Option<PlayerNumber>,
        now: UnixTime,
    ) -> Result<BoardPage> {
        let (board, mut link) = (Board::at(&name, now), self.pool.acquire().await?);
        let mut top = self.stretch(&mut link, board, Stretch::After(START), TOP_ROWS).await?;
        let mut near = Vec::new();
        if let Some(asker) = asker
            && let Some(own @ (merit, run)) = best_of(&mut link, board, asker).await?
        {
            near = self.stretch(&mut link, board, Stretch::Before(own), 1).await?;
            let from_own = Stretch::After((merit, RunNumber(run.0 - 1)));
            near.extend(self.stretch(&mut link, board, from_own, 2).await?);
            near.retain(|row| top.iter().all(|above| above.run != row.run));
            top.iter_mut().chain(&mut near).for_each(|row| row.is_own = row.run == run);
        }
        Ok(BoardPage { name, players: tallies::players(&mut link, board).await?, top, near })
    }

    /// Rows from the top, or from `after` that of a run. `None` if that has no row there.
    pub(crate) async fn board_rows(
        &self,
        name: &BoardName,
        after: Option<RunNumber>,
        count: i64,
        now: UnixTime,
    ) -> Result<Option<Vec<BoardRow>>> {
        let (board, mut link) = (Board::at(name, now), self.pool.acquire().await?);
        let mut start = START;
        if let Some(run) = after {
            let sql = "SELECT merit FROM runs JOIN bests USING (player) \
                       WHERE number = $1 AND board = $2 AND run = $1";
            let Some((merit,)) = row!(&mut *link, sql, run.0, board.id) else { return Ok(None) };
            start = (Merit(merit), run);
        }
        self.stretch(&mut link, board, Stretch::After(start), count).await.map(Some)
    }

    /// Rows that follow each other, with their ranks.
    async fn stretch(
        &self,
        link: &mut AnyConnection,
        board: Board,
        stretch: Stretch,
        count: i64,
    ) -> Result<Vec<BoardRow>> {
        let (side, order, (merit, run)) = match stretch {
            Stretch::Before(key) => ('<', "DESC", key),
            Stretch::After(key) => ('>', "ASC", key),
        };
        let sql = AssertSqlSafe(format!(
            "SELECT merit, run, score, ticks, generated_name, typed_name, avatar \
             FROM (SELECT * FROM bests WHERE board = $1 AND (merit, run) {side} ($2, $3) \
                   ORDER BY merit {order}, run {order} LIMIT {count}) AS stretch \
             JOIN players ON number = player ORDER BY merit, run"
        ));
        let found: Vec<(i64, _, i64, i64, _, _, i64)> =
            rows!(&mut *link, sql, board.id, merit.0, run.0);

        // Level rows share a rank. The first such group may have begun before the stretch.
        let groups = found.chunk_by(|one, next| one.0 == next.0);
        let groups: Vec<_> = groups.map(|group| (Merit(group[0].0), group.len())).collect();
        let (mut ranks, mut next_rank) = (Vec::new(), 0);
        for (index, (merit, level)) in groups.into_iter().enumerate() {
            let rank = if index < 2 { tallies::rank(link, board, merit).await? } else { next_rank };
            next_rank = rank + level as u32;
            ranks.extend(std::iter::repeat_n(rank, level));
        }
        let rows = found.into_iter().zip(ranks);
        let rows = rows.map(|((_, run, score, ticks, generated, typed, avatar), rank)| BoardRow {
            rank,
            name: self.shown_name(generated, typed),
            avatar: avatar as u8,
            score: score.cast_unsigned(),
            ticks: Tick(ticks.cast_unsigned()),
            run: RunNumber(run),
            is_own: false,
        });
        Ok(rows.collect())
    }
}
