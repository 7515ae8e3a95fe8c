//! What `./play` says while it builds.

#![cfg(unix)]

use std::io::Write;
use std::process::{Command, Stdio};

const SUCCESS: &str = r#"{"reason":"build-finished","success":true}"#;

fn artifact(name: &str, is_fresh: bool) -> String {
    format!(r#"{{"reason":"compiler-artifact","target":{{"name":"{name}"}},"fresh":{is_fresh}}}"#)
}

/// Whether it succeeds on these messages of cargo's, and the percentages that it gives.
fn progress(messages: &[String]) -> (bool, Vec<u8>) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/show-progress");
    let piped = Command::new(script).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = piped.unwrap();
    writeln!(child.stdin.take().unwrap(), "{}", messages.join("\n")).unwrap();
    let output = child.wait_with_output().unwrap();
    let percentage = |line: &str| {
        assert!(line.ends_with(" min left"), "{line}");
        line.split([' ', '%']).nth(2).unwrap().parse().unwrap()
    };
    let said = String::from_utf8(output.stderr).unwrap();
    (output.status.success(), said.lines().map(percentage).collect())
}

#[test]
fn a_large_crate_counts_for_more_than_a_small_one() {
    let after = |name| progress(&[artifact(name, false), SUCCESS.to_owned()]);
    assert_eq!(after("itoa"), (true, vec![0]));
    assert!(after("bevy_render").1[0] >= 5);
}

#[test]
fn what_was_built_before_is_not_mentioned_but_counts_as_done() {
    let fresh = artifact("bevy_render", true);
    assert_eq!(progress(&[fresh.clone(), SUCCESS.to_owned()]), (true, vec![]));
    assert!(progress(&[fresh, artifact("itoa", false), SUCCESS.to_owned()]).1[0] >= 5);
}

#[test]
fn a_build_that_fails_or_is_cut_short_does_not_start_the_old_program() {
    assert!(!progress(&[SUCCESS.replace("true", "false")]).0);
    assert!(!progress(&[artifact("itoa", false)]).0);
}
