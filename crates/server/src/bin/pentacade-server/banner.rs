//! What the server prints as it starts.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use pentacade_net::QrCode;
use pentacade_server::{Hosted, Options};

/// White on black, whatever the terminal's own colours: not every reader takes a negative.
const INK: [&str; 2] = ["\x1b[97;40m", "\x1b[0m"];

pub(crate) fn print(hosted: &Hosted, options: &Options, grace: Duration) -> io::Result<()> {
    let (own, public) = (hosted.url(), hosted.public_url());
    let mut out = io::stdout().lock();
    writeln!(out, "{own}\n")?;
    let is_coloured = cfg!(unix) && out.is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let [ink, plain] = if is_coloured { INK } else { [""; 2] };
    for line in QrCode::of(&public).iter().flat_map(QrCode::lines) {
        writeln!(out, "{ink}{line}{plain}")?;
    }
    writeln!(out)?;
    if options.listen.ip().is_loopback() && options.public_url.is_none() {
        let port = own.rsplit(':').next().unwrap_or_default();
        writeln!(out, "Only this machine can reach it.")?;
        writeln!(out, "To open it to the local network, add: --listen 0.0.0.0:{port}")?;
    } else if options.listen.ip().is_unspecified() && public == own {
        writeln!(out, "This machine is on no network, so only it can reach the server.")?;
    } else {
        writeln!(out, "Others reach it at {public}")?;
    }
    if options.site.is_none() {
        writeln!(out, "It has no page (--site), so play from the app or pentacade-cli.")?;
    }
    let seconds = grace.as_secs();
    writeln!(out, "Ctrl+C or SIGTERM stops it, and gives matches up to {seconds} s to finish.")
}
