//! Ranks, without counting the rows above.
//!
//! Each board's merits are counted in buckets of six sizes, each 256 times the one before. The
//! merits that are better than a given one are at most 255 buckets of each size, however many rows
//! the board has.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::Result;
use super::board::{Board, Merit};

const STEP_BITS: u32 = 8;
const SIZES: u32 = Merit::BITS / STEP_BITS;
const SIBLINGS: i64 = 1 << STEP_BITS;

/// The buckets that hold a merit, the smallest first.
fn buckets(merit: Merit) -> impl Iterator<Item = i64> {
    (0..SIZES).map(move |size| i64::from(size) << Merit::BITS | merit.0 >> (size * STEP_BITS))
}

/// Counts `players` more with a merit, or fewer.
pub(super) async fn add(
    link: &mut AnyConnection,
    board: Board,
    merit: Merit,
    players: i64,
) -> Result<()> {
    let rows: Vec<_> = (0..SIZES).map(|size| format!("($1, ${}, $2, $3)", size + 4)).collect();
    let sql = format!(
        "INSERT INTO tallies VALUES {} ON CONFLICT (board, bucket) \
         DO UPDATE SET players = tallies.players + $2 RETURNING bucket, players",
        rows.join(", ")
    );
    let query = sqlx::query_as(AssertSqlSafe(sql)).bind(board.id).bind(players).bind(board.expires);
    let query = buckets(merit).fold(query, |query, bucket| query.bind(bucket));
    let counts: Vec<(i64, i64)> = query.fetch_all(&mut *link).await?;
    for (bucket, players) in counts {
        if players <= 0 {
            let sql = "DELETE FROM tallies WHERE board = $1 AND bucket = $2";
            change!(&mut *link, sql, board.id, bucket);
        }
    }
    Ok(())
}

/// One more than the number of better rows.
pub(super) async fn rank(link: &mut AnyConnection, board: Board, merit: Merit) -> Result<u32> {
    let before = buckets(merit).map(|bucket| [bucket - bucket % SIBLINGS, bucket]).collect();
    Ok(sum(link, board, before).await? + 1)
}

/// How many rows it has.
pub(super) async fn players(link: &mut AnyConnection, board: Board) -> Result<u32> {
    let largest = i64::from(SIZES - 1) << Merit::BITS;
    sum(link, board, vec![[largest, largest + SIBLINGS]]).await
}

async fn sum(link: &mut AnyConnection, board: Board, ranges: Vec<[i64; 2]>) -> Result<u32> {
    let part = |index| {
        let (from, to) = (2 * index + 2, 2 * index + 3);
        format!(
            "SELECT players FROM tallies WHERE board = $1 AND bucket >= ${from} AND bucket < ${to}"
        )
    };
    let parts = (0..ranges.len()).map(part).collect::<Vec<_>>().join(" UNION ALL ");
    let sql = format!("SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM ({parts}) AS parts");
    let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(board.id);
    let query = ranges.into_iter().flatten().fold(query, |query, bound| query.bind(bound));
    let sum: i64 = query.fetch_one(link).await?;
    Ok(sum as u32)
}
