//! Decisions a second through the JSON protocol, with the examples' Python bots.

use pentacade_catalog::{Catalog, SetupFile, Sitting};
use pentacade_core::{NoFiles, Seed, TextFile};
use pentacade_guests::{Program, Protocol, Terms, Timing};

use crate::Result;
use crate::table::{Goal, Row, whole};
use crate::timing::timed;

const TARGET: f64 = 20_000.0;
/// It answers at once, so that the time is the protocol's and Python's `json`.
const CIRCLER: &str = r#"python3 -c '
import itertools, json, sys
ways = itertools.cycle(["up", "left", "down", "right"])
for line in sys.stdin:
    is_decision = json.loads(line)["type"] == "decide"
    sys.stdout.write(json.dumps({"inputs": [{"tap": next(ways)}]} if is_decision else {}) + "\n")
    sys.stdout.flush()
'"#;
const STACKER: &str =
    concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/../examples/bots/blocks.py'");

pub(crate) fn rows() -> Result<Vec<Row>> {
    let snake =
        speed("snake", "body = [[5, 5], [4, 5]]\nfood = [[0, 0]]", CIRCLER, "steps", 900_000)?;
    let blocks = speed("blocks", "goal_lines = 0\nlines_per_level = 0", STACKER, "pieces", 80_000)?;
    let row = |what: &str, speed| Row { what: what.into(), ours: whole(speed), ..Row::default() };
    let must = Goal::new(whole(TARGET), snake >= TARGET);
    Ok(vec![
        Row {
            must,
            ..row("JSON protocol, decisions a second: Snake, a Python bot that circles", snake)
        },
        row(
            "JSON protocol, decisions a second: Blocks, the example bot weighing each placement",
            blocks,
        ),
    ])
}

/// `counter` is the key of `state` that goes up with each decision.
fn speed(game: &str, keys: &str, command: &str, counter: &str, ticks: u64) -> Result<f64> {
    let play = || {
        let text = &TextFile::new("setup", keys)?;
        let runner = Catalog::built_in()
            .find(game)?
            .runner(None, Some(SetupFile { text, files: &NoFiles }))?;
        let bot = Program::new(Protocol::Lines, command)?.on(Terms::new(Timing::LockStep));
        runner.play(Seed(0), &[Sitting::Guest(&bot)], None, |tick| tick.0 < ticks)
    };
    let (played, taken) = timed(play);
    let report = played.map_err(|error| error.to_string())?.report;
    if report.bots[0].forfeit.is_some() {
        return Err(report.to_string());
    }
    let decisions = report.state[counter].as_f64().expect("it is a count");
    eprintln!("  {game}: {decisions} decisions");
    Ok(decisions / taken.as_secs_f64())
}
