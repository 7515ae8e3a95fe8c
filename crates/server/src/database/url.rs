//! Where a database is.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use pentacade_core::{FileKind, printable};
use pentacade_store::{Store, StoreError};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

const DATABASES: FileKind = FileKind { folder: "server", extension: "sqlite" };

/// Where a database is. It never displays a password.
#[derive(Clone, PartialEq, Eq)]
pub enum DatabaseUrl {
    /// A file, for one node.
    Sqlite(PathBuf),
    /// The URL of a PostgreSQL database, which several nodes can share.
    Postgres(String),
}

impl DatabaseUrl {
    /// The one that was `given`, or else a file in the data folder.
    pub(crate) fn or_usual(given: Option<Self>) -> Result<Self, StoreError> {
        given.map(Ok).unwrap_or_else(|| {
            let file = Store::open()?.content_folder(DATABASES).join("pentacade");
            Ok(Self::Sqlite(file.with_extension(DATABASES.extension)))
        })
    }

    pub(super) fn for_the_driver(&self) -> String {
        match self {
            Self::Sqlite(path) => {
                let path = path.to_string_lossy();
                format!("sqlite:{}?mode=rwc", utf8_percent_encode(&path, NON_ALPHANUMERIC))
            }
            Self::Postgres(url) => url.clone(),
        }
    }
}

impl FromStr for DatabaseUrl {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        match url.trim().split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.trim().to_owned())),
            _ => Err("--database takes sqlite://PATH or postgres://USER@HOST/NAME"),
        }
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&printable(&match self {
            Self::Sqlite(path) => path.to_string_lossy().into_owned(),
            // A password can stand before the host or in the query.
            Self::Postgres(url) => {
                let place = url.rsplit('@').next().unwrap_or_default();
                let place = place.rsplit("://").next().unwrap_or_default();
                format!("postgres://{}", place.split('?').next().unwrap_or_default())
            }
        }))
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
