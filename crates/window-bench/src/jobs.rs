//! What is done with the arcade, and what is noted.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use pentacade::kit::Screen;
use serde::{Deserialize, Serialize};

use crate::drawn::{self, Squares};
use crate::driver::{Driver, FRAME, LONG_FRAME, drive, window};
use crate::report::answer;
use crate::stopwatch::Laps;
use crate::{Job, first_frame, process};

const TIMED_FRAMES: usize = 600;
const GAMES: usize = 5;
const RESTARTS: usize = 200;
const REST: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
pub(crate) struct Scene {
    /// The slowest frame, with Bevy's layout, in the first ten seconds, when every effect is new.
    pub(crate) slowest_early_ms: f64,
    pub(crate) median_ms: f64,
    /// In processor time, and by the clock.
    pub(crate) percentile_99_ms: [f64; 2],
    pub(crate) frames_a_second: f64,
    pub(crate) sprites: Squares,
    pub(crate) meshes: Squares,
}

/// The arcade, back at its menu.
#[derive(Serialize, Deserialize)]
pub(crate) struct Size {
    pub(crate) when: String,
    pub(crate) megabytes: [f64; 2],
    pub(crate) entities: usize,
}

pub(crate) fn run(job: Job, started: Instant) -> ExitCode {
    drive(move |arcade| match job {
        Job::Scene { cabinet, mode, seconds } => answer(&scene(arcade, cabinet, mode, seconds)),
        Job::Soak => answer(&soak(arcade)),
        Job::Rest => answer(&rest(arcade)),
        Job::Start | Job::Bare { .. } => {
            while first_frame::milliseconds_after(started).is_none() {
                arcade.own_frame();
            }
            answer(&first_frame::milliseconds_after(started));
        }
    })
}

/// From the menu, with the focus `cabinet` places to the left.
fn watch_bot(arcade: &Driver, cabinet: usize, mode: usize) {
    (0..10).for_each(|_| arcade.frame(FRAME));
    arcade.tap(KeyCode::ArrowRight, cabinet);
    arcade.tap(KeyCode::Enter, 1);
    arcade.tap(KeyCode::ArrowDown, mode);
    arcade.tap(KeyCode::KeyV, 1);
    arcade.wait_for(Screen::Playing);
}

/// Plays on for a while, and says whether the run lasted. If not, another is started.
fn play(arcade: &Driver, seconds: u32) -> bool {
    let mut has_lasted = true;
    for _ in 0..(seconds as f32 / LONG_FRAME.as_secs_f32()).ceil() as u32 {
        arcade.frame(LONG_FRAME);
        if arcade.screen() != Screen::Playing {
            has_lasted = false;
            retry(arcade);
        }
    }
    has_lasted
}

fn retry(arcade: &Driver) {
    arcade.tap(KeyCode::KeyR, 1);
    arcade.wait_for(Screen::Playing);
}

/// Each frame's times, and the frame rate.
fn time(arcade: &Driver, frames: usize, length: Duration) -> (Vec<Laps>, f64) {
    let began = Instant::now();
    let frame = |_| {
        arcade.frame(length);
        arcade.ask(|world| *world.resource::<Laps>())
    };
    let laps = (0..frames).map(frame).collect();
    (laps, frames as f64 / began.elapsed().as_secs_f64())
}

fn percentile(laps: &[Laps], rank: usize, of: fn(&Laps) -> f64) -> f64 {
    let mut times: Vec<_> = laps.iter().map(of).collect();
    times.sort_by(f64::total_cmp);
    times[(times.len() * rank).div_ceil(100) - 1]
}

fn scene(arcade: &Driver, cabinet: usize, mode: usize, seconds: u32) -> Scene {
    watch_bot(arcade, cabinet, mode);
    let (early, _) = time(arcade, TIMED_FRAMES / 3, 3 * FRAME);
    let busy = |_| {
        let has_lasted = play(arcade, seconds);
        // What a long frame has heaped up must first pass.
        (0..24).for_each(|_| arcade.frame(3 * FRAME));
        Some(time(arcade, TIMED_FRAMES, FRAME))
            .filter(|_| has_lasted && arcade.screen() == Screen::Playing)
    };
    let (times, frames_a_second) = (0..5).find_map(busy).expect("one of five runs lasts");
    Scene {
        slowest_early_ms: percentile(&early, 100, |laps| laps.with_layout),
        median_ms: percentile(&times, 50, |laps| laps.ours),
        percentile_99_ms: [
            percentile(&times, 99, |laps| laps.ours),
            percentile(&times, 99, |laps| laps.ours_by_clock),
        ],
        frames_a_second,
        sprites: arcade.ask(|world| world.run_system_cached(drawn::sprites).expect("it can run")),
        meshes: arcade.ask(|world| world.run_system_cached(drawn::meshes).expect("it can run")),
    }
}

fn soak(arcade: &Driver) -> Vec<Size> {
    let round = |when: &str, each_game: &dyn Fn()| {
        for game in 0..GAMES {
            watch_bot(arcade, usize::from(game > 0), 0);
            each_game();
            arcade.ask(|world| world.resource_mut::<NextState<Screen>>().set(Screen::Menu));
            arcade.wait_for(Screen::Menu);
        }
        (0..10).for_each(|_| arcade.frame(FRAME));
        arcade.tap(KeyCode::ArrowLeft, GAMES - 1);
        let entities = arcade.ask(|world| world.iter_entities().count());
        Size { when: when.to_owned(), megabytes: process::megabytes(), entities }
    };
    let minutes = |minutes: u32| move || _ = play(arcade, minutes * 60 / GAMES as u32);
    vec![
        round("After 10 minutes", &minutes(10)),
        round("After 35 minutes", &minutes(25)),
        round("After an hour", &minutes(25)),
        round("After 200 restarts more", &|| (0..RESTARTS / GAMES).for_each(|_| retry(arcade))),
    ]
}

/// The shares of a core that a paused game and a menu in the background use.
fn rest(arcade: &Driver) -> [f64; 2] {
    let share = |has_focus| {
        arcade.ask(move |world| {
            let window = window(world);
            world.get_mut::<Window>(window).expect("a window").bypass_change_detection().focused =
                has_focus;
        });
        let wait = |time| {
            let began = Instant::now();
            while began.elapsed() < time {
                arcade.own_frame();
            }
            began.elapsed().as_secs_f64()
        };
        wait(REST / 3);
        let before = process::cpu_seconds();
        let seconds = wait(REST);
        (process::cpu_seconds() - before) / seconds
    };
    watch_bot(arcade, 0, 0);
    arcade.tap(KeyCode::Escape, 1);
    arcade.wait_for(Screen::Paused);
    let paused = share(true);
    arcade.ask(|world| world.resource_mut::<NextState<Screen>>().set(Screen::Menu));
    arcade.wait_for(Screen::Menu);
    [paused, share(false)]
}
