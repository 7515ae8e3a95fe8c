//! Servers' addresses and links to rooms, as people type and paste them.

use std::fmt;

use http::Uri;
use pentacade_core::{InputError, plain_char};

use crate::RoomCode;
use crate::protocol::RunNumber;

const MAX_LINK_BYTES: usize = 500;

/// Where a server is. It displays as a URL with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// The host, the port and any folder.
    place: String,
}

impl Address {
    /// The link to a room.
    pub fn link(&self, code: RoomCode) -> String {
        format!("{self}/{}", code.plain())
    }

    /// The link that opens a run's replay in its page.
    pub fn run_link(&self, run: RunNumber) -> String {
        format!("{self}/?run={run}")
    }

    /// Where its socket is. That of a room names it, so that a proxy can route by it.
    pub fn socket_url(&self, room: Option<RoomCode>) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let room = room.map(|code| format!("/{}", code.plain())).unwrap_or_default();
        format!("{scheme}://{}/socket{room}", self.place)
    }

    /// As short as it can be typed.
    pub fn short(&self) -> &str {
        &self.place
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "http{}://{}", if self.is_secure { "s" } else { "" }, self.place)
    }
}

/// A server, and perhaps a room or a run on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The server.
    pub address: Address,
    /// The room, if it was a link to one.
    pub code: Option<RoomCode>,
    /// The run, if it was a link to one.
    pub run: Option<RunNumber>,
}

impl Invitation {
    /// Reads an address or a link. With no scheme it is `http` if it has a port, else `https`.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let wrong = || InputError::new(format!("`{text}` is not a server's address or a link"));
        let plain: String = text.chars().take(MAX_LINK_BYTES + 1).map(plain_char).collect();
        let plain = plain.trim().trim_matches(['<', '>', '"', '\'']).trim_end_matches('.');
        let (scheme, rest) = plain.split_once("://").unwrap_or(("", plain));
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| wrong())?;
        let authority = uri.authority().map_or("", |authority| authority.as_str());
        let host = uri.host().filter(|host| !host.is_empty()).ok_or_else(wrong)?;
        let has_only_a_port =
            authority == host || (uri.port().is_some() && !authority.contains('@'));
        if !has_only_a_port || plain.len() > MAX_LINK_BYTES {
            return Err(wrong());
        }
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            "" => uri.port().is_none(),
            _ => return Err(wrong()),
        };

        let path = uri.path().trim_end_matches("/index.html").trim_end_matches('/');
        let in_path = path.rsplit_once('/').and_then(|(up, last)| Some((up, last.parse().ok()?)));
        // A browser's address bar shows a link this way once it has been followed.
        let mut query = uri.query().unwrap_or_default().split('&');
        let run = query.clone().find_map(|pair| pair.strip_prefix("run=")?.parse().ok());
        let in_query = query.find_map(|pair| pair.strip_prefix("room=")?.parse().ok());
        let (folder, code) = in_path.map_or((path, in_query), |(up, code)| (up, Some(code)));
        let place = authority.to_ascii_lowercase() + folder;
        Ok(Self { address: Address { is_secure, place }, code, run })
    }
}
