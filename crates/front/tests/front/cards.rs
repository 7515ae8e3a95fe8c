//! Games, their cards, and what a card says.

use pentacade_blocks::Blocks;
use pentacade_front::{Card, Command, Phase, Record, Setting, Slot};
use pentacade_store::Best;

use crate::sitting::{MARATHON, Sitting};

#[test]
fn a_game_added_twice_is_there_once() {
    let mut sitting = Sitting::new();
    sitting.front.add_game::<Blocks>();
    let games: Vec<_> = sitting.front.catalog().entries().iter().map(|game| game.name()).collect();
    assert_eq!(games, ["cubes", "snake", "sword", "blocks"]);
}

#[test]
fn a_card_that_does_not_exist_is_not_selected() {
    let mut sitting = Sitting::new();
    sitting.apply(Command::Select(Card { game: "blocks", slot: Slot::Mode("chess") }));
    assert_eq!(sitting.front.selection(), Some(MARATHON));
}

#[test]
fn not_played_is_said_only_before_any_run() {
    let mut sitting = Sitting::new();
    assert_eq!(sitting.front.record(MARATHON), Record::NotPlayed);
    assert_eq!(
        sitting.start_seeded().drop_pieces(1).leave().front.record(MARATHON),
        Record::Unfinished
    );
    assert_eq!(sitting.continue_on(MARATHON).top_out().front.record(MARATHON), Record::NoBest);
    let score = sitting.start(MARATHON).top_out().header().result.score;
    assert_eq!(sitting.restart().front.record(MARATHON), Record::Best(Best::Score(score)));
}

#[test]
fn a_best_with_other_options_is_said_to_be_there() {
    let mut sitting = Sitting::new();
    let first = sitting.start(MARATHON).top_out().header();
    let offer = sitting.front.offers(MARATHON).remove(0);
    let (option, choice) = (offer.option, offer.choices[offer.chosen + 1].name.clone());
    sitting.set(Setting::Option { game: "blocks", mode: "marathon", option, choice });
    assert_eq!(sitting.front.record(MARATHON), Record::OtherOptions);
    assert_ne!(sitting.start(MARATHON).header().rules_id, first.rules_id);
}

#[test]
fn a_lost_duel_or_maze_is_no_win_yet() {
    let mut sitting = Sitting::new();
    for mode in ["duel", "maze"] {
        let card = Card { game: "snake", slot: Slot::Mode(mode) };
        assert_eq!(
            sitting.start(card).set_off().until(Phase::Results).front.record(card),
            Record::NoWin
        );
    }
}

#[test]
fn a_lesson_is_remembered_without_a_settings_file() {
    let mut sitting = Sitting::new();
    sitting.apply(Command::MarkTaught("snake")).restart();
    assert_eq!(["snake", "blocks"].map(|game| sitting.front.is_taught(game)), [true, false]);
    assert!(!sitting.store().settings_path().exists());
}
