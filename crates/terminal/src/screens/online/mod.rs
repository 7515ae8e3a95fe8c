//! The online screens: a server's lobby, its boards, the player's profile, and a room.

mod boards;
mod lobby;
mod lobby_page;
mod profile;
mod room;
mod room_page;
mod roster;

use pentacade_front::{Command, Front, OnlineCommand, OnlinePage};
use pentacade_net::Request;
use pentacade_net::protocol::Emote;

use self::boards::Boards;
use self::lobby::Lobby;
use self::profile::ProfileScreen;
use self::room::RoomScreen;
use crate::Arcade;
use crate::input::Key;
use crate::input::controls::Hint;
use crate::kit::*;

pub(crate) struct OnlineScreen {
    lobby: Lobby,
    boards: Boards,
    profile: ProfileScreen,
    /// It stands in front of the others.
    room: Option<RoomScreen>,
}

impl OnlineScreen {
    pub(crate) fn new(front: &Front) -> Self {
        Self {
            lobby: Lobby::new(front),
            boards: Boards::default(),
            profile: ProfileScreen::default(),
            room: None,
        }
    }

    /// Catches up with entering and leaving rooms.
    pub(crate) fn follow(&mut self, front: &Front) {
        let client = front.online().and_then(|online| online.client());
        self.room = client.and_then(|client| {
            let link = client.link()?;
            let kept = self.room.take().filter(|room| room.link == link);
            Some(kept.unwrap_or_else(|| RoomScreen::new(link)))
        });
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.room.as_ref().map_or(&self.lobby.prompt, |room| &room.prompt).is_open()
            || self.profile.prompt.is_open()
    }

    pub(crate) fn key(&mut self, key: Key, front: &mut Front) {
        let command = match (&mut self.room, front.online().map(|online| online.page())) {
            (Some(room), _) => room.key(key, front),
            (_, Some(OnlinePage::Boards)) => self.boards.key(key, front),
            (_, Some(OnlinePage::Profile)) => self.profile.key(key, front),
            _ => self.lobby.key(key, front),
        };
        command.into_iter().for_each(|command| front.apply(command));
    }

    pub(crate) fn draw(&self, front: &Front, arcade: &Arcade, pen: &mut Pen, area: Rect) {
        let Some((online, card)) = front.online().zip(front.selection()) else { return };
        let accent = arcade.view_of(card.game).accent;
        match (&self.room, online.page(), online.board()) {
            (Some(room), ..) => room.draw(online, accent, pen, area),
            (_, OnlinePage::Boards, Some(board)) => self.boards.draw(board, accent, pen, area),
            (_, OnlinePage::Profile, _) => self.profile.draw(online, pen, area),
            _ => self.lobby.draw(online, card.game, pen, area),
        }
    }
}

pub(crate) fn asking(request: Request) -> Command {
    Command::Online(OnlineCommand::Request(request))
}

/// What a press of 1 to 8 asks for.
pub(super) fn emote(key: Key) -> Option<Command> {
    let digit = key.code.as_char().filter(|_| key.is_press())?.to_digit(10)?;
    let (emote, _) = Emote::ALL.get(digit.checked_sub(1)? as usize)?;
    Some(asking(Request::Emote(*emote)))
}

pub(super) fn emote_hint() -> Hint {
    (['1', '–', '8'].map(KeyCode::Char).into(), "room-emotes")
}

pub(super) fn spoken(emote: Emote, words: &Words) -> String {
    format!("“{}”", words.get(emote.name()))
}
