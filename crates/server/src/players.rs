//! The players that the database knows.

use std::path::{Path, PathBuf};

use pentacade_core::FileKind;
use pentacade_net::{PlayerId, Refusal, Token, names};
use pentacade_store::Store;
use sha2::{Digest, Sha256};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{SqlSafeStr, SqlitePool};

use crate::{Error, Naming};

const DATABASES: FileKind = FileKind { folder: "server", extension: "sqlite" };
/// In order. One that has been released is never changed, since the database has its checksum.
const MIGRATIONS: [(&str, &str); 1] = [("players", include_str!("../migrations/1_players.sql"))];

pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) avatar: u8,
}

pub(crate) struct Players {
    pool: SqlitePool,
    naming: Naming,
}

impl Players {
    pub(crate) async fn open(path: Option<PathBuf>, naming: Naming) -> Result<Self, Error> {
        let path = path.map_or_else(in_the_data_folder, Ok)?;
        match connect(&path).await {
            Ok(pool) => Ok(Self { pool, naming }),
            Err(cause) => Err(Error::Database(path, cause.to_string())),
        }
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    pub(crate) async fn find(&self, token: Token) -> Result<Option<Player>, Refusal> {
        let query =
            "SELECT id, generated_name, typed_name, avatar FROM players WHERE token_hash = ?";
        let row = sqlx::query_as(query).bind(hash(token)).fetch_optional(&self.pool).await;
        Ok(row.map_err(fault)?.map(|(id, generated, typed, avatar): (_, _, Option<_>, _)| {
            // An operator who stops taking typed names stops showing them too.
            let name = typed.filter(|_| self.naming == Naming::Typed).unwrap_or(generated);
            Player { id: PlayerId(id), name, avatar }
        }))
    }

    pub(crate) async fn add(&self) -> Result<(Player, Token), Refusal> {
        let (token, (name, avatar)) = (Token(rand::random()), names::generated(rand::random()));
        let query = "INSERT INTO players (token_hash, generated_name, avatar) VALUES (?, ?, ?)";
        let query = sqlx::query(query).bind(hash(token)).bind(&name).bind(avatar);
        let id = PlayerId(query.execute(&self.pool).await.map_err(fault)?.last_insert_rowid());
        Ok((Player { id, name, avatar }, token))
    }

    /// With nothing `typed`, gives them another generated name.
    pub(crate) async fn rename(
        &self,
        player: &Player,
        typed: Option<&str>,
    ) -> Result<Player, Refusal> {
        let (query, name, avatar) = match typed {
            Some(_) if self.naming != Naming::Typed => return Err(Refusal::NoTypedNames),
            Some(typed) => {
                let query = "UPDATE players SET typed_name = ?, avatar = ? WHERE id = ?";
                (query, names::typed(typed)?, player.avatar)
            }
            None => {
                let query = "UPDATE players SET generated_name = ?, typed_name = NULL, avatar = ? WHERE id = ?";
                let mut drawn = std::iter::repeat_with(|| names::generated(rand::random()));
                let (name, avatar) = drawn.find(|it| it.0 != player.name).expect("it never ends");
                (query, name, avatar)
            }
        };
        let query = sqlx::query(query).bind(&name).bind(avatar).bind(player.id.0);
        query.execute(&self.pool).await.map_err(fault)?;
        Ok(Player { id: player.id, name, avatar })
    }
}

fn in_the_data_folder() -> Result<PathBuf, Error> {
    Ok(Store::open()?
        .content_folder(DATABASES)
        .join("pentacade")
        .with_extension(DATABASES.extension))
}

async fn connect(path: &Path) -> sqlx::Result<SqlitePool> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    let file = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Normal);
    // SQLite has one writer at a time in any case.
    let pool = SqlitePoolOptions::new().max_connections(1).idle_timeout(None).max_lifetime(None);
    let pool = pool.connect_with(file).await?;
    let migration = |(version, (name, sql)): (_, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(&pool).await?;
    Ok(pool)
}

/// A token is 128 random bits, so it needs neither salt nor a slow hash.
fn hash(token: Token) -> Vec<u8> {
    Sha256::digest(token.0).to_vec()
}

fn fault(error: sqlx::Error) -> Refusal {
    tracing::error!(%error, "the database failed");
    Refusal::Fault
}
