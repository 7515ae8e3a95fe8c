//! The game in a terminal.

use std::error::Error;
use std::io::{IsTerminal, Write, stdout};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::style::{Color, Print, ResetColor, SetForegroundColor};
use crossterm::{cursor, execute, queue, terminal};

use crate::screen::Screen;
use crate::world::{HEIGHT, Input, View, WIDTH};

/// A terminal reports no releases, so a key counts as held until its repeats stop.
const HELD: Duration = Duration::from_millis(500);

pub struct Terminal {
    last_key: KeyCode,
    pressed_at: Instant,
}

impl Terminal {
    pub fn open() -> Result<Terminal, Box<dyn Error>> {
        if !stdout().is_terminal() {
            return Err("--terminal needs a terminal, not a pipe or a file".into());
        }
        // A panic's message would vanish with the game's screen, so leave that first.
        let print_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            print_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(Terminal { last_key: KeyCode::Null, pressed_at: Instant::now() })
    }

    fn is_held(&self, letter: char) -> bool {
        self.last_key == KeyCode::Char(letter) && self.pressed_at.elapsed() < HELD
    }

    fn read_keys(&mut self) -> Result<(), Box<dyn Error>> {
        while event::poll(Duration::ZERO)? {
            if let Event::Key(key) = event::read()? {
                // In raw mode, Ctrl+C is a key like any other.
                let is_ctrl_c = key.code.is_char('c') && key.modifiers == KeyModifiers::CONTROL;
                self.last_key = if is_ctrl_c { KeyCode::Esc } else { key.code };
                self.pressed_at = Instant::now();
            }
        }
        Ok(())
    }
}

impl Screen for Terminal {
    fn is_open(&self) -> bool {
        self.last_key != KeyCode::Esc
    }

    fn keys(&self) -> Input {
        Input {
            up: self.is_held('w'),
            left: self.is_held('a'),
            down: self.is_held('s'),
            right: self.is_held('d'),
        }
    }

    fn show(&mut self, views: &[View]) -> Result<(), Box<dyn Error>> {
        let (columns, rows) = terminal::size()?;
        let cell_width = WIDTH / f32::from(columns);
        let cell_height = HEIGHT / f32::from(rows);
        // A circle smaller than this could slip between two cells.
        let least_radius = f32::hypot(cell_width, cell_height) / 2.0;
        let mut text = Vec::new();
        for row in 0..rows {
            queue!(text, cursor::MoveTo(0, row))?;
            for column in 0..columns {
                let x = (f32::from(column) + 0.5) * cell_width;
                let y = (f32::from(row) + 0.5) * cell_height;
                match color_at(views, x, y, least_radius) {
                    Some(color) => queue!(text, SetForegroundColor(color), Print('█'))?,
                    None => queue!(text, Print(' '))?,
                }
            }
        }
        stdout().write_all(&text)?;
        stdout().flush()?;
        self.read_keys()
    }
}

/// Later views are in front, so they are tried first.
fn color_at(views: &[View], x: f32, y: f32, least_radius: f32) -> Option<Color> {
    for view in views.iter().rev() {
        if f32::hypot(x - view.x, y - view.y) <= view.radius.max(least_radius) {
            let [_, r, g, b] = view.color.to_be_bytes();
            return Some(Color::Rgb { r, g, b });
        }
    }
    None
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    let _ = execute!(stdout(), ResetColor, cursor::Show, terminal::LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}
