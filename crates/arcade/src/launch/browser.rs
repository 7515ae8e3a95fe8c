//! Starts the arcade in a browser. `web/` has the page.

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use pentacade_core::{InputError, printable};
use pentacade_front::Language;
use pentacade_store::Store;

use crate::launch::args::{Args, Refusal};
use crate::launch::{ArcadePlugin, engine};
use crate::shell::input::devices::Device;
use crate::shell::look::words::{SystemLanguage, Words};
use crate::shell::step::Step;
use crate::shell::widgets::notice::Notice;
use crate::shell::widgets::screen::Screen;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        pub(super) fn parameter(name: &str) -> Option<String>;
        #[wasm_bindgen(js_name = isTouchFirst)]
        pub(super) fn is_touch_first() -> bool;
        #[wasm_bindgen(js_name = showScreen)]
        pub(super) fn show_screen(name: &str);
        pub(super) fn languages() -> Vec<String>;
        pub(super) fn announce(notice: &str);
        #[wasm_bindgen(js_name = takeOpened)]
        pub(super) fn take_opened() -> Option<String>;
        #[wasm_bindgen(js_name = takeStorageFailure)]
        pub(super) fn take_storage_failure() -> Option<String>;
    }
}

/// Reads the page's link and runs an arcade with the games that `add_games` adds to it.
pub fn run(add_games: impl FnOnce(&mut App)) -> ExitCode {
    let window = Window {
        canvas: Some("#arcade".to_owned()),
        fit_canvas_to_parent: true,
        // The page holds back only the keys that would scroll it.
        prevent_default_event_handling: false,
        ..default()
    };
    let store = Store::open().expect("a browser's store needs no home folder");
    let mut app = App::new();
    app.insert_resource(SystemLanguage(Language::first_of(page::languages())));
    app.add_plugins((engine(window), ArcadePlugin(store)));
    add_games(&mut app);
    if page::is_touch_first() {
        app.insert_resource(Device::Touch);
    }
    let show_screen =
        |screen: Res<State<Screen>>| page::show_screen(&format!("{:?}", screen.get()));
    app.add_systems(Last, show_screen.run_if(state_changed::<Screen>));
    app.add_systems(Last, |mut notices: MessageReader<Notice>| {
        notices.read().for_each(|notice| page::announce(&notice.text));
    });
    app.add_systems(Update, hear_the_page.in_set(Step::Input));
    if let Err(refusal) = follow_link(app.world_mut()) {
        app.world_mut().write_message(Notice::problem(refusal));
    }
    app.run();
    ExitCode::SUCCESS
}

fn follow_link(world: &mut World) -> Result<(), Refusal> {
    let read = |seed: String| {
        let wrong =
            |_| InputError::at_key("seed", format!("`{}` is not a whole number", printable(&seed)));
        seed.parse().map_err(wrong)
    };
    let (target, mode) = (page::parameter("game").map(Into::into), page::parameter("mode"));
    Args { target, mode, seed: page::parameter("seed").map(read).transpose()?, setup: None }
        .begin(world)
}

fn hear_the_page(
    mut commands: Commands,
    window: Single<Entity, With<PrimaryWindow>>,
    words: Res<Words>,
) {
    if let Some(path) = page::take_opened() {
        commands
            .write_message(FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() });
    }
    if let Some(cause) = page::take_storage_failure() {
        let text = words.with("notice-no-storage", [("cause", printable(&cause).into())]);
        commands.write_message(Notice::problem(text));
    }
}
