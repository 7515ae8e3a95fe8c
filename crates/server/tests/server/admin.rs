//! `pentacade-server admin`, beside a server that is running.

use std::fs;

use pentacade_net::protocol::Who;

use crate::process::{Program, command};
use crate::runner::Runner;

impl Program {
    /// What it prints, or its error.
    fn admin(&self, arguments: &str) -> Result<String, String> {
        let output = command(&self.home).arg("admin").args(arguments.split(' ')).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(if error.is_empty() { 0 } else { 2 }));
        if error.is_empty() { Ok(out) } else { Err(error) }
    }
}

#[test]
fn it_lists_and_removes_and_a_backup_brings_that_back() {
    let program = Program::start(|command| command);
    let (mut first, mut second) = (Runner::new(&program.url), Runner::new(&program.url));
    first.play("marathon");
    let (placed, outcome) = second.play("marathon");
    let before = first.board(Who::People).unwrap();
    program.admin("backup copy.sqlite").unwrap();

    let runs = program.admin("runs").unwrap();
    let runs: Vec<Vec<_>> = runs.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(
        (runs[1][0], runs[1][6]),
        (&*placed.run.unwrap().to_string(), &*outcome.score.to_string())
    );
    let name = first.welcome.name.split(' ').next().unwrap().to_uppercase();
    let players = program.admin(&format!("players {name}")).unwrap();
    assert!(players.contains(&format!("\n{}\t", runs[2][1])), "{players}");

    program.admin(&format!("remove-run {}", runs[1][0])).unwrap();
    program.admin(&format!("remove-player {}", runs[2][1])).unwrap();
    assert_eq!(second.board(Who::People).unwrap().players, 0);
    program.admin("restore copy.sqlite --replace").unwrap();
    assert_eq!(first.board(Who::People).unwrap(), before);
}

#[test]
fn what_would_lose_something_or_names_nothing_is_refused_in_one_line() {
    let program = Program::start(|command| command);
    Runner::new(&program.url).play("marathon");
    program.admin("backup copy.sqlite").unwrap();
    fs::write(program.home.path().join("empty"), "").unwrap();
    fs::write(program.home.path().join("notes"), "not a database").unwrap();
    for (arguments, cause) in [
        ("backup copy.sqlite", "exists already"),
        ("restore copy.sqlite", "--replace"),
        ("restore empty --replace", "empty: cannot be the backup"),
        ("restore notes --replace", "notes: cannot be the backup"),
        ("restore missing --replace", "missing: cannot be the backup"),
        ("remove-run 999", "no run 999"),
        ("remove-player 999", "no player 999"),
        ("runs --database sqlite://typo", "typo: cannot be used"),
        ("runs --database mysql://me:secret@host", "postgres://"),
        ("runs --database postgres://me:secret@127.0.0.1:x/y?password=secret", "127.0.0.1:x/y"),
    ] {
        let error = program.admin(arguments).unwrap_err();
        assert!(
            error.contains(cause) && !error.contains("secret") && error.lines().count() == 1,
            "{error}"
        );
    }
    assert_eq!(program.admin("runs").unwrap().lines().count(), 2);
    assert_eq!(fs::read(program.home.path().join("empty")).unwrap(), b"");
}
