//! Japanese and Chinese: how they are chosen, and that their wide characters line up.

use pentacade_front::Language;
use ratatui::style::Color;
use tempfile::TempDir;

use super::harness::{COUNTDOWN, Desk, ways_to_every_card};
use super::screens::STACK;
use crate::draw::colour::Colours;

const WIDE: [Language; 2] = [Language::Japanese, Language::Chinese];

fn speaking(language: Language) -> Desk {
    Desk::on_system(TempDir::new().unwrap(), language)
}

#[test]
fn the_settings_come_before_the_system() {
    speaking(Language::Japanese).shows("マラソン");
    let home = Desk::with_file("settings.toml", "language = 'zh-CN'").home;
    Desk::on_system(home, Language::Japanese).shows("马拉松");
    let mut unknown = Desk::with_file("settings.toml", "language = 'fr'");
    unknown.resize(400, 24).shows("must be one of en, ja, zh-CN");
}

#[test]
fn l_goes_round_the_languages_in_the_menu_and_the_pause_but_not_in_play() {
    let mut desk = Desk::new();
    desk.shows("L Language").keys("l").shows("マラソン").keys("Tab l").shows("马拉松");
    desk.keys("l Enter").wait(COUNTDOWN).keys("l").shows("Marathon");
    desk.keys("Esc").shows("L Language").keys("l").shows("マラソン");
}

#[test]
fn the_language_is_saved() {
    let mut desk = Desk::new();
    desk.keys("l");
    desk.restart().shows("マラソン");
}

#[test]
fn each_screen_lines_up() {
    for language in WIDE {
        let name = |screen: &str| format!("{}/{screen}", language.tag());
        speaking(language).looks_like(&name("menu"));
        for (screen, game, mode, setup, keys) in [
            ("blocks", "blocks", "versus", "rival = 'person'", STACK),
            ("pause", "blocks", "versus", "rival = 'person'", "Esc"),
            ("cubes", "cubes", "classic", "", "Left Up Space 100"),
            ("fruit", "fruit", "rush", "", "Space 2000"),
            ("sword", "sword", "arena", "", "100"),
            ("results", "snake", "arcade", "food = [[9, 5]]", "Right 9000"),
        ] {
            let mut desk = speaking(language);
            desk.begin(game, mode, setup).wait(COUNTDOWN).keys(keys).looks_like(&name(screen));
        }
        speaking(language).resize(50, 12).looks_like(&name("too-small"));
    }
}

/// Reading the screen also checks that no wide character hides anything.
#[test]
fn every_mode_has_all_its_words_and_no_gap_in_its_colours() {
    for way in ways_to_every_card() {
        for language in WIDE {
            let mut desk = speaking(language);
            desk.app.colours = Colours::True;
            desk.keys(&way);
            for keys in [
                "",
                "Enter 100",
                "1500 Right h Space 500",
                "Esc",
                "Down Down Enter 100",
                "Esc Down Down Enter r",
            ] {
                desk.keys(keys);
                // An odd width moves every dialog's edge to the other half of what is behind it.
                for columns in [80, 81, 82] {
                    let text = desk.resize(columns, 24).text();
                    assert!(!text.contains('{'), "{text}");
                    assert!(
                        desk.frame().content.iter().all(|cell| cell.bg != Color::Reset),
                        "{text}"
                    );
                }
            }
        }
    }
}
