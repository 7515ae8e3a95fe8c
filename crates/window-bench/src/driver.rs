//! Works the real arcade from a script on another thread, a frame at a time.

use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::picking::input::PointerInputSettings;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitSettings;
use pentacade::kit::{SCREEN, Screen};

pub(crate) const FRAME: Duration = Duration::from_micros(16_667);
/// Just short of the stall at which the arcade pauses.
pub(crate) const LONG_FRAME: Duration = Duration::from_millis(1900);

/// What to do with the world at the end of a frame. It says whether the frame may then end.
type WorldJob = Box<dyn FnOnce(&mut World) -> bool + Send>;

pub(crate) struct Driver(Sender<WorldJob>);

pub(crate) fn drive(script: impl FnOnce(&Driver) + Send + 'static) -> ExitCode {
    let (sender, jobs) = channel::<WorldJob>();
    std::thread::spawn(move || script(&Driver(sender)));
    let jobs: Mutex<Receiver<WorldJob>> = Mutex::new(jobs);
    pentacade::run(|app| {
        pentacade::add_built_in_games(app);
        // Or wherever the mouse lies would choose the cabinet.
        app.insert_resource(PointerInputSettings { is_mouse_enabled: false, ..default() });
        app.add_plugins((crate::first_frame::plugin, crate::stopwatch::plugin));
        // The arcade shrinks to fit a small display, and the bare window does not.
        app.add_systems(PostStartup, |window: Single<&Window>| {
            assert!(window.size() == SCREEN, "the display is too small for a window of {SCREEN}");
        });
        app.add_systems(Last, move |world: &mut World| {
            if !jobs.lock().expect("only this system locks it").iter().any(|job| job(world)) {
                world.write_message(AppExit::Success);
            }
        });
    })
}

impl Driver {
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        ask: impl FnOnce(&mut World) -> T + Send + 'static,
    ) -> T {
        let (sender, answer) = channel();
        self.job(move |world| sender.send(ask(world)).is_err());
        answer.recv().expect("the arcade is running")
    }

    /// Plays a frame of this length at once, however long it really takes.
    pub(crate) fn frame(&self, length: Duration) {
        self.job(move |world| {
            world.insert_resource(TimeUpdateStrategy::ManualDuration(length));
            world.insert_resource(WinitSettings::continuous());
            true
        });
    }

    /// Waits for the frame that the arcade itself next asks for.
    pub(crate) fn own_frame(&self) {
        self.job(|world| {
            world.insert_resource(TimeUpdateStrategy::Automatic);
            true
        });
        self.ask(|_| ());
    }

    pub(crate) fn tap(&self, key_code: KeyCode, times: usize) {
        for _ in 0..times {
            self.ask(move |world| {
                let window = window(world);
                for state in [ButtonState::Pressed, ButtonState::Released] {
                    let logical_key = Key::Unidentified(NativeKey::Unidentified);
                    let (text, repeat) = (None, false);
                    world.write_message(KeyboardInput {
                        key_code,
                        logical_key,
                        state,
                        text,
                        repeat,
                        window,
                    });
                }
            });
            (0..3).for_each(|_| self.frame(FRAME));
        }
    }

    pub(crate) fn screen(&self) -> Screen {
        self.ask(|world| *world.resource::<State<Screen>>().get())
    }

    pub(crate) fn wait_for(&self, screen: Screen) {
        for _ in 0..100 {
            if self.screen() == screen {
                return;
            }
            self.frame(Duration::from_millis(200));
        }
        panic!("still on {:?}, and not on {screen:?}", self.screen());
    }

    fn job(&self, job: impl FnOnce(&mut World) -> bool + Send + 'static) {
        self.0.send(Box::new(job)).expect("the arcade is running");
    }
}

pub(crate) fn window(world: &mut World) -> Entity {
    world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).expect("one window")
}
