//! The built-in puzzles, and how a run of one goes.

use std::iter::{repeat, repeat_with};

use pentacade_core::conformance::check_review;
use pentacade_core::{Game, Input, Player, Rng, Seat, Seed, Session, Setup, Status};
use pentacade_fruit::puzzles::Puzzle;
use pentacade_fruit::{Fruit, FruitAction};

use crate::table::{SECOND, Table};

/// How far a person's aim may be off.
const MISS: f32 = 4.0;

fn numbered() -> impl Iterator<Item = (u32, &'static Puzzle)> {
    (1..).zip(Puzzle::built_in())
}

fn setup(number: u32) -> Setup<Fruit> {
    Setup::parse("puzzles", &format!("puzzle = {number}")).unwrap()
}

/// Drops at each of `places` until the run ends, this many ticks after the pile rests.
fn play(setup: &Setup<Fruit>, places: impl IntoIterator<Item = f32>, pause: u32) -> Table {
    let mut table = Table::start(&setup.rules, 0);
    let wait = |table: &mut Table| {
        let is_busy = |game: &Fruit| game.jars()[0].is_waiting() || game.cooldown_progress() < 1.0;
        while table.is_playing() && is_busy(&table.game) {
            table.wait(1);
        }
    };
    wait(&mut table);
    for x in places {
        table.wait(pause);
        table.drop_at(x);
        wait(&mut table);
        if !table.is_playing() {
            break;
        }
    }
    table
}

fn wins(setup: &Setup<Fruit>, places: impl IntoIterator<Item = f32>) -> bool {
    play(setup, places, 0).game.status() == Status::Won
}

/// For each puzzle, how many of so many `tries` win with shaky hands, and how many at random.
fn trials(tries: usize) -> Vec<[usize; 2]> {
    let count = |(number, puzzle): (u32, &Puzzle)| {
        let (setup, mut rng) = (setup(number), Rng::new(Seed(number.into()), "aim", Player::ONE));
        let width = Table::start(&setup.rules, 0).game.jar_size()[0];
        let mut shaky = |x: &f32| x + MISS * (2.0 * rng.unit() - 1.0);
        let steady = (0..tries).filter(|_| wins(&setup, puzzle.solution().iter().map(&mut shaky)));
        let steady = steady.count();
        let lucky = (0..tries).filter(|_| wins(&setup, repeat_with(|| rng.unit() * width)));
        [steady, lucky.count()]
    };
    numbered().map(count).collect()
}

#[test]
fn each_solution_earns_three_stars_however_long_the_player_thinks() {
    for (number, puzzle) in numbered() {
        let [quick, slow] =
            [0, 3 * SECOND].map(|pause| play(&setup(number), puzzle.solution().to_vec(), pause));
        assert_eq!((quick.game.status(), quick.game.score()), (Status::Won, 3), "{number}");
        assert_eq!(quick.game.drops() as usize, puzzle.solution().len(), "{number}");
        assert_eq!(quick.positions(), slow.positions(), "{number}");
        assert_eq!(quick.game.puzzle().unwrap().puzzle().number(), Some(number));
    }
}

#[test]
fn each_solution_wins_with_any_one_drop_off_and_the_middle_never_does() {
    for (number, puzzle) in numbered() {
        let setup = setup(number);
        for (drop, miss) in (0..puzzle.solution().len()).flat_map(|it| [(it, -MISS), (it, MISS)]) {
            let mut places = puzzle.solution().to_vec();
            places[drop] += miss;
            assert!(wins(&setup, places), "{number}: drop {drop} off by {miss}");
        }
        let middle = Table::start(&setup.rules, 0).game.jar_size()[0] / 2.0;
        let table = play(&setup, repeat(middle), 0);
        assert_eq!((table.game.status(), table.game.score()), (Status::Lost, 0), "{number}");
    }
}

#[test]
fn shaky_hands_mostly_win_and_random_ones_mostly_do_not() {
    let trials = trials(5);
    let [steady, lucky] = [0, 1].map(|kind| trials.iter().map(|it| it[kind]).sum::<usize>());
    assert!(steady >= 95 && lucky <= 20, "{trials:?}");
}

#[test]
#[ignore = "plays 4,000 runs, for the manual"]
fn aim_over_many_runs() {
    for (number, [steady, lucky]) in (1..).zip(trials(100)) {
        println!("puzzle {number}: {steady} win with shaky hands, {lucky} at random");
        assert!(steady >= 90 && lucky <= 40, "{number}");
    }
}

#[test]
fn more_drops_earn_fewer_stars() {
    let puzzle = "name = 'a', pile = [{tier = 4, x = 40}], goal = {make = 5}, stars = [2, 1]";
    for (queue, stars) in [("4, 1, 2", 3), ("1, 4, 2", 2), ("1, 2, 4", 1)] {
        let toml = format!("puzzle = {{{puzzle}, queue = [{queue}]}}");
        let places = queue.split(", ").map(|tier| if tier == "4" { 40.0 } else { 400.0 });
        let table = play(&Setup::parse("puzzles", &toml).unwrap(), places, 0);
        assert_eq!(table.game.report()["puzzle"]["stars"], stars);
        assert_eq!(table.game.score(), stars);
    }
}

#[test]
fn a_drop_waits_for_the_pile_to_rest() {
    let mut table = play(&setup(1), [], 0);
    table.drop_at(300.0);
    table.wait(SECOND / 2 + 2);
    table.drop_at(300.0);
    table.wait(10 * SECOND);
    assert_eq!(table.game.drops(), 1);
    assert!(table.game.draw_text().starts_with("make 5  now 0  stars 0  queue [421]"));
}

#[test]
fn the_bot_solves_each_and_plays_on_where_there_is_no_solution() {
    let unsolved = "puzzle = {name = 'a', width = 300, pile = [{tier = 4, x = 40}], queue = [4], \
                    goal = {make = 5}}";
    let setups = numbered().map(|(number, _)| setup(number));
    for setup in setups.chain([Setup::parse("puzzles", unsolved).unwrap()]) {
        let mut session = Session::with_seats(&setup, Seed(0), |_, _| Seat::Bot).unwrap();
        while !session.is_over() {
            session.step();
        }
        assert_eq!(session.game().score(), 3, "{}", session.game().report()["puzzle"]);
    }
}

#[test]
fn a_lost_puzzle_is_reviewed_back_to_where_it_could_be_won() {
    let mut session = Session::new(&setup(9), Seed(0)).unwrap();
    while !session.is_over() {
        (0..3 * SECOND).for_each(|_| _ = session.step());
        session.queue(Input::press(Player::ONE, FruitAction::Drop));
        session.queue(Input::release(Player::ONE, FruitAction::Drop));
    }
    assert_eq!(session.game().status(), Status::Lost);
    assert!(check_review(&session).no_return().is_some());
}
