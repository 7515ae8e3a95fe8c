//! How much faster than real time the slowest replay is verified.

use std::fs;
use std::path::Path;
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_core::Replay;
use pentacade_core::figures::minutes;
use pentacade_core::replay::Provenance;
use pentacade_sword::Sword;

use crate::Result;
use crate::play::half_an_hour;
use crate::table::{Row, time, times};
use crate::timing::{median, timed};

const ROUNDS: usize = 5;
/// The time of a shorter run is mostly that of reading its setup.
const SHORTEST: Duration = Duration::from_secs(60);

pub(crate) fn row() -> Result<Row> {
    let catalog = Catalog::built_in();
    let mut rows = Vec::new();
    for (name, bytes) in replays().map_err(|error| format!("the golden replays: {error}"))? {
        let verify = || Replay::from_bytes(&bytes).and_then(|replay| catalog.verify(&replay));
        let played = verify().map_err(|error| format!("{name}: {error}"))?.duration;
        if played >= SHORTEST {
            let taken = median((0..ROUNDS).map(|_| timed(verify).1));
            eprintln!("  {name}: {}", times(played.div_duration_f64(taken)));
            rows.push((played.div_duration_f64(taken), name, played, taken));
        }
    }
    let slowest = rows.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
    let (ratio, name, played, taken) = slowest.expect("one run is half an hour long");
    let row = Row {
        what: format!("`verify`, slowest run ({name})"),
        ours: time(taken),
        peer: format!("real time: {}", minutes(played)),
        ..Row::default()
    };
    Ok(row.with_ratio(ratio, [300.0, 5000.0]))
}

/// The golden replays, which cover every mode, and a run of Sword long enough to grow crowded.
fn replays() -> std::io::Result<Vec<(String, Vec<u8>)>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/catalog/tests/golden");
    let mut replays = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".replay") {
            replays.push((format!("`{name}`"), fs::read(entry.path())?));
        }
    }
    replays.sort();
    let long = half_an_hour::<Sword>("endless", "difficulty = 'easy'");
    let long = Replay::of(&long, &Provenance::default()).to_bytes().expect("it is within limits");
    replays.push(("a long Sword `endless`".into(), long));
    Ok(replays)
}
