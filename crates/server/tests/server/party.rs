//! Clients that behave, as the app's and the terminal's do.

use std::sync::Arc;
use std::time::Instant;

use pentacade_core::{Control, Outcome};
use pentacade_net::{
    Client, End, Failure, Identity, Invitation, LinkState, LiveMatch, News, Plan, Refusal, Request,
    Role, RoomCode, Sitter, Wish,
};
use pentacade_socket::NativeDialer;

use crate::fixture::{CATALOG, wait_until};

pub(crate) struct Party {
    pub(crate) client: Client,
    pub(crate) news: Vec<News>,
    started: Instant,
}

impl Party {
    pub(crate) fn new(url: &str, identity: Identity, wish: Wish) -> Self {
        let address = Invitation::parse(url).unwrap().address;
        let client = Client::new(CATALOG.clone(), Arc::new(NativeDialer), address, identity, wish);
        let mut party = Self { client, news: Vec::new(), started: Instant::now() };
        play_until(&mut [&mut party], |party| *party.client.state() != LinkState::Connecting);
        party
    }

    pub(crate) fn host(url: &str, sitter: Sitter, plan: Plan) -> Self {
        let mut host =
            Self::new(url, Identity { token: None, sitter }, Wish::Make(plan.game.clone()));
        host.client.request(Request::Plan(plan.clone()));
        play_until(&mut [&mut host], |host| host.client.room().unwrap().plan == plan);
        host
    }

    pub(crate) fn join(url: &str, sitter: Sitter, code: RoomCode, role: Role) -> Self {
        Self::new(url, Identity { token: None, sitter }, Wish::Join { code, role, back: None })
    }

    pub(crate) fn code(&self) -> RoomCode {
        self.client.room().unwrap().code
    }

    pub(crate) fn identity(&self) -> Identity {
        let token = |news: &News| if let News::Token(token) = news { Some(*token) } else { None };
        Identity { token: self.news.iter().find_map(token), sitter: Sitter::Person }
    }

    pub(crate) fn advance(&mut self) {
        self.news.extend(self.client.advance(self.started.elapsed()));
    }

    /// Whether every world of its match has been played for `seconds`.
    pub(crate) fn has_played(&self, seconds: u64) -> bool {
        self.client.game().map(LiveMatch::table).is_some_and(|table| {
            let ticks = seconds * u64::from(table.tick_rate().hertz());
            table.ids().all(|id| table.world_of(id).tick().0 >= ticks)
        })
    }

    pub(crate) fn end(&self) -> Option<End> {
        self.client.game()?.table().end()
    }

    pub(crate) fn refusal(&self) -> Option<&Refusal> {
        let LinkState::Failed(Failure::Refused(refusal)) = self.client.state() else { return None };
        Some(refusal)
    }

    pub(crate) fn outcomes(&self) -> Vec<Outcome> {
        let table = self.client.game().unwrap().table();
        table.ids().map(|id| table.world_of(id).outcome()).collect()
    }

    /// In Blocks, enough of these lose the match.
    pub(crate) fn drop_a_piece(&mut self) {
        let action = CATALOG.find("blocks").unwrap().describe().action_numbers["hard-drop"];
        let game = self.client.game_mut().unwrap();
        let own = game.own()[0];
        game.control(own, Control::Press(action));
        game.control(own, Control::Release(action));
    }
}

/// Advances them all, until each of them `is_done`.
#[track_caller]
pub(crate) fn play_until(parties: &mut [&mut Party], is_done: impl Fn(&Party) -> bool) {
    wait_until(|| {
        parties.iter_mut().for_each(|party| party.advance());
        parties.iter().all(|party| is_done(party))
    });
}

/// The first of them, who is the host, starts a match once it has heard from them all.
#[track_caller]
pub(crate) fn start(parties: &mut [&mut Party]) {
    let count = parties.len();
    play_until(parties, |party| {
        let members = &party.client.room().unwrap().members;
        members.len() >= count && members.iter().all(|member| member.away_since.is_none())
    });
    parties[0].client.request(Request::Start);
    play_until(parties, |party| party.client.game().is_some());
}

/// The first of them tops out in Blocks, and all must end on the same worlds.
#[track_caller]
pub(crate) fn play_out(parties: &mut [&mut Party]) {
    wait_until(|| {
        parties[0].drop_a_piece();
        parties.iter_mut().for_each(|party| party.advance());
        parties.iter().all(|party| party.end().is_some())
    });
    assert_eq!(parties[0].end(), Some(End::Finished));
    assert_agreed(parties);
}

#[track_caller]
pub(crate) fn assert_agreed(parties: &[&mut Party]) {
    for party in parties {
        assert_eq!(party.outcomes(), parties[0].outcomes());
        let replay = party.client.game().unwrap().table().replay(&Default::default());
        CATALOG.verify(&replay).unwrap();
    }
}

/// A battle of Blocks between two people, which has been started.
pub(crate) fn duel(host_url: &str, guest_url: &str) -> (Party, Party) {
    let mut host = Party::host(host_url, Sitter::Person, Plan::of("blocks", "versus"));
    let mut guest = Party::join(guest_url, Sitter::Person, host.code(), Role::Player);
    start(&mut [&mut host, &mut guest]);
    (host, guest)
}
