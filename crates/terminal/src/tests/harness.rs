//! Someone at a terminal, with a home of their own.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use pentacade_core::replay::UnixTime;
use pentacade_core::{Game, Replay, Seed};
use pentacade_front::{Card, Command, Language, Setting};
use pentacade_snake::Snake;
use pentacade_store::{Store, StoredRun, read_replay};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::text::Span;
use tempfile::TempDir;

use super::club::Club;
use crate::app::App;
use crate::draw::colour::Colours;
use crate::{Arcade, Request};

const FRAME: Duration = Duration::from_millis(10);
pub(super) const COUNTDOWN: u64 = 1230;
/// 2026-01-01 09:00 UTC.
pub(super) const NEW_YEAR: UnixTime = UnixTime(1_767_258_000);

pub(super) struct Desk {
    pub(super) app: App,
    pub(super) club: Club,
    pub(super) home: TempDir,
    pub(super) now: UnixTime,
    terminal: Terminal<TestBackend>,
}

impl Desk {
    pub(super) fn new() -> Self {
        Self::at(TempDir::new().unwrap())
    }

    pub(super) fn at(home: TempDir) -> Self {
        Self::on_system(home, Language::English)
    }

    pub(super) fn on_system(home: TempDir, language: Language) -> Self {
        Self::of(Arcade::built_in(), home, language)
    }

    pub(super) fn of(arcade: Arcade, home: TempDir, language: Language) -> Self {
        let mut app = App::new(arcade, Store::at(home.path().into()), language, NEW_YEAR);
        let club = Club::default();
        app.front.set_network(Arc::new(club.door.clone()), None);
        Self {
            app,
            club,
            home,
            now: NEW_YEAR,
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
        }
    }

    pub(super) fn with_file(name: &str, text: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), text).unwrap();
        Self::at(home)
    }

    /// A run on seed 7, just past its countdown.
    pub(super) fn playing(game: &str, mode: &str, setup: &str) -> Self {
        let mut desk = Self::new();
        desk.begin(game, mode, setup).wait(COUNTDOWN);
        desk
    }

    pub(super) fn begin(&mut self, game: &str, mode: &str, setup: &str) -> &mut Self {
        let path = self.home.path().join("setup.toml");
        // The tests drop pieces faster than a hand can.
        let no_gap = if matches!(game, "blocks" | "cubes") { "drop_gap_ms = 0" } else { "" };
        fs::write(&path, format!("{no_gap}\n{setup}")).unwrap();
        let (game, mode, seed) = (game.to_owned(), Some(mode.to_owned()), Some(Seed(7)));
        let request = Request { game, mode, seed, setup: Some(path), record: None };
        self.app.front.launch(request.launch()).unwrap();
        self
    }

    /// Starts a snake that is waiting, the way that it already faces.
    #[track_caller]
    pub(super) fn set_off(&mut self) -> &mut Self {
        let front = &self.settle().app.front;
        assert!(front.play().unwrap().is_waiting());
        let way = front.main_sight().unwrap().run.game::<Snake>().unwrap().serpents()[0].heading();
        self.keys(&format!("{way:?}"))
    }

    /// Quits, and starts the program again.
    pub(super) fn restart(mut self) -> Self {
        self.app.front.finish().unwrap();
        let mut desk = Self { club: self.club, ..Self::at(self.home) };
        desk.app.front.set_network(Arc::new(desk.club.door.clone()), None);
        desk
    }

    pub(super) fn store(&self) -> Store {
        Store::at(self.home.path().into())
    }

    pub(super) fn runs(&self) -> Vec<StoredRun> {
        self.store().runs().entries
    }

    /// Quits, and gives the only run that was saved, which must verify.
    pub(super) fn only_run<G: Game>(self) -> (Replay, G) {
        let desk = self.restart();
        let [run] = desk.runs().try_into().expect("one run");
        let replay = read_replay(&desk.store().replay_path(&run.id)).unwrap();
        let game = replay.verify().unwrap();
        (replay, game)
    }

    pub(super) fn only_replay<G: Game>(self) -> Replay {
        let (replay, _) = self.only_run::<G>();
        replay
    }

    pub(super) fn last_state<G: Game>(self) -> G {
        let (_, game) = self.only_run();
        game
    }

    pub(super) fn send(&mut self, key: &str, kind: KeyEventKind) -> &mut Self {
        let code = match key {
            "Left" => KeyCode::Left,
            "Right" => KeyCode::Right,
            "Up" => KeyCode::Up,
            "Down" => KeyCode::Down,
            "Enter" => KeyCode::Enter,
            "Esc" => KeyCode::Esc,
            "Tab" => KeyCode::Tab,
            "Delete" => KeyCode::Delete,
            "Backspace" => KeyCode::Backspace,
            "Space" => KeyCode::Char(' '),
            letter => KeyCode::Char(letter.parse().unwrap()),
        };
        self.app.handle(&Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
        self
    }

    /// Presses each key in turn. A number of two digits or more is a wait, in milliseconds.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            match key.parse() {
                Ok(millis @ 10..) => self.wait(millis),
                _ => self.send(key, KeyEventKind::Press),
            };
        }
        self
    }

    pub(super) fn wait(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / 10 {
            self.club.advance(FRAME);
            self.app.advance(FRAME, self.now);
        }
        self
    }

    /// Lets work that is spread over frames finish, with no time for play.
    pub(super) fn settle(&mut self) -> &mut Self {
        self.app.advance(Duration::ZERO, self.now);
        while self.app.is_busy() {
            self.app.advance(Duration::ZERO, self.now);
        }
        self
    }

    pub(super) fn speak(&mut self, language: Language) -> &mut Self {
        self.app.front.apply(Command::Set(Setting::Language(Some(language))));
        self
    }

    /// Compares the screen in each language, and goes back to English.
    #[track_caller]
    pub(super) fn looks_in_every_language_like(&mut self, name: &str) -> &mut Self {
        for language in [Language::Japanese, Language::Chinese] {
            self.speak(language).looks_like(&format!("{}/{name}", language.tag()));
        }
        self.speak(Language::English).looks_like(name)
    }

    /// No message is missing at any size, with colour or without.
    #[track_caller]
    pub(super) fn fits_every_terminal(&mut self) -> &mut Self {
        for colours in [Colours::True, Colours::None] {
            self.app.colours = colours;
            for (columns, rows) in [(80, 23), (81, 25), (80, 70), (251, 24), (133, 46), (80, 24)] {
                let text = self.resize(columns, rows).text();
                assert!(!text.contains('{') && !text.contains("at least"), "{text}");
            }
        }
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "`{text}` is on screen:\n{}", self.text());
        self
    }

    pub(super) fn types(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.app.handle(&Event::Key(KeyCode::Char(letter).into())));
        self
    }

    /// Lets up to five minutes pass until `text` is on screen.
    #[track_caller]
    pub(super) fn wait_for(&mut self, text: &str) -> &mut Self {
        let has_come = (0..3000).any(|_| self.wait(100).text().contains(text));
        assert!(has_come, "`{text}` never came:\n{}", self.text());
        self
    }

    pub(super) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.backend_mut().resize(columns, rows);
        self
    }

    pub(super) fn frame(&mut self) -> Buffer {
        self.terminal.draw(|frame| self.app.draw(frame.buffer_mut())).unwrap().buffer.clone()
    }

    /// The screen as a terminal shows it, where a wide character hides the cell after it.
    pub(super) fn text(&mut self) -> String {
        let frame = self.frame();
        let line = |row: ratatui::layout::Rect| {
            let (mut line, mut places) = (String::new(), row.positions());
            while let Some(symbol) = places.next().map(|place| frame[place].symbol()) {
                line += symbol;
                if Span::raw(symbol).width() > 1 {
                    let hidden = places.next().map(|place| frame[place].symbol());
                    assert_eq!(hidden, Some(" "), "hidden by the end of `{line}`");
                }
            }
            format!("{}\n", line.trim_end())
        };
        frame.area.rows().map(line).collect()
    }

    #[track_caller]
    pub(super) fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "`{text}` is not on screen:\n{}", self.text());
        self
    }

    /// Compares the screen with `screens/NAME.txt`, or rewrites that if `UPDATE_SCREENS` is set.
    #[track_caller]
    pub(super) fn looks_like(&mut self, name: &str) -> &mut Self {
        let (path, now) = (screen_path(name), self.text());
        if env::var_os("UPDATE_SCREENS").is_some() {
            fs::write(&path, &now).unwrap();
        }
        let kept = fs::read_to_string(&path).unwrap().replace('\r', "");
        assert!(now == kept, "{name} was\n{kept}\nand is now\n{now}\nUPDATE_SCREENS=1 accepts it");
        self
    }
}

/// For each card of each game, the keys that lead to it from the first screen.
pub(super) fn ways_to_every_card() -> Vec<String> {
    let desk = Desk::new();
    let games = desk.app.front.catalog().entries().iter().enumerate();
    let ways = games.flat_map(|(across, game)| {
        (0..Card::all_of(game).len())
            .map(move |down| "Right ".repeat(across) + &"Down ".repeat(down))
    });
    ways.collect()
}

fn screen_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("screens/{name}.txt"))
}
