//! The coach, and the bot at a person's pace.

use std::collections::BTreeSet;

use pentacade_core::conformance::{check_review, seat_bot_at_human_pace};
use pentacade_core::review::{Grade, Judgement, MomentKind, Safety, Spot};
use pentacade_core::{Control, Input, Playback, Player, Rng, Seat, Seed, Session, Setup};
use pentacade_cubes::Action::{Back, Forward, HardDrop, Left, Right, RotateX, RotateZ, Undo};
use pentacade_cubes::{Action, Cell, Cubes};

use crate::run::has_locked;

fn session(mode: &str, keys: &str, seed: u64, seat: Seat) -> Session<Cubes> {
    Session::with_seats(&Setup::parse(mode, keys).unwrap(), Seed(seed), |_, _| seat).unwrap()
}

fn play(session: &mut Session<Cubes>, pieces: u64) {
    let goal = session.game().pieces_placed() + pieces;
    while !session.is_over() && session.game().pieces_placed() < goal {
        session.step();
    }
}

fn tap(session: &mut Session<Cubes>, actions: &[Action]) {
    for &action in actions {
        for control in [Control::Press(action), Control::Release(action)] {
            session.queue(Input { player: Player::ONE, control });
        }
        session.step();
    }
}

/// How many empty cells lie between the piece's ghost and the stack.
fn gap_under_ghost(game: &Cubes) -> usize {
    let ghost: Vec<_> = game.piece().unwrap().ghost().collect();
    let is_gap = |cell: &Cell| !ghost.contains(cell) && !game.well().is_filled(*cell);
    let under = |cell: Cell| (0..cell.y).rev().map(move |y| Cell { y, ..cell });
    ghost.iter().flat_map(|&cell| under(cell).take_while(is_gap)).count()
}

/// Whether the review names the first piece, some way in, that is dropped as it appears over a gap.
fn finds_planted_blunder(mode: &str, seed: u64) -> bool {
    let mut session = session(mode, "", seed, Seat::Bot);
    play(&mut session, 5 + seed);
    while gap_under_ghost(session.game()) == 0 {
        play(&mut session, 1);
    }
    let planted = session.tick();
    session.vacate_seat(Player::ONE);
    tap(&mut session, &[HardDrop]);
    seat_bot_at_human_pace(&mut session);
    play(&mut session, 8);
    let moments = check_review(&session).moments();
    moments.iter().any(|moment| (moment.tick, moment.kind) == (planted, MomentKind::Blunder))
}

#[test]
fn a_planted_blunder_is_named_on_at_least_18_of_20_seeds() {
    for mode in ["standard", "tight"] {
        let found = (0..20).filter(|&seed| finds_planted_blunder(mode, seed)).count();
        assert!(found >= 18, "{mode}: {found}");
    }
}

#[test]
fn the_bots_own_runs_have_no_blunder() {
    let others = [("classic", ""), ("tight", ""), ("wild", ""), ("standard", "level = 15")];
    let standards = (0..20).map(|seed| (("standard", ""), seed));
    for ((mode, keys), seed) in standards.chain(others.into_iter().zip(0..)) {
        let mut session = session(mode, keys, seed, Seat::Bot);
        play(&mut session, 40);
        let findings = check_review(&session);
        assert_eq!(findings.moves().len(), 40);
        assert!(findings.moves().iter().all(|it| it.grade < Grade::Blunder), "{mode} {seed}");
        assert!(findings.accuracy() >= Some(90), "{mode} {seed}: {:?}", findings.accuracy());
    }
}

fn cells(spots: &[Spot]) -> Vec<Cell> {
    let cell = |spot: &Spot| match *spot {
        Spot::Cell([x, y, z]) => Cell::new(x.into(), y.into(), z.into()),
        Spot::Disc { .. } => panic!("{spot:?} is not a cell"),
    };
    spots.iter().map(cell).collect()
}

#[test]
fn a_careless_run_has_a_point_of_no_return_and_spots_that_fit_its_well() {
    for (mode, seed) in (0..4).map(|seed| ("standard", seed)).chain([("tight", 0), ("wild", 0)]) {
        let mut session = session(mode, "", seed, Seat::Person);
        let mut rng = Rng::new(Seed(seed), "test", Player::ONE);
        while !session.is_over() {
            let keys = [(); 3].map(|()| *rng.pick(&[Left, Right, Forward, Back, RotateX]).unwrap());
            tap(&mut session, &[&keys[..], &[HardDrop]].concat());
        }
        let findings = check_review(&session);
        assert!(findings.no_return().is_some(), "{mode} {seed}");
        assert!(findings.accuracy() < Some(60), "{mode} {seed}: {:?}", findings.accuracy());
        let mut playback = Playback::new(session.recording().clone()).unwrap();
        for judged in findings.moves() {
            playback.seek(judged.shown);
            let well = playback.game().well();
            let is_held_up =
                |&Cell { x, y, z }: &Cell| y == 0 || well.is_filled(Cell::new(x, y - 1, z));
            assert_eq!(judged.better.is_some(), judged.grade.is_slip());
            for cells in judged.better.iter().chain([&judged.played]).map(|it| cells(&it.spots)) {
                assert!(!cells.iter().any(|&cell| well.is_filled(cell)), "{judged:?}");
                assert!(cells.iter().any(is_held_up), "{judged:?}");
            }
        }
    }
}

/// The judgements of `keys` in a 3×3 well whose only piece has these slices.
fn judge(slices: &[&str], keys: &[Action]) -> Vec<Judgement> {
    let setup = format!("size = [3, 3, 6]\npieces = [{{name = 'it', slices = {slices:?}}}]");
    let mut session = session("practice", &setup, 0, Seat::Person);
    tap(&mut session, keys);
    check_review(&session).moves().to_vec()
}

fn reasons(judged: &Judgement) -> (Grade, &str, Option<&str>) {
    (judged.grade, judged.played.why.name, judged.better.as_ref().map(|better| better.why.name))
}

#[test]
fn each_move_is_named_for_what_it_did() {
    let across = [HardDrop, Action::RotateY, HardDrop];
    let [first, second] = judge(&["#o#"], &across).try_into().unwrap();
    assert_eq!(reasons(&first), (Grade::Fine, "clean", None));
    assert_eq!(reasons(&second), (Grade::Blunder, "covers-hole", Some("better-clean")));
    assert_eq!(cells(&second.harm), [Cell::new(1, 0, 0), Cell::new(1, 0, 2)]);
    assert!(second.better.unwrap().safety.0 >= second.played.safety.0 + 20);

    let tower = judge(&["#o#"], &[RotateZ, HardDrop]).remove(0);
    assert_eq!((tower.played.why.name, tower.grade.is_slip()), ("tower", true));
    let tidy = judge(&["#o#"], &[HardDrop, Back, HardDrop, Forward, HardDrop]);
    assert_eq!(reasons(&tidy[2]), (Grade::Good, "empties", None));
    let last = judge(&["#o#"], &[HardDrop; 6]).pop().unwrap();
    assert_eq!((last.played.why.name, last.played.safety), ("tops-out", Safety(0)));
}

#[test]
fn a_piece_that_is_taken_back_is_judged_again_in_the_well_before_it() {
    let judged = judge(&["#o#"], &[HardDrop, Action::RotateY, HardDrop, Undo, Back, HardDrop]);
    let seen: Vec<_> = judged.iter().map(|it| (it.tick.0, it.played.why.name)).collect();
    assert_eq!(seen, [(0, "clean"), (1, "covers-hole"), (4, "low")]);
}

#[test]
fn a_piece_that_was_not_shown_changes_nothing() {
    let set = "[{name = 'hook', slices = ['o', '##']}, {name = 'dot', slices = ['o']}]";
    let keys = |preview| format!("pieces = {set}\nrandomizer = 'uniform'\npreview = {preview}");
    let hooks = |preview| -> BTreeSet<_> {
        let runs = (0..20).map(|seed| session("practice", &keys(preview), seed, Seat::Person));
        let runs = runs.filter(|run| run.game().piece().unwrap().shape().name() == "hook");
        let judged = runs.map(|mut run| {
            tap(&mut run, &[HardDrop]);
            format!("{:?}", check_review(&run).moves())
        });
        judged.collect()
    };
    assert_eq!((hooks(false).len(), hooks(true).len()), (1, 2));
}

#[test]
fn at_a_persons_pace_the_bot_looks_first_and_never_hurries() {
    for keys in ["", "level = 15"] {
        let mut session = session("standard", keys, 0, Seat::Person);
        seat_bot_at_human_pace(&mut session);
        let mut appeared = vec![0];
        while appeared.len() <= 100 {
            assert!(!session.is_over(), "{keys}: lost after {} pieces", appeared.len());
            if has_locked(session.step()) {
                appeared.push(session.tick().0);
            }
        }
        let inputs = session.recording().inputs().iter();
        let presses = inputs.filter(|(_, input)| matches!(input.control, Control::Press(_)));
        let ticks: Vec<_> = presses.map(|(tick, _)| tick.0).collect();
        assert!(ticks.is_sorted_by(|one, next| one + 9 <= *next), "{keys}");
        assert!(!ticks.iter().any(|tick| appeared.iter().any(|&at| (at..at + 20).contains(tick))));
    }
}

#[test]
fn every_reason_has_its_messages_and_every_message_its_reason() {
    let ids = |source: &str, prefix: &str| -> Vec<_> {
        let calls = source.split("Why::").skip(1);
        calls.map(|call| format!("cubes-{prefix}-{}", call.split('"').nth(1).unwrap())).collect()
    };
    let faults = include_str!("../../src/coach/fault.rs");
    let merits = include_str!("../../src/coach/merit.rs");
    let puzzles = include_str!("../../src/coach/puzzle.rs");
    let mut wanted = [faults, merits, puzzles].map(|source| ids(source, "why")).concat();
    wanted.extend(ids(faults, "slip").into_iter().chain(["cubes-slip-dead-end".to_owned()]));
    for language in ["en", "ja", "zh-CN"] {
        let text = std::fs::read_to_string(format!("../../../assets/locales/{language}/cubes.ftl"));
        let text = text.unwrap();
        let given = text.lines().filter_map(|line| Some(line.split_once(" = ")?.0.to_owned()));
        let given =
            given.filter(|id| id.starts_with("cubes-why-") || id.starts_with("cubes-slip-"));
        assert_eq!(BTreeSet::from_iter(given), wanted.iter().cloned().collect(), "{language}");
    }
}
