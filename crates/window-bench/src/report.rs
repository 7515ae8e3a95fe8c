//! Runs the jobs, and prints their figures as tables.

use std::process::ExitCode;

use pentacade_catalog::Catalog;
use serde::Serialize;

use crate::Job;
use crate::bare::Bare;
use crate::drawn::Squares;
use crate::jobs::{Scene, Size};

/// Each game's busiest scene, in the order of the cabinets: its mode, and how far in it is.
const SCENES: [(&str, &str, u32); 5] = [
    ("Blocks", "marathon", 30),
    ("Cubes", "wild", 120),
    ("Snake", "arcade", 150),
    ("Fruit", "orchard", 300),
    ("Sword", "endless", 300),
];
const STARTS: usize = 21;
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
        "| Scene | Our systems: median | 99th percentile | By the clock | Slowest early frame | Sprites, meshes | Frames a second | Bare window | Ratio | Against its sprites alone |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    let catalog = Catalog::built_in();
    for (cabinet, (game, mode, seconds)) in SCENES.into_iter().enumerate() {
        let name = format!("{game} `{mode}`");
        let modes = catalog.entries()[cabinet].modes();
        let mode = modes.iter().position(|it| it.name == mode).expect("the game has that mode");
        let ours: Scene = Job::Scene { cabinet, mode, seconds }.run();
        let Scene {
            median_ms,
            percentile_99_ms: [percentile_99_ms, by_clock],
            slowest_early_ms,
            frames_a_second,
            sprites,
            meshes,
        } = ours;
        let [bare, without_meshes] = [meshes, Squares::default()]
            .map(|meshes| Job::Bare { sprites, meshes, frames: 200 }.run::<Bare>().frames_a_second);
        println!(
            "| {name}, {seconds} s in | {median_ms:.2} ms | {percentile_99_ms:.2} ms | {by_clock:.2} ms | {slowest_early_ms:.1} ms \
            | {}, {} | {frames_a_second:.0} | {bare:.0} | {:.2}× | {:.2}× |",
            sprites.count,
            meshes.count,
            frames_a_second / bare,
            frames_a_second / without_meshes
        );
    }
}

fn start() {
    let bare = |sprites, meshes| Job::Bare { sprites, meshes, frames: 1 }.run::<Bare>();
    let sprites = Squares { count: 200, side: 32.0 };
    let meshes = Squares { count: 20, side: 100.0 };
    let once = |_| {
        let [bare, plain] = [meshes, Squares::default()].map(|meshes| bare(sprites, meshes));
        [Job::Start.run(), bare.first_frame_ms, plain.first_frame_ms]
    };
    let runs: Vec<[[f64; 2]; 3]> = (0..STARTS).map(once).collect();
    println!("| Time to | Ours | Bare window | Ratio | Against its sprites alone |");
    println!("|---|---|---|---|---|");
    for (place, name) in ["The first frame", "The first whole frame"].into_iter().enumerate() {
        let [ours, bare, plain] = [0, 1, 2].map(|side| {
            let mut times: Vec<_> = runs.iter().map(|run| run[side][place]).collect();
            times.sort_by(f64::total_cmp);
            times[STARTS / 2]
        });
        println!(
            "| {name} | {ours:.0} ms | {bare:.0} ms | {:.2}× | {:.2}× |",
            ours / bare,
            ours / plain
        );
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
