//! The list of stored runs.

use pentacade_core::Status;
use pentacade_front::Language;
use pentacade_store::{Label, RunId};
use tempfile::TempDir;

use super::harness::{COUNTDOWN, Desk};

/// In the library, with a lost run of Snake and, a minute later, an unfinished one of Blocks.
fn with_two_runs(language: Language) -> Desk {
    let mut desk = Desk::on_system(TempDir::new().unwrap(), language);
    desk.begin("snake", "arcade", "food = [[9, 5]]").set_off().keys("9000 Esc");
    desk.now.0 += 60;
    desk.wait(10).begin("blocks", "marathon", "").wait(COUNTDOWN);
    desk.keys("Space 2000 Esc Up Up Enter r");
    desk
}

fn label_of(desk: &Desk, game: &str) -> Label {
    desk.runs().into_iter().find(|run| run.header.game == game).unwrap().label
}

#[test]
fn every_key_is_shown_in_every_language() {
    Desk::new()
        .keys("r")
        .shows("No runs here yet")
        .keys("Down Enter m Delete Esc")
        .shows("Marathon");
    for (&language, folder) in Language::ALL.iter().zip(["", "ja/", "zh-CN/"]) {
        let mut desk = with_two_runs(language);
        desk.keys("m").looks_like(&format!("{folder}library"));
        desk.keys("Down Delete");
        for key in ["Enter ", " C ", " N ", " M ", " R ", " X ", " Del ", " U "] {
            desk.shows(key);
        }
    }
}

#[test]
fn it_is_filtered_and_sorted() {
    let mut desk = with_two_runs(Language::English);
    desk.shows("▸ Blocks").keys("Tab").shows("Oldest first").shows("▸ Snake");
    desk.keys("Right").shows("Game Blocks").shows("1 of 1").shows("▸ Blocks");
    desk.keys("Left f").shows("Starred").shows("No runs here yet");
    desk.keys("f").shows("1 of 1").shows("▸ Snake");
}

#[test]
fn a_long_list_goes_by_pages() {
    let mut desk = Desk::playing("snake", "arcade", "");
    desk.keys(&"Right 100 r 500 ".repeat(10)).keys("Right 100");
    let mut desk = desk.restart();
    desk.keys("r").shows("1 of 11").shows("Q E Page").keys("e").shows("9 of 11");
    desk.keys("e").shows("11 of 11").keys("Down").shows(" 1 of 11");
}

#[test]
fn a_run_is_starred_and_named_and_keys_are_only_letters_meanwhile() {
    let mut desk = with_two_runs(Language::English);
    desk.keys("m r M y Space 頑 x q q Backspace").shows("▸ My 頑xq▏").keys("Enter");
    let named = Label { name: "My 頑xq".to_owned(), starred: true };
    assert_eq!(label_of(&desk, "blocks"), named);
    desk.keys("r z Esc").shows("▸ ★ My 頑xq ").shows("Blocks · Marathon · 2026-01-01 09:01");
    assert_eq!(label_of(&desk, "blocks"), named);
}

#[test]
fn a_name_or_mode_from_a_file_stays_text() {
    let desk = with_two_runs(Language::English).restart();
    let (store, id) = (desk.store(), desk.runs().remove(0).id);
    let name = format!("a\u{1b}[2Jb{}", "w".repeat(200));
    store.save_label(&id, &Label { name, starred: false }).unwrap();
    let mut replay = store.load_replay(&id).unwrap();
    replay.header.mode = "c\u{1b}[2Jd".to_owned();
    replay.header.provenance.date.0 = i64::MAX;
    store.save_replay(&RunId::imported(&replay.header), &replay).unwrap();

    let mut desk = desk.restart();
    desk.keys("r").shows("a\\u{1b}[2Jb").shows("www 10 │").shows("c\\u{1b}[2Jd");
    for keys in ["Up r", "Esc Down Enter", "n"] {
        assert!(!desk.keys(keys).text().contains('\u{1b}'));
    }
}

#[test]
fn a_run_is_exported_and_the_notice_goes_with_the_next_key() {
    let mut desk = with_two_runs(Language::English);
    desk.keys("x").shows("Saved as").keys("Down").shows("X Export");
    assert!(desk.home.path().join("exports/pentacade-blocks-marathon-1.replay").is_file());
}

#[test]
fn a_deletion_is_undone_or_restored_after_a_restart() {
    let mut desk = with_two_runs(Language::English);
    desk.keys("Delete").shows("1 of 1").keys("u").shows("1 of 2").keys("600 Delete");
    let mut desk = desk.restart();
    assert_eq!(desk.runs().len(), 1);
    desk.keys("r f f f f f").looks_like("library-deleted").keys("Enter");
    assert_eq!(desk.runs().len(), 2);
}

#[test]
fn a_damaged_file_can_be_deleted() {
    let mut desk = Desk::with_file("replays/torn.replay", "nonsense");
    desk.keys("r f f f f f f").shows("▸ torn").keys("Delete").shows("No runs here yet");
    assert!(desk.store().runs().problems.is_empty());
}

#[test]
fn a_run_is_continued_from_it_and_then_left_for_the_menu() {
    let mut desk = with_two_runs(Language::English);
    desk.keys("c").wait_for("Esc Pause").wait(COUNTDOWN).keys(&"Space 40 ".repeat(30));
    desk.wait_for("Topped out!").keys("Esc").shows("R Replays");
    let endings: Vec<_> =
        desk.restart().runs().iter().map(|run| run.header.result.status).collect();
    assert_eq!(endings, [Status::Lost; 2]);
}
