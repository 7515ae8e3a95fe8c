//! What the shell needs of a browser. `web/page.js` has the other side.

use bevy::prelude::*;
use jiff::tz::{Offset, TimeZone};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Uint8Array;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(question: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = utcOffsetSeconds)]
    fn utc_offset_seconds(unix_time: f64) -> i32;
    /// Lets the page draw a frame if one is due.
    pub(crate) async fn breathe();
}

#[wasm_bindgen(raw_module = "./ideographs.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchIdeographs, catch)]
    async fn fetch_ideographs() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = takeMessageFonts)]
    fn take_message_fonts() -> Vec<Uint8Array>;
}

/// The fonts of the Japanese messages and the Chinese ones, once they have come. This sends for them.
pub(crate) fn message_fonts() -> Option<[Vec<u8>; 2]> {
    take_message_fonts().iter().map(Uint8Array::to_vec).collect::<Vec<_>>().try_into().ok()
}

/// The font of everyday ideographs, unless the network fails.
pub(crate) async fn everyday_font() -> Option<Vec<u8>> {
    let bytes = fetch_ideographs().await.ok()?.dyn_into::<Uint8Array>().ok()?;
    Some(bytes.to_vec())
}

/// A canvas can call up neither a phone's keyboard nor an input method.
pub(crate) const ASK_FOR_TEXT: Option<fn(&str, &str) -> Option<String>> = Some(ask_for_text);

/// Whether a key can be bound. With these, a press is the browser's and never reaches the game.
pub(crate) fn is_free(key: KeyCode) -> bool {
    use KeyCode::*;
    let modifiers = [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft, SuperRight];
    // No browser has a use for F2.
    !modifiers.contains(&key) && (key == F2 || !(F1..=F12).contains(&key))
}

/// The offset alone, which keeps the database of zones out of the download.
pub(crate) fn time_zone(moment: jiff::Timestamp) -> TimeZone {
    let offset = Offset::from_seconds(utc_offset_seconds(moment.as_second() as f64));
    offset.map_or(TimeZone::UTC, TimeZone::fixed)
}
