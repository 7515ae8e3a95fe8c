//! The table, and how its figures are written.

use std::time::Duration;

pub(crate) struct Row {
    what: String,
    figure: String,
    /// With whether it is met.
    target: Option<(String, bool)>,
}

impl Row {
    pub(crate) fn new(what: impl Into<String>, figure: impl Into<String>) -> Self {
        Self { what: what.into(), figure: figure.into(), target: None }
    }

    pub(crate) fn during(self, what: &str) -> Self {
        Self { what: format!("{}, during {what}", self.what), ..self }
    }

    pub(crate) fn against(self, target: &str, is_met: bool) -> Self {
        Self { target: Some((target.to_owned(), is_met)), ..self }
    }
}

pub(crate) fn print(rows: &[Row]) {
    println!("| What | Ours | Target | Verdict |\n|---|---|---|---|");
    for Row { what, figure, target } in rows {
        let (target, verdict) = match target {
            Some((target, is_met)) => (target.as_str(), if *is_met { "met" } else { "**short**" }),
            None => ("", ""),
        };
        println!("| {what} | {figure} | {target} | {verdict} |");
    }
}

/// The median and the 99th percentile of some times.
pub(crate) struct Spread {
    pub(crate) median: Duration,
    pub(crate) high: Duration,
}

impl Spread {
    pub(crate) fn of(mut times: Vec<Duration>) -> crate::Result<Self> {
        times.sort();
        let at = |percent| times.get(times.len() * percent / 100).ok_or("nothing was timed");
        Ok(Self { median: *at(50)?, high: *at(99)? })
    }

    pub(crate) fn text(&self) -> String {
        format!("median {}, 99th percentile {}", time(self.median), time(self.high))
    }
}

pub(crate) fn time(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        millis @ ..1.0 => format!("{:.0} µs", millis * 1e3),
        millis @ ..10.0 => format!("{millis:.1} ms"),
        millis => format!("{millis:.0} ms"),
    }
}
