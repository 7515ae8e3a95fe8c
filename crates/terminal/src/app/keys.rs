//! Which screen a key goes to.

use pentacade_front::{Command, Setting, Transport, Viewer};
use ratatui::crossterm::event::KeyCode;

use super::App;
use crate::input::Key;
use crate::screens::library::LibraryScreen;
use crate::screens::viewer::ViewerScreen;
use crate::screens::{Destination, records};

impl App {
    pub(super) fn key(&mut self, key: Key) {
        // In play keys come too fast for a feat to have been read.
        if key.is_press() && !(self.front.steered().is_some() && self.notices.shows_a_feat()) {
            self.notices.dismiss_good_news();
        }
        let front = &mut self.front;
        if let Some(annex) = &mut self.annex {
            match key.is_press() && key.code == KeyCode::Esc && !annex.is_typing() {
                true => self.annex = None,
                false => self.notices.add(annex.key(key, front, &self.store)),
            }
            return;
        }
        let letter = key.code.as_char().filter(|_| key.is_press());
        if letter.is_some_and(|letter| self.switch_view(letter) || self.open_annex(letter)) {
            return;
        }
        let front = &mut self.front;
        let screens =
            (&self.viewer, &mut self.bout, &mut self.play, &mut self.online, &mut self.library);
        let destination = match screens {
            (Some(_), ..) => return ViewerScreen::key(key, front),
            (_, Some(bout), ..) => bout.key(key, self.keyboard, front),
            (_, _, Some(play), ..) => play.key(key, self.keyboard, front),
            (.., Some(online), _) => return online.key(key, front),
            _ if front.notebook().is_some() => return records::key(key, front),
            (.., Some(library)) => library.key(key, front),
            _ => self.menu.key(key, front),
        };
        match destination {
            Some(Destination::Library) => self.library = Some(LibraryScreen::default()),
            Some(Destination::Menu) => self.library = None,
            Some(Destination::Annex(letter)) => _ = self.open_annex(letter),
            Some(Destination::Exit) => self.is_done = true,
            None => {}
        }
    }

    /// Says whether the run on show has a view that this key switches.
    fn switch_view(&mut self, key: char) -> bool {
        let switch =
            self.front.main_sight().and_then(|run| self.arcade.view_of(run.game_name()).switch);
        let Some(switch) = switch.filter(|switch| switch.letters.contains(&key)) else {
            return false;
        };
        let is_on = self.front.settings().is_on(switch.look);
        self.front.apply(Command::Set(Setting::Look(switch.look, !is_on)));
        true
    }

    /// Says whether there is a door with this key.
    fn open_annex(&mut self, key: char) -> bool {
        let is_listing =
            self.online.is_some() || self.library.is_some() || self.front.notebook().is_some();
        let has_doors = !is_listing || self.front.main_sight().is_some();
        let door = self.arcade.doors(&self.front).find(|door| has_doors && door.key == key);
        let Some(door) = door else { return false };
        self.front.apply(Command::Pause);
        if self.front.viewer().is_some_and(Viewer::is_playing) {
            self.front.apply(Command::Transport(Transport::PlayOrPause));
        }
        match (door.open)(&self.front) {
            Ok(annex) => self.annex = Some(annex),
            Err(notice) => self.notices.add([notice]),
        }
        true
    }
}
