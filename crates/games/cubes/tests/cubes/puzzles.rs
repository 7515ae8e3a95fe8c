//! The built-in puzzles, played by hand and by the bot.

use pentacade_core::conformance::check_review;
use pentacade_core::review::Grade;
use pentacade_core::{Control, Game, Player, Rng, Seat, Seed, Session, Setup, Status};
use pentacade_cubes::puzzles::{Advice, Puzzle, advice};
use pentacade_cubes::{Action, Cell, Cubes, Event};

use crate::run::{Run, TURNS, has_locked};

fn puzzle(number: u32) -> Run {
    Run::new("puzzles", &format!("puzzle = {number}"), 0)
}

fn in_hand(run: &Run) -> &str {
    run.game().piece().unwrap().shape().name()
}

/// Hands `run` to the bot, and gives what it pressed to finish.
fn finish(run: &mut Run) -> Vec<Action> {
    let earlier = run.session().recording().inputs().len();
    pentacade_core::conformance::seat_bot_at_human_pace(run.session());
    run.wait(60 * 60);
    assert_eq!(run.game().status(), Status::Won, "{}", run.game().draw_text());
    let inputs = run.session().recording().inputs()[earlier..].iter();
    let press = |control| if let Control::Press(action) = control { Some(action) } else { None };
    inputs.filter_map(|(_, input)| press(input.control)).collect()
}

#[test]
fn each_is_filled_by_real_presses_for_three_stars() {
    for (number, built_in) in (1..).zip(Puzzle::built_in()) {
        let setup = Setup::<Cubes>::parse("puzzles", &format!("puzzle = {number}")).unwrap();
        let mut session = Session::with_seats(&setup, Seed(0), |_, _| Seat::Bot).unwrap();
        (0..60 * 60).for_each(|_| _ = session.step());
        let game = session.game();
        assert_eq!((game.status(), game.score()), (Status::Won, 3), "puzzle {number}");
        assert_eq!(game.well(), built_in.shape(), "puzzle {number}");
        assert!(!built_in.tip().is_empty() && built_in.number() == Some(number));
    }
    let [first, .., last] = Puzzle::built_in() else { panic!("there are too few") };
    assert_eq!([first, last].map(|it| it.piece_set().shapes().len()), [2, 7]);
    assert_eq!((Puzzle::built_in().len(), last.shape().cells().count()), (20, 27));
}

#[test]
fn the_first_lessons_take_no_turn_and_then_each_turn_alone() {
    let axes = |number| {
        let presses = finish(&mut puzzle(number));
        TURNS.map(|(turn, back)| presses.contains(&turn) || presses.contains(&back))
    };
    let [none, x, y, z] = [3, 0, 1, 2].map(|axis| [0, 1, 2].map(|other| other == axis));
    assert_eq!([1, 2, 3, 4].map(axes), [none, y, x, z]);
}

#[test]
fn a_drop_that_would_stick_out_is_refused_and_costs_nothing() {
    let mut run = puzzle(1);
    let outside = vec![Cell::new(0, 0, 1)];
    assert_eq!(run.game().sticking_out(), outside);
    assert!(run.game().draw_text().contains("!++"));
    let before = run.cells();
    assert_eq!(run.tap(Action::HardDrop), [Event::StuckOut { cells: outside }]);
    assert_eq!((run.cells(), run.game().pieces_placed()), (before, 0));
    finish(&mut run);
    assert_eq!(run.game().score(), 3);
}

#[test]
fn nothing_falls_or_clears() {
    let mut run = puzzle(3);
    assert_eq!(run.wait(600), []);
    let mut run = puzzle(20);
    finish(&mut run);
    assert_eq!((run.game().well().cells().count(), run.game().layers()), (27, 0));
}

#[test]
fn pieces_go_in_any_order_and_undos_and_time_cost_stars() {
    let mut run = puzzle(1);
    assert_eq!(run.tap(Action::Undo), [Event::Blocked(Action::Undo)]);
    assert_eq!((run.tap(Action::Redo), in_hand(&run)), (vec![Event::Swapped], "square"));
    assert!(has_locked(&run.drop_at(1, 1)));
    assert_eq!(run.game().puzzle().unwrap().piece_at(Cell::new(2, 0, 2)), Some(1));
    assert_eq!(run.game().report()["puzzle"]["pieces_left"], serde_json::json!(["rod"]));
    assert_eq!((run.tap(Action::Undo), in_hand(&run)), (vec![Event::Undone], "square"));
    assert_eq!(run.game().puzzle().unwrap().unfilled().count(), 7);
    run.drop_at(1, 1);
    assert!(run.drop_at(1, 0).contains(&Event::Solved { stars: 2 }));

    let mut slow = puzzle(1);
    slow.wait(20 * 60);
    finish(&mut slow);
    assert_eq!(slow.game().score(), 2);
}

#[test]
fn the_hint_names_another_piece_or_a_dead_end_and_the_review_finds_it() {
    let mut gate = puzzle(9);
    let advised = advice(gate.game().puzzle().unwrap());
    assert!(matches!(advised, Some(Advice::Place { piece: 1 | 2, .. })), "{advised:?}");
    assert!(!has_locked(&gate.tap(Action::HardDrop)));

    let mut run = puzzle(1);
    run.tap(Action::RotateY);
    assert!(has_locked(&run.drop_at(2, 1)));
    assert_eq!(advice(run.game().puzzle().unwrap()), Some(Advice::TakeBack));
    assert_eq!(finish(&mut run)[0], Action::Undo);
    let findings = check_review(run.session());
    let moves = findings.moves().iter().map(|it| (it.grade, it.played.why.name));
    let expected = [
        (Grade::Mistake, "dead-end"),
        (Grade::Fine, "keeps-solution"),
        (Grade::Good, "fills-shape"),
    ];
    assert_eq!(moves.collect::<Vec<_>>(), expected);
}

/// The bot takes a piece back just when the hint says that it must.
#[test]
fn the_bot_finishes_whatever_random_hands_began() {
    let presses: Vec<_> = <Action as pentacade_core::Action>::ALL[..12].to_vec();
    let (mut solvable, mut hopeless) = (0, 0);
    for (number, seed) in (1..=20).flat_map(|number| (0..4).map(move |seed| (number, seed))) {
        let (mut run, mut rng) = (puzzle(number), Rng::new(Seed(seed), "test", Player::ONE));
        for _ in 0..20 + 40 * seed {
            let is_last = run.game().puzzle().unwrap().pieces_left() == 1;
            match *rng.pick(&presses).unwrap() {
                Action::HardDrop if is_last => run.tap(Action::Redo),
                action => run.tap(action),
            };
        }
        let is_hopeless = advice(run.game().puzzle().unwrap()) == Some(Advice::TakeBack);
        solvable += u32::from(!is_hopeless && run.game().pieces_placed() > 0);
        hopeless += u32::from(is_hopeless);
        assert_eq!(finish(&mut run).contains(&Action::Undo), is_hopeless, "{number}, seed {seed}");
    }
    assert!(solvable >= 5 && hopeless >= 5, "{solvable} and {hopeless}");
}

#[test]
fn the_bot_slides_a_piece_under_another_where_it_must() {
    let keys = "[puzzle]\nname = 'Eave'\npieces = ['elbow', 'cube']\nshape = ['##', '##']";
    let mut run = Run::new("puzzles", keys, 0);
    run.tap(Action::RotateX);
    assert!(has_locked(&run.drop_at(0, 1)), "{}", run.game().draw_text());
    assert!(run.game().well().covers_hole(1, 1));
    let presses = finish(&mut run);
    assert!(presses.contains(&Action::SoftDrop) && !presses.contains(&Action::Undo));
}
