//! What an operator can do to a database, while servers use it or not.

use std::fs;
use std::path::Path;

use pentacade_net::protocol::RunNumber;

use crate::database::{Database, DatabaseUrl, PlayerLine, PlayerNumber, RunLine};
use crate::{Error, Naming};

/// An operator's way into a database. Its methods need a Tokio runtime.
pub struct Admin(Database);

impl Admin {
    /// Opens a database that a server has made, or for `None` the one in the data folder.
    pub async fn open(url: Option<DatabaseUrl>) -> Result<Self, Error> {
        match DatabaseUrl::or_usual(url)? {
            DatabaseUrl::Sqlite(path) if !path.is_file() => {
                Err(Error::Database(DatabaseUrl::Sqlite(path), "there is no such file".into()))
            }
            url => Self::open_or_make(url).await,
        }
    }

    /// The latest runs, of one player or of all.
    pub async fn runs(&self, of: Option<PlayerNumber>, most: u32) -> Result<Vec<RunLine>, Error> {
        self.told(self.0.runs(of, most).await)
    }

    /// The newest players whose names have `part` in them.
    pub async fn players(&self, part: &str, most: u32) -> Result<Vec<PlayerLine>, Error> {
        self.told(self.0.players(part, most).await)
    }

    /// Removes a run, and its rows on boards.
    pub async fn remove_run(&self, run: RunNumber) -> Result<(), Error> {
        self.told(self.0.remove_run(run).await)?.then_some(()).ok_or(Error::NoSuchRun(run))
    }

    /// Removes a player, and all that is theirs.
    pub async fn remove_player(&self, player: PlayerNumber) -> Result<(), Error> {
        let was_there = self.told(self.0.remove_player(player).await)?;
        was_there.then_some(()).ok_or(Error::NoSuchPlayer(player))
    }

    /// Copies it, as it is at one moment, to a new SQLite file.
    pub async fn back_up(&self, file: &Path) -> Result<(), Error> {
        let unwritten = |cause: std::io::Error| Error::Backup(file.to_owned(), cause.to_string());
        if file.exists() {
            return Err(Error::Backup(file.to_owned(), "it exists already".into()));
        }
        // A backup that was cut short must not be taken for a whole one.
        let unfinished = file.with_added_extension("unfinished");
        let copy = Self::open_or_make(DatabaseUrl::Sqlite(unfinished.clone())).await?;
        let copied = copy.0.copy_from(&self.0).await;
        copy.0.close().await;
        copy.told(copied)?;
        fs::rename(unfinished, file).map_err(unwritten)
    }

    /// Makes a database what a backup holds. One that has players is refused unless `may_replace`.
    pub async fn restore(
        url: Option<DatabaseUrl>,
        file: &Path,
        may_replace: bool,
    ) -> Result<(), Error> {
        let unusable = |cause: String| Error::Backup(file.to_owned(), cause);
        // Opening a database writes to it, and the backup must stay as it is.
        let folder = tempfile::tempdir().map_err(|cause| unusable(cause.to_string()))?;
        let copy = folder.path().join("backup");
        fs::copy(file, &copy).map_err(|cause| unusable(cause.to_string()))?;
        let backup =
            Self::open_or_make(DatabaseUrl::Sqlite(copy)).await.map_err(|error| match error {
                Error::Database(_, cause) => unusable(cause),
                other => other,
            })?;
        // That gives any empty file the tables, and restoring it would lose everything.
        if backup.players("", 1).await?.is_empty() {
            return Err(unusable("it has no players".into()));
        }
        let target = Self::open_or_make(DatabaseUrl::or_usual(url)?).await?;
        if !may_replace && !target.players("", 1).await?.is_empty() {
            return Err(Error::NotEmpty(target.0.url().clone()));
        }
        target.told(target.0.copy_from(&backup.0).await)?;
        backup.close().await;
        target.close().await;
        Ok(())
    }

    /// Closes it, which leaves SQLite's whole in its one file.
    pub async fn close(self) {
        self.0.close().await;
    }

    async fn open_or_make(url: DatabaseUrl) -> Result<Self, Error> {
        Database::open(url, Naming::Typed).await.map(Self)
    }

    fn told<T>(&self, result: sqlx::Result<T>) -> Result<T, Error> {
        result.map_err(|cause| Error::Database(self.0.url().clone(), cause.to_string()))
    }
}
