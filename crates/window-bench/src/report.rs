//! Runs the jobs, and prints their figures as tables.

use std::process::ExitCode;

use serde::Serialize;

use crate::Job;
use crate::bare::Bare;
use crate::jobs::{Scene, Size};

/// Each game's busiest scene: its name, the places of its cabinet and mode, and how far in it is.
const SCENES: [(&str, usize, usize, u32); 5] = [
    ("Blocks `marathon`", 0, 0, 30),
    ("Cubes `wild`", 1, 3, 120),
    ("Snake `arcade`", 2, 0, 150),
    ("Fruit `orchard`", 3, 0, 300),
    ("Sword `endless`", 4, 1, 300),
];
const STARTS: usize = 5;
const PARTS: [(&str, fn()); 4] =
    [("frames", frames), ("start", start), ("soak", soak), ("rest", rest)];

/// How a job hands its figures back.
pub(crate) fn answer(figures: &impl Serialize) {
    println!("{}", serde_json::to_string(figures).expect("figures are plain data"));
}

/// Prints the parts that are `wanted`, or all of them.
pub(crate) fn print(wanted: &[String]) -> ExitCode {
    if let Some(unknown) = wanted.iter().find(|name| PARTS.iter().all(|part| part.0 != *name)) {
        eprintln!(
            "there is no part `{unknown}`; the parts are {}",
            PARTS.map(|(name, ..)| name).join(", ")
        );
        return ExitCode::from(2);
    }
    for (_, part) in
        PARTS.iter().filter(|part| wanted.is_empty() || wanted.iter().any(|name| name == part.0))
    {
        part();
        println!();
    }
    ExitCode::SUCCESS
}

fn frames() {
    println!(
        "| Scene | Our systems: median | 99th percentile | By the clock | Slowest early frame | Sprites | Frames a second | Bare window | Ratio |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (name, cabinet, mode, seconds) in SCENES {
        let ours: Scene = Job::Scene { cabinet, mode, seconds }.run();
        let Scene {
            median_ms,
            percentile_99_ms: [percentile_99_ms, by_clock],
            slowest_early_ms,
            frames_a_second,
            sprites,
            side,
        } = ours;
        let bare = Job::Bare { sprites, side, frames: 200 }.run::<Bare>().frames_a_second;
        println!(
            "| {name}, {seconds} s in | {median_ms:.2} ms | {percentile_99_ms:.2} ms | {by_clock:.2} ms | {slowest_early_ms:.1} ms \
            | {sprites} | {frames_a_second:.0} | {bare:.0} | {:.2}× |",
            frames_a_second / bare
        );
    }
}

fn start() {
    let bare = || Job::Bare { sprites: 200, side: 32.0, frames: 1 }.run::<Bare>().first_frame_ms;
    let runs: Vec<[[f64; 2]; 2]> = (0..STARTS).map(|_| [Job::Start.run(), bare()]).collect();
    println!("| Time to | Ours | Bare window | Ratio |\n|---|---|---|---|");
    for (place, name) in ["The first frame", "The first whole frame"].into_iter().enumerate() {
        let [ours, bare] = [0, 1].map(|side| {
            let mut times: Vec<_> = runs.iter().map(|run| run[side][place]).collect();
            times.sort_by(f64::total_cmp);
            times[STARTS / 2]
        });
        println!("| {name} | {ours:.0} ms | {bare:.0} ms | {:.2}× |", ours / bare);
    }
}

fn soak() {
    println!("| Back at the menu | Memory | Highest so far | Entities |\n|---|---|---|---|");
    for Size { when, megabytes: [now, highest], entities } in Job::Soak.run::<Vec<Size>>() {
        println!("| {when} | {now:.0} MB | {highest:.0} MB | {entities} |");
    }
}

fn rest() {
    let [paused, menu] = Job::Rest.run::<[f64; 2]>().map(|share| share * 100.0);
    println!(
        "A paused game uses {paused:.1}% of a core, and the menu in the background {menu:.1}%."
    );
}
