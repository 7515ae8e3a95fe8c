//! Each screen against its file in `screens/`. They are without colour, so the text must say it all.

use pentacade_core::replay::Provenance;
use pentacade_core::{Bot, Input, Player, Replay, Seed, Session, Setup};
use pentacade_store::RunId;
use pentacade_sword::{Sword, SwordBot};

use super::harness::{COUNTDOWN, Desk, ways_to_every_card};
use crate::draw::colour::Colours;

pub(super) const STACK: &str =
    "Left Left Left Space Right Right Right Right Space c Space z Left Space 100";

#[test]
fn the_menu() {
    let mut desk = Desk::new();
    desk.looks_like("menu").keys("Right Right Down Down Down Tab Right").looks_like("menu-options");
}

#[test]
fn countdown_pause_and_results() {
    let mut desk = Desk::new();
    desk.begin("snake", "duel", "").wait(500).looks_like("countdown");
    let mut desk = Desk::playing("snake", "arcade", "food = [[9, 5]]");
    desk.set_off().wait(300).keys("Esc").looks_like("pause");
    desk.keys("Enter").shows("Ready!").wait_for("Into the fence!").looks_like("results");
}

#[test]
fn blocks() {
    Desk::playing("blocks", "marathon", "").keys(STACK).looks_like("blocks");
    Desk::playing("blocks", "dig", "").keys(STACK).resize(120, 46).looks_like("blocks-large");
    let mut versus = Desk::playing("blocks", "versus", "rival = 'person'");
    versus.keys("Left Space d d x w 100").looks_like("blocks-two-people");
    versus.keys("p").looks_like("pause-two-people");
}

#[test]
fn cubes() {
    let mut desk = Desk::playing("cubes", "classic", "");
    desk.keys("Left Left Up Up Space Right Down Space q Space Left 100").looks_like("cubes");
    let largest = "size = [10, 10, 20]\nfloor = 'ring'";
    Desk::playing("cubes", "custom", largest).keys("Space 100").looks_like("cubes-largest-well");
}

#[test]
fn snake() {
    Desk::playing("snake", "maze", "level = 10")
        .set_off()
        .keys("150 Up 150")
        .looks_like("snake-maze");
    Desk::playing("snake", "duel", "rival = 'person'").keys("Up s 500").looks_like("snake-duel");
    Desk::playing("snake", "classic", "").set_off().keys("3030").looks_like("snake-classic");
}

#[test]
fn fruit() {
    let pile = "fruit = [{tier = 9, x = 350.0, y = 88.5}, {tier = 6, x = 60.0, y = 57.0}]";
    Desk::playing("fruit", "rush", pile).keys("Space 2000 Left 200").looks_like("fruit");
}

#[test]
fn sword_warns_of_an_attack() {
    let mut desk = Desk::playing("sword", "arena", "");
    let in_arena =
        |text: &str| text.lines().any(|line| line.starts_with('│') && line.contains('S'));
    assert!((0..100).any(|_| in_arena(&desk.wait(100).text())), "no slime wound up");
    desk.wait(300).looks_like("sword");
}

#[test]
fn sword_offers_upgrades() {
    let setup = Setup::<Sword>::parse("arena", "").unwrap();
    let mut session = Session::new(&setup, Seed(7)).unwrap();
    let (mut bot, mut controls) = (SwordBot::new(&setup.rules, Player::ONE, Seed(0)), Vec::new());
    while session.game().scene().offered.is_empty() && !session.is_over() {
        bot.act(session.game(), &mut controls);
        controls
            .drain(..)
            .for_each(|control| session.queue(Input { player: Player::ONE, control }));
        session.step();
    }
    let (desk, replay) = (Desk::new(), Replay::of(&session, &Provenance::default()));
    let id = RunId::new(&replay.header);
    desk.store().save_replay(&id, &replay).unwrap();
    desk.store().mark_latest(&id, &replay.header).unwrap();

    let mut desk = desk.restart();
    desk.keys("Left Enter");
    // How many frames the saved run takes to load depends on the machine.
    while desk.app.front.play().is_none() {
        desk.wait(10);
    }
    desk.wait(COUNTDOWN).looks_like("sword-upgrades");
    for language in ["ja", "zh-CN"] {
        desk.keys("Esc l Esc 500").looks_like(&format!("{language}/sword-upgrades"));
    }
    desk.keys("2 100");
    let owned = desk.last_state::<Sword>().scene().owned;
    assert_eq!(owned, [session.game().scene().offered[1].clone()]);
}

#[test]
fn a_small_terminal_is_told_so_and_pauses_the_run() {
    let mut desk = Desk::playing("snake", "arcade", "");
    desk.set_off().wait(30).resize(50, 12).looks_like("too-small").keys("Enter 9000");
    desk.resize(80, 24).shows("Paused");
    let mut wide = Desk::playing("snake", "arcade", "width = 120\nheight = 60");
    wide.shows("120 × 34").resize(120, 34).shows("Paused");
}

#[test]
fn every_mode_has_all_its_words_at_every_size() {
    for way in ways_to_every_card() {
        let mut desk = Desk::new();
        desk.keys(&way);
        for keys in ["", "Enter 1500 Right h Space 2000", "Esc", "Down Down Enter 100"] {
            desk.keys(keys);
            for colours in [Colours::True, Colours::None] {
                desk.app.colours = colours;
                for (columns, rows) in [(80, 23), (81, 25), (80, 70), (251, 24), (133, 43)] {
                    let text = desk.resize(columns, rows).text();
                    assert!(!text.contains('{') && !text.contains("at least"), "{text}");
                }
            }
        }
        for (columns, rows) in [(0, 0), (1, 1), (79, 24), (80, 22)] {
            assert!(!desk.resize(columns, rows).text().contains("Pause"));
        }
    }
}
