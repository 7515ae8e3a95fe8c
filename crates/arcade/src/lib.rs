//! The Pentacade arcade as a Bevy plugin.
//!
//! A game is its rules (a [`pentacade_core::Game`]) and a [`GameView`]. This is the whole of the
//! `pentacade` program, and a sixth game is one more call:
//!
//! ```no_run
//! pentacade::run(|app| {
//!     pentacade::add_built_in_games(app);
//!     // app.add_game::<YourView>();
//! });
//! ```

// A system's parameters say all that it touches, which takes many of them and long types.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod games;
mod launch;
mod platform;
mod shell;

pub use games::add_built_in_games;
#[cfg(not(target_family = "wasm"))]
pub use launch::begin;
pub use launch::{ArcadePlugin, run};
pub use shell::look::words::SystemLanguage;
pub use shell::stage::cabinet::AddGame;
pub use shell::stage::view::GameView;

/// Everything that a [`GameView`] is written with.
pub mod kit {
    pub use pentacade_front::{Breakdown, Language, Offer, Stat};

    pub use crate::shell::input::binding::Binding;
    pub use crate::shell::input::menu_key::MenuKey;
    pub use crate::shell::look::draw::art::Art;
    pub use crate::shell::look::draw::caption::{Caption, Captions};
    #[expect(deprecated)]
    pub use crate::shell::look::draw::drawing::Rib;
    pub use crate::shell::look::draw::drawing::{CrossSection, Drawing};
    pub use crate::shell::look::draw::flash::FlashGate;
    pub use crate::shell::look::draw::font::{Type, letters_wide};
    pub use crate::shell::look::draw::own::OwnPictures;
    pub use crate::shell::look::draw::sprites::{Placed, Sprites};
    pub use crate::shell::look::draw::zoom::ShownScale;
    pub use crate::shell::look::form::{Form, Pane};
    pub use crate::shell::look::layout::{Layout, column, row};
    pub use crate::shell::look::lifetime::Lifetime;
    pub use crate::shell::look::sound::{Music, Sound, Sting, Voice};
    pub use crate::shell::look::theme::*;
    pub use crate::shell::look::words::{Words, grouped, minutes, stopwatch, time_left};
    pub use crate::shell::stage::effects::Effects;
    pub use crate::shell::stage::framing::{InView, Subject};
    pub use crate::shell::stage::lenses::ShowInXray;
    pub use crate::shell::stage::marks::{Marks, SpotMap};
    pub use crate::shell::stage::mid_end::at_cabinet;
    pub use crate::shell::stage::options::{Flip, Options, Pick, StartWith};
    pub use crate::shell::stage::seen::{Runs, Seen};
    pub use crate::shell::stage::steering::{ActionMap, Tap};
    pub use crate::shell::stage::touch::FreeDrag;
    pub use crate::shell::stage::view::controls::{ClickKind, Controls, Hints, Pointing};
    pub use crate::shell::stage::view::stage::{Read, Stage};
    pub use crate::shell::stage::view::touch::{Face, Touch};
    pub use crate::shell::stage::view::{
        GameView, Holding, Likeness, Moment, NoCommands, Summary, Switch, Transcript, Tuning,
    };
    pub use crate::shell::step::Step;
    pub use crate::shell::widgets::focus::{FirstFocus, Focusable};
    pub use crate::shell::widgets::host::CopyText;
    pub use crate::shell::widgets::notice::Notice;
    pub use crate::shell::widgets::page::{Page, Refresh, Staleness, Ui, is_stale};
    pub use crate::shell::widgets::pickers::PickerRow;
    pub use crate::shell::widgets::screen::{Go, Screen};
}
