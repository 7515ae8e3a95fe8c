//! What a player can ask for online.

use std::path::PathBuf;
use std::sync::Arc;

use pentacade_core::InputError;
use pentacade_net::protocol::{Ask, BoardName, RunNumber, Unranked};
use pentacade_net::{Address, Client, Identity, Invitation, Request, Role, RoomCode, Wish};

use super::boards::Use;
use super::{OnlinePage, ProfileStep, Visit};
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
    /// Plays the rules of the match that is being waited for alone, until it starts.
    Practise,
    /// Turns to a page.
    Show(OnlinePage),
    /// Turns to this board, on the chosen server or else the one that was used last.
    ShowBoard(BoardName),
    /// Asks for a ranked run of the board on show.
    PlayRanked,
    /// Opens a run of a board in the viewer.
    WatchRun(RunNumber),
    /// Starts a local run on its rules and seed, with it beside.
    RaceRun(RunNumber),
    /// Waits for a quick match in the game of this name.
    Search(&'static str),
    /// Stops waiting.
    StopSearch,
    /// Stops waiting, and plays a bot with no rating at stake.
    PlayBot,
    /// Asks for a code that makes another device this player.
    MoveCode,
    /// Makes this device the player whose code has been typed.
    Claim(String),
    /// Saves all that the server keeps about the player as a file.
    Export,
    /// Asks the player whether all of that is to be deleted.
    AskToDelete,
    /// Has it deleted, if they are being asked.
    Delete,
    /// Leaves the room, the question, the page or the queue, or else closes the online screen.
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
            OnlineCommand::Show(page) => self.show_page(page)?,
            OnlineCommand::ShowBoard(name) => self.show_board(name)?,
            OnlineCommand::PlayRanked => self.play_ranked()?,
            OnlineCommand::WatchRun(run) => self.fetch_run(run, Use::Watch)?,
            OnlineCommand::RaceRun(run) => self.fetch_run(run, Use::Race)?,
            OnlineCommand::Search(game) => self.join_queue(game)?,
            OnlineCommand::StopSearch => self.leave_queue(),
            OnlineCommand::PlayBot => self.play_a_bot()?,
            OnlineCommand::MoveCode => self.ask(Ask::MoveCode),
            OnlineCommand::Claim(typed) => self.claim(&typed)?,
            OnlineCommand::Export => self.ask(Ask::Export),
            OnlineCommand::AskToDelete => self.take_step(Some(ProfileStep::Deleting)),
            OnlineCommand::Delete => self.delete_player(),
            OnlineCommand::Back => self.go_back()?,
        }
        Ok(())
    }

    fn go_back(&mut self) -> Result<(), Notice> {
        let Some(visit) = &mut self.visit else { return Ok(()) };
        match visit.page {
            _ if visit.is_for_a_room => self.call(Wish::Browse)?,
            _ if visit.step.is_some() => visit.step = None,
            OnlinePage::Lobby if visit.search.is_some() => self.leave_queue(),
            OnlinePage::Lobby => {
                self.hang_up();
                self.visit = None;
            }
            _ => self.show_page(OnlinePage::Lobby)?,
        }
        Ok(())
    }

    fn show_page(&mut self, page: OnlinePage) -> Result<(), Notice> {
        match page {
            OnlinePage::Boards => {
                return self.usual_board().map_or(Ok(()), |it| self.show_board(it));
            }
            OnlinePage::Profile => self.browse()?,
            OnlinePage::Lobby => {}
        }
        if let Some(visit) = &mut self.visit {
            (visit.page, visit.step) = (page, None);
        }
        self.stop_waiting();
        Ok(())
    }

    /// Dials the chosen server, unless it is being talked to outside a room already.
    pub(super) fn browse(&mut self) -> Result<(), Notice> {
        self.open_online();
        let is_for_a_room = self.visit.as_ref().is_some_and(|visit| visit.is_for_a_room);
        if self.matches.client.is_none() || is_for_a_room {
            self.call(Wish::Browse)
        } else {
            Ok(())
        }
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
        let Invitation { address, code, run } = Invitation::parse(text)?;
        self.choose_server(address);
        self.call(code.map_or(Wish::Browse, join))?;
        run.map_or(Ok(()), |run| self.fetch_run(run, Use::Watch))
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
        let Visit { welcome, profile, page, boards, .. } = self.visit.take().unwrap_or_default();
        let is_for_a_room = wish != Wish::Browse;
        let mut visit = Visit {
            address: Some(address.clone()),
            page: if is_for_a_room { OnlinePage::Lobby } else { page },
            is_for_a_room,
            welcome,
            profile,
            ..Visit::default()
        };
        visit.boards.chosen = boards.chosen;
        self.visit = Some(visit);
        let catalog = Arc::new(self.catalog.clone());
        self.matches.client = Some(Client::new(catalog, dialer, address, identity, wish));
        self.revision += 1;
        Ok(())
    }

    pub(super) fn hang_up(&mut self) {
        self.unrank(Unranked::Cut);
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
