//! The settings file, which the window shares.

use std::fs;

use pentacade_blocks::Blocks;
use pentacade_snake::Snake;

use super::harness::{COUNTDOWN, Desk};
use crate::input::Keyboard;

const SETTINGS: &str = "\
[sound]
music = 10
[handling.blocks]
das_ms = 20
arr_ms = 0
[options.snake.arcade]
size = 'small'
";

#[test]
fn the_players_handling_applies() {
    let mut desk = Desk::with_file("settings.toml", SETTINGS);
    desk.app.keyboard = Keyboard::Releases;
    desk.keys("Enter").wait(COUNTDOWN).keys("Left 50");
    let (_, cells) = desk.last_state::<Blocks>().wells()[0].falling().unwrap();
    assert!(cells.iter().any(|cell| cell.x == 0), "{cells:?}");
}

#[test]
fn options_start_as_saved_and_a_change_is_saved_beside_the_rest() {
    let mut desk = Desk::with_file("settings.toml", SETTINGS);
    desk.keys("Right Right").shows("14 × 7").keys("Tab Left").shows("40 × 20");
    desk.keys("Enter").set_off().wait(100);
    let mut desk = desk.restart();
    desk.keys("Right Right").shows("40 × 20");
    let file = fs::read_to_string(desk.store().settings_path()).unwrap();
    assert!(file.contains("music = 10") && file.contains("das_ms = 20"), "{file}");
    assert_eq!(desk.last_state::<Snake>().board().width(), 40);
}

#[test]
fn a_wrong_or_newer_file_costs_a_notice() {
    let flat = |mut desk: Desk| desk.resize(400, 24).text();
    let wrong = flat(Desk::with_file("settings.toml", &SETTINGS.replace("20", "-1")));
    assert!(wrong.contains("line 4: handling.blocks.das_ms"), "{wrong}");
    let newer = flat(Desk::with_file("settings.toml", "version = 2\noptions = 3"));
    assert!(newer.contains("from a newer Pentacade"), "{newer}");
}

#[test]
fn a_level_of_the_players_own_is_offered_by_name() {
    let mut desk = Desk::with_file("levels/迷路.txt", "goal = 9\n\n......\n.oo@..\n......\n");
    // The name takes four columns, and the border stays where it is.
    desk.keys("Right Right Down Down Tab Left").shows("◂ 迷路 ▸ │");
    desk.keys("Enter").shows("3 / 9");
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_text() {
    let mut desk = Desk::with_file("levels/a\u{1b}[2Jb.txt", "not a level");
    desk.keys("Right Right Down Down Tab Left").shows("a\\u{1b}[2Jb");
    assert!(!desk.keys("Enter").shows("line 1").text().contains('\u{1b}'));
}
