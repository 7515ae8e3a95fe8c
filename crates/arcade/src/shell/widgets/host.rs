//! What a widget can ask of the desktop or the browser. The program's `launch` answers.

use bevy::prelude::*;
use pentacade_core::xray::TypeName;
use pentacade_front::Language;
use pentacade_store::RunId;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AskHost>().add_message::<CopyText>().init_resource::<Host>();
}

/// What the host can do. An app that was put together by hand has a host that can do little.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Host {
    pub(crate) chooses_files: bool,
    /// Whether it asks where an export is to go.
    pub(crate) places_exports: bool,
    pub(crate) backs_up: bool,
    pub(crate) fullscreen: Fullscreen,
    pub(crate) serving: Serving,
}

/// Whether it can be a server for others.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page never can"))]
pub(crate) enum Serving {
    Unable,
    Able { is_on: bool },
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser's varies"))]
pub(crate) enum Fullscreen {
    /// It follows the setting.
    Saved,
    /// It must be asked for, and the player can leave it unasked. So it is never saved.
    Asked {
        is_on: bool,
    },
    Missing,
}

impl Default for Host {
    fn default() -> Self {
        Self {
            chooses_files: false,
            places_exports: false,
            backs_up: false,
            fullscreen: Fullscreen::Saved,
            serving: Serving::Unable,
        }
    }
}

#[derive(Message, Clone)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page downloads its exports"))]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "the settings do it"))]
pub(crate) enum AskHost {
    /// The file comes back as if it had been dropped on the window.
    ChooseFile,
    /// So do these, which may be several.
    ChoosePictures,
    Export(RunId),
    BackUp,
    Fullscreen(bool),
    Serve(bool),
    OpenBook(BookPage),
}

/// A page of the book, which finds a system's from its name.
#[derive(Clone)]
pub(crate) enum BookPage {
    Xray,
    Source(TypeName),
    Chapter(TypeName),
}

impl BookPage {
    /// Its address, from the top of the site.
    pub(crate) fn link(&self, language: Language) -> String {
        let (key, value) = match self {
            Self::Xray => ("page", "learn/xray"),
            Self::Source(system) => ("source", system.function()),
            Self::Chapter(system) => ("chapter", system.function()),
        };
        format!("book/find.html?{key}={value}&lang={}", language.tag())
    }
}

/// Puts text on the clipboard. A notice says so only once it is there.
#[derive(Message, Clone, Debug)]
pub struct CopyText {
    pub(crate) text: String,
    pub(crate) notice: String,
}

impl CopyText {
    /// `notice` is what to say when it has worked.
    pub fn new(text: impl Into<String>, notice: impl Into<String>) -> Self {
        Self { text: text.into(), notice: notice.into() }
    }
}
