//! Rooms on a real server, over real sockets.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use pentacade_core::{EntrantId, MatchKind, Player};
use pentacade_front::{
    Command, Language, MatchCommand, Notice, OnlineCommand, Opened, Phase, Words,
};
use pentacade_net::protocol::Emote;
use pentacade_net::{Dialer, Request, Role, RoomView, Socket};
use pentacade_server::{DatabaseUrl, Hosted, Options};
use pentacade_socket::NativeDialer;
use tempfile::TempDir;

use crate::sitting::{MARATHON, Sitting};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
struct CountingDialer(AtomicUsize);

impl Dialer for CountingDialer {
    fn dial(&self, url: &str) -> Box<dyn Socket> {
        self.0.fetch_add(1, Ordering::Relaxed);
        NativeDialer.dial(url)
    }
}

/// A server, and a host and a guest at machines of their own.
pub(crate) struct Party {
    pub(crate) host: Sitting,
    pub(crate) guest: Sitting,
    dialer: Arc<CountingDialer>,
    pub(crate) server: Hosted,
    _folder: TempDir,
}

impl Sitting {
    pub(crate) fn online(&mut self, command: OnlineCommand) -> &mut Self {
        self.apply(Command::Online(command))
    }

    fn request(&mut self, request: Request) -> &mut Self {
        self.online(OnlineCommand::Request(request))
    }

    pub(crate) fn room(&self) -> Option<&RoomView> {
        self.front.online()?.room()
    }

    fn is_connected(&self) -> bool {
        self.front.online().is_some_and(|online| online.is_connected())
    }

    fn choose(&mut self, label: &str, choice: &str) -> &mut Self {
        let (pickers, words) =
            (self.front.online().unwrap().pickers(), Words::new(Language::English));
        let picker = pickers.iter().find(|picker| picker.label == label).expect(label);
        let command =
            picker.choices.iter().find(|it| it.text(&words) == choice).expect(choice).command();
        self.apply(command)
    }

    pub(crate) fn said(&mut self) -> Vec<String> {
        self.notices().iter().map(|notice| notice.text(&Words::new(Language::English))).collect()
    }
}

impl Party {
    pub(crate) fn new() -> Self {
        let (mut host, mut guest, folder) =
            (Sitting::new(), Sitting::new(), TempDir::new().unwrap());
        let options = Options {
            listen: ([127, 0, 0, 1], 0).into(),
            database: Some(DatabaseUrl::Sqlite(folder.path().join("server.sqlite"))),
            ..Options::default()
        };
        let server = Hosted::start(Arc::new(host.front.catalog().clone()), options).unwrap();
        let dialer = Arc::new(CountingDialer::default());
        host.front.set_network(dialer.clone(), None);
        guest.front.set_network(dialer.clone(), None);
        Self { host, guest, dialer, server, _folder: folder }
    }

    fn in_a_room() -> Self {
        let mut party = Self::new();
        party.host.online(OnlineCommand::Go(party.server.url()));
        party.until(|it| it.host.is_connected()).host.online(OnlineCommand::Make("blocks"));
        party.until(|it| it.host.room().is_some());
        let link = party.host.front.online().unwrap().client().unwrap().link().unwrap();
        party.guest.online(OnlineCommand::Go(format!(" <{link}> ")));
        party.until(|it| it.both(|side| side.room().is_some_and(|room| room.members.len() == 2)));
        party
    }

    fn playing() -> Self {
        let mut party = Self::in_a_room();
        party.host.request(Request::Start);
        party.until_both_are(Phase::Playing);
        party
    }

    pub(crate) fn both(&self, holds: impl Fn(&Sitting) -> bool) -> bool {
        holds(&self.host) && holds(&self.guest)
    }

    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let (start, mut last) = (Instant::now(), Instant::now());
        while !holds(self) {
            assert!(start.elapsed() < PATIENCE, "it never came about");
            std::thread::sleep(Duration::from_millis(5));
            let frame = Instant::now() - last;
            last += frame;
            self.host.frame(frame);
            self.guest.frame(frame);
        }
        self
    }

    #[track_caller]
    fn until_both_are(&mut self, phase: Phase) -> &mut Self {
        self.until(|it| it.both(|side| side.front.phase() == Some(phase)))
    }

    fn restart_guest(&mut self) -> &mut Sitting {
        self.guest.restart().front.set_network(self.dialer.clone(), None);
        &mut self.guest
    }
}

#[test]
fn a_server_is_remembered_with_who_one_is_there_but_not_contacted_unasked() {
    let mut party = Party::new();
    party.guest.online(OnlineCommand::Go(party.server.url()));
    let name = |party: &Party| party.guest.front.online().unwrap().welcome().unwrap().name.clone();
    let first = name(party.until(|it| it.guest.is_connected()));

    party.restart_guest().front.rejoin();
    party.guest.online(OnlineCommand::Open).wait(500);
    assert_eq!(
        party.guest.front.online().unwrap().address().unwrap().to_string(),
        party.server.url()
    );
    assert_eq!(party.dialer.0.load(Ordering::Relaxed), 1);

    party.guest.online(OnlineCommand::Browse);
    assert_eq!(name(party.until(|it| it.guest.is_connected())), first);
}

#[test]
fn what_is_typed_wrongly_is_refused_in_words() {
    let mut party = Party::new();
    party.guest.online(OnlineCommand::Go("KQ7M-3XPD".to_owned()));
    assert!(party.guest.said()[0].starts_with("no server is chosen"));
    party
        .guest
        .online(OnlineCommand::Go(party.server.url()))
        .online(OnlineCommand::Go("KQ7M".to_owned()));
    assert!(party.guest.said()[0].starts_with("`KQ7M` is not a room's code"));

    party.guest.online(OnlineCommand::Go("kq7m 3xpd".to_owned()));
    party.until(|it| it.guest.is_connected());
    assert_eq!(party.guest.said(), ["there is no room with that code"]);
}

#[test]
fn the_host_plans_and_everyone_sees_it() {
    let mut party = Party::in_a_room();
    party.host.choose("mode", "sprint");
    party
        .until(|it| it.host.room().unwrap().plan.mode == "sprint")
        .host
        .choose("room-first-to", "3");
    party.until(|it| it.guest.room().unwrap().plan.first_to == 3);
    assert_eq!(
        party.guest.front.online().unwrap().client().unwrap().rules().unwrap().kind,
        MatchKind::Race
    );

    let setup = party.host.write("short.toml", "garbage_cap = 3");
    assert_eq!(party.guest.front.open_file(&setup), Opened::Refused);
    assert_eq!(party.guest.said(), ["only the host can do that"]);
    assert_eq!(party.host.front.open_file(&setup), Opened::Setup, "{:?}", party.host.said());
    party.until(|it| it.guest.room().unwrap().plan.is_custom);

    let guest = party.guest.request(Request::Emote(Emote::Wow)).room().unwrap().members[1].id;
    party.until(|it| it.host.front.online().unwrap().emote_of(guest) == Some(Emote::Wow));
    party.host.request(Request::Remove(guest));
    party.until(|it| it.guest.room().is_none() && it.guest.is_connected());
    assert_eq!(party.guest.said(), ["the host has removed you from the room"]);
}

#[test]
fn practice_gives_way_to_the_match_and_takes_no_saved_runs_place() {
    let mut party = Party::in_a_room();
    party.host.choose("mode", "marathon");
    party
        .until(|it| it.guest.room().unwrap().plan.mode == "marathon")
        .guest
        .online(OnlineCommand::Practise);
    party.until(|it| it.guest.front.phase() == Some(Phase::Playing)).guest.drop_for(Player::ONE);
    party.host.request(Request::Start);
    party.until(|it| it.guest.front.bout().is_some());
    assert!(party.guest.front.play().is_none());
    assert_eq!(party.guest.front.saved(MARATHON), None);
}

#[test]
fn a_match_is_saved_for_each_player_and_a_rematch_needs_both() {
    let mut party = Party::playing();
    party.guest.drop_for(Player::ONE);
    party.until(|it| it.host.pieces_of(1) == 1).host.apply(Command::Match(MatchCommand::Stop));
    party.until_both_are(Phase::Results);
    let [host, guest] =
        [&mut party.host, &mut party.guest].map(|side| side.only_stored().header.contest.unwrap());
    assert_eq!((host.own, guest.own), (EntrantId(0), EntrantId(1)));
    assert_eq!(host.worlds, guest.worlds);

    party.guest.apply(Command::Retry);
    party.until(|it| it.host.room().unwrap().members[1].is_ready);
    assert_eq!(party.host.front.phase(), Some(Phase::Results));
    party.host.apply(Command::Retry);
    party.until_both_are(Phase::Countdown);
}

#[test]
fn a_restarted_program_comes_back_into_its_seat() {
    let mut party = Party::playing();
    party.guest.drop_for(Player::ONE);
    party.until(|it| it.host.pieces_of(1) == 1).restart_guest();
    party.until(|it| it.host.front.bout().unwrap().contenders()[1].held_for.is_some());

    party.guest.front.rejoin();
    party.until(|it| it.guest.front.phase() == Some(Phase::Playing) && it.guest.pieces_of(1) == 1);
    assert_eq!(party.guest.front.bout().unwrap().own(), [EntrantId(1)]);
    party
        .until(|it| it.host.front.bout().unwrap().contenders()[1].held_for.is_none())
        .guest
        .drop_for(Player::ONE);
    party.until(|it| it.host.pieces_of(1) == 2);
}

#[test]
fn only_leaving_the_room_leaves_its_match_and_then_nothing_goes_back() {
    let mut party = Party::playing();
    party.guest.apply(Command::Pause).apply(Command::Leave);
    assert_eq!(party.guest.front.phase(), Some(Phase::Paused));

    party.guest.online(OnlineCommand::Back);
    party.until(|it| it.host.front.phase() == Some(Phase::Results));
    assert_eq!(
        party.host.front.bout().unwrap().headline(&Words::new(Language::English)),
        "You win!"
    );
    party.restart_guest().front.rejoin();
    assert!(party.guest.front.online().is_none());
}

#[test]
fn a_watcher_follows_any_board_and_saves_nothing() {
    let mut party = Party::in_a_room();
    party.guest.request(Request::Become(Role::Watcher));
    party.host.request(Request::AddBot);
    party.until(|it| {
        it.host.room().unwrap().members.len() == 3 && it.host.room().unwrap().players().count() == 2
    });
    party.host.request(Request::Start);
    party.until_both_are(Phase::Playing).guest.apply(Command::Match(MatchCommand::MoveFocus(1)));
    assert_eq!(party.guest.front.bout().unwrap().focus(), EntrantId(1));
    assert!(party.guest.front.steered().is_none());
    party.until(|it| it.guest.pieces_of(1) > 0).host.apply(Command::Match(MatchCommand::Stop));
    assert_eq!(party.until_both_are(Phase::Results).guest.stored().len(), 0);
    assert_eq!(party.guest.notices(), Vec::<Notice>::new());
}
