//! The buttons of the pause menu and of the results.

use pentacade_front::{Command, Front, MatchCommand, OnlineCommand, Onward};

use super::{Destination, bars, cycled, language_after};
use crate::input::MenuKey;
use crate::kit::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Resume,
    Retry,
    Rematch,
    Onward(Onward),
    Watch,
    Rewind,
    Stop,
    Menu,
    Room,
    LeaveRoom,
    Quit,
}

impl Button {
    fn press(self, front: &mut Front) -> Option<Destination> {
        front.apply(match self {
            Self::Resume => Command::Resume,
            Self::Retry | Self::Rematch => Command::Retry,
            Self::Onward(onward) => onward.command(),
            Self::Watch => Command::WatchPlay,
            Self::Rewind => Command::Rewind,
            Self::Stop => Command::Match(MatchCommand::Stop),
            Self::Menu | Self::Room => Command::Leave,
            Self::LeaveRoom => Command::Online(OnlineCommand::Back),
            Self::Quit => return Some(Destination::Exit),
        });
        None
    }

    fn label(self) -> &'static str {
        match self {
            Self::Resume => "resume",
            Self::Retry => "control-retry",
            Self::Rematch => "match-rematch",
            Self::Onward(onward) => onward.message(),
            Self::Watch => "watch-replay",
            Self::Rewind => "results-rewind",
            Self::Stop => "match-stop",
            Self::Menu => "menu",
            Self::Room => "room-back",
            Self::LeaveRoom => "room-leave",
            Self::Quit => "terminal-quit",
        }
    }
}

/// A list of them, which is empty while there is no dialog.
#[derive(Default)]
pub(super) struct Buttons {
    pub(super) offered: Vec<Button>,
    chosen: Option<Button>,
}

impl Buttons {
    pub(super) fn key(&mut self, key: MenuKey, front: &mut Front) -> Option<Destination> {
        let chosen = self.chosen()?;
        match key {
            MenuKey::Up | MenuKey::Down => {
                self.chosen = Some(cycled(self.offered.iter().copied(), &chosen, key.step()));
            }
            MenuKey::Confirm => return chosen.press(front),
            MenuKey::Back => {
                let leads_back =
                    |it: &&Button| matches!(it, Button::Resume | Button::Menu | Button::Room);
                return self.offered.iter().find(leads_back)?.press(front);
            }
            MenuKey::Language => front.apply(language_after(front.language())),
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, pen: &mut Pen, area: Rect) {
        for (y, &button) in (0..).zip(&self.offered) {
            let (label, is_chosen) = (pen.words.get(button.label()), Some(button) == self.chosen());
            bars::item(pen, row(area, y), [&label, ""], is_chosen.then_some(GOLD));
        }
    }

    fn chosen(&self) -> Option<Button> {
        self.chosen.filter(|chosen| self.offered.contains(chosen)).or(self.offered.first().copied())
    }
}
