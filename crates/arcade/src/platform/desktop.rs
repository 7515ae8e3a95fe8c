//! What the shell needs of a desktop.

use jiff::tz::TimeZone;

/// Files are dropped on the window, and need no button.
pub(crate) const CHOOSE_FILE: Option<fn()> = None;
/// Text is typed in the window.
pub(crate) const ASK_FOR_TEXT: Option<fn(&str, &str) -> Option<String>> = None;

/// Lets other tasks run.
pub(crate) async fn breathe() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

pub(crate) fn time_zone(_: jiff::Timestamp) -> TimeZone {
    TimeZone::system()
}
