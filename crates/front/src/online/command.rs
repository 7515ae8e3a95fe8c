//! What a player can ask for online.

use std::path::PathBuf;
use std::sync::Arc;

use pentacade_core::InputError;
use pentacade_net::{Address, Client, Identity, Invitation, Request, Role, RoomCode, Wish};

use super::Visit;
use crate::{Front, Notice};

/// Something that a player asks for online.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OnlineCommand {
    /// Opens the online screen, with the server that was used last.
    Open,
    /// Goes where some typed text says: to a server's address, a link, or a room's code.
    Go(String),
    /// Asks the chosen server for its open rooms.
    Browse,
    /// Makes a room on it, for the game of this name.
    Make(&'static str),
    /// Joins a room on it.
    Join(RoomCode, Role),
    /// Outside a room, asks for a typed name, or with none for another generated one.
    Rename(Option<String>),
    /// Asks something of the room.
    Request(Request),
    /// As the host, plans the room's mode with a setup file's keys.
    Setup(PathBuf),
    /// Plays the room's rules alone, until its match starts.
    Practise,
    /// Leaves the room, or outside one closes the online screen.
    Back,
}

impl Front {
    pub(crate) fn apply_online(&mut self, command: OnlineCommand) -> Result<(), Notice> {
        match command {
            OnlineCommand::Open => self.open_online(),
            OnlineCommand::Go(text) => self.go_to(&text)?,
            OnlineCommand::Browse => self.call(Wish::Browse)?,
            OnlineCommand::Make(game) => self.call(Wish::Make(game.to_owned()))?,
            OnlineCommand::Join(code, role) => self.call(Wish::Join { code, role, back: None })?,
            OnlineCommand::Rename(name) => {
                self.matches.client.iter_mut().for_each(|client| client.rename(name.clone()));
            }
            OnlineCommand::Request(request) => {
                self.matches.client.iter_mut().for_each(|client| client.request(request.clone()));
            }
            OnlineCommand::Setup(path) => self.plan_from_file(&path)?,
            OnlineCommand::Practise => self.practise()?,
            OnlineCommand::Back if self.visit.as_ref().is_some_and(|it| it.is_for_a_room) => {
                self.call(Wish::Browse)?;
            }
            OnlineCommand::Back => {
                self.hang_up();
                self.visit = None;
            }
        }
        Ok(())
    }

    fn open_online(&mut self) {
        if self.visit.is_some() {
            return;
        }
        self.leave();
        let home = self.network.as_ref().and_then(|network| network.home.clone());
        let last = self.last_address();
        let is_home = home.is_some() && (last.is_none() || last == home);
        let is_guessing = is_home && last.is_none();
        self.visit = Some(Visit { address: last.or(home), ..Visit::default() });
        if is_home && self.call(Wish::Browse).is_ok() {
            self.visit.iter_mut().for_each(|visit| visit.is_guessing = is_guessing);
        }
    }

    fn go_to(&mut self, text: &str) -> Result<(), Notice> {
        let join = |code| Wish::Join { code, role: Role::Player, back: None };
        self.open_online();
        let has_server = self.online().is_some_and(|online| online.address().is_some());
        match text.parse() {
            Ok(code) => return self.call(join(code)),
            // What could be no address was meant for a code.
            Err(error) if has_server && !text.contains(['.', ':', '/']) => return Err(error.into()),
            Err(_) => {}
        }
        let Invitation { address, code } = Invitation::parse(text)?;
        self.choose_server(address);
        self.call(code.map_or(Wish::Browse, join))
    }

    pub(super) fn choose_server(&mut self, address: Address) {
        self.hang_up();
        self.visit = Some(Visit { address: Some(address), ..Visit::default() });
    }

    /// Leaves any room, and dials the chosen server.
    pub(super) fn call(&mut self, wish: Wish) -> Result<(), Notice> {
        let dialer = self.network.as_ref().map(|network| network.dialer.clone());
        let address = self.visit.as_ref().and_then(|visit| visit.address.clone());
        let (dialer, address) = dialer.zip(address).ok_or_else(no_server)?;
        self.hang_up();
        let identity = Identity { token: self.token_for(&address), ..Identity::default() };
        let welcome = self.visit.take().and_then(|visit| visit.welcome);
        let is_for_a_room = wish != Wish::Browse;
        self.visit = Some(Visit {
            address: Some(address.clone()),
            is_for_a_room,
            welcome,
            ..Visit::default()
        });
        let catalog = Arc::new(self.catalog.clone());
        self.matches.client = Some(Client::new(catalog, dialer, address, identity, wish));
        self.revision += 1;
        Ok(())
    }

    pub(super) fn hang_up(&mut self) {
        if self.is_in_a_room() {
            self.drop_match();
            self.leave();
            self.forget_room();
        }
        if let Some(mut client) = self.matches.client.take() {
            client.request(Request::Leave);
        }
    }

    /// As the program closes. A seat in a match is left to be held, in case it is started again.
    pub(crate) fn finish_online(&mut self) {
        let is_seated = self.bout().is_some_and(|it| it.is_online() && it.is_played());
        if is_seated {
            self.note_room();
            self.matches.client = None;
        } else {
            self.hang_up();
        }
    }
}

fn no_server() -> InputError {
    InputError::new("no server is chosen; give its address, or a link to a room")
}
