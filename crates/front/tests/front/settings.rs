//! The settings file.

use std::fs;

use pentacade_blocks::BlocksAction;
use pentacade_core::{Action, Control, InputError};
use pentacade_front::settings::Loudness;
use pentacade_front::{Language, Notice, Setting, Settings};

use crate::sitting::{MARATHON, Sitting};

const FILE: &str = "settings.toml";
const JAPANESE: Setting = Setting::Language(Some(Language::Japanese));

fn text(sitting: &Sitting, name: &str) -> String {
    fs::read_to_string(sitting.path(name)).unwrap()
}

fn music(percent: i64) -> Setting {
    Setting::Music(Loudness::nearest(percent))
}

fn language_and_music(sitting: &mut Sitting) -> (Language, u8) {
    let front = &sitting.restart().front;
    (front.language(), front.settings().sound.music.percent())
}

#[test]
fn a_change_is_saved_and_the_systems_language_can_be_had_back() {
    let mut sitting = Sitting::new();
    assert_eq!(language_and_music(sitting.set(JAPANESE).set(music(10))), (Language::Japanese, 10));
    assert_eq!(language_and_music(sitting.set(Setting::Language(None))), (Language::English, 10));
    assert_eq!(sitting.notices(), []);
}

#[test]
fn a_wrong_file_is_placed_and_kept_aside_by_the_first_change() {
    for (wrong, place) in [
        ("\n[sound]\nmusic = 101", "line 3: sound.music"),
        ("[handling.blocks]\ndas_ms = -1", "line 2: handling.blocks.das_ms"),
    ] {
        let mut sitting = Sitting::with_file(FILE, wrong);
        let notices = sitting.notices();
        assert!(
            matches!(&notices[..], [Notice::WrongSettings(why)] if why.contains(place)),
            "{notices:?}"
        );
        assert_eq!(
            (sitting.front.settings(), &*text(&sitting, FILE)),
            (&Settings::default(), wrong)
        );
        assert_eq!(language_and_music(sitting.set(JAPANESE)), (Language::Japanese, 50));
        assert_eq!(text(&sitting, "settings.unread-1.toml"), wrong);
    }
}

#[test]
fn a_front_ends_own_check_can_refuse_the_file() {
    let mut sitting = Sitting::new();
    sitting.write(FILE, "language = 'ja'");
    sitting.front.load(|_| Err(InputError::at_key("language", "is not spoken here")));
    let notices = sitting.notices();
    assert!(matches!(&notices[..], [Notice::WrongSettings(why)] if why.contains("line 1")));
    assert_eq!(sitting.front.language(), Language::English);
}

#[test]
fn a_newer_file_is_never_touched() {
    const NEWER: &str = "version = 2\noptions = 3";
    let mut early = Sitting::new();
    early.write(FILE, NEWER);
    let mut late = early.second_copy();
    assert!(matches!(late.notices()[..], [Notice::NewerSettings(_)]));
    for sitting in [&mut early, &mut late] {
        assert_eq!(sitting.set(JAPANESE).front.language(), Language::Japanese);
        assert_eq!(text(sitting, FILE), NEWER);
    }
}

#[test]
fn an_unknown_key_is_reported_and_kept_and_the_rest_apply() {
    let file = "[sound]\nmusic = 10\nvoices = 3\n[handling.chess]\nclock = 5";
    let mut sitting = Sitting::with_file(FILE, file);
    let notices = sitting.notices();
    let is_placed = |place: &str| place.ends_with("line 3: sound.voices");
    assert!(
        matches!(&notices[..], [Notice::UnknownSetting(place)] if is_placed(place)),
        "{notices:?}"
    );
    assert_eq!(language_and_music(sitting.set(JAPANESE)), (Language::Japanese, 10));
    let file = text(&sitting, FILE);
    assert!(file.contains("voices = 3") && file.contains("clock = 5"), "{file}");
}

#[test]
fn two_copies_keep_each_others_changes_even_after_a_wrong_file() {
    for mut first in [Sitting::new(), Sitting::with_file(FILE, "nonsense")] {
        let mut second = first.second_copy();
        first.set(music(20));
        second.set(JAPANESE);
        assert_eq!(language_and_music(&mut second), (Language::Japanese, 20));
        assert_eq!(language_and_music(first.set(music(10))), (Language::Japanese, 10));
    }
}

#[test]
fn a_change_that_could_not_be_saved_goes_with_the_next() {
    let mut sitting = Sitting::new();
    fs::create_dir(sitting.path(FILE)).unwrap();
    assert!(matches!(sitting.set(JAPANESE).notices()[..], [Notice::NotSaved(_)]));
    fs::remove_dir(sitting.path(FILE)).unwrap();
    assert_eq!(language_and_music(sitting.set(music(10))), (Language::Japanese, 10));
}

#[test]
fn handling_is_checked_and_reaches_the_run_in_play() {
    let handling = |keys: &str| Setting::Handling("blocks", keys.parse().unwrap());
    let mut sitting = Sitting::new();
    assert!(matches!(sitting.set(handling("das_ms = -1")).notices()[..], [Notice::Refused(_)]));
    assert!(sitting.front.settings().handling("blocks").is_empty());

    sitting.start(MARATHON).set(handling("das_ms = 0\narr_ms = 0"));
    sitting.send(Control::Press(BlocksAction::Left.number())).wait(20);
    let blocks = sitting.play().run().game::<pentacade_blocks::Blocks>().unwrap();
    let (_, cells) = blocks.wells()[0].falling().unwrap();
    assert!(cells.iter().any(|cell| cell.x == 0), "{cells:?}");
}

#[test]
fn a_person_starts_with_guarded_drops_and_can_turn_them_off() {
    let bounce = |sitting: &mut Sitting| {
        let drop = BlocksAction::HardDrop.number();
        sitting.start(MARATHON).send(Control::Press(drop)).send(Control::Release(drop));
        sitting.tap(BlocksAction::HardDrop);
        sitting.play().run().game::<pentacade_blocks::Blocks>().unwrap().wells()[0].tally().pieces
    };
    let mut sitting = Sitting::new();
    assert_eq!(
        sitting.front.handling("cubes"),
        "safe_lock_ms = 80\ndrop_gap_ms = 30".parse().unwrap()
    );
    assert_eq!(bounce(&mut sitting), 1);
    assert_eq!(bounce(&mut Sitting::with_file(FILE, "[handling.blocks]\ndrop_gap_ms = 0")), 2);
}

#[test]
fn keys_may_be_capitalised_and_numbers_quoted() {
    let file = "Language = 'ja'\n[Sound]\nMusic = '10'\n[Handling.Blocks]\nDAS_ms = '90'";
    let mut sitting = Sitting::with_file(FILE, file);
    assert_eq!(sitting.notices(), []);
    let blocks = sitting.front.catalog().find("blocks").unwrap();
    assert_eq!(
        blocks.whole_handling(&sitting.front.handling("blocks")).unwrap()["das_ms"],
        90.into()
    );
    assert_eq!(language_and_music(sitting.set(music(20))), (Language::Japanese, 20));
    assert_eq!(sitting.notices(), []);
}

#[test]
fn a_capitalised_key_that_was_saved_beside_the_true_one_is_only_unknown() {
    let mut sitting = Sitting::with_file(FILE, "[Sound]\nmusic = 10\n[sound]\nmusic = 30");
    assert!(matches!(sitting.notices()[..], [Notice::UnknownSetting(_)]));
    assert_eq!(language_and_music(sitting.set(JAPANESE)), (Language::Japanese, 30));
}
