//! Command lines, links and opened files.

use std::fs;

use pentacade_core::Seed;
use pentacade_front::{Card, Command, Notice, Opened, Phase, Slot};
use pentacade_store::read_replay;

use crate::sitting::{MARATHON, Sitting, launch};

const SWORD_RULES: &str = include_str!("../../../games/sword/rules/classic.toml");
const CUSTOM_CUBES: Card = Card { game: "cubes", slot: Slot::Mode("custom") };

fn follow_link(sitting: &mut Sitting, seed: Option<Seed>) -> &mut Sitting {
    let mut link = launch("blocks");
    (link.continues, link.seed) = (true, seed);
    sitting.front.launch(link).unwrap();
    sitting.until(Phase::Playing)
}

#[test]
fn a_launch_takes_a_mode_a_seed_and_a_setup_and_keeps_a_copy() {
    let (mut sitting, mut asked) = (Sitting::new(), launch("SNAKE"));
    (asked.mode, asked.seed) = (Some("classic".to_owned()), Some(Seed(7)));
    asked.setup = Some(sitting.write("wide.toml", "width = 30"));
    asked.copy = Some(sitting.path("copy.replay"));
    sitting.front.launch(asked).unwrap();
    let snake = sitting.play().run().game::<pentacade_snake::Snake>().unwrap();
    assert_eq!((snake.board().width(), sitting.header().seed), (30, Seed(7)));
    assert_eq!(
        sitting.front.selection(),
        Some(Card { game: "snake", slot: Slot::Mode("classic") })
    );
    let stored = sitting.set_off().until(Phase::Results).only_stored();
    assert_eq!(read_replay(&sitting.path("copy.replay")).unwrap().header, stored.header);
}

#[test]
fn a_wrong_launch_says_what_there_is_and_starts_nothing() {
    let mut sitting = Sitting::new();
    let error = sitting.front.launch(launch("chess")).unwrap_err().to_string();
    assert!(error.contains("the games are blocks, cubes"), "{error}");
    assert!(sitting.front.play().is_none());
}

#[test]
fn reloading_a_link_continues_its_run_unless_it_names_another_seed() {
    let mut sitting = Sitting::new();
    follow_link(&mut sitting, None).drop_pieces(2).restart();
    assert_eq!(follow_link(&mut sitting, None).pieces_dropped(), 2);
    assert_eq!(follow_link(sitting.restart(), Some(Seed(7))).pieces_dropped(), 0);
}

#[test]
fn a_run_that_nobody_touched_does_not_replace_the_saved_one() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).drop_pieces(2).restart().start_seeded().wait(4000).restart();
    assert_eq!(sitting.continue_on(MARATHON).pieces_dropped(), 2);
}

#[test]
fn a_file_of_rules_goes_to_the_game_that_can_play_it() {
    let mut sitting = Sitting::new();
    let path = sitting.apply(Command::Select(CUSTOM_CUBES)).write("mine.toml", SWORD_RULES);
    let arena = Card { game: "sword", slot: Slot::Mode("arena") };
    assert_eq!(sitting.front.open_file(&path), Opened::Choice(arena));
    let offer = sitting.restart().front.offers(arena).pop().unwrap();
    assert_eq!(offer.choice().unwrap().name, path.to_string_lossy());
    assert_eq!(sitting.start(CUSTOM_CUBES).notices(), []);
}

#[test]
fn a_replay_is_watched_whatever_it_is_called() {
    let mut sitting = Sitting::new();
    let run = sitting.start(MARATHON).top_out().leave().only_stored();
    let path = sitting.path("download.txt");
    fs::copy(sitting.store().replay_path(&run.id), &path).unwrap();
    assert_eq!(sitting.front.open_file(&path), Opened::Replay);
    assert_eq!(sitting.front.viewer().unwrap().header(), run.header);
}

#[test]
fn a_file_that_nothing_can_play_changes_nothing() {
    let mut sitting = Sitting::new();
    for name in ["torn.replay", "wrong.toml", "photo.png"] {
        let path = sitting.write(name, "nonsense");
        assert_eq!(sitting.front.open_file(&path), Opened::Refused);
    }
    let notices = sitting.notices();
    assert!(matches!(
        notices[..],
        [Notice::Refused(_), Notice::Refused(_), Notice::UnknownFile(_)]
    ));
    assert_eq!(*sitting.front.settings(), Default::default());
}

#[test]
fn a_fumen_that_gives_an_empty_board_is_remarked_on() {
    let (mut sitting, mut asked) = (Sitting::new(), launch("blocks"));
    asked.setup = Some(sitting.write("piece.toml", "fumen = 'v115@vhAVQJ'"));
    sitting.front.launch(asked).unwrap();
    assert!(
        matches!(&sitting.notices()[..], [Notice::Remark(text)] if text.contains("empty board"))
    );
}
