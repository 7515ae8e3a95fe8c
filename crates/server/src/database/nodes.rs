//! The open rooms of other nodes.

use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::{Listing, ServerMessage, encode};

use super::{Database, Result};
use crate::Node;

/// For how many seconds a node's rooms are listed after it has stopped.
const ROW_LIFE: i64 = 4;

impl Database {
    /// Shows one node's open rooms to the others, and returns theirs.
    pub(crate) async fn swap_listings(
        &self,
        node: Node,
        own: Vec<Listing>,
        now: UnixTime,
    ) -> Result<Vec<Listing>> {
        let sql = "INSERT INTO nodes VALUES ($1, $2, $3) \
                   ON CONFLICT (letter) DO UPDATE SET rooms = $2, expires = $3";
        let own = encode(&ServerMessage::Rooms(own));
        change!(&self.pool, sql, node.to_string(), own, now.0 + ROW_LIFE);
        let sql = "SELECT rooms FROM nodes WHERE letter <> $1 AND expires >= $2";
        let others: Vec<(Vec<u8>,)> = rows!(&self.pool, sql, node.to_string(), now.0);
        let listed = |(bytes,): (Vec<u8>,)| match ServerMessage::decode(&bytes) {
            Ok(ServerMessage::Rooms(rooms)) => rooms,
            // A node of another version has no rooms for this one's clients.
            _ => Vec::new(),
        };
        Ok(others.into_iter().flat_map(listed).collect())
    }
}
