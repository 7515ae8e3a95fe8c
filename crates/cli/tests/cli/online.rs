//! `host` and `join`, over real sockets.

use serde_json::{Value, json};

use crate::server::{Party, Proxy, serve};
use crate::shell::Shell;

/// A folder with `lose.txt` in it, which tops out in Blocks after `seconds` and a few more.
fn with_loser(seconds: u32) -> Shell {
    let shell = Shell::new();
    shell.write("lose.txt", format!("wait {seconds}s\n{}", "tap hard-drop\nwait 5\n".repeat(30)));
    shell
}

fn column(players: &Value, key: &str) -> Value {
    players.as_array().unwrap().iter().map(|player| player[key].clone()).collect()
}

/// Plays a match of a host, a guest and a watcher, checks that they and their replays agree, and
/// gives its report.
fn play(shell: &Shell, host: &str, guest: &str) -> Value {
    let server = serve(shell);
    let url = server.url();
    let mut host = Party::start(shell, &format!("host {url} {host} --record host.replay"));
    let room = host.says("room");
    let (code, link) = (room["code"].as_str().unwrap(), room["link"].as_str().unwrap());
    let mut watcher = Party::start(shell, &format!("join {link} --watch --record watcher.replay"));
    assert_eq!(watcher.says("room"), room);
    let typed = code.to_lowercase().replace('-', " ");
    let mut guest =
        Party::start(shell, &format!("join {url} {typed} {guest} --record guest.replay"));
    assert_eq!(guest.says("room"), room);

    let mut parties = [host, guest, watcher];
    let seats = parties.each_mut().map(|party| party.says("started")["seat"].take());
    assert_eq!(json!(seats), json!([0, 1, null]));
    let results = parties.map(Party::result);
    let reports = shell.run("verify host.replay guest.replay watcher.replay --json").json_lines();
    for (result, report) in results.iter().zip(&reports) {
        assert_eq!((result, &report["players"], report), (&results[0], &results[0], &reports[0]));
    }
    reports[0].clone()
}

#[test]
fn a_quest_together() {
    let shell = Shell::new();
    shell.write("setup.toml", "difficulty = 'hard'\nvows = ['frailty', 'fury']");
    shell.write("choose.txt", "wait 1s\ntap choose-1\nwait 1s\ntap choose-1");
    let host = "sword --mode quest --match shared --seed 7 --setup setup.toml --script choose.txt";
    let report = play(&shell, host, "--script choose.txt");
    assert_eq!(report["match"]["cooperative"], true);
    assert_eq!(column(&report["players"], "status"), json!(["lost", "lost"]));
    assert_eq!(column(&report["players"], "place"), json!([1, 1]));
}

#[test]
fn a_race() {
    let shell = with_loser(0);
    shell.write("short.toml", "goal_lines = 2");
    let report =
        play(&shell, "blocks --mode sprint --setup short.toml --seed 7 --bot", "--script lose.txt");
    assert_eq!((&report["match"]["kind"], &report["seed"]), (&json!("race"), &json!(7)));
    assert_eq!(column(&report["players"], "status"), json!(["won", "lost"]));

    // The network changed nothing of what the script did.
    let alone = shell.sim(
        "blocks --mode sprint --seed 7",
        "goal_lines = 2",
        &String::from_utf8(shell.read("lose.txt")).unwrap(),
    );
    assert_eq!(report["players"][1]["hash"], alone["hash"]);
    let text = shell.run("verify host.replay").text();
    assert!(
        text.lines().nth(1).unwrap().ends_with(report["players"][0]["name"].as_str().unwrap()),
        "{text}"
    );
}

#[test]
fn a_battle_with_a_bot_of_the_servers() {
    let host = "blocks --match battle --players 2 --bots 1 --script lose.txt";
    let report = play(&with_loser(0), host, "--script lose.txt");
    assert_eq!((&report["match"]["kind"], &report["mode"]), (&json!("battle"), &json!("versus")));
    assert_eq!(column(&report["players"], "status"), json!(["lost", "lost", "won"]));
}

#[test]
fn a_shared_duel() {
    let shell = Shell::new();
    shell.write("once.toml", "rounds = 1");
    shell.write("idle.txt", "");
    let report = play(&shell, "snake --match shared --setup once.toml --script idle.txt", "--bot");
    assert_eq!(column(&report["players"], "status"), json!(["lost", "won"]));
    assert_eq!(column(&report["players"], "hash"), json!([report["hash"], report["hash"]]));
}

#[test]
fn a_cut_socket_and_a_restarted_program_come_back_to_their_seats() {
    let (shell, guests) = (with_loser(8), Shell::new());
    let server = serve(&shell);
    let proxy = Proxy::to(&server);
    let mut host =
        Party::start(&shell, &format!("host {} blocks --mode versus --script lose.txt", proxy.url));
    let join = format!("join {} {} --bot", server.url(), host.code());
    let mut guest = Party::start(&guests, &join);
    guest.says("room");
    guest.says("started");
    drop(guest);
    host.says("started");
    proxy.cut();
    host.says("reconnecting");
    host.says("reconnected");

    let mut guest = Party::start(&guests, &join);
    guest.says("room");
    assert_eq!(guest.says("started")["seat"], 1);
    assert_eq!(host.result(), guest.result());
}

#[cfg(unix)]
#[test]
fn an_interrupt_gives_up_the_seat_and_saves_the_match_so_far() {
    let shell = Shell::new();
    let server = serve(&shell);
    let mut host = Party::start(
        &shell,
        &format!("host {} blocks --mode versus --bot --record a.replay", server.url()),
    );
    let mut guest = Party::start(&shell, &format!("join {} {} --bot", server.url(), host.code()));
    guest.says("room");
    guest.says("started");
    let kill = format!("kill -s INT {}", host.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(host.child.wait().unwrap().code(), Some(130));
    assert_eq!(column(&guest.result(), "left"), json!([true, null]));
    assert_eq!(shell.run("verify a.replay --json").json()["match"]["kind"], "battle");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let shell = Shell::new();
    shell.write("bad.txt", "tap jump");
    let server = serve(&shell);
    let url = server.url();
    let mut host = Party::start(&shell, &format!("host {url} snake --players 3 --bot"));
    let code = host.code();
    for (arguments, message) in [
        (format!("host {url} pong --bot"), "there is no game `pong`"),
        (format!("host {url} sword --match battle --bot"), "sword arena has no attacks"),
        (
            format!("host {url} snake --mode duel --players 3 --bot"),
            "this match of snake duel takes 2 players",
        ),
        (format!("host {url} snake --script bad.txt"), "bad.txt, line 1: "),
        (format!("host {url} snake --bot --record bad.txt"), "bad.txt: is not a replay"),
        (format!("host {url} snake --json"), "--json needs --bot"),
        (format!("host {url} snake"), "standard input is not a terminal"),
        (format!("join {url} --bot"), &format!("`{url}` names no room")),
        (format!("join {url} hello --bot"), "`hello` is not a room's code"),
        (format!("join {url} AAAAAAAA --bot"), &format!("{url}: there is no room with that code")),
        (format!("join {url} {code} --script bad.txt"), "bad.txt, line 1: "),
    ] {
        shell.run(&arguments).fails(2, message);
    }
    drop(server);
    assert_eq!(host.child.wait().unwrap().code(), Some(2));
}

#[cfg(unix)]
#[test]
fn a_person_hosts_in_a_terminal_and_a_bot_joins() {
    use crate::pty::{PLAIN, Pty};

    let shell = Shell::new();
    let server = serve(&shell);
    let arguments = format!("host {} blocks --players 2 --record own.replay", server.url());
    let mut pty = Pty::play(&shell, &arguments, PLAIN);
    let screen = pty.wait_for("1 of 1 ready").text();
    let link = screen.split_whitespace().find(|word| word.starts_with("http")).unwrap();
    let mut guest = Party::start(&shell, &format!("join {link} --bot"));
    guest.says("room");
    guest.says("started");
    pty.wait_until(|pty| pty.text().contains("0:0") && !pty.text().contains("0:00"));
    pty.send("p").wait_for("The match goes on").send("s\r");
    let players = guest.result();
    assert_eq!(pty.wait_for("The match was ended").send("\x03").ends(), 0);
    assert_eq!(shell.run("verify own.replay --json").json()["players"], players);
}

#[cfg(unix)]
#[test]
fn an_address_can_be_typed_where_keys_are_escape_codes() {
    use crate::pty::{KITTY, Pty};

    let shell = Shell::new();
    let server = serve(&shell);
    let mut pty = Pty::play(&shell, "play", KITTY);
    pty.wait_for("Online").send("m\r").wait_until(|pty| pty.has_written("\x1b[<1u\x1b[>1u"));
    pty.send(&server.url()).send("\r").wait_for("No room is open");
    assert!(pty.has_written("\x1b[<1u\x1b[>11u"));
    assert_eq!(pty.send("\x03").ends(), 0);
}
