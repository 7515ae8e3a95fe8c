//! One of several servers that share a database.

use std::fmt;
use std::str::FromStr;

use pentacade_net::RoomCode;

/// The letter that the codes of one node's rooms start with, for a proxy to route by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(char);

impl Node {
    /// A code like this one, for a room of this node.
    pub(crate) fn own(self, code: RoomCode) -> RoomCode {
        code.starting_with(self.0).unwrap_or(code)
    }
}

impl FromStr for Node {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letter = text.trim().to_ascii_uppercase().parse().ok();
        let is_in_codes = |letter: &char| RoomCode::generated(0).starting_with(*letter).is_some();
        letter.filter(is_in_codes).map(Self).ok_or("expected one of 3479ACDEFGHJKMNPQRTWXY")
    }
}

impl fmt::Display for Node {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
