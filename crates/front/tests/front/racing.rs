//! A run beside a replay.

use std::fs;

use pentacade_front::{Command, Lead, Phase};

use crate::sitting::{MARATHON, Sitting};

/// At the start of a race against a run that dropped a piece, waited for 2 s and topped out.
fn racing() -> Sitting {
    let mut sitting = Sitting::new();
    let id = sitting.start(MARATHON).drop_pieces(1).wait(2000).top_out().only_stored().id;
    sitting.skip(60).apply(Command::Race(id)).until(Phase::Playing);
    sitting
}

fn rival_tick(sitting: &Sitting) -> u64 {
    sitting.play().rival().expect("a rival").tick().0
}

#[test]
fn the_rival_has_the_same_seed_and_keeps_in_step_and_a_retry_races_it_again() {
    let mut sitting = racing();
    assert_eq!(sitting.play().rival().unwrap().seed(), sitting.header().seed);
    sitting.wait(1000).apply(Command::Pause).wait(1000);
    assert_eq!((sitting.tick(), rival_tick(&sitting)), (240, 240));
    assert_eq!(rival_tick(sitting.apply(Command::Retry)), 0);
}

#[test]
fn a_continued_race_has_its_rival_even_if_that_was_deleted() {
    let mut sitting = racing();
    let rival = sitting.listed().remove(0);
    sitting.drop_pieces(1).wait(950).leave().apply(Command::Delete(rival)).restart();
    assert_eq!(rival_tick(sitting.continue_on(MARATHON)), 240);
    sitting.top_out().leave();
    assert_eq!(fs::read_dir(sitting.path("replays")).unwrap().count(), 1, "the copy is removed");
}

#[test]
fn the_results_say_who_won_and_claim_no_best() {
    for (rivals_score, remark, is_good) in [
        (90_000, "The rival won the race, with 90,000", false),
        (1, "You won the race, against 1", true),
    ] {
        let mut sitting = Sitting::new();
        sitting.start(MARATHON).top_out().edit_stored(|run| run.result.score = rivals_score);
        let id = sitting.only_stored().id;
        assert_eq!(
            sitting.apply(Command::Race(id)).until(Phase::Playing).top_out().remarks(),
            [remark]
        );
        let verdict = sitting.front.verdict().unwrap();
        assert_eq!((verdict.is_new_best(), verdict.is_good()), (false, is_good));
    }
}

#[test]
fn the_same_play_is_a_dead_heat() {
    assert!(racing().drop_pieces(1).wait(2000).top_out().remarks()[0].starts_with("A dead heat"));
}

#[test]
fn a_lead_has_a_sign() {
    let stats = [(1300, 100), (5, 7), (3, 3)].map(|(own, rival)| Lead::between(own, rival).stat());
    let shown = stats.map(|stat| format!("{} {}", stat.label, stat.value));
    assert_eq!(shown, ["race-ahead +1,200", "race-behind −2", "race-level 0"]);
}
