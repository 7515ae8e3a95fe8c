//! From a terminal's key events to a game's inputs.

pub(crate) mod controls;
pub(crate) mod hands;
pub(crate) mod paths;
pub(crate) mod releases;
pub(crate) mod steering;
pub(crate) mod typing;

use pentacade_front::Words;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// What the terminal says of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyboard {
    /// When it goes down and when it comes up.
    Releases,
    /// Only that it was typed, and again at the system's rate while it is the last key held.
    PressesOnly,
}

/// A key event that Shift and Caps Lock make no difference to.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(crate) code: KeyCode,
    pub(crate) kind: KeyEventKind,
    /// Except here, in what it adds to a name.
    pub(crate) typed: Option<char>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Previous,
    Next,
    Options,
    NewRun,
    Language,
}

impl MenuKey {
    /// Which way it goes along a list.
    pub(crate) fn step(self) -> isize {
        if matches!(self, Self::Up | Self::Left | Self::Previous) { -1 } else { 1 }
    }
}

impl Key {
    pub(crate) fn of(event: &KeyEvent) -> Self {
        let code = match event.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        // The kitty protocol reports the small letter, and Shift beside it.
        let is_shifted = event.modifiers.contains(KeyModifiers::SHIFT);
        let shifted = |letter: char| if is_shifted { letter.to_ascii_uppercase() } else { letter };
        Self { code, kind: event.kind, typed: event.code.as_char().map(shifted) }
    }

    pub(crate) fn is_press(self) -> bool {
        self.kind == KeyEventKind::Press
    }

    pub(crate) fn in_menus(self) -> Option<MenuKey> {
        use KeyCode::{Backspace, Char, Down, Enter, Esc, Left, Right, Tab, Up};
        Some(match self.code {
            _ if self.kind == KeyEventKind::Release => return None,
            Up | Char('w') => MenuKey::Up,
            Down | Char('s') => MenuKey::Down,
            Left | Char('a') => MenuKey::Left,
            Right | Char('d') => MenuKey::Right,
            _ if self.kind == KeyEventKind::Repeat => return None,
            Enter | Char(' ') => MenuKey::Confirm,
            Esc | Backspace => MenuKey::Back,
            Char('q') => MenuKey::Previous,
            Char('e') => MenuKey::Next,
            Tab | Char('o') => MenuKey::Options,
            Char('n') => MenuKey::NewRun,
            Char('l') => MenuKey::Language,
            _ => return None,
        })
    }
}

/// Some keys as a hint shows them. Arrows need no spaces between them.
pub(crate) fn key_names(keys: &[KeyCode], words: &Words) -> String {
    let name = |key: &KeyCode| match key {
        KeyCode::Left => "←".to_owned(),
        KeyCode::Right => "→".to_owned(),
        KeyCode::Up => "↑".to_owned(),
        KeyCode::Down => "↓".to_owned(),
        KeyCode::Esc => words.get("key-Escape"),
        KeyCode::Enter => words.get("terminal-key-enter"),
        KeyCode::Tab => words.get("terminal-key-tab"),
        KeyCode::Backspace => words.get("terminal-key-backspace"),
        KeyCode::Delete => words.get("terminal-key-delete"),
        KeyCode::Char(' ') => words.get("terminal-key-space"),
        other => other.to_string().to_uppercase(),
    };
    let is_arrow =
        |key: &KeyCode| matches!(key, KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down);
    let gap = if keys.iter().all(is_arrow) { "" } else { " " };
    keys.iter().map(name).collect::<Vec<_>>().join(gap)
}
