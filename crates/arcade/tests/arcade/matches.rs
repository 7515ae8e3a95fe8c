//! Matches in the window: at one machine, and on a real server.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{
    self, ArrowLeft, ArrowRight, Enter, Escape, KeyD, KeyN, KeyT, KeyV, Space, Tab,
};
use pentacade::kit::Screen;
use pentacade_blocks::{Blocks, BlocksAction};
use pentacade_catalog::Catalog;
use pentacade_core::{Control, EntrantId, PlayerStatus};
use pentacade_server::{DatabaseUrl, Hosted, Options};

use crate::harness::{Arcade, controls, home};

/// Only a fault takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) fn server(folder: &Path) -> Hosted {
    let database = Some(DatabaseUrl::Sqlite(folder.join("server.sqlite")));
    let options = Options { listen: ([127, 0, 0, 1], 0).into(), database, ..Options::default() };
    Hosted::start(Arc::new(Catalog::built_in()), options).unwrap()
}

/// Runs the arcades by the real clock, which is the server's.
#[track_caller]
pub(crate) fn live_until<const N: usize>(
    mut arcades: [&mut Arcade; N],
    is_done: impl Fn(&mut Arcade) -> bool,
) {
    let (start, mut last) = (Instant::now(), Instant::now());
    while !arcades.iter_mut().all(|arcade| is_done(arcade)) {
        assert!(start.elapsed() < PATIENCE, "it never came: {:?}", arcades[0].texts());
        std::thread::sleep(Duration::from_millis(5));
        let frame = last.elapsed();
        last += frame;
        arcades.iter_mut().for_each(|arcade| arcade.frame(frame));
    }
}

impl Arcade {
    /// Taps keys in frames that take no time, which leaves its clock with the server's.
    pub(crate) fn tap_live(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.press(key);
            self.release(key);
            (0..3).for_each(|_| self.frame(Duration::ZERO));
        }
    }

    /// The code of the room that it shows.
    pub(crate) fn room_code(&mut self) -> Option<String> {
        self.texts()
            .into_iter()
            .find(|text| text.parse::<pentacade_net::RoomCode>().is_ok() && text.contains('-'))
    }
}

#[test]
fn two_people_and_bots_battle_at_one_keyboard() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[Enter]);
    arcade.click("Battle");
    arcade.tap(&[ArrowRight, Enter]);
    arcade.run_until(Screen::Playing);
    assert!(arcade.shows("Player 1") && arcade.shows("Player 2") && arcade.shows("5 left"));
    arcade.tap(&[ArrowLeft, KeyD, Tab]);
    assert!(arcade.shows("Attackers"));
    arcade.tap(&[Escape]);
    arcade.click("End the match");
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("The match was ended"));

    let [replay] = arcade.close().try_into().unwrap();
    let first = |world| controls::<Blocks>(&replay.worlds().unwrap()[world])[0];
    assert_eq!([first(0), first(1)], [BlocksAction::Left, BlocksAction::Right].map(Control::Press));
}

#[test]
fn a_matchs_replay_moves_from_seat_to_seat_and_is_taken_over() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[Enter]);
    arcade.click("Battle");
    arcade.tap(&[Enter]);
    arcade.run_until(Screen::Playing);
    while arcade.screen() == Screen::Playing {
        arcade.tap(&[Space]);
    }
    arcade.run_until(Screen::Results);
    arcade.tap(&[KeyV]);
    assert!(arcade.shows("Player 1"));
    arcade.tap(&[KeyN]);
    assert!(!arcade.shows("Player 1"));
    arcade.tap(&[KeyT]);
    arcade.run_until(Screen::Playing);
    arcade.frames(4);
    let mut seats: Vec<_> =
        arcade.close().into_iter().map(|it| it.header.contest.unwrap().own).collect();
    seats.sort();
    assert_eq!(seats, [EntrantId(0), EntrantId(1)]);
}

#[test]
fn two_windows_meet_by_a_typed_address_and_a_link_and_play_a_match_out() {
    let (homes, folder) = ([home(), home()], home());
    let server = server(folder.path());
    let mut host = Arcade::open(homes[0].path(), &[]);
    host.tap(&[KeyN]);
    assert!(host.shows("There is no public server"));
    host.click("Enter an address");
    host.type_in(Key::Character(server.url().into()), Some(&server.url()));
    host.type_in(Key::Enter, None);
    live_until([&mut host], |host| host.shows("No room is open"));
    host.tap_live(&[KeyT]);
    live_until([&mut host], |host| host.room_code().is_some());

    let link = format!("{}/{}", server.url().trim_end_matches('/'), host.room_code().unwrap());
    let mut guest = Arcade::open(homes[1].path(), &[&link]);
    live_until([&mut host, &mut guest], |arcade| arcade.shows("1 of 2 ready"));
    guest.tap_live(&[Enter]);
    live_until([&mut host, &mut guest], |arcade| arcade.shows("2 of 2 ready"));
    host.tap_live(&[Enter]);
    live_until([&mut host, &mut guest], |arcade| arcade.screen() == Screen::Playing);
    while guest.screen() == Screen::Playing {
        guest.tap_live(&[Space]);
        let next = Instant::now() + Duration::from_millis(100);
        live_until([&mut host, &mut guest], |_| Instant::now() > next);
    }
    live_until([&mut host, &mut guest], |arcade| arcade.screen() == Screen::Results);
    assert!(host.shows("You win!") && !guest.shows("You win!"));
    guest.tap_live(&[Escape]);
    live_until([&mut guest], |guest| guest.room_code().is_some());

    let statuses = [host, guest].map(|arcade| {
        arcade.close()[0].header.contest.as_ref().unwrap().own_placing().standing.status
    });
    assert_eq!(statuses, [PlayerStatus::Won, PlayerStatus::Lost]);
}
