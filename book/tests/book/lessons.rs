use pentacade_book::Faults;
use pentacade_book::lesson::{self, Lesson, Libraries, Version};

use crate::fixture::{Fixture, assert_faults, assert_has};

const MANIFEST: &str = "examples/sum/lesson.toml";
const FIRST: &str = "examples/sum/steps/1-print.diff";
const SECOND: &str = "examples/sum/steps/2-add.diff";
const SOLUTION: &str = "examples/sum/exercises/tested.diff";

fn check(fixture: &Fixture) -> Faults {
    let lesson = Lesson::open(fixture, "sum").unwrap();
    lesson::check(&lesson, &Libraries::default(), &fixture.path("target"))
}

/// With no dependency, a lesson can take the way of Bevy's too.
fn with_each_engine(change: impl Fn(&Fixture), wanted: &[&str]) {
    for engine in ["none", "bevy"] {
        let fixture = Fixture::new();
        fixture.replace(MANIFEST, "none", engine);
        change(&fixture);
        assert_faults(check(&fixture), wanted);
    }
}

#[test]
fn a_sound_lesson_passes() {
    with_each_engine(|_| {}, &[]);
}

#[test]
fn a_lint_a_failing_test_and_a_wrong_message_are_each_found() {
    let change = |fixture: &Fixture| {
        fixture.replace(FIRST, "1 + 2", "(0..2).nth(0).unwrap()");
        for path in [SECOND, "examples/sum/mistakes/typo.diff", "examples/sum/mistakes/panics.diff"]
        {
            fixture.replace(path, "1 + 2", "(0..2).nth(0).unwrap()");
        }
        fixture.replace(SOLUTION, "2), 3", "2), 4");
        fixture.replace("examples/sum/mistakes/typo.txt", "E0425", "E0426");
        fixture.replace("examples/sum/mistakes/panics.txt", "in sum", "in product");
        fixture.remove("examples/sum/mistakes/wrong.txt");
    };
    with_each_engine(
        change,
        &[
            "steps/1: it does not build cleanly",
            "exercises/tested: its tests fail",
            "typo: it is recorded to say\nerror[E0426]",
            "panics: it is recorded to say\nin product",
            "wrong: it has no recorded message",
        ],
    );
}

#[test]
fn a_mistake_that_works_and_a_solution_with_no_test_are_each_found() {
    let change = |fixture: &Fixture| {
        fixture.replace("examples/sum/mistakes/typo.diff", "two", "3");
        fixture.replace("examples/sum/mistakes/panics.diff", "panic!", "println!");
        fixture.replace("examples/sum/mistakes/wrong.diff", "a * b", "b + a");
        fixture.write(SOLUTION, "").unwrap();
    };
    with_each_engine(
        change,
        &[
            "typo: it does not fail",
            "panics: it does not fail",
            "wrong: it does not fail",
            "tested: it has no test",
        ],
    );
}

#[test]
fn a_misfit_bad_layout_and_drift_from_the_finished_program_are_each_found() {
    let fixture = Fixture::new();
    fixture.replace("examples/sum/mistakes/typo.diff", "1 + 2", "1 + 5");
    fixture.replace(SOLUTION, "(1, 2)", "(1,2)");
    fixture.replace("examples/sum/main.rs", "a + b", "b + a");
    fixture.remove("examples/sum/mistakes/panics.diff");
    assert_faults(
        check(&fixture),
        &[
            "typo.diff: it does not fit src/main.rs",
            "tested: rustfmt would change it",
            "the last step's src/main.rs is not examples/sum/main.rs",
            "sum has no mistakes/panics",
        ],
    );
}

#[test]
fn a_bevy_lesson_names_the_library_that_it_was_not_given() {
    let fixture = Fixture::new();
    fixture.replace(MANIFEST, "none", "bevy");
    fixture.replace(FIRST, "+1,3 @@\n", "+1,4 @@\n+dependencies.bevy = \"0.19\"\n");
    assert_faults(check(&fixture), &["--built gives no bevy"]);
}

#[test]
fn a_gap_in_the_steps_and_a_path_outside_the_crate_are_refused() {
    let fixture = Fixture::new();
    fixture.replace(FIRST, "b/Cargo.toml", "b/../Cargo.toml");
    let lesson = Lesson::open(&fixture, "sum").unwrap();
    let error = lesson::write(&lesson, &Version::Step(1), &fixture.path("copy")).unwrap_err();
    assert_has(&format!("{error:#}"), "../Cargo.toml is outside the crate");

    fixture.remove(FIRST);
    assert_has(&Lesson::open(&fixture, "sum").err().unwrap().to_string(), "where 1 should be");
}

/// Edits the first step, and gives the files that were left and the solution's code.
fn edit(old: &str, new: &str) -> (Vec<String>, String) {
    let fixture = Fixture::new();
    let lesson = Lesson::open(&fixture, "sum").unwrap();
    lesson::write(&lesson, &Version::Step(1), &fixture.path("first")).unwrap();
    assert!(lesson::write(&lesson, &Version::Step(2), &fixture.path("first")).is_err());
    fixture.replace("first/src/main.rs", old, new);
    let left = lesson::save(&lesson, &Version::Step(1), &fixture.path("first")).unwrap();
    assert_has(&fixture.read(FIRST).unwrap(), new);
    let solution = lesson.version("exercises/tested").unwrap();
    lesson::write(&lesson, &solution, &fixture.path("last")).unwrap();
    (left, fixture.read("last/src/main.rs").unwrap())
}

#[test]
fn an_edit_is_carried_into_all_that_follows() {
    let (left, solution) = edit("fn main() {", "pub fn main() {");
    assert_eq!(left, [""; 0]);
    assert!(solution.starts_with("pub fn main() {") && solution.contains("add(1, 2));\n}"));
}

#[test]
fn an_edit_to_lines_that_a_later_step_changes_leaves_that_step_as_it_was() {
    let (left, solution) = edit("1 + 2", "2 + 1");
    assert_eq!(left.first().unwrap(), "src/main.rs of steps/2");
    assert!(solution.contains("add(1, 2));\n}") && !solution.contains("2 + 1"));
}
