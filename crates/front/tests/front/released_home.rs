//! A home folder that release `0b2d72c` wrote, from its window, opens whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use pentacade_blocks::Blocks;
use pentacade_core::replay::UnixTime;
use pentacade_front::settings::Loudness;
use pentacade_front::{Attempt, Card, Command, Filter, Language, Record, Setting, Show, Slot};
use pentacade_store::Best;

use crate::sitting::{DAY, MARATHON, Sitting};

/// 2026-12-29 12:00 UTC, the day of its last run.
const LAST_DAY: UnixTime = UnixTime(1_798_545_600);
const SNAKE: Card = Card { game: "snake", slot: Slot::Mode("arcade") };

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => files(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(read).collect()
}

fn released_home() -> Sitting {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released-home");
    let mut sitting = Sitting::new();
    for (path, bytes) in files(&fixture) {
        let copy = sitting.path(path.strip_prefix(&fixture).unwrap().to_str().unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, bytes).unwrap();
    }
    sitting.now = LAST_DAY;
    sitting.second_copy()
}

#[test]
fn it_opens_with_no_notice_and_no_file_changed() {
    let mut sitting = released_home();
    let before = files(&sitting.path(""));
    assert_eq!(sitting.restart().notices(), []);
    assert_eq!(files(&sitting.path("")), before);

    let runs = sitting.stored();
    assert_eq!((runs.len(), sitting.listed().len()), (7, 7));
    for run in runs {
        sitting.front.catalog().verify(&sitting.store().load_replay(&run.id).unwrap()).unwrap();
    }
    assert!(sitting.front.is_taught("sword") && !sitting.front.is_taught("cubes"));
}

#[test]
fn its_settings_apply_and_outlast_a_change() {
    let mut sitting = released_home();
    sitting.set(Setting::Music(Loudness::nearest(10))).restart();
    let settings = sitting.front.settings();
    assert_eq!(settings.language, Some(Language::English));
    assert_eq!((settings.sound.effects.percent(), settings.sound.music.percent()), (70, 10));
    assert!(settings.display.reduced_motion);
    assert_eq!(settings.handling("blocks")["das_ms"], 165.into());
    assert_eq!(settings.option("snake", "arcade", "speed"), Some("fast"));
    let left = &settings.controls("blocks").unwrap()["player-1"]["left"];
    assert_eq!((left.key.as_deref(), left.gamepad.as_deref()), (Some("KeyI"), Some("DPadLeft")));
}

#[test]
fn its_bests_are_found() {
    let mut sitting = released_home();
    let arena = Card { game: "sword", slot: Slot::Mode("arena") };
    assert_eq!(sitting.front.record(arena), Record::Best(Best::Score(0)));
    for (speed, record) in [
        ("fast", Record::Best(Best::Score(10))),
        ("normal", Record::Best(Best::Score(10))),
        ("slow", Record::OtherOptions),
    ] {
        let choice = speed.to_owned();
        sitting.set(Setting::Option { game: "snake", mode: "arcade", option: "speed", choice });
        assert_eq!(sitting.front.record(SNAKE), record, "{speed}");
    }
}

#[test]
fn its_unfinished_run_goes_on_with_its_name_and_star() {
    let mut sitting = released_home();
    assert_eq!(sitting.continue_on(MARATHON).tick(), 1336);
    sitting.drop_pieces(1).leave();
    let run = sitting.front.saved(MARATHON).unwrap();
    assert_eq!((run.label.name.as_str(), run.label.starred), ("My run", true));
    let game = sitting.store().load_replay(&run.id).unwrap().verify::<Blocks>().unwrap();
    assert_eq!(game.wells()[0].tally().pieces, 4);
}

#[test]
fn its_daily_streak_goes_on() {
    let mut sitting = released_home();
    let daily = sitting.front.daily("snake");
    assert!(matches!(daily.attempt, Attempt::Finished(_)) && daily.streak == 3, "{daily:?}");
    sitting.skip(DAY).start(Card { slot: Slot::Daily, ..SNAKE }).set_off().wait(100);
    assert_eq!(sitting.front.daily("snake").streak, 4);
}

#[test]
fn its_deleted_run_can_be_restored() {
    let mut sitting = released_home();
    let mut deleted = Filter::default();
    deleted.show = Show::Deleted;
    let [id] = sitting.front.library().list(deleted).try_into().unwrap();
    sitting.apply(Command::Restore(id));
    assert!(sitting.stored().iter().any(|run| run.header.mode == "maze"));
}
