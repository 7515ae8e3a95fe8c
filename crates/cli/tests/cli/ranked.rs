//! `ranked`, on a real server.

use std::fs;

use serde_json::Value;

use crate::server::{Party, Proxy, serve};
use crate::shell::Shell;

/// Tops out in Blocks after two seconds.
fn shell_with_a_script() -> Shell {
    let shell = Shell::new();
    let drops = "tap hard-drop\nwait 2\n".repeat(40);
    fs::write(shell.path("drops.txt"), format!("wait 120\n{drops}")).unwrap();
    shell
}

fn verified(shell: &Shell) -> Value {
    let output = shell.command("verify run.replay --json").output().unwrap();
    assert!(output.status.success());
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["players"].take()
}

#[test]
fn a_script_gets_a_rank_and_its_record_verifies() {
    let shell = shell_with_a_script();
    let server = serve(&shell);
    let arguments =
        format!("ranked {} blocks --script drops.txt --record run.replay", server.url());
    let mut party = Party::start(&shell, &arguments);
    party.says("started");
    let ended = party.says("ended");
    assert_eq!((&ended["rank"], &ended["players"]), (&1.into(), &verified(&shell)));
    assert!(party.child.wait().unwrap().success());
}

#[test]
fn a_run_whose_line_is_cut_goes_on_and_is_saved_with_no_rank() {
    let shell = shell_with_a_script();
    let server = serve(&shell);
    let proxy = Proxy::to(&server);
    let arguments = format!("ranked {} blocks --script drops.txt --record run.replay", proxy.url);
    let mut party = Party::start(&shell, &arguments);
    party.says("started");
    proxy.cut();
    let ended = party.says("ended");
    assert_eq!((&ended["rank"], &ended["players"]), (&Value::Null, &verified(&shell)));
    assert_eq!(ended["players"][0]["status"], "lost");
}

#[test]
fn a_mode_with_no_board_and_a_second_daily_attempt_are_refused() {
    let shell = shell_with_a_script();
    let server = serve(&shell);
    let run = |mode| {
        let arguments = format!("ranked {} blocks --mode {mode} --script drops.txt", server.url());
        let output = shell.command(&arguments).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(run("daily"), (Some(0), String::new()));
    for (mode, cause) in [("daily", "today's attempt"), ("versus", "`versus` is not ranked")] {
        let (code, error) = run(mode);
        assert!(code == Some(2) && error.contains(cause), "{error}");
    }
}
