//! The table, and how its figures are written.

use std::time::Duration;

use pentacade_core::figures::grouped;

#[derive(Default)]
pub(crate) struct Row {
    pub(crate) what: String,
    pub(crate) ours: String,
    pub(crate) peer: String,
    /// How many times better ours is than the peer or baseline.
    pub(crate) ratio: Option<f64>,
    pub(crate) must: Option<Goal>,
    pub(crate) aim: Option<Goal>,
}

pub(crate) struct Goal {
    text: String,
    is_met: bool,
}

impl Goal {
    pub(crate) fn new(text: impl Into<String>, is_met: bool) -> Option<Self> {
        Some(Self { text: text.into(), is_met })
    }
}

impl Row {
    /// Gives it a ratio, and goals that are ratios too.
    pub(crate) fn with_ratio(self, ratio: f64, [must, aim]: [f64; 2]) -> Self {
        let goal = |least: f64| {
            let text = if least < 1000.0 { least.to_string() } else { whole(least) };
            Goal::new(text + "×", ratio >= least)
        };
        Self { ratio: Some(ratio), must: goal(must), aim: goal(aim), ..self }
    }

    fn verdict(&self) -> &'static str {
        let is_met = |goal: &Option<Goal>| goal.as_ref().map(|goal| goal.is_met);
        match (is_met(&self.must), is_met(&self.aim)) {
            (None, _) => "",
            (Some(false), _) => "**short of the must**",
            (Some(true), None) => "must met",
            (Some(true), Some(false)) => "must met, short of the aim",
            (Some(true), Some(true)) => "aim met",
        }
    }
}

pub(crate) fn print(rows: &[Row]) {
    println!("| What | Ours | Peer or baseline | Ratio | Must | Aim | Verdict |");
    println!("|---|---|---|---|---|---|---|");
    for row in rows {
        let Row { what, ours, peer, .. } = row;
        let ratio = row.ratio.map(times).unwrap_or_default();
        let [must, aim] =
            [&row.must, &row.aim].map(|target| target.as_ref().map_or("", |target| &target.text));
        println!("| {what} | {ours} | {peer} | {ratio} | {must} | {aim} | {} |", row.verdict());
    }
}

pub(crate) fn whole(number: f64) -> String {
    grouped(number.round() as u64)
}

pub(crate) fn times(ratio: f64) -> String {
    three_figures(ratio) + "×"
}

pub(crate) fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..1e-3 => three_figures(seconds * 1e6) + " µs",
        seconds @ ..1.0 => three_figures(seconds * 1e3) + " ms",
        seconds => three_figures(seconds) + " s",
    }
}

fn three_figures(number: f64) -> String {
    match number {
        ..10.0 => format!("{number:.2}"),
        ..100.0 => format!("{number:.1}"),
        _ => whole(number),
    }
}
