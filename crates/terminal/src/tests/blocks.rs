//! Blocks' rules as options, its master, rounds and drills, and the figures of its results.

use super::harness::{COUNTDOWN, Desk};

const TO_VERSUS: &str = "Down Down Down Down";
const TO_DRILLS: &str = "Up Up Up Up";

#[test]
fn the_menu_rolls_through_more_cards_and_options_than_fit() {
    let mut desk = Desk::new();
    desk.lacks("Daily").keys("Up").shows("▸ Daily").keys("Down").keys(TO_VERSUS).lacks("Stack");
    desk.keys("Tab Up Right").looks_in_every_language_like("menu-many-options");
}

#[test]
fn there_are_none_to_six_previews_and_perhaps_no_hold() {
    let mut bare = Desk::playing("blocks", "sprint", "previews = 0\nhold = false");
    bare.lacks("Next").lacks("Hold").keys("Esc").lacks("Hold");
    let mut six = Desk::playing("blocks", "marathon", "previews = 6\nqueue = 'OIIIIIIO'");
    assert_eq!(six.text().matches("████████").count(), 6);
}

#[test]
fn a_hidden_stack_fades_and_shows_again_at_the_end() {
    let mut fading = Desk::playing("blocks", "practice", "stack = 'fading'\nqueue = 'OT'");
    fading.keys("Space 100").shows("OOOO").wait_for("oooo").wait(10_000).lacks("oo").lacks("OO");
    let mut unseen = Desk::playing("blocks", "marathon", "stack = 'invisible'\nqueue = 'OT'");
    unseen.keys("Space 500").lacks("OO").lacks("░").repeat("Space 100");
    unseen.keys("Down Enter").settle().keys("9 e 1000").shows("OOOO");
}

#[test]
fn the_walls_warn_of_danger() {
    let mut desk = Desk::playing("blocks", "marathon", "queue = 'OOOOOOOOOO'");
    desk.keys(&"Space 100 ".repeat(6)).lacks("┃").keys("Space 100").shows("┃");
    desk.keys("Space 100 Space 100").looks_like("blocks-danger");
}

#[test]
fn master_shows_its_grade_level_and_section() {
    let mut desk = Desk::playing("blocks", "master", "");
    desk.keys("500 Space 700 Left Left Space 700").looks_like("blocks-master");
    desk.repeat("Space 100").shows("Grade").fits_every_terminal();
}

#[test]
fn a_duel_has_rounds_a_clock_and_figures_for_both_sides() {
    let mut desk = Desk::playing("blocks", "versus", "rival = 'person'\nrounds = 2");
    desk.shows("0 – 0");
    while !desk.text().contains("Round lost") {
        desk.keys("Space 100");
    }
    desk.wait(1000).looks_like("blocks-round").wait_for("Round 2").keys("w 100");
    desk.repeat("Space 100").looks_in_every_language_like("results-versus");
}

#[test]
fn the_results_have_each_kind_of_clear_and_the_splits() {
    let queue = "I".repeat(20) + "OOOOO";
    let mut desk =
        Desk::playing("blocks", "sprint", &format!("queue = '{queue}'\ngoal_lines = 10"));
    let column = |x: usize| format!("x {}{} Space 100 ", "Left ".repeat(6), "Right ".repeat(x));
    (0..20).for_each(|x| _ = desk.keys(&column(x % 10)));
    (0..5).for_each(|x| _ = desk.keys(&column(2 * x)[2..]));
    desk.wait_for("Finished!").looks_like("results-sprint").fits_every_terminal();
}

#[test]
fn a_drill_shows_its_targets_task_and_stars_and_they_are_kept_in_its_course() {
    let mut desk = Desk::new();
    desk.keys(TO_DRILLS).shows("B Courses").keys("b Down Enter").wait(COUNTDOWN);
    desk.looks_in_every_language_like("blocks-drill").fits_every_terminal();
    desk.keys("x 50").keys(&"Down 50 ".repeat(22)).keys("x 50 Space").wait_for("Drill passed!");
    desk.looks_like("results-drill").keys("Esc b").looks_in_every_language_like("courses");
    desk.fits_every_terminal()
        .keys("Up Left")
        .shows("▸50")
        .keys("Esc Tab")
        .shows("◂ To the floor ▸");
}

#[test]
fn a_drill_of_finesse_outlines_where_its_piece_belongs() {
    Desk::playing("blocks", "drills", "drill = 1").shows("+").keys("h").shows("<");
}
