//! Which pages may open a socket.

use std::str::FromStr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};
use pentacade_core::InputError;

use crate::Options;

/// The site that a page came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Every site.
    Any,
    /// A scheme, a host and any port, as a browser writes them.
    Site(String),
}

impl FromStr for Origin {
    type Err = InputError;

    /// `*`, or the URL of any page of the site.
    fn from_str(text: &str) -> Result<Self, InputError> {
        let site = || {
            let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
            let (scheme, authority) = uri.scheme_str().zip(uri.authority())?;
            let usual_port = match scheme {
                "http" => ":80",
                "https" => ":443",
                _ => return None,
            };
            let place = authority.as_str().trim_end_matches(usual_port);
            Some(Self::Site(format!("{scheme}://{place}")))
        };
        let wrong = || InputError::new("expected `*`, or a site such as https://example.org");
        if text == "*" { Ok(Self::Any) } else { site().ok_or_else(wrong) }
    }
}

/// Only a browser names an origin, and it does so that a stranger's page cannot use its visitors.
pub(crate) fn is_allowed(headers: &HeaderMap, options: &Options) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return true };
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    // A proxy in front may have taken the TLS off.
    let own = [format!("http://{host}"), format!("https://{host}")].into_iter();
    let own = own.chain(options.public_url.as_ref().map(ToString::to_string));
    let origin = origin.to_str().ok().and_then(|origin| origin.parse().ok());
    let mut allowed = own.filter_map(|url| url.parse().ok()).chain(options.allowed_origins.clone());
    allowed.any(|allowed| allowed == Origin::Any || Some(allowed) == origin)
}
