//! What outlasts the program: the server, the player's token there, and a seat being held.

use std::time::Duration;

use pentacade_core::replay::UnixTime;
use pentacade_net::protocol::RunNumber;
use pentacade_net::{Address, Invitation, Role, RoomCode, Token, Wish};
use pentacade_store::{LastRoom, Servers};

use crate::saver::Done;
use crate::{Command, Front, OnlineCommand};

const NOTE_EVERY: Duration = Duration::from_secs(15);

impl Front {
    /// Goes back into the room that the program was in when it stopped, if the seat is still held.
    pub fn rejoin(&mut self) {
        let room = self.servers().room.filter(|room| room.held_until > self.now);
        if let Some(code) = room.and_then(|room| room.code.parse().ok()) {
            self.enter_by_link(code);
        }
    }

    /// Joins the room that a page's link names: on the server where the player was in it, if they
    /// were, and else on the one that served the page.
    pub fn enter_by_link(&mut self, code: RoomCode) {
        let room = self.servers().room.filter(|room| room.code == code.plain());
        let home = self.network.as_ref().and_then(|network| network.home.clone());
        let role = if room.as_ref().is_some_and(|it| it.is_watching) {
            Role::Watcher
        } else {
            Role::Player
        };
        match room.and_then(|_| self.last_address()).or(home) {
            Some(address) => self.choose_server(address),
            None => self.apply(Command::Online(OnlineCommand::Open)),
        }
        let called = self.call(Wish::Join { code, role, back: None });
        self.notices.extend(called.err());
    }

    /// Watches the ranked run that a page's link names, from the server that served the page.
    pub fn watch_by_link(&mut self, run: RunNumber) {
        if let Some(home) = self.network.as_ref().and_then(|network| network.home.clone()) {
            self.choose_server(home);
        }
        self.apply(Command::Online(OnlineCommand::WatchRun(run)));
    }

    pub(super) fn last_address(&mut self) -> Option<Address> {
        Some(Invitation::parse(&self.servers().address?).ok()?.address)
    }

    pub(super) fn token_for(&mut self, address: &Address) -> Option<Token> {
        self.servers().token(&address.to_string()).map(Token)
    }

    pub(super) fn keep_token(&mut self, token: Token) {
        self.remember(move |servers, address| servers.set_token(address, token.0));
    }

    pub(super) fn forget_token(&mut self) {
        self.remember(|servers, address| servers.forget_token(&address));
    }

    pub(super) fn keep_address(&mut self) {
        self.remember(|servers, address| {
            if servers.address.replace(address.clone()) != Some(address) {
                servers.room = None;
            }
        });
    }

    pub(super) fn note_room(&mut self) {
        let Some(client) = &self.matches.client else { return };
        let Some((room, own)) = client.room().zip(client.own()) else { return };
        let held = NOTE_EVERY.as_secs() as i64 + i64::from(room.seat_hold);
        let (code, held_until) = (room.code.plain(), UnixTime(self.now.0 + held));
        let room = LastRoom { code, held_until, is_watching: !own.plays() };
        self.visit.iter_mut().for_each(|visit| visit.note_due = self.uptime + NOTE_EVERY);
        self.remember(|servers, address| {
            (servers.address, servers.room) = (Some(address), Some(room))
        });
    }

    pub(super) fn forget_room(&mut self) {
        self.remember(|servers, _| servers.room = None);
    }

    /// A file that cannot be read is reported when it is next written to.
    fn servers(&mut self) -> Servers {
        self.saver.wait();
        self.store.load_servers().unwrap_or_default()
    }

    /// `change` is also given the chosen server's address.
    fn remember(&self, change: impl FnOnce(&mut Servers, String) + Send + 'static) {
        let Some(address) = self.online().and_then(|online| online.address()) else { return };
        let address = address.to_string();
        self.saver
            .send(|store| store.change_servers(|it| change(it, address)).map(|()| Done::Saved));
    }
}
