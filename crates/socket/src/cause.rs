//! Why a socket closed, in words that can follow "the server cannot be reached: ".

use std::io::{self, ErrorKind};

use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::handshake::client::Response;

pub(crate) const CLOSED: &str = "it closed the connection";
pub(crate) const FOREIGN: &str = "what answers there is not a Pentacade server";
const MAX_QUOTED_CHARS: usize = 160;

pub(crate) fn of(error: &Error) -> String {
    match error {
        Error::Io(error) => of_io(error),
        Error::Http(response) => of_refusal(response),
        Error::ConnectionClosed
        | Error::AlreadyClosed
        | Error::Protocol(
            ProtocolError::ResetWithoutClosingHandshake | ProtocolError::HandshakeIncomplete,
        ) => CLOSED.to_owned(),
        Error::Capacity(_) => "it sent a message that is too large".to_owned(),
        Error::Url(_) | Error::HttpFormat(_) => "that is not a server's address".to_owned(),
        Error::Tls(error) => format!("a secure connection failed ({error})"),
        _ => FOREIGN.to_owned(),
    }
}

pub(crate) fn of_io(error: &io::Error) -> String {
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(why)) => {
            // Some causes have no words, and show all of their fields.
            let why = why.to_string();
            let name = why.split(" {").next().unwrap_or_default();
            return format!("its certificate is not trusted ({name})");
        }
        Some(rustls::Error::InvalidMessage(_)) => {
            return "it does not speak https; try its address with http://".to_owned();
        }
        Some(error) => return format!("a secure connection failed ({error})"),
        None => {}
    }
    match error.kind() {
        ErrorKind::ConnectionRefused => "nothing is listening at that address".to_owned(),
        ErrorKind::ConnectionReset
        | ErrorKind::ConnectionAborted
        | ErrorKind::BrokenPipe
        | ErrorKind::UnexpectedEof => CLOSED.to_owned(),
        ErrorKind::TimedOut => "it does not answer".to_owned(),
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable | ErrorKind::NetworkDown => {
            "the network has no way to it".to_owned()
        }
        _ => error.to_string(),
    }
}

/// The body is quoted if it is text, and not some proxy's page.
fn of_refusal(response: &Response) -> String {
    let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
    let line = body.trim().lines().next().filter(|line| !line.starts_with('<'));
    let shown = line.unwrap_or_default().chars().filter(|it| !it.is_control());
    let quoted: String = shown.take(MAX_QUOTED_CHARS).collect();
    let colon = if quoted.is_empty() { "" } else { ": " };
    format!("it answered {}{colon}{quoted}", response.status())
}
