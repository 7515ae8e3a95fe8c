//! Test vectors from other implementations, which are kept beside the repository and not in it.

use std::io::{self, ErrorKind, Write};
use std::{fs, thread};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/vectors");

/// The file's JSON, or `None` after saying that the calling test is skipped.
pub(crate) fn vectors(name: &str) -> Option<serde_json::Value> {
    match fs::read_to_string(format!("{FOLDER}/{name}")) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let test = thread::current().name().unwrap_or_default().to_owned();
            let notice = format!("SKIPPED {test}: there is no ../shared/vectors/{name}\n");
            // Not `eprintln!`, whose output is hidden when a test passes.
            io::stderr().write_all(notice.as_bytes()).unwrap();
            None
        }
        text => Some(serde_json::from_str(&text.unwrap()).unwrap()),
    }
}
