//! What the shell needs of a desktop.

use bevy::prelude::KeyCode;
use jiff::tz::TimeZone;

/// Text is typed in the window.
pub(crate) const ASK_FOR_TEXT: Option<fn(&str, &str) -> Option<String>> = None;

/// Whether a key can be bound.
pub(crate) fn is_free(_: KeyCode) -> bool {
    true
}

/// The font of everyday ideographs.
pub(crate) async fn everyday_font() -> Option<Vec<u8>> {
    Some(include_bytes!("../../../../assets/fonts/NotoSansEveryday-Bold.otf").to_vec())
}

/// Lets other tasks run.
pub(crate) async fn breathe() {
    bevy::tasks::futures_lite::future::yield_now().await;
}

pub(crate) fn time_zone(_: jiff::Timestamp) -> TimeZone {
    TimeZone::system()
}
