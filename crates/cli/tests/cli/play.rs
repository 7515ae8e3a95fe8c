//! `play` on a real terminal. The tests wait for what is on screen, never for a time.

use std::env;

use pentacade_core::{Control, Player};
use pentacade_snake::{Direction, Snake};
use pentacade_store::Store;
use pentacade_terminal::kit::{
    Color, Controls, GameView, KeyCode, Pen, Rect, Seen, Summary, Words,
};
use pentacade_terminal::{Arcade, Request};
use serde_json::Value;

use crate::pty::{KITTY, PLAIN, Pty, SETTINGS};
use crate::shell::Shell;

const CTRL_C: &str = "\x03";

/// What `verify` says of the only run in the store.
fn verified(shell: &Shell) -> Value {
    let [run] = Store::at(shell.path("home")).runs().entries.try_into().expect("one run");
    shell.run(&format!("verify home/replays/{}.replay --json", run.id)).json()
}

/// Blocks with no gravity, once its clock has started, so that nothing depends on when a key comes.
fn practice(shell: &Shell, options: &str, answer: &str) -> Pty {
    let mut pty = Pty::play(shell, &format!("play blocks --mode practice {options}"), answer);
    pty.wait_until(|pty| pty.text().contains(" 0:") && !pty.text().contains("0:00"));
    pty
}

#[test]
fn a_game_is_played_to_its_results_and_its_replay_verifies() {
    let shell = Shell::new();
    shell.write("two.toml", "queue = 'OOOOO'\ngoal_lines = 2\nundo = false\ndrop_gap_ms = 0");
    let mut pty = practice(&shell, "--setup two.toml --record copy.replay", PLAIN);
    for (arrow, columns) in [("\x1b[D", 4), ("\x1b[D", 2), ("\x1b[C", 4), ("\x1b[C", 2), ("", 0)] {
        pty.send(&arrow.repeat(columns)).send(" ");
    }
    assert_eq!(pty.wait_for("Finished!").wait_for("Quit").send("\x1b[A\r").ends(), 0);
    assert!(!pty.has_written("\x1b[<1u"));

    let report = verified(&shell);
    assert_eq!((&report["status"], &report["state"]["lines"]), (&"won".into(), &2.into()));
    assert_eq!(shell.run("verify copy.replay --json").json(), report);
}

#[test]
fn the_kitty_protocol_gives_true_holds_and_is_switched_off_again() {
    let shell = Shell::new();
    shell.write("one.toml", "queue = 'O'\ndas_ms = 0\narr_ms = 0");
    let mut pty = practice(&shell, "--setup one.toml --record run.replay", KITTY);
    // Left goes down and stays down: the ghost reaches the wall.
    pty.send("\x1b[1;1:1D").wait_for("│[][]");
    pty.send("\x1b[1;1:3D\x1b[32;1:1u\x1b[32;1:3u").wait_until(|pty| !pty.text().contains("│[][]"));
    assert_eq!(pty.send("\x1b[99;5u").ends(), 0);
    assert!(pty.has_written("\x1b[>11u") && pty.has_written("\x1b[<1u"));

    assert_eq!(verified(&shell)["state"]["board"][0], "OO........");
    let replay = pentacade_store::read_replay(&shell.path("run.replay")).unwrap();
    let recording = replay.recording::<pentacade_blocks::Blocks>().unwrap();
    let ((pressed_at, _), (released_at, up)) = (recording.inputs()[0], recording.inputs()[1]);
    assert!(matches!(up.control, Control::Release(_)), "{up:?}");
    assert!(released_at > pressed_at, "{pressed_at:?} {released_at:?}");
}

#[test]
fn ctrl_c_and_signals_save_the_run_and_restore_the_terminal() {
    for signal in [None, Some("TERM"), Some("HUP")] {
        let shell = Shell::new();
        let mut pty = practice(&shell, "", PLAIN);
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send(CTRL_C),
        };
        assert_eq!(pty.ends(), 0);
        assert_eq!(verified(&shell)["status"], "playing");
    }
}

#[test]
fn the_menu_follows_the_terminals_size() {
    let shell = Shell::new();
    let mut pty = Pty::play(&shell, "play", PLAIN);
    pty.wait_for("Marathon")
        .resize(60, 20)
        .wait_for("60 × 20")
        .resize(100, 30)
        .wait_for("Marathon");
    assert_eq!(pty.send("\x1b").ends(), 0);
}

#[test]
fn a_change_of_language_leaves_nothing_of_the_last_on_screen() {
    let shell = Shell::new();
    shell.write(SETTINGS, "language = 'ja'");
    let mut pty = Pty::play(&shell, "play", PLAIN);
    pty.wait_for("Esc 終了").send("l").wait_for("Esc 退出").send("l");
    let english = include_str!("../../../terminal/screens/menu.txt");
    // The cabinets are left out, since the snapshot has them without colour.
    let is_shown = |pty: &Pty| english.lines().skip(9).all(|line| pty.text().contains(line));
    assert_eq!(pty.wait_until(is_shown).send("\x1b").ends(), 0);
}

#[test]
fn a_replay_file_is_watched_and_kept() {
    let shell = Shell::new();
    shell.write("crash.txt", "wait 10000ms");
    assert_eq!(shell.run("sim snake --script crash.txt --record theirs.replay").status, 0);
    let mut pty = Pty::play(&shell, "play theirs.replay", PLAIN);
    pty.wait_for("K Keep").send("k").wait_for("Added to your replays");
    assert_eq!(pty.send(CTRL_C).ends(), 0);
    assert_eq!(verified(&shell), shell.run("verify theirs.replay --json").json());
}

#[test]
fn bad_requests_and_pipes_are_refused() {
    let shell = Shell::new();
    shell.run("play").fails(2, "standard input is not a terminal");
    shell.run("play chess").fails(2, "there is no game `chess`");
    shell.run("play snake --mode fast").fails(2, "snake has no mode `fast`");
    shell.run("play snake --record no/run.replay").fails(2, "no/run.replay: cannot be written");
    shell.write("torn.replay", "nonsense");
    shell.run("play torn.replay").fails(1, "torn.replay: ");
    shell.run("play gone.replay").fails(2, "gone.replay: cannot be read");
    shell.run("play torn.replay --seed 3").fails(2, "a replay is watched as it is");
    shell.run("play --json").fails(2, "`play` prints no JSON");
    let no_game = shell.run("play --seed 3");
    assert!(no_game.status == 2 && no_game.stderr.contains("<GAME>"), "{}", no_game.stderr);
}

/// A view from outside the terminal's crate, which panics once the snake is told to turn.
#[derive(Default)]
struct Faulty;

impl GameView for Faulty {
    type Game = Snake;

    const ACCENT: Color = Color::Rgb(255, 255, 255);
    const EMBLEM: [&'static str; 2] = ["", ""];
    const MESSAGES: &'static str = "snake = Faulty";

    fn controls(_: &Snake, _: Player) -> Controls<Direction> {
        Controls::default().taps("snake", &[(Direction::Up, &[KeyCode::Up])])
    }

    fn draw(&mut self, seen: &Seen<Snake>, _: &mut Pen, _: Rect) {
        assert!(seen.game.serpents()[0].next_turn().is_none(), "the view broke");
    }

    fn summary(_: &Snake, _: &Words) -> Summary {
        Summary::default()
    }
}

/// The test runs itself on the terminal, where it finds a setup beside it and plays.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    const SETUP: &str = "faulty-view.toml";
    if std::path::Path::new(SETUP).exists() {
        let request =
            Request { game: "snake".into(), setup: Some(SETUP.into()), ..Request::default() };
        return Arcade::built_in().add_game::<Faulty>().play(Some(request)).unwrap();
    }
    let shell = Shell::new();
    shell.write(SETUP, "step_ms = 5000\nedges = 'wrap'");
    let arguments = "--exact play::a_panic_restores_the_terminal_and_can_be_read --nocapture";
    let mut pty = Pty::run(&shell, env::current_exe().unwrap().as_os_str(), arguments, KITTY);
    assert_eq!(pty.wait_for("Faulty").wait_for("Steer to start").send("\x1b[A").ends(), 101);
    assert!(pty.text().contains("the view broke") && pty.has_written("\x1b[<1u"), "{}", pty.text());
}
