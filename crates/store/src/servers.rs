//! What is remembered of servers. It is no setting, since its tokens are secrets.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pentacade_core::replay::UnixTime;
use serde::{Deserialize, Serialize};

use crate::files::write_toml;
use crate::{Store, StoreError, is_file, read_text};

/// The servers that the player has been to.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Servers {
    /// The address of the latest.
    pub address: Option<String>,
    /// The room there that the player has not left.
    pub room: Option<LastRoom>,
    /// In hex.
    tokens: BTreeMap<String, String>,
}

impl Servers {
    /// What the server at this address knows the player by.
    pub fn token(&self, address: &str) -> Option<[u8; 16]> {
        Some(u128::from_str_radix(self.tokens.get(address)?, 16).ok()?.to_be_bytes())
    }

    /// Replaces that.
    pub fn set_token(&mut self, address: String, token: [u8; 16]) {
        self.tokens.insert(address, format!("{:032x}", u128::from_be_bytes(token)));
    }

    /// Forgets it.
    pub fn forget_token(&mut self, address: &str) {
        self.tokens.remove(address);
    }
}

/// A room that may still be holding the player's seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastRoom {
    /// Its code.
    pub code: String,
    /// When it will have given the seat up, if it has heard nothing more.
    pub held_until: UnixTime,
    /// Whether the player only watches there.
    pub is_watching: bool,
}

impl Store {
    /// What is remembered, which is nothing at first.
    pub fn load_servers(&self) -> Result<Servers, StoreError> {
        let path = self.servers_path();
        if is_file(&path) { Ok(read_text(&path)?.parse_toml()?) } else { Ok(Servers::default()) }
    }

    /// Changes the file as it is now, so that another copy's tokens are kept. A file that cannot be
    /// read is left alone.
    pub fn change_servers(&self, change: impl FnOnce(&mut Servers)) -> Result<(), StoreError> {
        let mut servers = self.load_servers()?;
        let before = servers.clone();
        change(&mut servers);
        if servers == before { Ok(()) } else { write_toml(&self.servers_path(), &servers) }
    }

    fn servers_path(&self) -> PathBuf {
        self.data.join("servers.toml")
    }
}
