//! The rules as the page builds them, beside the native ones.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_core::Replay;

use crate::Result;
use crate::table::{Row, time};
use crate::timing::{median, timed};

const ROUNDS: usize = 21;
const REPLAYS: [&str; 5] =
    ["blocks-marathon", "cubes-standard", "snake-arcade", "fruit-orchard", "sword-arena-by-hand"];

pub(crate) fn rows() -> Result<Vec<Row>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let script = |name: &str| Command::new(root.join("scripts").join(name));
    let build = "build --package pentacade-catalog --example wasm_verifier --profile web --locked";
    output(script("wasm-cargo").args(build.split(' ')).current_dir(&root))?;
    let verifier = output(&mut script("target-folder"))?
        + "/wasm/wasm32-unknown-unknown/web/examples/wasm_verifier.wasm";
    let row = |name: &str| {
        let path = root.join(format!("crates/catalog/tests/golden/{name}.replay"));
        let mut node = Command::new("node");
        let seconds =
            output(node.arg(root.join("benches/src/wasm.mjs")).arg(&verifier).arg(&path))?;
        let ours = Duration::from_secs_f64(seconds.parse().or(Err("node printed no time"))?);

        let bytes = fs::read(path).map_err(|error| format!("{name}: {error}"))?;
        let verify = || Replay::from_bytes(&bytes).and_then(|it| Catalog::built_in().verify(&it));
        let native = median((0..ROUNDS).map(|_| timed(verify).1));
        Ok(Row {
            what: format!("`verify` in WebAssembly, `{name}`"),
            ours: time(ours),
            peer: format!("native: {}", time(native)),
            ratio: Some(native.div_duration_f64(ours)),
            ..Row::default()
        })
    };
    REPLAYS.into_iter().map(row).collect()
}

fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let done = command.stderr(Stdio::inherit()).output();
    let done = done.map_err(|error| format!("{name}: {error}"))?;
    let printed = String::from_utf8_lossy(&done.stdout).trim().to_owned();
    done.status.success().then_some(printed).ok_or(format!("{name} failed"))
}
