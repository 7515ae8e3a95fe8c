//! What a server keeps, in SQL that SQLite and PostgreSQL both take.

/// Runs a statement with these values, and gives the number of rows that it changed.
macro_rules! change {
    ($link:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        sqlx::query($sql)$(.bind($value))*.execute($link).await?.rows_affected()
    };
}

/// The rows of a query with these values, as tuples.
macro_rules! rows {
    ($link:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        sqlx::query_as($sql)$(.bind($value))*.fetch_all($link).await?
    };
}

/// The first of them, if there is one.
macro_rules! row {
    ($link:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        sqlx::query_as($sql)$(.bind($value))*.fetch_optional($link).await?
    };
}

mod board;
mod copy;
mod dailies;
mod export;
mod listing;
mod nodes;
mod pages;
mod players;
mod queue;
mod ratings;
mod runs;
mod tallies;
#[cfg(test)]
mod tests;
mod tidy;
mod url;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use pentacade_store::SECONDS_A_DAY;
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{
    Any, AnyConnection, AnyPool, AssertSqlSafe, Connection, Executor, SqlSafeStr, Transaction,
};
use tokio::sync::{Mutex, MutexGuard};

pub use self::listing::{PlayerLine, RunLine};
pub use self::players::PlayerNumber;
pub(crate) use self::players::{Device, Player};
pub(crate) use self::queue::{Round, Ticket, Waiter};
pub(crate) use self::runs::Judged;
pub use self::url::DatabaseUrl;
use crate::{Error, Naming};

/// In order. One that has been released is never changed, since the database has its checksum.
const MIGRATIONS: [(&str, &str); 1] = [("tables", include_str!("../../migrations/1_tables.sql"))];
/// How long the database may take over anything that a player is waiting for.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);
/// Without these, a node that loses its power in its turn would keep the others waiting for hours.
const TIME_LIMITS: &str = "SET idle_in_transaction_session_timeout = '4s'; SET lock_timeout = '5s'";
/// When a row expires that is kept for as long as its player is.
const NEVER: i64 = i64::MAX;

type Result<T> = sqlx::Result<T>;

pub(crate) struct Database {
    pool: AnyPool,
    url: DatabaseUrl,
    naming: Naming,
    /// Writers wait here, so that they leave the pool's connections to readers.
    turn: Mutex<()>,
}

impl Database {
    /// Makes its tables, or brings them up to date.
    pub(crate) async fn open(url: DatabaseUrl, naming: Naming) -> std::result::Result<Self, Error> {
        match connect(&url).await {
            Ok(pool) => Ok(Self { pool, url, naming, turn: Mutex::default() }),
            Err(cause) => Err(Error::Database(url, cause.to_string())),
        }
    }

    pub(crate) fn url(&self) -> &DatabaseUrl {
        &self.url
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    /// Waits until nothing else is writing, on any node.
    async fn take_turn(&self) -> Result<Turn<'_>> {
        let _held = self.turn.lock().await;
        let mut transaction = self.pool.begin().await?;
        let next = sqlx::query_scalar("UPDATE turn SET number = number + 1 RETURNING number");
        let number = next.fetch_one(&mut *transaction).await?;
        Ok(Turn { transaction, number, _held })
    }
}

/// A transaction that writes. Unless it is committed, it changes nothing.
struct Turn<'a> {
    transaction: Transaction<'static, Any>,
    /// Higher than that of any before it.
    number: i64,
    _held: MutexGuard<'a, ()>,
}

impl Turn<'_> {
    async fn commit(self) -> Result<()> {
        self.transaction.commit().await
    }
}

impl Deref for Turn<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.transaction
    }
}

impl DerefMut for Turn<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }
}

async fn connect(url: &DatabaseUrl) -> Result<AnyPool> {
    sqlx::any::install_default_drivers();
    let pool = AnyPoolOptions::new().acquire_timeout(PATIENCE);
    let (pool, bytes) = match url {
        DatabaseUrl::Sqlite(path) => {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            (pool.max_connections(4), "BLOB")
        }
        DatabaseUrl::Postgres(_) => {
            let pool = pool.after_connect(|link, _| {
                Box::pin(async move { link.execute(TIME_LIMITS).await.map(drop) })
            });
            (pool.max_connections(8), "BYTEA")
        }
    };
    // A pool tries again until its time is up, and then does not say what was wrong.
    let mut first = AnyConnection::connect(&url.for_the_driver()).await?;
    if let DatabaseUrl::Sqlite(_) = url {
        change!(&mut first, "PRAGMA journal_mode = WAL");
    }
    first.close().await?;

    let pool = pool.connect(&url.for_the_driver()).await?;
    let migration = |(version, (name, sql)): (_, (&'static str, &str))| {
        let sql = AssertSqlSafe(sql.replace("BLOB", bytes)).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(&pool).await?;
    Ok(pool)
}
