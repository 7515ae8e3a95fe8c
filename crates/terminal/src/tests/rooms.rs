//! The lobby and a room.

use pentacade_front::Language;
use pentacade_net::protocol::Emote;
use pentacade_net::{Plan, Request, RoomView, Sitter, Wish};
use tempfile::TempDir;

use super::club::{ADDRESS, CODE};
use super::harness::Desk;
use crate::Hosting;
use crate::hosting::Chore;

impl Desk {
    /// From the first screen, makes a room for the game that is this many to the right.
    pub(super) fn make_a_room(&mut self, game: usize) -> &mut Self {
        self.keys(&"Right ".repeat(game)).keys("m Enter").types(ADDRESS);
        self.keys("Enter 100 Down Enter 200")
    }

    /// From the first screen, joins a room for `plan` that a bot has made.
    pub(super) fn join_a_room(&mut self, plan: Plan) -> &mut Self {
        self.club.admit(Wish::Make(plan.game.clone()), Sitter::Bot);
        self.club.others[0].request(Request::Plan(plan));
        self.keys("m Down Enter").types(&format!("{ADDRESS}/{CODE}")).keys("Enter 200")
    }

    pub(super) fn room(&self) -> RoomView {
        self.app.front.online().unwrap().room().unwrap().clone()
    }
}

#[test]
fn the_address_is_remembered_and_not_called_until_the_player_asks() {
    let mut desk = Desk::new();
    desk.keys("m 500")
        .looks_like("online")
        .keys("Enter")
        .types(ADDRESS)
        .looks_like("online-address");
    assert!(desk.app.is_typing() && desk.club.door.server().calls.is_empty());
    desk.keys("Enter 100").shows("No room is open").shows("Brave Strawberry");

    let mut desk = desk.restart();
    desk.keys("m 500").shows(ADDRESS).shows("Nothing is sent");
    assert_eq!(desk.club.door.server().calls.len(), 1);
    desk.keys("Up Enter 100").shows("Brave Strawberry").keys("Esc").shows("Marathon");
}

#[test]
fn an_open_room_can_be_watched_and_a_wrong_code_is_named() {
    let mut desk = Desk::new();
    desk.club.admit(Wish::Make("snake".to_owned()), Sitter::Bot);
    desk.club.others[0]
        .request(Request::Plan(Plan { is_listed: true, ..Plan::of("snake", "arcade") }));
    desk.keys("m Enter").types(ADDRESS).keys("Enter 100 Up").looks_like("online-rooms");
    desk.keys("v 200").shows("1 watching").keys("v 100").shows("1 of 2 ready");
    desk.keys("Esc 100 Down Down Down Enter")
        .types("AAAA-AAAA")
        .keys("Enter 100")
        .shows("no room with that code");
}

#[test]
fn the_host_plans_the_match_and_looks_after_the_players() {
    let mut desk = Desk::new();
    desk.make_a_room(0).shows("This takes 2 players").club.add_guest(Sitter::Person);
    desk.keys("b 100 Down Right 100 Right 100 Up Up Right 100 Up Right 2000");
    desk.club.others[0].request(Request::Emote(Emote::Wow));
    desk.wait(100).looks_like("room");
    let room = desk.room();
    assert_eq!(
        (room.members[1].profile.handicap, room.plan.first_to, room.plan.is_listed),
        (2, 2, true)
    );

    desk.keys("Down Down Down x 100 2 100").shows("Good game");
    assert_eq!(desk.room().members.len(), 2);
    desk.keys(&"b 20 ".repeat(20)).keys("4000").looks_like("room-full");
}

#[test]
fn a_setup_file_gives_the_rules() {
    let mut desk = Desk::with_file("rules.toml", "garbage_cap = 3");
    let path = desk.home.path().join("rules.toml");
    desk.make_a_room(0)
        .keys("Up f")
        .types(path.to_str().unwrap())
        .keys("Enter 100")
        .shows("Custom");
    assert!(desk.room().plan.is_custom);
}

#[test]
fn a_guest_gets_ready_and_practises_until_the_match_starts() {
    let mut desk = Desk::new();
    desk.join_a_room(Plan::of("blocks", "sprint"))
        .keys("Enter Down Right b 2000")
        .looks_like("room-guest");
    assert_eq!((desk.room().plan, desk.room().members.len()), (Plan::of("blocks", "sprint"), 2));
    desk.keys("p 1000").shows("Practice, until").keys("Esc Up Up").shows("▸ Back to the room");
    desk.keys("Enter").shows("2 of 2 ready").keys("p 500").club.others[0].request(Request::Start);
    desk.wait(100).shows("Blocks · Sprint");
}

#[test]
fn what_the_command_line_asked_for_is_set_up_and_started() {
    let mut desk = Desk::new();
    desk.keys("m Enter").types(ADDRESS).keys("Enter 100 Down Enter");
    let plan = Plan::of("snake", "maze");
    desk.app.chore =
        Chore::SetUp(Hosting { plan: plan.clone(), rules: None, bots: 2, clients: Some(2) });
    let room = desk.wait(1000).room();
    assert_eq!((room.plan, room.members.len(), room.is_playing), (plan, 3, false));
    desk.club.add_guest(Sitter::Bot);
    assert!(desk.wait(100).room().is_playing);
}

#[test]
fn a_name_stays_text() {
    let mut desk = Desk::new();
    desk.club.door.server().next_name = Some("\x1b[2J\u{202e}\u{9b}".to_owned());
    desk.join_a_room(Plan::of("blocks", "versus")).club.others[0].request(Request::Start);
    for keys in ["", "4000", &"Space 200 ".repeat(20), "3000", "Down Enter Tab"] {
        let text = desk.keys(keys).text();
        assert!(
            text.contains("\\u{1b}[2J")
                && !text.replace('\n', "").contains(pentacade_core::is_obeyed),
            "{text}"
        );
    }
}

#[test]
fn each_screen_lines_up_in_every_language() {
    for language in [Language::Japanese, Language::Chinese] {
        let name = |screen: &str| format!("{}/{screen}", language.tag());
        let mut desk = Desk::on_system(TempDir::new().unwrap(), language);
        desk.keys("m").looks_like(&name("online")).keys("Esc").make_a_room(0);
        desk.keys("b b 100")
            .looks_like(&name("room"))
            .keys("Enter 9000")
            .looks_like(&name("match"));
        desk.keys("Esc Down Enter 3000").looks_like(&name("match-results"));
    }
}
