//! Watching a run, taking it over and racing it.

use pentacade_core::replay::Assist;
use pentacade_front::Language;
use tempfile::TempDir;

use super::harness::{COUNTDOWN, Desk};
use super::screens::STACK;

/// Paused at the start of the replay of a run of Blocks that is 20 s long, and itself paused.
fn watching(language: Language) -> Desk {
    let mut desk = Desk::on_system(TempDir::new().unwrap(), language);
    desk.begin("blocks", "marathon", "").wait(COUNTDOWN).keys(STACK);
    desk.keys("20000 Esc Down Down Enter Space");
    while desk.app.is_moving() {
        desk.wait(10);
    }
    desk
}

fn assisted_runs(desk: Desk) -> usize {
    let runs = desk.restart().runs();
    runs.iter().filter(|run| run.header.provenance.assists == [Assist::TakeOver]).count()
}

#[test]
fn the_viewer_lines_up_in_every_language() {
    for (&language, folder) in Language::ALL.iter().zip(["", "ja/", "zh-CN/"]) {
        watching(language).keys("e").looks_like(&format!("{folder}viewer"));
    }
}

#[test]
fn the_keys_work_the_viewer_and_esc_goes_back_to_the_pause() {
    let mut desk = watching(Language::English);
    desk.shows("0:00 ●").keys("e e q").shows(" 0:05 ━").keys("Left").shows(" 0:04 ━");
    desk.keys("5").shows(" 0:10 ━").keys("Up Up Down Space 1000").shows("▸ 2×    0:12");
    desk.keys("9000").shows("‖ 2×").shows("━● 0:20").keys("0").shows("0:00 ●");
    desk.keys("Esc").shows("Paused");
}

#[test]
fn a_replay_is_taken_over_where_it_stands() {
    let mut desk = watching(Language::English);
    desk.keys("e t").wait(COUNTDOWN + 100).shows("0:05").shows("Esc Pause");
    assert_eq!(assisted_runs(desk), 1);
}

#[test]
fn the_results_offer_a_rewind() {
    let mut desk = Desk::playing("snake", "arcade", "");
    desk.set_off()
        .wait_for("Into the fence!")
        .keys("Down Down Enter")
        .wait_for("Steer to start")
        .set_off();
    desk.wait_for("Taken over from a replay");
    assert_eq!(assisted_runs(desk), 1);
}

#[test]
fn a_race_shows_the_lead_and_says_who_won() {
    let mut desk = Desk::playing("snake", "arcade", "food = [[9, 5]]");
    desk.set_off()
        .wait_for("Into the fence!")
        .keys("Down Enter n")
        .shows("Neck and neck 0    Rival 10");
    desk.wait(COUNTDOWN).keys("Up").wait_for("You are behind −10");
    desk.wait_for("The rival won the race").looks_like("results-race");
}
