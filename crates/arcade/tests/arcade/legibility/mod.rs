//! Walks every screen in each language and layout. Text must be whole, apart, in sight and large
//! enough, and nothing may stand over a board in play.

mod faults;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Focusable, Language, SCREEN, Screen};
use pentacade_blocks::Blocks;
use pentacade_catalog::Catalog;
use pentacade_core::Game;
use pentacade_front::Words;
use pentacade_sword::Sword;

use crate::harness::{Arcade, GAMES, home};
use crate::matches::{live_until, server};
use crate::replays::bot_replay;
use crate::touch::{ON_ITS_SIDE, UPRIGHT};

struct Walk {
    arcade: Arcade,
    size: Vec2,
    /// The room between two boards, which is no part of either.
    gap: Rect,
    faults: BTreeSet<String>,
}

impl Walk {
    fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.arcade.tap(&[key]);
            self.look();
        }
    }

    fn go(&mut self, screen: Screen) {
        self.arcade.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
        self.reach(screen);
    }

    fn reach(&mut self, screen: Screen) {
        self.arcade.run_until(screen);
        self.look();
    }

    fn look(&mut self) {
        if self.size != SCREEN {
            self.arcade.finger(9, TouchPhase::Canceled, Vec2::ZERO);
        }
        (0..3).for_each(|_| self.arcade.frame(default()));
        let screen = self.arcade.screen();
        let mut faults = self.faults_of_text();
        faults.extend(self.faults_of_captions());
        if screen == Screen::Playing {
            faults.extend(self.faults_over_board());
        }
        self.faults.extend(faults.into_iter().map(|fault| format!("{screen:?}: {fault}")));
    }
}

fn begin(home: &Path, language: &str, size: Vec2, arguments: &[&str]) -> Walk {
    let settings = format!("language = \"{language}\"\n[display]\nreduced_motion = true\n");
    std::fs::write(home.join("settings.toml"), settings).unwrap();
    let arcade = Arcade::open(home, arguments);
    let arcade = if size == SCREEN { arcade } else { arcade.on_phone(size) };
    Walk { arcade, size, gap: Rect::EMPTY, faults: BTreeSet::new() }
}

fn walk_online(language: &str, size: Vec2) -> BTreeSet<String> {
    let home = home();
    let server = server(home.path());
    let mut walk = begin(home.path(), language, size, &[&server.url()]);
    let is_welcome = |_: &mut Arcade| home.path().join("servers.toml").exists();
    live_until([&mut walk.arcade], is_welcome);
    walk.look();
    if size == SCREEN {
        live_until([&mut walk.arcade], |arcade| arcade.shows("1,500"));
        walk.arcade.click("1,500");
        walk.look();
        walk.arcade.tap_live(&[Escape]);
    }
    // A search, an empty board, and a ranked run's pause.
    for key in [Enter, KeyO] {
        walk.arcade.tap_live(&[key]);
        walk.look();
    }
    walk.arcade.tap_live(&[Enter]);
    live_until([&mut walk.arcade], |arcade| arcade.screen() == Screen::Playing);
    walk.arcade.tap_live(&[Escape]);
    walk.look();
    walk.go(Screen::Menu);
    walk.arcade.tap_live(&[Escape, KeyT]);
    live_until([&mut walk.arcade], |arcade| arcade.room_code().is_some());
    walk.arcade.tap_live(&[KeyN, KeyN]);
    live_until([&mut walk.arcade], |arcade| arcade.shows("3 / 32") || arcade.shows("3/32"));
    walk.look();
    walk.arcade.tap_live(&[KeyT]);
    live_until([&mut walk.arcade], |arcade| arcade.screen() == Screen::Playing);
    walk.arcade.tap_live(&[Escape]);
    walk.look();
    walk.arcade.tap_live(&[ArrowDown, Enter]);
    live_until([&mut walk.arcade], |arcade| arcade.screen() == Screen::Results);
    walk.look();
    walk.faults
}

fn walk(language: &str, size: Vec2) -> BTreeSet<String> {
    let home = home();
    let mut walk = begin(home.path(), language, size, &[]);
    for game in GAMES {
        let modes = Catalog::built_in().find(game).unwrap().modes().len();
        walk.press(&[Enter, Enter]);
        walk.reach(Screen::Playing);
        walk.press(&[Space, ArrowUp, Escape, KeyV, Escape]);
        if game == "snake" {
            walk.press(&[Escape]);
            walk.reach(Screen::Results);
        }
        walk.go(Screen::Modes);
        walk.press(&vec![ArrowDown; modes]);
        for screen in [Screen::Records, Screen::Menu] {
            walk.go(screen);
        }
        if game == "cubes" {
            walk.go(Screen::Workshop);
            walk.go(Screen::Menu);
        }
        walk.press(&[ArrowRight]);
    }
    walk.press(&[KeyV, ArrowDown, Escape, KeyO, KeyE, KeyE, KeyE, KeyE]);
    assert_eq!(walk.arcade.screen(), Screen::Settings);
    walk.faults
}

/// A review with each shape of board, and what it leads to.
fn walk_reviews(language: &str, size: Vec2) -> BTreeSet<String> {
    let review = |game: &&str| {
        let (home, arguments) = (home(), [game, "--seed", "1"]);
        let mut walk = begin(home.path(), language, size, &arguments);
        if *game == "snake" {
            walk.arcade.set_off();
        }
        walk.arcade.top_out();
        walk.press(&[KeyC]);
        let accuracy =
            Words::new(Language::ALL.iter().copied().find(|it| it.tag() == language).unwrap())
                .get("review-accuracy");
        walk.arcade.wait_for(&accuracy.to_uppercase());
        walk.press(&[KeyV, Escape]);
        // Its notice lies over the top bar until it has gone.
        walk.arcade.tap(&[KeyN]);
        (0..40).for_each(|_| walk.arcade.frame(Duration::from_millis(250)));
        walk.press(&[KeyQ, KeyQ, ArrowLeft, KeyE, KeyE, KeyE, KeyE, KeyT]);
        walk.arcade.top_out();
        walk.look();
        walk.go(Screen::Records);
        walk.arcade.press_widget(Focusable("puzzles", 0));
        walk.look();
        walk.faults.into_iter().map(|fault| format!("{game} {fault}")).collect::<Vec<_>>()
    };
    ["blocks", "cubes", "snake"].iter().flat_map(review).collect()
}

/// The screens that only Blocks has.
fn walk_blocks(language: &str, size: Vec2) -> BTreeSet<String> {
    let home = home();
    let mut walk = begin(home.path(), language, size, &[]);
    walk.press(&[Enter, ArrowDown, ArrowDown, ArrowDown, ArrowDown]);
    walk.arcade.press_widget(Focusable("unfold", 0));
    walk.look();
    for mode in ["versus", "master", "zen", "drills", "practice"] {
        let place = Blocks::modes().iter().position(|it| it.name == mode).unwrap();
        walk.arcade.press_widget(Focusable("mode", place));
        if matches!(mode, "drills" | "practice") {
            walk.go(Screen::Workshop);
            walk.press(&[KeyN]);
            walk.go(Screen::Modes);
        }
        walk.arcade.press_widget(Focusable("start", 0));
        walk.reach(Screen::Playing);
        walk.press(&[Escape, Escape]);
        if !matches!(mode, "zen" | "practice") {
            walk.arcade.top_out();
            walk.look();
        }
        walk.go(Screen::Modes);
    }
    walk.faults
}

/// The modes of the other games that have screens of their own, or more than one board.
fn walk_modes(language: &str, size: Vec2) -> BTreeSet<String> {
    let (home, catalog) = (home(), Catalog::built_in());
    let mut walk = begin(home.path(), language, size, &[]);
    for (game, modes) in [
        ("cubes", &["versus", "puzzles"][..]),
        ("snake", &["maze", "twists", "party"]),
        ("fruit", &["versus", "puzzles"]),
        ("sword", &["quest"]),
    ] {
        let cabinet = GAMES.iter().position(|&it| it == game).unwrap();
        walk.arcade.press_widget(Focusable("cabinet", cabinet));
        walk.reach(Screen::Modes);
        for mode in modes {
            let all = catalog.find(game).unwrap().modes();
            let place = all.iter().position(|it| it.name == *mode).unwrap();
            walk.arcade.press_widget(Focusable("mode", place));
            let has_two_jars = (game, *mode, size) == ("fruit", "versus", SCREEN);
            walk.gap =
                if has_two_jars { Rect::new(490.0, 0.0, 790.0, SCREEN.y) } else { Rect::EMPTY };
            walk.look();
            if !matches!(*mode, "versus" | "party") {
                walk.arcade.press_widget(Focusable("mode-workshop", 0));
                walk.reach(Screen::Workshop);
                walk.go(Screen::Modes);
            }
            walk.arcade.press_widget(Focusable("start", 0));
            walk.reach(Screen::Playing);
            walk.press(if game == "cubes" { &[KeyF, KeyF, Escape] } else { &[Escape] });
            walk.go(Screen::Modes);
        }
        if game == "fruit" {
            walk.arcade.press_widget(Focusable("workshop", 0));
            walk.reach(Screen::Workshop);
        }
        walk.go(Screen::Menu);
    }
    walk.faults
}

/// X-ray's tabs, on rules that are an ECS and on a view.
fn walk_xray(language: &str, size: Vec2) -> BTreeSet<String> {
    let xray = |game: &&str| {
        let home = home();
        let record = if *game == "sword" { bot_replay::<Sword> } else { bot_replay::<Blocks> };
        let mut walk = begin(home.path(), language, size, &[record(home.path()).to_str().unwrap()]);
        walk.arcade.frames(100);
        walk.press(&[F2, KeyT, KeyE, KeyE]);
        let tabs = if size == SCREEN { 3 } else { 5 + usize::from(*game != "sword") };
        let [details, systems] = if size == SCREEN { [0, 0] } else { [1, 2] };
        let more = [("tab", details), ("component", 1), ("tab", systems), ("system", 1)];
        for (name, index) in (0..tabs).map(|tab| ("tab", tab)).chain(more) {
            walk.arcade.press_widget(Focusable(name, index));
            walk.look();
        }
        walk.faults.into_iter().map(|fault| format!("{game} {fault}")).collect::<Vec<_>>()
    };
    ["sword", "blocks"].iter().flat_map(xray).collect()
}

fn walk_in(language: &str) {
    let faults = |size| {
        let walks = [walk, walk_online, walk_reviews, walk_blocks, walk_modes, walk_xray];
        let faults = walks.into_iter().flat_map(move |walk| walk(language, size));
        faults.map(move |fault| format!("{size} {fault}"))
    };
    let faults: Vec<_> = [SCREEN, UPRIGHT, ON_ITS_SIDE].into_iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_can_be_read_in_english() {
    walk_in("en");
}

#[test]
fn every_screen_can_be_read_in_japanese() {
    walk_in("ja");
}

#[test]
fn every_screen_can_be_read_in_chinese() {
    walk_in("zh-CN");
}
