//! What is said of a run of Blocks: its running figures, its clears and its end.

mod breakdown;
mod practice;

use std::time::Duration;

use pentacade_blocks::{Blocks, Clear, Grade, Spin, Well};
use pentacade_core::figures::{grouped, minutes, stopwatch, time_left};
use pentacade_core::{Game, Status};

pub use self::breakdown::breakdown;
pub use self::practice::{no_clear, workbench_status};
use super::{Ending, drills, duel};
use crate::{Stat, Words};

/// A label, and how its value is read from a run, one of its wells and the time played.
pub type Figure = (&'static str, fn(&Blocks, &Well, Duration) -> String);

const SCORE: Figure = ("score", |_, well, _| grouped(well.tally().score));
const LEVEL: Figure = ("level", |_, well, _| well.level().to_string());
const LINES: Figure = ("blocks-lines", |_, well, _| well.tally().lines.to_string());
const TIME: Figure = ("time", |_, _, elapsed| minutes(elapsed));
const STOPWATCH: Figure = ("time", |_, _, elapsed| stopwatch(elapsed));
const ATTACK: Figure = ("blocks-attack", |_, well, _| well.tally().attack.to_string());
const FAULTS: Figure = ("blocks-faults", |_, well, _| well.tally().finesse_faults.to_string());
const PPS: Figure = ("blocks-pps", |_, well, _| format!("{:.2}", well.pieces_per_second()));
const APM: Figure = ("blocks-apm", |_, well, _| format!("{:.1}", well.attack_per_minute()));
const GRADE: Figure =
    ("blocks-grade", |_, well, _| well.grade().map_or("", Grade::name).to_owned());
const SECTION_END: Figure =
    ("blocks-section-end", |_, well, _| well.section_end().unwrap_or_default().to_string());
const KPP: Figure =
    ("blocks-kpp", |_, well, _| ratio(well.tally().keys, well.tally().pieces as f64));
const LEFT: Figure =
    ("blocks-left", |_, well, _| well.goal().map_or(0, |goal| goal.total - goal.done).to_string());
const CLOCK: Figure =
    ("time", |game, _, _| time_left(Blocks::TICK_RATE, game.ticks_left().unwrap_or_default()));

/// The figures of each side of a match.
pub const VERSUS: [Figure; 3] = [ATTACK, PPS, LINES];

/// Those beside a world of a battle, which has no clock of its own above it.
pub const BATTLE: [Figure; 3] = [ATTACK, PPS, TIME];

/// The large figure and the four small ones that a mode is about.
pub fn of_mode(game: &Blocks, well: &Well) -> (Figure, [Figure; 4]) {
    match (well.goal(), well.level_progress(), game.ticks_left()) {
        _ if well.grade().is_some() => (GRADE, [LEVEL, SECTION_END, TIME, PPS]),
        (.., Some(_)) => (SCORE, [CLOCK, LINES, LEVEL, PPS]),
        (Some(_), None, _) => (STOPWATCH, [LEFT, PPS, KPP, FAULTS]),
        (_, Some(_), _) => (SCORE, [LEVEL, LINES, TIME, PPS]),
        (None, None, None) => {
            (SCORE, [LINES, TIME, PPS, if well.is_classic() { KPP } else { FAULTS }])
        }
    }
}

/// A well's figures, the most important first.
pub fn figures(game: &Blocks, well: &Well, elapsed: Duration) -> Vec<Stat> {
    if let Some(figures) = drills::figures(well) {
        return figures;
    }
    let (large, small) = of_mode(game, well);
    let shown = if game.wells().len() > 1 || game.is_in_battle() {
        VERSUS.to_vec()
    } else {
        [&[large], &small[..]].concat()
    };
    shown.into_iter().map(|(label, read)| Stat::new(label, read(game, well, elapsed))).collect()
}

/// The clock of a duel's round and, if it has several, the rounds won.
pub fn duel(game: &Blocks) -> Vec<Stat> {
    let Some(rounds) = game.rounds() else { return Vec::new() };
    duel::rounds_won(rounds)
        .into_iter()
        .chain([Stat::new("time", minutes(rounds.time()))])
        .collect()
}

/// How far a run has got in a race: its lines where those are all that counts, else its score.
pub fn progress(game: &Blocks) -> u64 {
    game.progress()
}

/// What a clear is called, from its greatest feat to its streaks.
pub fn call_out(clear: &Clear, words: &Words) -> Vec<String> {
    let feat = match clear.spin {
        _ if clear.perfect => Some("blocks-perfect"),
        Spin::Full => Some("blocks-spin"),
        Spin::Mini => Some("blocks-mini-spin"),
        Spin::None => None,
    };
    let lines = [
        feat.map(|feat| words.with(feat, [("shape", clear.shape.letter().to_string().into())])),
        Some(words.with("blocks-clear", [("lines", clear.rows.len().into())])),
        clear.back_to_back.then(|| words.get("blocks-back-to-back")),
        (clear.combo > 0).then(|| words.with("blocks-combo", [("step", clear.combo.into())])),
    ];
    lines.into_iter().flatten().filter(|line| !line.is_empty()).collect()
}

/// How a run ended.
pub fn ending(game: &Blocks, words: &Words) -> Ending {
    let (well, is_versus) = (&game.wells()[0], game.wells().len() > 1);
    if let Some(ending) = drills::ending(well, words) {
        return ending;
    }
    let has_won = game.status() == Status::Won;
    let headline = if is_versus {
        duel::headline(game, game.is_against_bot(), words)
    } else if well.is_topped_out() {
        words.get("blocks-end-top")
    } else if game.ticks_left() == Some(0) {
        words.get("blocks-end-time")
    } else {
        words.get("blocks-end-goal")
    };
    // Where only reaching the goal counts, the score says nothing.
    let missed = well.goal().filter(|_| well.level_progress().is_none() && !has_won);
    let how_far =
        missed.map(|goal| Stat::new("blocks-lines", format!("{} / {}", goal.done, goal.total)));
    let stat = |(label, read): Figure| Stat::new(label, read(game, well, well.time()));
    let rounds = game.rounds().and_then(duel::rounds_won);
    let (figure, stats) = match well.grade() {
        _ if is_versus => (rounds.or(Some(stat(ATTACK))), [TIME, PPS, APM, LINES]),
        Some(_) => (Some(stat(GRADE)), [LEVEL, TIME, PPS, SCORE]),
        None => (how_far, [LINES, TIME, PPS, FAULTS]),
    };
    Ending { headline, figure, stats: stats.map(stat).into() }
}

fn ratio(count: u64, per: f64) -> String {
    format!("{:.2}", if per > 0.0 { count as f64 / per } else { 0.0 })
}
