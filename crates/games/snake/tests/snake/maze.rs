//! The maze's own levels: what they teach, and their pars.

use std::collections::BTreeSet;

use pentacade_core::{Game, Seat, Status};
use pentacade_snake::{BuiltInLevel, Snake, Twist};

use crate::run::{Run, bot_run, setup};

const FIVE_MINUTES: u64 = 5 * 60 * 60;

fn start(number: u32) -> Snake {
    Run::new("maze", &format!("level = {number}")).game().clone()
}

#[test]
#[ignore = "it measures; the manual gives the command"]
fn each_par_follows_from_the_bots_times() {
    for level in BuiltInLevel::all() {
        let setup = setup("maze", &format!("level = {}", level.number()));
        let runs = (0..41).map(|seed| bot_run(&setup, seed, FIVE_MINUTES));
        let wins = runs.filter(|game| game.status() == Status::Won);
        let mut times: Vec<_> = wins.map(|game| game.time().as_secs_f32()).collect();
        times.sort_by(f32::total_cmp);
        println!(
            "level {}: {} wins, {:?} {:?} {:?}",
            level.number(),
            times.len(),
            times.first(),
            times.get(times.len() / 2),
            times.last()
        );
    }
}
