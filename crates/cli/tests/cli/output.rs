//! What reaches the terminal besides a result.

use crate::shell::Shell;

const OBEYED: &str = "a\u{9b}b\u{202e}c\u{7f}";

#[test]
fn json_escapes_what_a_terminal_would_obey_and_keeps_its_value() {
    let shell = Shell::new();
    shell.write("set.toml", "[[piece]]\nname = \"a\\u009bb\\u202ec\\u007f\"\nslices = ['o']");
    let ran = shell.run("pieces set.toml --json");
    assert!(!ran.stdout.trim_end().contains(pentacade_core::is_obeyed), "{:?}", ran.stdout);
    assert_eq!(ran.json()["pieces"][0]["name"], OBEYED);
}

#[test]
fn a_usage_error_escapes_it_too() {
    let ran = Shell::new().run(&format!("bot snake --seed {OBEYED}"));
    assert_eq!(ran.status, 2);
    assert!(ran.stderr.contains("a\\u{9b}b\\u{202e}c"), "{:?}", ran.stderr);
}

#[test]
fn a_fumen_that_gives_an_empty_board_gets_a_note() {
    let shell = Shell::new();
    shell.write("setup.toml", "fumen = 'v115@vhAVQJ'");
    for (arguments, place) in [
        ("sim blocks --setup setup.toml --script -", "setup.toml, line 1: "),
        ("perft I --fumen v115@vhAVQJ", ""),
    ] {
        let ran = shell.run(arguments);
        assert!(
            ran.stderr.starts_with(&format!("note: {place}fumen: gives an empty")),
            "{}",
            ran.stderr
        );
        assert_eq!(ran.status, 0);
    }
}
