//! Matches, in a room and at one machine.

use pentacade_core::{Game, MatchKind, Player, PlayerStatus, Seat};
use pentacade_front::Phase;
use pentacade_net::{LiveMatch, Plan, Request, Sitter};
use pentacade_snake::{Direction, Snake};
use pentacade_store::read_replay;
use tempfile::TempDir;

use super::harness::Desk;
use crate::Arcade;
use crate::draw::colour::Colours;
use crate::kit::*;

const COUNTDOWN: u64 = 3100;

impl Desk {
    /// As the guest of a bot, with `bots` of the server's, just past the countdown.
    fn in_a_match(game: &str, mode: &str, bots: usize) -> Self {
        let mut desk = Self::new();
        desk.join_a_room(Plan::of(game, mode));
        (0..bots).for_each(|_| desk.club.others[0].request(Request::AddBot));
        desk.club.others[0].request(Request::Start);
        desk.wait(COUNTDOWN);
        desk
    }

    fn top_out(&mut self) -> &mut Self {
        self.keys(&"Space 200 ".repeat(15))
    }
}

#[test]
fn a_duel_goes_on_behind_its_menu_and_ends_with_a_rematch() {
    let mut desk = Desk::in_a_match("blocks", "versus", 0);
    desk.keys("Left Left Space 5000").looks_like("match-duel").keys("Esc").looks_like("match-menu");
    let tick = |desk: &Desk| desk.app.front.main_sight().unwrap().tick();
    let before = tick(&desk);
    assert!(tick(desk.wait(500)) > before);
    desk.keys("Esc").top_out().wait_for("wins!").looks_like("match-results");

    desk.keys("Enter 100").shows("1 of 2").club.others[0].request(Request::Ready(true));
    assert_eq!(desk.wait(200).app.front.phase(), Some(Phase::Countdown));
}

#[test]
fn a_battle_has_targets_and_is_watched_once_it_is_lost() {
    let mut desk = Desk::in_a_match("blocks", "versus", 2);
    desk.keys("Tab 200 Tab 8000").looks_like("match-battle");
    desk.top_out().wait_for("Watching").shows("K.O.");
    let focus = |desk: &Desk| desk.app.front.bout().unwrap().focus();
    let before = focus(&desk);
    assert_ne!(focus(desk.keys("Tab")), before);
    Desk::in_a_match("blocks", "versus", 11).keys("3000").resize(140, 44).looks_like("match-large");
}

#[test]
fn the_second_seat_of_a_shared_world_has_the_arrows() {
    let mut desk = Desk::new();
    desk.join_a_room(Plan::of("snake", "duel")).club.others[0].request(Request::Start);
    desk.wait(1500).shows("You are Blue").wait(2600).keys("Up 400").looks_like("match-shared");
    let heading = |desk: &Desk| {
        let world = desk.club.others[0].game().unwrap().table().world_of(Default::default());
        (world as &dyn pentacade_catalog::Run).game::<Snake>().unwrap().serpents()[1].heading()
    };
    assert_eq!(heading(&desk), Direction::Up);
}

#[test]
fn a_race_of_each_game_shows_the_rival() {
    for (game, mode) in
        [("cubes", "classic"), ("snake", "maze"), ("fruit", "rush"), ("sword", "arena")]
    {
        Desk::in_a_match(game, mode, 0).wait(1000).looks_like(&format!("race-{game}"));
    }
}

/// A view with only what the trait requires.
#[derive(Default)]
struct BareView;

impl GameView for BareView {
    type Game = Snake;

    const ACCENT: Color = GOLD;
    const EMBLEM: [&'static str; 2] = ["", ""];
    const MESSAGES: &'static str = pentacade_front::messages::SNAKE.english;

    fn controls(_: &Snake, _: Player) -> Controls<Direction> {
        Controls::default()
    }

    fn draw(&mut self, _: &Seen<Snake>, _: &mut Pen, _: Rect) {}

    fn summary(_: &Snake, _: &Words) -> Summary {
        Summary::default()
    }
}

#[test]
fn a_view_with_no_code_for_races_shows_its_rival_as_text() {
    let arcade = Arcade::default().add_game::<BareView>();
    let mut desk = Desk::of(arcade, TempDir::new().unwrap(), Language::English);
    desk.join_a_room(Plan::of("snake", "arcade")).club.others[0].request(Request::Start);
    let bout = desk.wait(COUNTDOWN + 500).app.front.bout().unwrap();
    let board = bout.sight(Default::default()).game::<Snake>().unwrap().draw_text();
    desk.shows("of 2").resize(160, 40);
    board.lines().for_each(|line| _ = desk.shows(line.trim_end()));
}

#[test]
fn everyone_sees_who_is_reconnecting() {
    let mut desk = Desk::in_a_match("blocks", "marathon", 0);
    desk.club.door.server().is_cut_off = true;
    desk.wait(500).shows("Reconnecting").club.door.server().is_cut_off = false;
    assert!(!desk.wait(1000).text().contains("Reconnecting"));
    desk.club.others.clear();
    desk.wait(2000).looks_like("match-reconnecting");
}

#[test]
fn a_restarted_program_is_back_in_its_seat() {
    let mut desk = Desk::in_a_match("blocks", "marathon", 0);
    desk.keys("Space 500");
    let mut desk = desk.restart();
    desk.app.front.rejoin();
    let bout = desk.wait(1000).app.front.bout().unwrap();
    assert!(bout.is_played() && bout.table().showing(bout.own()[0]).standing.score > 0);
}

#[test]
fn a_match_is_saved_and_watched_from_any_seat_and_taken_over() {
    let mut desk = Desk::in_a_match("blocks", "versus", 0);
    desk.top_out().wait_for("wins!").keys("Down Enter 2000 Space").looks_like("viewer-match");
    desk.keys("Tab").shows("Brave Strawberry · 1st").keys("t");
    let bout = desk.app.front.bout().unwrap();
    assert_eq!((bout.is_online(), bout.own()[0].0), (false, 0));

    let desk = desk.restart();
    let replay = read_replay(&desk.store().replay_path(&desk.runs()[0].id)).unwrap();
    let report = desk.app.front.catalog().verify(&replay).unwrap();
    assert_eq!(report.contest.unwrap().kind, MatchKind::Battle);
    assert_eq!(report.players.len(), 2);
}

#[test]
fn two_people_and_a_bot_battle_with_no_server() {
    let mut desk = Desk::new();
    desk.keys("m Up Left Left Up Right Enter").wait(COUNTDOWN).keys("Esc").shows("Paused");
    desk.keys("Esc 1100").keys(&"w 200 ".repeat(15));
    let table = desk.app.front.bout().unwrap().table();
    let seats = table
        .ids()
        .map(|id| (table.entrants()[id.index()].seat, table.showing(id).standing.status));
    let (playing, lost) = (PlayerStatus::Playing, PlayerStatus::Lost);
    assert_eq!(
        Vec::from_iter(seats),
        [(Seat::Person, playing), (Seat::Person, lost), (Seat::Bot, playing)]
    );
    desk.top_out().wait_for("wins!").keys("Esc").shows("At this computer");
    assert!(desk.club.door.server().calls.is_empty());
}

#[test]
fn every_mode_has_all_its_words_in_a_room_and_a_match_at_every_size() {
    for game in Desk::new().app.front.catalog().entries() {
        for mode in game.modes() {
            let mut desk = Desk::new();
            desk.join_a_room(Plan::of(game.name(), mode.name)).club.add_guest(Sitter::Person);
            for request in
                [Request::Ready(true), Request::Start, Request::Ready(true), Request::Stop]
            {
                desk.club.others[0].request(request);
                desk.wait(1800);
                for colours in [Colours::True, Colours::None] {
                    desk.app.colours = colours;
                    for (columns, rows) in [(80, 23), (81, 25), (80, 70), (251, 24), (133, 43)] {
                        let text = desk.resize(columns, rows).text();
                        assert!(!text.contains('{') && !text.contains("at least"), "{text}");
                    }
                }
            }
            desk.shows("The match was ended");
        }
    }
}
