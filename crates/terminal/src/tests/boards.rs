//! Leaderboards, ranked runs, the wait for a quick match, and the profile.

use pentacade_core::replay::UnixTime;
use pentacade_core::{PlayerStatus, Seed, Tick};
use pentacade_net::protocol::{
    Answer, Ask, BoardName, BoardPage, BoardRow, Deal, Period, Profile, RatedMatch, Rating,
    RunNumber, Who,
};
use pentacade_net::{InputLimits, Programme, names};

use super::club::{ADDRESS, CODE};
use super::harness::Desk;

impl Desk {
    fn connected() -> Self {
        let mut desk = Self::new();
        desk.keys("m Enter").types(ADDRESS).keys("Enter 100");
        desk
    }

    fn asked(&self) -> Ask {
        self.club.door.server().asks.last().unwrap().clone()
    }

    fn hears(&mut self, answer: Answer) -> &mut Self {
        self.club.door.server().answer(answer);
        self.wait(100)
    }
}

fn row(rank: u32) -> BoardRow {
    let (name, avatar) = names::generated(rank * 7919);
    let (ticks, run) = (Tick(1800 + 97 * u64::from(rank)), RunNumber(rank.into()));
    BoardRow { rank, name, avatar, score: 9000 - u64::from(rank), ticks, run, is_own: rank == 214 }
}

#[test]
fn a_board_is_chosen_and_shows_the_players_neighbours_and_each_rows_link() {
    let mut desk = Desk::connected();
    desk.keys("Down Down Down Down Enter 100").shows("Loading").keys("Right p b 100");
    let name = BoardName {
        game: "blocks".into(),
        mode: "sprint".into(),
        period: Period::All,
        who: Who::Bots,
    };
    assert_eq!(desk.asked(), Ask::Board(name.clone()));
    let (top, near) = ((1..=20).map(row).collect(), (213..=215).map(row).collect());
    desk.hears(Answer::Board(BoardPage { name, players: 300, top, near }));
    desk.keys("Down").looks_like("board").keys("Up Up v 100").shows("/?run=215");
    assert_eq!(desk.asked(), Ask::Replay(RunNumber(215), 0));
}

#[test]
fn the_pause_of_a_ranked_run_hides_its_board() {
    let mut desk = Desk::connected();
    desk.keys("Down Down Down Down Enter 100 Enter 100");
    assert_eq!(desk.asked(), Ask::Deal { game: "blocks".into(), mode: "marathon".into() });
    let rules = Programme::of(desk.app.front.catalog()).modes("blocks")[0].rules.clone();
    let deal =
        Deal { mode: "marathon".into(), rules, seed: Seed(1), limits: InputLimits::default() };
    desk.hears(Answer::Dealt(deal)).keys("2000 Space 100 Esc 1500").looks_like("ranked-pause");
    assert_eq!(desk.asked(), Ask::Pause);
}

#[test]
fn a_long_wait_for_a_rival_offers_a_bot() {
    let mut desk = Desk::connected();
    desk.keys("Down Down Down Right Right Enter 21000").looks_like("quick");
    assert_eq!(desk.asked(), Ask::Queue(Some("snake".into())));
    desk.keys("Down Down Enter 500").shows("Snake · Duel");
}

#[test]
fn the_profile_shows_ratings_and_asks_before_it_deletes() {
    let played = |(status, rating, change)| RatedMatch {
        game: "blocks".into(),
        rival: (change < 100).then(|| ("Bold \x1b[2JPlum".into(), 3)),
        status,
        rating,
        change,
        date: UnixTime(1_798_632_000),
    };
    let matches =
        [(PlayerStatus::Lost, 1580, -82), (PlayerStatus::Won, 1662, 162)].map(played).into();
    let ratings = vec![Rating { game: "blocks".into(), rating: 1580, matches: 2 }];
    let mut desk = Desk::connected();
    desk.hears(Answer::Profile(Profile { ratings, matches }));
    desk.keys("Down Down Down Down Down Enter").looks_like("profile");
    desk.keys("y Down Enter 100").hears(Answer::MoveCode(CODE.parse().unwrap())).shows(CODE);
    desk.keys("Esc Up Up Enter Enter Enter 100").shows("Y Delete everything");
    assert_eq!(desk.asked(), Ask::MoveCode);
    desk.keys("y 100");
    assert_eq!(desk.asked(), Ask::Delete);
}
