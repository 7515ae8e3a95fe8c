//! Blocks' move generator against cobra-movegen's.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::Result;
use crate::table::{Row, time, whole};
use crate::timing::{median, timed};

/// Each with its count. The last piece takes nearly all the time, so they end in one of each sort:
/// with four distinct facings, with two, and the I, which has kicks of its own.
const QUEUES: [(&str, u64); 3] =
    [("OLJSZT", 140_386_004), ("IOLJSZ", 67_002_200), ("LJSZTI", 283_406_612)];
const ROUNDS: usize = 5;

pub(crate) fn rows(cobra: Option<&Path>) -> Result<Vec<Row>> {
    QUEUES.into_iter().map(|(queue, nodes)| row(queue, nodes, cobra)).collect()
}

fn row(queue: &str, nodes: u64, cobra: Option<&Path>) -> Result<Row> {
    let checked = |who: &str, (counted, taken): (u64, Duration)| {
        eprintln!("  {queue}, {who}: {counted} nodes in {}", time(taken));
        let cause = || format!("{who} counted {counted} nodes for {queue}, not {nodes}");
        (counted == nodes).then_some(taken).ok_or_else(cause)
    };
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        if let Some(cobra) = cobra {
            theirs.push(checked("cobra", run_cobra(cobra, queue)?)?);
        }
        let count = || pentacade_blocks::perft(queue, None).expect("the queue is sound");
        ours.push(checked("ours", timed(count))?);
    }
    let speed =
        |time: Duration| format!("{} M nodes/s", whole(nodes as f64 / time.as_secs_f64() / 1e6));
    let (what, ours) = (format!("Blocks perft, one board at a time, `{queue}`"), median(ours));
    let row = Row { what, ours: speed(ours), ..Row::default() };
    if theirs.is_empty() {
        return Ok(Row { peer: "cobra-movegen: not run; give `--cobra PATH`".into(), ..row });
    }
    let theirs = median(theirs);
    let peer = format!("cobra-movegen: {}", speed(theirs));
    Ok(Row { peer, ..row }.with_ratio(theirs.div_duration_f64(ours), [1.0, 1.2]))
}

/// It prints `Depth: 7 Nodes: 2647076135 Time: 10084ms NPS: 262476562`.
fn run_cobra(path: &Path, queue: &str) -> Result<(u64, Duration)> {
    // A bare name would be looked for on the `PATH`.
    let output = Command::new(Path::new(".").join(path)).arg(queue).output();
    let output = output.map_err(|error| format!("cannot run {}: {error}", path.display()))?;
    let text = String::from_utf8_lossy(&output.stdout);
    let number_after = |label: &str| {
        let word = text.split_whitespace().skip_while(|&word| word != label).nth(1);
        let number = word.and_then(|word| word.trim_end_matches("ms").parse().ok());
        number.ok_or(format!("{} printed no number after `{label}`", path.display()))
    };
    Ok((number_after("Nodes:")?, Duration::from_millis(number_after("Time:")?)))
}
