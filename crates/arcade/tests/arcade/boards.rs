//! Ranked runs, leaderboards, quick matches and the profile in the window, on a real server.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::KeyCode::{Enter, Escape, KeyN, KeyO, KeyV, Space};
use pentacade::kit::Screen;
use pentacade_server::Hosted;

use crate::harness::{Arcade, home};
use crate::matches::{live_until, server};

/// Within what a server lets reports be early by.
const HEAD_START: Duration = Duration::from_millis(1500);

fn connected(home: &Path, server: &Hosted) -> Arcade {
    let mut arcade = Arcade::open(home, &[&server.url()]);
    live_until([&mut arcade], |arcade| arcade.shows("1,500"));
    arcade
}

/// Its frames keep up with the real clock, however slow they are, or the run would not be ranked.
fn drop_until_the_end(arcade: &mut Arcade) {
    let (began, mut played) = (Instant::now() - HEAD_START, Duration::ZERO);
    while arcade.screen() == Screen::Playing {
        let frame = (began.elapsed() - played).min(HEAD_START);
        played += frame;
        arcade.frame(frame);
        arcade.tap_live(&[Space]);
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn a_ranked_run_leads_from_its_board_back_to_it_and_is_watched_from_there() {
    let (own, folder) = (home(), home());
    let server = server(folder.path());
    let mut arcade = connected(own.path(), &server);
    arcade.tap_live(&[KeyO]);
    live_until([&mut arcade], |arcade| arcade.shows("No runs here yet"));
    arcade.tap_live(&[Enter]);
    live_until([&mut arcade], |arcade| arcade.screen() == Screen::Playing);
    arcade.tap_live(&[Escape]);
    live_until([&mut arcade], |arcade| arcade.shows("pauses left: 2"));
    assert!(!arcade.shows("Watch replay"));
    arcade.tap_live(&[Escape]);
    live_until([&mut arcade], |arcade| arcade.screen() == Screen::Playing);
    drop_until_the_end(&mut arcade);
    live_until([&mut arcade], |arcade| arcade.shows("#1 today"));

    arcade.tap_live(&[Escape]);
    live_until([&mut arcade], |arcade| arcade.shows("Race"));
    arcade.tap_live(&[KeyO]);
    live_until([&mut arcade], |arcade| arcade.shows("No runs here yet"));
    arcade.tap_live(&[KeyO, KeyN]);
    live_until([&mut arcade], |arcade| arcade.shows("Race"));
    arcade.click("Watch");
    live_until([&mut arcade], |arcade| arcade.screen() == Screen::Watching);
    arcade.tap_live(&[Escape]);
    live_until([&mut arcade], |arcade| arcade.shows("Play ranked"));
}

#[test]
fn two_windows_find_each_other_while_one_practises() {
    let (homes, folder) = ([home(), home()], home());
    let server = server(folder.path());
    let [mut first, mut second] = homes.each_ref().map(|home| connected(home.path(), &server));
    first.tap_live(&[Enter]);
    assert!(first.shows("Finding a rival"));
    first.tap_live(&[KeyV]);
    live_until([&mut first], |arcade| arcade.screen() == Screen::Playing);
    second.tap_live(&[Enter]);
    live_until([&mut first, &mut second], |arcade| {
        arcade.shows(" ms") && arcade.screen() == Screen::Playing
    });
    drop_until_the_end(&mut second);
    live_until([&mut first], |arcade| arcade.shows("Your rating is now 1,662"));
}

#[test]
fn the_profile_deletes_only_on_a_second_and_different_button() {
    let (own, folder) = (home(), home());
    let server = server(folder.path());
    let mut arcade = connected(own.path(), &server);
    arcade.click("1,500");
    live_until([&mut arcade], |arcade| arcade.shows("Delete my data"));
    arcade.click("Delete my data");
    live_until([&mut arcade], |arcade| arcade.shows("cannot be undone"));
    arcade.tap_live(&[Enter]);
    arcade.click("Delete my data");
    arcade.click("Delete everything");
    live_until([&mut arcade], |arcade| {
        arcade.shows("has deleted all") && arcade.shows("Nothing is sent")
    });
}
