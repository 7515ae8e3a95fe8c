//! The whole front end, with no terminal and no clock: events and time go in, a screen comes out.

mod keys;

use std::time::Duration;

use jiff::tz::TimeZone;
use pentacade_core::replay::UnixTime;
use pentacade_front::{Command, Front, Language, NotebookCommand, Phase, Words};
use pentacade_store::Store;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers};
use ratatui::layout::Rect;

use crate::Arcade;
use crate::annex::Annex;
use crate::draw::colour::Colours;
use crate::draw::pen::Pen;
use crate::hosting::Chore;
use crate::input::{Key, Keyboard};
use crate::screens::bout::MatchScreen;
use crate::screens::library::LibraryScreen;
use crate::screens::menu::Menu;
use crate::screens::notices::{self, Notices};
use crate::screens::online::OnlineScreen;
use crate::screens::play::PlayScreen;
use crate::screens::records;
use crate::screens::viewer::ViewerScreen;
use crate::view::LEAST_ROOM;

pub(crate) struct App {
    pub(crate) front: Front,
    pub(crate) keyboard: Keyboard,
    pub(crate) colours: Colours,
    pub(crate) time_zone: TimeZone,
    pub(crate) is_done: bool,
    pub(crate) chore: Chore,
    arcade: Arcade,
    words: Words,
    store: Store,
    // The first of these that there is, is on screen. The records come before the library.
    annex: Option<Box<dyn Annex>>,
    viewer: Option<ViewerScreen>,
    bout: Option<MatchScreen>,
    play: Option<PlayScreen>,
    online: Option<OnlineScreen>,
    library: Option<LibraryScreen>,
    menu: Menu,
    notices: Notices,
    is_cramped: bool,
}

impl App {
    /// `language` is spoken unless the settings name another.
    pub(crate) fn new(arcade: Arcade, store: Store, language: Language, now: UnixTime) -> Self {
        let (mut front, words) = (Front::new(store.clone(), language, now), arcade.words(language));
        front.allow_waiting();
        arcade.views.iter().for_each(|view| (view.add_game_to)(&mut front));
        // The keys in the settings are the window's, and so are left for it to check.
        front.load(|_| Ok(()));
        front.wait_for_files();
        Self {
            front,
            keyboard: Keyboard::PressesOnly,
            colours: Colours::None,
            time_zone: TimeZone::UTC,
            is_done: false,
            chore: Chore::None,
            arcade,
            words,
            store,
            annex: None,
            viewer: None,
            bout: None,
            play: None,
            online: None,
            library: None,
            menu: Menu::default(),
            notices: Notices::default(),
            is_cramped: false,
        }
    }

    pub(crate) fn handle(&mut self, event: &Event) {
        self.follow_front();
        match event {
            Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) && key.is_press() => {
                self.is_done |= Key::of(key).code == KeyCode::Char('c');
            }
            Event::Key(key) if !self.is_cramped => self.key(Key::of(key)),
            // A server's match would go on behind its menu, so only the keys come up.
            Event::FocusLost if self.front.bout().is_some_and(|bout| bout.is_online()) => {
                self.bout.iter_mut().for_each(|bout| bout.let_go(&mut self.front));
            }
            Event::FocusLost => self.front.apply(Command::Pause),
            _ => {}
        }
    }

    pub(crate) fn advance(&mut self, time: Duration, now: UnixTime) {
        self.front.advance(time, now);
        self.chore.follow(&mut self.front);
        self.follow_front();
        self.viewer.iter_mut().for_each(|viewer| viewer.advance(&self.front));
        self.bout.iter_mut().for_each(|bout| bout.advance(time, &mut self.front));
        self.play.iter_mut().for_each(|play| play.advance(time, &mut self.front));
        self.annex.iter_mut().for_each(|annex| annex.advance());
        self.notices.advance(time);
    }

    /// Whether work is going on that needs frames.
    pub(crate) fn is_busy(&self) -> bool {
        self.front.is_busy() || self.annex.as_ref().is_some_and(|annex| annex.is_busy())
    }

    /// Whether the screen changes by itself.
    pub(crate) fn is_moving(&self) -> bool {
        let phase = self.front.phase();
        self.is_busy()
            || self.front.viewer().is_some_and(|viewer| viewer.is_playing())
            || matches!(phase, Some(Phase::Countdown | Phase::Playing | Phase::Ending))
    }

    /// Whether keys are wanted as the text that they type.
    pub(crate) fn is_typing(&self) -> bool {
        if let Some(annex) = &self.annex {
            return annex.is_typing();
        }
        self.front.main_sight().is_none()
            && (self.online.as_ref().is_some_and(OnlineScreen::is_typing)
                || self.library.as_ref().is_some_and(LibraryScreen::is_typing))
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        self.follow_front();
        let room = self.viewer.as_ref().and_then(|viewer| viewer.room(&self.front));
        let room = room.or_else(|| self.bout.as_ref()?.room(&self.front));
        let room = room.or_else(|| self.play.as_ref()?.room(&self.front));
        let (area, needed) = (buffer.area, notices::size_for(room.unwrap_or(LEAST_ROOM)));
        // tmux keeps a row of a standard terminal for itself, so the row of keys may be cut off.
        if area.width >= needed.width && area.height + 1 == needed.height {
            buffer.resize(Rect { height: needed.height, ..area });
            self.draw(buffer);
            return buffer.resize(area);
        }
        self.is_cramped = area.width < needed.width || area.height < needed.height;
        if self.is_cramped {
            self.front.apply(Command::Pause);
        }
        let (front, pen) = (&self.front, &mut Pen::new(buffer, &self.words, self.colours));
        match (&mut self.viewer, &mut self.bout, &mut self.play, &self.online, &self.library) {
            _ if self.is_cramped => notices::too_small(pen, area, needed),
            _ if let Some(annex) = &self.annex => annex.draw(front, pen, area),
            (Some(viewer), ..) => viewer.draw(front, &self.arcade, pen, area),
            (_, Some(bout), ..) => bout.draw(front, pen, area),
            (_, _, Some(play), ..) => play.draw(front, pen, area),
            (.., Some(online), _) => online.draw(front, &self.arcade, pen, area),
            _ if front.notebook().is_some() => records::draw(front, &self.arcade, pen, area),
            (.., Some(library)) => library.draw(front, &self.time_zone, pen, area),
            _ => self.menu.draw(front, &self.arcade, self.keyboard, pen, area),
        }
        if !self.is_cramped {
            self.notices.draw(pen, area);
        }
        self.colours.apply(buffer);
    }

    /// Makes and drops screens as runs come and go.
    fn follow_front(&mut self) {
        let (front, arcade) = (&mut self.front, &self.arcade);
        self.viewer = front.viewer().map(|viewer| {
            let kept = self.viewer.take().filter(|screen| screen.serial == viewer.run().serial());
            kept.unwrap_or_else(|| ViewerScreen::new(viewer.run(), arcade))
        });
        self.play = front.play().map(|play| {
            let kept = self.play.take().filter(|screen| screen.serial == play.run().serial());
            self.annex.take_if(|_| kept.is_none());
            kept.unwrap_or_else(|| PlayScreen::new(play.run(), arcade))
        });
        self.bout = front.bout().map(|bout| {
            let kept = self.bout.take().filter(|it| it.serial == MatchScreen::serial_of(bout));
            self.annex.take_if(|_| kept.is_none());
            kept.unwrap_or_else(|| MatchScreen::new(bout, arcade))
        });
        self.online =
            front.online().map(|_| self.online.take().unwrap_or_else(|| OnlineScreen::new(front)));
        self.online.iter_mut().for_each(|online| online.follow(front));
        self.bout.iter_mut().for_each(|bout| bout.follow(front));
        if let Some(play) = &mut self.play {
            play.follow(front, arcade);
            // Leaving a run leads to the menu, wherever it was started from, unless it is a puzzle.
            self.library = None;
            if front.notebook().is_some() && front.play().is_some_and(|it| it.trial().is_none()) {
                front.apply(Command::Notebook(NotebookCommand::Close));
            }
        }
        self.notices.add(front.take_notices());
        self.words.speak(front.language());
    }
}
