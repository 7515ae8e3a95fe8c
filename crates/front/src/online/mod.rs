//! Playing with others: a server's rooms, boards and quick matches, and one room's members and plan.

mod arrival;
mod boards;
mod command;
mod hearing;
mod memory;
mod planning;
mod profile;
mod quick;
mod wording;

use std::sync::Arc;
use std::time::Duration;

use pentacade_core::MatchKind;
use pentacade_net::protocol::{Ask, Emote, Listing, Profile, Welcome};
use pentacade_net::{
    Address, Client, Dialer, Failure, LinkState, Member, MemberId, Programme, Role, RoomView,
};

pub use self::boards::Board;
use self::boards::Boards;
pub use self::command::OnlineCommand;
pub use self::planning::{PlanChoice, PlanPicker};
pub use self::profile::ProfileStep;
pub use self::quick::Search;
use crate::Front;
use crate::matches::held_for;

/// How a front end reaches servers.
pub(crate) struct Network {
    dialer: Arc<dyn Dialer>,
    /// The server that this copy of the program may have come from.
    home: Option<Address>,
}

/// What the online screens show outside a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnlinePage {
    /// The server, its rooms and the way to a quick match.
    #[default]
    Lobby,
    /// A leaderboard.
    Boards,
    /// Who the player is there.
    Profile,
}

/// What the online screens hold besides their client.
#[derive(Default)]
pub(crate) struct Visit {
    address: Option<Address>,
    /// Whether the client is for a room, and not for the list of them.
    is_for_a_room: bool,
    /// Whether the address is only a guess, which is dropped in silence if it is wrong.
    is_guessing: bool,
    failure: Option<Failure>,
    /// It outlasts the client that heard it.
    welcome: Option<Welcome>,
    /// Each with when it came.
    emotes: Vec<(MemberId, Emote, Duration)>,
    pickers: Vec<PlanPicker>,
    /// What the screens were last told of.
    shown: (Option<LinkState>, Option<RoomView>, Vec<Listing>),
    /// When the room is next written down as the one to come back to.
    note_due: Duration,
    page: OnlinePage,
    pub(crate) boards: Boards,
    profile: Option<Profile>,
    step: Option<ProfileStep>,
    search: Option<Search>,
    /// Whether the room that is being made is for a match against a bot, at once.
    wants_a_bot: bool,
}

/// The online screens, as they stand in this frame.
#[derive(Clone, Copy)]
pub struct Online<'a> {
    front: &'a Front,
    visit: &'a Visit,
    client: Option<&'a Client>,
}

impl<'a> Online<'a> {
    /// What to show, unless the player is in a room.
    pub fn page(self) -> OnlinePage {
        self.visit.page
    }

    /// What there are boards and quick matches for.
    pub fn programme(self) -> &'a Programme {
        self.front.programme()
    }

    /// The server that is chosen, whether or not it has been contacted.
    pub fn address(self) -> Option<&'a Address> {
        self.visit.address.as_ref()
    }

    /// The client, while the server is being talked to.
    pub fn client(self) -> Option<&'a Client> {
        self.client
    }

    /// Whether the server has answered, and has not been lost since.
    pub fn is_connected(self) -> bool {
        self.client.is_some_and(|client| *client.state() == LinkState::Connected)
    }

    /// Why the server is no longer being talked to.
    pub fn failure(self) -> Option<&'a Failure> {
        self.visit.failure.as_ref()
    }

    /// Who the server takes the player to be.
    pub fn welcome(self) -> Option<&'a Welcome> {
        self.visit.welcome.as_ref()
    }

    /// The open rooms.
    pub fn rooms(self) -> &'a [Listing] {
        self.client.map_or(&[], Client::rooms)
    }

    /// The room that the player is in. While there is one, it is the screen to show.
    pub fn room(self) -> Option<&'a RoomView> {
        self.client?.room()
    }

    /// What the host can change of the room's plan.
    pub fn pickers(self) -> &'a [PlanPicker] {
        &self.visit.pickers
    }

    /// Whether the room's next match takes notice of handicaps.
    pub fn has_handicaps(self) -> bool {
        self.kind() != Some(MatchKind::Shared)
    }

    /// Whether a member is not being waited for. The host never is, since they say when to start.
    pub fn is_ready(self, member: &Member) -> bool {
        let is_host = self.room().is_some_and(|room| room.host == member.id);
        member.is_ready || is_host || member.role == Role::HouseBot
    }

    fn kind(self) -> Option<MatchKind> {
        Some(self.client?.rules()?.kind)
    }

    /// The emote that a member has just shown.
    pub fn emote_of(self, member: MemberId) -> Option<Emote> {
        self.visit.emotes.iter().rfind(|emote| emote.0 == member).map(|emote| emote.1)
    }

    /// For how long a member's seat is still held, if they are reconnecting.
    pub fn held_for(self, member: &Member) -> Option<Duration> {
        held_for(self.client?, member)
    }
}

impl Front {
    /// Lets it play online. `home` is the server that a page may have been served by, which the
    /// online screen tries by itself. Nothing else is contacted until the player asks.
    pub fn set_network(&mut self, dialer: Arc<dyn Dialer>, home: Option<Address>) {
        self.network = Some(Network { dialer, home });
    }

    /// The online screens, if they are open. A viewer, a match or a run stands in front of them.
    pub fn online(&self) -> Option<Online<'_>> {
        Some(Online {
            front: self,
            visit: self.visit.as_ref()?,
            client: self.matches.client.as_ref(),
        })
    }

    fn programme(&self) -> &Programme {
        self.programme.get_or_init(|| Programme::of(&self.catalog))
    }

    fn ask(&mut self, ask: Ask) {
        if let Some(client) = &mut self.matches.client {
            client.ask(ask);
        }
    }

    pub(crate) fn is_in_a_room(&self) -> bool {
        self.online().is_some_and(|online| online.room().is_some())
    }
}
