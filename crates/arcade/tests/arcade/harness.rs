//! The whole app without a window or a GPU, on a clock that the test turns.

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};
use pentacade::kit::{Caption, Focusable, Language, Screen};
use pentacade::{ArcadePlugin, SystemLanguage};
use pentacade_core::{Control, Game, Replay, Tick};
use pentacade_store::Store;

pub(crate) const GAMES: [&str; 5] = ["blocks", "cubes", "snake", "fruit", "sword"];

/// Only a fault takes this many.
const PATIENCE_FRAMES: u32 = 4_000;

pub(crate) struct Arcade {
    pub(crate) app: App,
    pub(crate) store: Store,
}

impl Arcade {
    /// An arcade that keeps its files in `home`, started with these arguments.
    pub(crate) fn open(home: &Path, arguments: &[&str]) -> Self {
        Self::with(home, arguments, pentacade::add_built_in_games)
    }

    pub(crate) fn with(home: &Path, arguments: &[&str], add_games: impl FnOnce(&mut App)) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = DefaultPlugins
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            .disable::<bevy::log::LogPlugin>();
        let (mut app, store) = (App::new(), Store::at(home.to_owned()));
        app.insert_resource(SystemLanguage(Language::English));
        // Cameras need the second of these, which Bevy adds only when there is a GPU.
        app.add_plugins((plugins, SyncWorldPlugin, ArcadePlugin(store.clone())));
        add_games(&mut app);
        pentacade::begin(&mut app, arguments).expect("good arguments");
        app.finish();
        app.cleanup();
        let mut arcade = Self { app, store };
        arcade.frame(Duration::ZERO);
        arcade.frame(Duration::ZERO);
        arcade
    }

    pub(crate) fn frame(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.app.update();
    }

    /// Runs frames of a twentieth of a second.
    pub(crate) fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame(Duration::from_millis(50)));
    }

    pub(crate) fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub(crate) fn run_until(&mut self, screen: Screen) {
        for _ in 0..PATIENCE_FRAMES {
            if self.screen() == screen {
                return;
            }
            self.frames(1);
        }
        panic!("still on {:?}, and not on {screen:?}", self.screen());
    }

    /// Starts a lone snake that faces right on a desk, or up on an upright phone, straight ahead.
    pub(crate) fn set_off(&mut self) {
        self.run_until(Screen::Playing);
        let window = self.window();
        let size = self.app.world().get::<Window>(window).expect("a window").size();
        self.tap(&[if size.y > size.x { KeyCode::ArrowUp } else { KeyCode::ArrowRight }]);
    }

    /// Runs frames that take no time, until work on another thread has put `text` on the screen.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) {
        self.wait_until(|arcade| arcade.shows(text));
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        for _ in 0..PATIENCE_FRAMES {
            if is_done(self) {
                return;
            }
            self.frame(Duration::ZERO);
        }
        panic!("it never came: {:?}", self.texts());
    }

    /// Clicks the widget that says exactly `text`, through the real picking path.
    pub(crate) fn click(&mut self, text: &str) {
        self.frames(6);
        let position = self.place_of(text);
        self.click_at(position);
    }

    /// Presses a widget, wherever it is and whatever it says.
    pub(crate) fn press_widget(&mut self, name: Focusable) {
        let world = self.app.world_mut();
        let found = world.query::<(Entity, &Focusable)>().iter(world).find(|it| *it.1 == name);
        let (entity, _) = found.unwrap_or_else(|| panic!("there is no {name:?}"));
        world.trigger(bevy::ui_widgets::Activate { entity });
        self.frames(3);
    }

    pub(crate) fn click_at(&mut self, position: Vec2) {
        self.point_at(position);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click =
                MouseButtonInput { button: MouseButton::Left, state, window: self.window() };
            self.send(click);
            self.frames(1);
        }
        self.frames(1);
    }

    pub(crate) fn point_at(&mut self, position: Vec2) {
        let window = self.window();
        let mut shown = self.app.world_mut().get_mut::<Window>(window).expect("a window");
        shown.set_cursor_position(Some(position));
        self.send(CursorMoved { window, position, delta: None });
        self.frames(1);
    }

    pub(crate) fn place_of(&mut self, text: &str) -> Vec2 {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
        // The lowest of several is a hint, not a widget.
        let places =
            texts.iter(world).filter(|(shown, _)| shown.0 == text).map(|(_, at)| at.translation);
        let place = places.min_by(|a, b| a.y.total_cmp(&b.y));
        place.unwrap_or_else(|| panic!("nothing says `{text}`: {:?}", self.texts()))
    }

    /// The bounds of the widget that a screen reader calls `label`.
    pub(crate) fn bounds_of(&mut self, label: &str) -> Rect {
        let world = self.app.world_mut();
        let mut widgets = world.query::<(&AccessibleLabel, &ComputedNode, &UiGlobalTransform)>();
        let found = widgets.iter(world).find(|(own, ..)| own.0 == label);
        let (_, node, place) = found.unwrap_or_else(|| panic!("nothing is labelled `{label}`"));
        Rect::from_center_size(place.translation, node.size())
    }

    /// Sends an event both ways, as winit's plugin does.
    pub(crate) fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub(crate) fn resize(&mut self, size: Vec2) {
        let window = self.window();
        self.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set(size.x, size.y);
        self.send(bevy::window::WindowResized { window, width: size.x, height: size.y });
    }

    pub(crate) fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).expect("one window")
    }

    /// Sends what the window would, for the next frame.
    pub(crate) fn key(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        let (window, logical_key) = (self.window(), Key::Unidentified(NativeKey::Unidentified));
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window,
        });
    }

    /// Types a key that no control is bound to.
    pub(crate) fn type_in(&mut self, logical_key: Key, text: Option<&str>) {
        let (window, key_code, text) = (self.window(), KeyCode::F20, text.map(Into::into));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text) = (logical_key.clone(), text.clone());
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
            self.frames(1);
        }
    }

    pub(crate) fn press(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed, false);
    }

    pub(crate) fn release(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Released, false);
    }

    /// Presses and releases each key within one frame, and lets the screen answer.
    pub(crate) fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.press(key);
            self.release(key);
            self.frames(2);
        }
    }

    /// Every piece of text on the screen.
    pub(crate) fn texts(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut texts: Vec<_> =
            world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect();
        texts.extend(world.query::<&Caption>().iter(world).map(|caption| caption.text.clone()));
        texts
    }

    pub(crate) fn shows(&mut self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    /// How far the latest run has got. Being asked to close is what makes the arcade save at once.
    pub(crate) fn tick(&mut self) -> Tick {
        self.app.world_mut().write_message(AppExit::Success);
        self.frame(Duration::ZERO);
        self.app.world_mut().resource_mut::<Messages<AppExit>>().clear();
        self.store.runs().entries.last().expect("a run").header.result.tick
    }

    /// Closes the program, and returns the runs that it has saved, oldest first.
    pub(crate) fn close(mut self) -> Vec<Replay> {
        self.app.world_mut().write_message(AppExit::Success);
        self.frame(Duration::ZERO);
        let runs = self.store.runs();
        assert!(runs.problems.is_empty(), "{:?}", runs.problems);
        runs.entries
            .iter()
            .map(|run| self.store.load_replay(&run.id).expect("a whole file"))
            .collect()
    }
}

pub(crate) fn home() -> tempfile::TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

pub(crate) fn controls<G: Game>(replay: &Replay) -> Vec<Control<G::Action>> {
    replay.recording::<G>().unwrap().inputs().iter().map(|(_, input)| input.control).collect()
}
