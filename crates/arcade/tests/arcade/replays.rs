//! Watching, taking over, continuing and racing.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::Screen;
use pentacade_core::replay::{Assist, Provenance, SeedOrigin};
use pentacade_core::{Game, Mode, Replay, Seat, Seed, Session, Setup, Tick};
use pentacade_snake::Snake;
use pentacade_store::{Best, Day, write_replay};
use pentacade_sword::Sword;

use crate::harness::{Arcade, GAMES, home};

/// Half a minute of the bot, as a file outside the store.
pub(crate) fn bot_replay<G: Game>(folder: &Path) -> PathBuf {
    let setup = Setup::<G>::of(&Mode::find(None).unwrap()).unwrap();
    let mut session = Session::with_seats(&setup, Seed(3), |_, _| Seat::Bot).unwrap();
    for _ in 0..30 * G::TICK_RATE.hertz() {
        session.step();
    }
    let path = folder.join("bot.replay");
    write_replay(&path, &Replay::of(&session, &Provenance::default())).unwrap();
    path
}

fn watch(home: &Path, file: &Path) -> Arcade {
    let mut arcade = Arcade::open(home, &[file.to_str().unwrap()]);
    assert_eq!(arcade.screen(), Screen::Watching);
    arcade.press(Space);
    arcade.release(Space);
    arcade.frame(default());
    arcade
}

/// Goes forward and back in a fight or a game, takes over, and plays on.
fn assert_take_over_verifies<G: Game>() {
    let (home, elsewhere) = (home(), home());
    let file = bot_replay::<G>(elsewhere.path());
    let original = fs::read(&file).unwrap();
    let mut arcade = watch(home.path(), &file);
    arcade.tap(&[KeyE, KeyE, KeyE, KeyE, KeyQ]);
    assert!(arcade.shows("0:15"), "{:?}", arcade.texts());
    arcade.tap(&[KeyT]);
    arcade.run_until(Screen::Playing);
    arcade.frames(2);

    let replays = arcade.close();
    let [taken] = &replays[..] else { panic!("{} runs were saved", replays.len()) };
    assert_eq!(taken.header.provenance.assists, [Assist::TakeOver]);
    assert_eq!(taken.header.duration().as_secs(), 15);
    taken.verify::<G>().unwrap();
    assert_eq!(fs::read(&file).unwrap(), original);
}

#[test]
fn a_bots_run_of_any_game_can_be_taken_over_after_seeking() {
    assert_take_over_verifies::<pentacade_blocks::Blocks>();
    assert_take_over_verifies::<pentacade_cubes::Cubes>();
    assert_take_over_verifies::<Snake>();
    assert_take_over_verifies::<pentacade_fruit::Fruit>();
    assert_take_over_verifies::<Sword>();
}

#[test]
fn seeking_fires_no_sound_where_playing_does() {
    let home = home();
    let mut arcade = watch(home.path(), &bot_replay::<Sword>(home.path()));
    let sounds = |arcade: &mut Arcade, frames| {
        let mut heard = 0;
        for _ in 0..frames {
            arcade.frames(1);
            heard += arcade
                .app
                .world_mut()
                .resource_mut::<Messages<pentacade::kit::Sound>>()
                .drain()
                .count();
        }
        heard
    };
    sounds(&mut arcade, 1);
    arcade.press(KeyE);
    assert_eq!(sounds(&mut arcade, 4), 1, "only the button's own click");
    arcade.tap(&[Space]);
    assert!(sounds(&mut arcade, 100) > 5);
}

#[test]
fn a_run_that_is_quit_and_continued_equals_an_unbroken_one() {
    for (place, game) in GAMES.into_iter().enumerate() {
        let play = |arcade: &mut Arcade| {
            arcade.run_until(Screen::Playing);
            arcade.tap(&[ArrowUp, ArrowRight, Space]);
            arcade.frames(2);
        };
        let (broken, unbroken) = (home(), home());
        let mut arcade = Arcade::open(broken.path(), &[game, "--seed", "9"]);
        play(&mut arcade);
        let first = arcade.close().remove(0);

        let mut arcade = Arcade::open(broken.path(), &[]);
        arcade.tap(&vec![ArrowRight; place]);
        arcade.tap(&[Enter]);
        arcade.wait_for("Continue");
        arcade.tap(&[Enter]);
        play(&mut arcade);
        let continued = arcade.close();

        let mut arcade = Arcade::open(unbroken.path(), &[game, "--seed", "9"]);
        play(&mut arcade);
        arcade.frames(1);
        play(&mut arcade);
        let results: Vec<_> = continued.iter().map(|replay| replay.header.result).collect();
        assert_eq!(results, [arcade.close()[0].header.result], "{game}");
        assert_eq!(continued[0].header.provenance, first.header.provenance);
    }
}

#[test]
fn a_run_is_on_disk_within_five_seconds_without_the_program_closing() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["fruit"]);
    arcade.run_until(Screen::Playing);
    arcade.frames(20 * 12);
    let is_saved = |arcade: &Arcade| {
        arcade.store.runs().entries.iter().any(|run| run.header.result.tick >= Tick(7 * 60))
    };
    arcade.wait_until(|arcade| is_saved(arcade));
}

#[test]
fn rewinding_from_the_results_goes_back_five_seconds_and_sets_no_best() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["snake", "--mode", "classic", "--seed", "1"]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[ArrowUp]);
    arcade.frames(58);
    arcade.tap(&[ArrowRight]);
    arcade.run_until(Screen::Results);
    arcade.tap(&[KeyT]);
    arcade.run_until(Screen::Playing);
    arcade.tap(&[Escape]);
    arcade.tap(&[Escape]);
    arcade.run_until(Screen::Results);
    assert!(arcade.shows("sets no best"));

    let mut replays = arcade.close();
    replays.sort_by_key(|replay| replay.header.provenance.assists.len());
    let [own, rewound] = &replays[..] else { panic!("{} runs were saved", replays.len()) };
    assert!(Best::of(&own.header).is_some() && Best::of(&rewound.header).is_none());
    // The turn was less than five seconds before the crash, so only the first key is left.
    assert_eq!(own.recording::<Snake>().unwrap().inputs().len(), 4);
    assert_eq!(rewound.recording::<Snake>().unwrap().inputs().len(), 2);
}

#[test]
fn a_race_is_on_the_replays_seed_and_shows_the_lead() {
    let (home, elsewhere) = (home(), home());
    let mut arcade = watch(home.path(), &bot_replay::<pentacade_blocks::Blocks>(elsewhere.path()));
    arcade.tap(&[KeyN]);
    arcade.run_until(Screen::Playing);
    arcade.frames(60);
    assert!(arcade.shows("YOU ARE BEHIND"), "{:?}", arcade.texts());
    let header = arcade.close().remove(0).header;
    assert_eq!((header.seed, header.provenance.seed_origin), (Seed(3), SeedOrigin::Chosen));
}

#[test]
fn only_the_first_daily_attempt_counts() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.click("Snake");
    arcade.click("Daily");
    for button in ["Play", "Play again"] {
        arcade.wait_for(button);
        arcade.click(button);
        arcade.set_off();
        arcade.run_until(Screen::Results);
        arcade.tap(&[Escape]);
    }
    assert!(arcade.shows("Copy result"));
    let replays = arcade.close();
    let daily: Vec<_> = replays
        .iter()
        .filter(|run| run.header.provenance.seed_origin == SeedOrigin::Daily)
        .collect();
    assert_eq!((replays.len(), daily.len()), (2, 1));
    assert_eq!(daily[0].header.seed, Day::of(daily[0].header.provenance.date).seed("snake"));
}

#[test]
fn every_cabinets_demo_verifies() {
    fn verify<G: Game>() {
        let demos = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/demos");
        let demo = pentacade_store::read_replay(&demos.join(format!("{}.replay", G::NAME)));
        demo.unwrap().verify::<G>().expect("run scripts/record-demos");
    }
    verify::<pentacade_blocks::Blocks>();
    verify::<pentacade_cubes::Cubes>();
    verify::<Snake>();
    verify::<pentacade_fruit::Fruit>();
    verify::<Sword>();
}
