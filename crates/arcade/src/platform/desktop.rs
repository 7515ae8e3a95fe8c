//! What the shell needs of a desktop.

use bevy::prelude::KeyCode;
use jiff::tz::TimeZone;

/// Text is typed in the window.
pub(crate) const ASK_FOR_TEXT: Option<fn(&str, &str) -> Option<String>> = None;

/// Whether a key can be bound.
pub(crate) fn is_free(_: KeyCode) -> bool {
    true
}

/// The fonts of the Japanese messages and the Chinese ones.
pub(crate) fn message_fonts() -> Option<[Vec<u8>; 2]> {
    Some([
        include_bytes!("../../../../assets/fonts/NotoSansJP-Bold.otf").to_vec(),
        include_bytes!("../../../../assets/fonts/NotoSansSC-Bold.otf").to_vec(),
    ])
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
