//! Copying one database into another, of either kind. Backing up and restoring are both this.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Row};

use super::{Database, DatabaseUrl, Result};

/// With the next, all but those which matter only for a moment.
const TABLES: [&str; 7] = ["players", "tokens", "runs", "bests", "tallies", "ratings", "matches"];
/// What these have already stays, or a restore would give second attempts at a known seed.
const ADDED_TO: [&str; 2] = ["dailies", "attempts"];
const BATCH: usize = 64;

impl Database {
    /// Makes this a copy of `source` as it is at one moment, or changes nothing.
    pub(crate) async fn copy_from(&self, source: &Self) -> Result<()> {
        let mut from = source.pool.begin().await?;
        if let DatabaseUrl::Postgres(_) = source.url {
            change!(&mut *from, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
        }
        let last: i64 = sqlx::query_scalar("SELECT number FROM turn").fetch_one(&mut *from).await?;
        let mut turn = self.take_turn().await?;
        // No number is used twice, or an old link would lead to another run.
        change!(&mut *turn, "UPDATE turn SET number = $1 WHERE number < $1", last);
        change!(&mut *turn, "DELETE FROM moves");
        for table in TABLES {
            change!(&mut *turn, AssertSqlSafe(format!("DELETE FROM {table}")));
        }
        for table in TABLES.into_iter().chain(ADDED_TO) {
            let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
            let mut batches = rows.fetch(&mut *from).try_chunks(BATCH);
            while let Some(batch) = batches.next().await {
                insert(&mut turn, table, batch.map_err(|failed| failed.1)?).await?;
            }
        }
        turn.commit().await
    }
}

async fn insert(link: &mut AnyConnection, table: &str, rows: Vec<AnyRow>) -> Result<()> {
    let mut marks = (1..).map(|number| format!("${number}"));
    let tuple = |row: &AnyRow| marks.by_ref().take(row.len()).collect::<Vec<_>>().join(", ");
    let tuples = rows.iter().map(tuple).collect::<Vec<_>>().join("), (");
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO {table} VALUES ({tuples}) ON CONFLICT DO NOTHING"
    )));
    for row in &rows {
        for (index, column) in row.columns().iter().enumerate() {
            query = match column.type_info().kind() {
                AnyTypeInfoKind::Text => query.bind(row.try_get::<String, _>(index)?),
                AnyTypeInfoKind::Blob => query.bind(row.try_get::<Vec<u8>, _>(index)?),
                AnyTypeInfoKind::Double => query.bind(row.try_get::<f64, _>(index)?),
                _ => query.bind(row.try_get::<i64, _>(index)?),
            };
        }
    }
    query.execute(link).await.map(drop)
}
