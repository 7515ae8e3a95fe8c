//! The long test of the state machines, which is too slow for `./check`.

use std::process::Command;

use crate::Result;
use crate::row::Row;

pub(crate) fn row() -> Result<Row> {
    let status = Command::new(env!("CARGO"))
        .args(["test", "--release", "--locked", "--test", "net"])
        // With this package too, or their common dependencies would be built again.
        .args(["--package", "pentacade-net", "--package", env!("CARGO_PKG_NAME")])
        .args(["--", "--ignored", "ten_thousand"])
        .stdout(std::io::stderr())
        .status()?;
    if !status.success() {
        return Err("the test of 10,000 matches failed, as it says above".into());
    }
    let what = "Matches that end with different hashes, of 10,000 on bad networks";
    Ok(Row::new(what, "0").against("0", true))
}
