//! The maze's own levels: what they teach, and their pars.

use std::collections::BTreeSet;

use pentacade_core::{Action, Game, Ranking, Seat, Status};
use pentacade_snake::{BuiltInLevel, Direction, ItemKind, Snake, Twist};

use crate::run::{Run, bot_run, setup};

const THREE_MINUTES: u64 = 3 * 60 * 60;

fn start(keys: &str) -> Snake {
    Run::new("maze", keys).game().clone()
}

fn bot_runs(level: &BuiltInLevel, seeds: u64) -> impl Iterator<Item = Snake> {
    let setup = setup("maze", &format!("level = {}", level.number()));
    (0..seeds).map(move |seed| bot_run(&setup, seed, THREE_MINUTES))
}

#[test]
fn the_first_ten_have_rising_goals_and_no_floor_out_of_reach() {
    let mut last_goal = 0;
    for number in 1..=10 {
        let setup = setup("maze", &format!("level = {number}"));
        assert_eq!(Snake::ranking(&setup.rules), Ranking::FastestWin);
        let run = Run::of(&setup, 0, Seat::Script);
        let (game, board) = (run.game(), run.game().board());
        assert_eq!((board.width(), board.height(), game.level_number()), (22, 11, Some(number)));
        assert!(game.goal().unwrap() > last_goal);
        last_goal = game.goal().unwrap();

        let (mut reached, mut open) = (BTreeSet::new(), vec![run.serpent().head()]);
        while let Some(cell) = open.pop() {
            let is_inside = (0..22).contains(&cell.x) && (0..11).contains(&cell.y);
            if is_inside && !board.walls().contains(&cell) && reached.insert(cell) {
                open.extend(Direction::ALL.iter().map(|&way| board.step(cell, way)));
            }
        }
        let floor = 22 * 11 - board.walls().len() - 2 * board.portals().len();
        assert_eq!(reached.len(), floor, "level {number}");
    }
}

#[test]
fn the_later_levels_teach_each_twist_alone_and_then_mix_them() {
    let twists = |number| Vec::from_iter(start(&format!("level = {number}")).twists());
    let mut taught: Vec<_> = (11..=24).map(twists).collect();
    taught.sort();
    assert_eq!(taught, Twist::ALL.iter().map(|&twist| vec![twist]).collect::<Vec<_>>());
    assert!((25..=30).all(|number| twists(number).len() > 1));
    let in_chapters: usize = BuiltInLevel::CHAPTERS.iter().map(|chapter| chapter.1).sum();
    assert_eq!([in_chapters, BuiltInLevel::all().len()], [30, 30]);
}

/// The rules take away what cannot be reached or pushed home, which would spoil a level unseen.
#[test]
fn all_that_a_level_places_is_there_when_it_starts() {
    use ItemKind::{Crate, Food, Key, Lock, Target};
    for number in 11..=30 {
        let keys = format!("level = {number}");
        let (rules, game) = (serde_json::json!(setup("maze", &keys).rules), start(&keys));
        let lists = [
            ("food", Food),
            ("keys", Key),
            ("locks", Lock),
            ("crates", Crate),
            ("targets", Target),
        ];
        for (key, kind) in lists {
            let items = game.items().iter().filter(|item| item.kind == kind);
            let there: Vec<_> = items.map(|item| serde_json::json!(item.cell)).collect();
            let mut placed = rules[key].as_array().into_iter().flatten();
            assert!(placed.all(|cell| there.contains(cell)), "{key} of level {number}");
        }
    }
}

#[test]
fn each_is_won_by_real_presses_for_three_stars() {
    for level in BuiltInLevel::all() {
        let won = bot_runs(level, 8).find(|game| game.stars() == Some(3));
        let game = won.unwrap_or_else(|| panic!("level {}", level.number()));
        assert_eq!(game.serpents()[0].length(), level.goal() as usize);
        assert_eq!(level.stars(game.time()), 3);
    }
}

#[test]
fn a_par_is_no_part_of_the_rules_and_goes_when_a_setup_changes_them() {
    for level in BuiltInLevel::all() {
        let keys = format!("level = {}", level.number());
        assert_eq!(serde_json::json!(setup("maze", &keys).rules).get("par_ms"), None);
        assert_eq!(start(&keys).par_ms(), Some(level.par_ms()));
    }
    assert_eq!(start("level = 3; step_ms = 50").par_ms(), None);
    assert_eq!(start("level = 3; goal = 5").par_ms(), None);
}

#[test]
#[ignore = "it plays 630 games; the manual gives the command"]
fn each_par_is_a_tenth_over_the_bots_median() {
    let pars = BuiltInLevel::all().iter().map(|level| {
        let time = |game: Snake| if game.status() == Status::Won { game.ticks() } else { u64::MAX };
        let mut ticks: Vec<_> = bot_runs(level, 21).map(time).collect();
        ticks.sort();
        let (wins, par) =
            (ticks.iter().filter(|&&it| it < u64::MAX).count(), (ticks[10] * 11).div_ceil(600));
        println!("level {}: {wins} wins of 21, par {par}", level.number());
        par as u32 * 1000
    });
    let written = BuiltInLevel::all().iter().map(|level| level.par_ms()[0]);
    assert_eq!(Vec::from_iter(pars), Vec::from_iter(written));
}
