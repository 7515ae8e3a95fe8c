//! The real program, in a real window on a virtual display. Needs `Xvfb` and `xdotool`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pentacade_core::{Control, Replay, Status};
use pentacade_snake::{Direction, Obstacle, Snake};
use pentacade_store::Store;

use crate::harness::home;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// Stops its process, should the test fail.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.terminate();
    }
}

impl Running {
    fn terminate(&mut self) -> Option<i32> {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ =
                Command::new("sh").args(["-c", &format!("kill -TERM {}", self.0.id())]).status();
        }
        self.0.wait().ok()?.code()
    }
}

fn pentacade(home: &Path) -> Command {
    // With SIGINT ignored, as a shell starts a job in the background.
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap "" INT; exec "$0""#, env!("CARGO_BIN_EXE_pentacade")]);
    command
        .current_dir(home)
        .env("PENTACADE_HOME", home)
        .env_remove("DISPLAY")
        .env("LANGUAGE", "en");
    command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Running(server.expect("Xvfb, which ./check installs"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    fn xdotool(&self, arguments: &[&str]) {
        let status = Command::new("xdotool").args(arguments).env("DISPLAY", &self.name).status();
        assert!(
            status.expect("xdotool, which ./check installs").success(),
            "xdotool {arguments:?}"
        );
    }
}

/// The program, which says on its log which screen it has come to.
struct Window<'a> {
    program: Running,
    display: &'a Display,
    log: Receiver<String>,
}

impl<'a> Window<'a> {
    fn open(display: &'a Display, home: &Path) -> Self {
        let mut command = pentacade(home);
        command
            .env("DISPLAY", &display.name)
            .env("RUST_LOG", "warn,pentacade=debug")
            .stderr(Stdio::piped());
        let (mut program, (lines, log)) = (Running(command.spawn().unwrap()), mpsc::channel());
        let stderr = BufReader::new(program.0.stderr.take().unwrap());
        std::thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
        });
        let window = Self { program, display, log };
        window.wait_for("Menu");
        display.xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "Pentacade",
            "windowfocus",
            "--sync",
        ]);
        window
    }

    fn wait_for(&self, screen: &str) {
        loop {
            let line = self
                .log
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|error| panic!("no {screen} screen: {error}"));
            eprintln!("{line}");
            if line.contains(&format!("screen: {screen}")) {
                return;
            }
            // On a busy machine a frame can take so long that the game pauses itself.
            if line.contains("screen: Paused") {
                self.display.xdotool(&["key", "Return"]);
            }
        }
    }
}

fn saved(home: &Path) -> Vec<Replay> {
    let store = Store::at(home.to_owned());
    store.runs().entries.iter().map(|run| store.load_replay(&run.id).unwrap()).collect()
}

#[test]
fn snake_is_played_from_the_menu_to_the_results_and_every_run_is_saved() {
    let (display, home) = (Display::start(), home());
    let mut window = Window::open(&display, home.path());
    // Snake's cabinet is the one in the middle.
    display.xdotool(&["mousemove", "640", "400", "click", "1"]);
    window.wait_for("Modes");
    display.xdotool(&["key", "Return"]);
    window.wait_for("Playing");
    display.xdotool(&["keydown", "Up"]);
    window.wait_for("Results");
    display.xdotool(&["keyup", "Up", "key", "r"]);
    window.wait_for("Playing");
    display.xdotool(&["key", "Down", "sleep", "0.5"]);
    assert_eq!(window.program.terminate(), Some(130), "SIGTERM is an orderly exit");

    let replays = saved(home.path());
    let games: Vec<Snake> = replays.iter().map(|replay| replay.verify().unwrap()).collect();
    assert_eq!(replays.len(), 2, "the run cut short is saved too");
    assert_eq!(replays[0].header.result.status, Status::Lost);
    let crash = games[0].serpents()[0].crash().unwrap();
    assert_eq!((crash.direction, crash.obstacle), (Direction::Up, Obstacle::Edge));
    let first = replays[0].recording::<Snake>().unwrap().inputs()[0].1.control;
    assert_eq!(first, Control::Press(Direction::Up));
}

#[test]
fn without_a_display_it_says_so_and_exits_with_2() {
    let output = pentacade(home().path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"), "{output:?}");
}

#[test]
fn without_a_graphics_driver_it_says_so_and_exits_with_2() {
    let (display, home) = (Display::start(), home());
    let mut command = pentacade(home.path());
    // A backend that Linux does not have.
    let output =
        command.env("DISPLAY", &display.name).env("WGPU_BACKEND", "dx12").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no usable GPU"), "{output:?}");
}
