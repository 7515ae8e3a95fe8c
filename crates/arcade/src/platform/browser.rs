//! What the shell needs of a browser. `web/page.js` has the other side.

use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(question: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = utcOffsetSeconds)]
    fn utc_offset_seconds(unix_time: f64) -> i32;
    /// Lets the page draw a frame if one is due.
    pub(crate) async fn breathe();
}

/// A phone has nothing to drop a file from.
pub(crate) const CHOOSE_FILE: Option<fn()> = Some(choose_file);
/// A canvas can call up neither a phone's keyboard nor an input method.
pub(crate) const ASK_FOR_TEXT: Option<fn(&str, &str) -> Option<String>> = Some(ask_for_text);

/// The offset alone, which keeps the database of zones out of the download.
pub(crate) fn time_zone(moment: jiff::Timestamp) -> TimeZone {
    let offset = Offset::from_seconds(utc_offset_seconds(moment.as_second() as f64));
    offset.map_or(TimeZone::UTC, TimeZone::fixed)
}
