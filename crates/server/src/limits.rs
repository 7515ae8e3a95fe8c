//! What an operator may change of the server's patience.

use std::num::NonZeroU32;
use std::time::Duration;

/// Past one of these, the sender gets a refusal that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The size of a message from a client.
    pub message_bytes: u32,
    /// Messages a second from one socket.
    pub message_rate: NonZeroU32,
    /// What may wait to be sent to one socket.
    pub unsent_bytes: u32,
    /// Open sockets from one address. It may also bring this many new players a minute.
    pub sockets: NonZeroU32,
    /// Open rooms that were made from one address.
    pub rooms: u32,
    /// Wrong codes a minute from one address.
    pub wrong_codes: u32,
    /// Requests a second to the database from one address.
    pub requests: NonZeroU32,
    /// How long a ranked run may take to play again.
    pub verify_time: Duration,
    /// How long a player is kept after they last came.
    pub keep_days: NonZeroU32,
    /// Those of each room and ranked run.
    pub room: pentacade_net::Limits,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_bytes: 4 << 10,
            message_rate: const { NonZeroU32::new(120).unwrap() },
            unsent_bytes: 256 << 10,
            // A school is one address.
            sockets: const { NonZeroU32::new(256).unwrap() },
            rooms: 32,
            wrong_codes: 20,
            requests: const { NonZeroU32::new(100).unwrap() },
            verify_time: Duration::from_secs(5),
            keep_days: const { NonZeroU32::new(730).unwrap() },
            room: pentacade_net::Limits::default(),
        }
    }
}
