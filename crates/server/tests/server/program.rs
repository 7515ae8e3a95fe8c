//! `pentacade-server` itself: what it prints, and how it stops.

use std::fs;
use std::io::BufRead;
use std::net::TcpListener;

use pentacade_net::protocol::ClientMessage;
use pentacade_net::{Refusal, Wish};
use tempfile::TempDir;

use crate::fixture::ANY_PORT;
use crate::process::{Program, command};
use crate::wire::Wire;

#[test]
fn it_prints_its_url_a_qr_code_and_how_to_open_it_up() {
    let mut program = Program::start(|command| command.env("PENTACADE_MAX_MESSAGE_BYTES", "9"));
    let port = program.url.strip_prefix("http://127.0.0.1:").unwrap();
    let lines = (&mut program.output).lines().map(Result::unwrap);
    let banner: String = lines.take_while(|line| !line.contains("SIGTERM")).collect();
    assert!(banner.contains('▀') && banner.contains(&format!("--listen 0.0.0.0:{port}")));
    assert!(program.home.path().join("server/pentacade.sqlite").is_file());

    let mut wire = Wire::open(&program.url).greet(None, Wish::Make("blocks".into()));
    assert_eq!(wire.refusal(), Refusal::TooLarge(9));
}

#[test]
fn what_it_cannot_start_with_is_named_in_one_line() {
    let (home, taken) = (TempDir::new().unwrap(), TcpListener::bind(ANY_PORT).unwrap());
    fs::write(home.path().join("notes.txt"), "not a database").unwrap();
    for (option, value, cause) in [
        ("--listen", taken.local_addr().unwrap().to_string().as_str(), "another program"),
        ("--database", "sqlite://notes.txt", "notes.txt: cannot be used as the database"),
        ("--database", "notes.txt", "sqlite://PATH"),
        ("--site", "missing", "missing: is not a site"),
        ("--allow-origin", "example.org", "https://example.org"),
        ("--node", "B", "3479ACD"),
        ("--max-sockets", "0", "--max-sockets"),
    ] {
        let output = command(&home).args([option, value]).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.starts_with("error: ") && error.contains(cause), "{error}");
        assert_eq!((output.status.code(), error.lines().count()), (Some(2), 1), "{error}");
    }
}

#[test]
fn the_log_has_no_token_and_nothing_that_a_player_typed() {
    let program = Program::start(|command| command.args(["--log", "trace", "--typed-names"]));
    let mut wire = Wire::open(&program.url).greet(None, Wish::Browse);
    let token = wire.welcome().token.unwrap();
    wire.say(&ClientMessage::Rename(Some("Typed Name".into())));
    wire.welcome();
    Wire::open(&program.url).greet(Some(token), Wish::Make("\x1b[2J\nforged".into())).refusal();
    wire.greet(Some(token), Wish::Browse).refusal();

    let log = fs::read_to_string(program.home.path().join("log")).unwrap();
    assert!(log.lines().all(|line| line.contains("closed a socket")), "{log}");
    assert!(
        log.contains("out of turn") && !log.contains('\x1b') && !log.contains("Typed"),
        "{log}"
    );
}

#[cfg(unix)]
mod sigterm {
    use pentacade_net::End;

    use super::*;
    use crate::fixture::get;
    use crate::party::{Party, assert_agreed, duel, play_out, play_until};
    use crate::runner::{Runner, top_out};
    use crate::wire::as_player;

    fn is_told(party: &Party) -> bool {
        party.client.room().unwrap().closes.is_some()
    }

    fn is_sent_away(party: &Party) -> bool {
        party.refusal() == Some(&Refusal::Closing)
    }

    #[test]
    fn a_match_finishes_and_a_player_can_still_come_back_but_nothing_new_starts() {
        let mut program = Program::start(|command| command);
        let url = program.url.clone();
        let (mut host, mut guest) = duel(&url, &url);
        program.terminate();
        play_until(&mut [&mut host, &mut guest], is_told);
        assert_eq!(get(&url, "/healthz").status(), 503);
        for wish in [Wish::Browse, Wish::Make("snake".into()), as_player(host.code())] {
            assert_eq!(Wire::open(&url).greet(None, wish).refusal(), Refusal::Closing);
        }

        let identity = guest.identity();
        drop(guest);
        play_until(&mut [&mut host], |it| {
            it.client.room().unwrap().members[1].away_since.is_some()
        });
        let mut guest = Party::new(&url, identity, as_player(host.code()));
        let both = &mut [&mut guest, &mut host];
        play_until(both, |party| party.has_played(1));
        play_out(both);
        play_until(both, is_sent_away);
        assert!(program.child.wait().unwrap().success());
    }

    #[test]
    fn a_match_that_outlasts_the_grace_ends_as_it_stands() {
        let mut program = Program::start(|command| command.args(["--grace", "4"]));
        let (mut host, mut guest) = duel(&program.url, &program.url);
        program.terminate();
        let both = &mut [&mut host, &mut guest];
        play_until(both, |party| is_sent_away(party) && party.end() == Some(End::Stopped));
        assert_agreed(both);
        assert!(program.child.wait().unwrap().success());
    }

    #[test]
    fn a_ranked_run_is_still_counted() {
        let mut program = Program::start(|command| command);
        let mut runner = Runner::new(&program.url);
        let messages = top_out(&runner.deal("marathon")).0;
        program.terminate();
        crate::fixture::wait_until(|| get(&program.url, "/healthz").status() == 503);
        assert!(runner.try_report(&messages).unwrap().is_ok());
        assert_eq!(runner.wire.refusal(), Refusal::Closing);
        assert!(program.child.wait().unwrap().success());
    }

    #[test]
    fn a_second_signal_does_not_wait_for_the_match() {
        let mut program = Program::start(|command| command.args(["--grace", "3600"]));
        let (mut host, mut guest) = duel(&program.url, &program.url);
        program.terminate();
        play_until(&mut [&mut host, &mut guest], is_told);
        program.terminate();
        crate::fixture::wait_until(|| program.child.try_wait().unwrap().is_some());
        assert!(program.child.wait().unwrap().success());
    }
}
