//! What the results say of a run.

use pentacade_core::{Choice, Seat};
use pentacade_front::{Card, Command, Onward, Phase, Slot};

use crate::sitting::{DAILY, MARATHON, Sitting, english};

fn after_a_best_of(score: u64) -> Sitting {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).top_out().edit_stored(|run| run.result.score = score);
    sitting
}

fn is_new_best(sitting: &Sitting) -> bool {
    sitting.front.verdict().unwrap().is_new_best()
}

#[test]
fn a_fresh_run_is_a_new_best_only_if_it_beats_the_last() {
    let mut sitting = after_a_best_of(1);
    let score = sitting.start(MARATHON).top_out().header().result.score;
    assert!(is_new_best(&sitting));
    assert_eq!(sitting.remarks(), ["Previous best 1"]);
    assert_eq!(sitting.front.verdict().unwrap().gain(), Some(format!("+{}", score - 1)));

    let mut sitting = after_a_best_of(90_000);
    let to_beat = sitting.start(MARATHON).front.verdict().unwrap().to_beat(&english()).unwrap();
    assert_eq!((to_beat.label, &*to_beat.value), ("best", "90,000"));
    assert!(!is_new_best(sitting.top_out()));
    assert_eq!(sitting.remarks(), ["Best 90,000"]);
}

#[test]
fn seeded_and_daily_runs_say_that_their_bests_are_kept_apart() {
    let mut sitting = after_a_best_of(90_000);
    let score = sitting.start_seeded().top_out().header().result.score;
    assert!(!is_new_best(&sitting));
    assert_eq!(sitting.remarks(), ["Your best on a known seed"]);
    assert_eq!(
        sitting.start_seeded().top_out().remarks(),
        [format!("Best on known seeds {score}")]
    );
    assert!(!is_new_best(sitting.start(DAILY).top_out()));
    assert_eq!(sitting.remarks(), ["Daily 2026-01-01 · 1-day streak", "Your best daily"]);
}

#[test]
fn an_assisted_run_says_why_it_sets_no_best() {
    let mut sitting = Sitting::new();
    assert!(!is_new_best(sitting.set_speed(50).start(MARATHON).top_out()));
    assert_eq!(sitting.remarks(), ["Played at a slower speed, so it sets no best"]);
    sitting.apply(Command::Rewind).settle();
    assert_eq!(sitting.remarks(), ["Taken over from a replay, so it sets no best"]);
}

#[test]
fn a_best_that_nobody_touched_counts_but_is_not_celebrated() {
    let mut sitting = Sitting::new();
    // The first piece falls by itself into the only gap of a row.
    let choice = Choice::new("gap-below").set("fumen", "v115@bhC8DeC8JeAgH").set("queue", "I");
    sitting.start(MARATHON).apply(Command::StartWith(choice)).until(Phase::Results);
    let verdict = sitting.front.verdict().unwrap();
    assert!(verdict.is_new_best() && !verdict.is_celebrated() && !verdict.is_good());
}

#[test]
fn a_cleared_maze_leads_to_the_next_and_a_lost_one_does_not() {
    let maze = Card { game: "snake", slot: Slot::Mode("maze") };
    let mut sitting = Sitting::new();
    assert_eq!(sitting.start(maze).set_off().until(Phase::Results).front.onward(), Onward::Retry);
    sitting.apply(Command::Start(Seat::Bot)).until(Phase::Results);
    assert_eq!(sitting.front.onward(), Onward::NextLevel);
    sitting.apply(Onward::NextLevel.command());
    assert_eq!((sitting.phase(), sitting.front.offers(maze)[0].chosen), (Phase::Countdown, 1));
    assert!(sitting.header().shares_rules_with(&sitting.front.ranking(maze).unwrap()));
}
