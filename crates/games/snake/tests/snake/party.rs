//! Two to eight snakes: seats, starts, the dead, the ring and the result.

use pentacade_core::conformance::check_review;
use pentacade_core::{Game, Player, PlayerStatus, Seat, Seed, Setup, Status};
use pentacade_snake::Direction::Up;
use pentacade_snake::{Cell, Event, Happening, Obstacle, Phase, Snake};

use crate::run::{Run, setup};

/// The second snake runs into the left edge on its first step.
const THREE: &str = "snakes = 3; people = 3; foods = 0; bodies = [[[3, 8], [2, 8]], \
    [[0, 3], [1, 3], [2, 3], [3, 3], [4, 3]], [[3, 12], [2, 12]]]";

fn statuses(game: &Snake) -> Vec<PlayerStatus> {
    Player::all().take(game.serpents().len()).map(|it| game.standing(it).status).collect()
}

#[test]
fn people_have_the_first_seats_and_each_gets_a_snake() {
    let seats = |keys| Snake::seats(&setup("party", keys).rules);
    assert_eq!(seats("snakes = 3; people = 2"), [Seat::Person, Seat::Person, Seat::Bot]);
    assert_eq!(seats("snakes = 2; people = 4"), [Seat::Person; 4]);
}

#[test]
fn two_to_eight_can_share_a_party() {
    let rules = setup("party", "").rules;
    for players in 0..=10 {
        let seats = Snake::shared_rules(&rules, players).map(|rules| Snake::seats(&rules));
        assert_eq!(seats, (2..=8).contains(&players).then(|| vec![Seat::Person; players]));
    }
}

#[test]
fn nobody_who_goes_straight_on_meets_another_and_each_seat_gets_each_place() {
    for snakes in 2..=8 {
        let keys = format!("snakes = {snakes}; foods = 0");
        let mut run = Run::new("party", &keys);
        run.steps(23);
        assert_eq!(run.obstacles(), vec![Some(Obstacle::Edge); snakes]);
        let rules = setup("party", &keys).rules;
        let head = |seed| Snake::start(&rules, Seed(seed)).unwrap().serpents()[0].head();
        assert_eq!(std::collections::BTreeSet::from_iter((0..60).map(head)).len(), snakes);
    }
}

#[test]
fn the_dead_become_food_and_the_round_goes_on() {
    let mut run = Run::new("party", THREE);
    run.steps(1);
    assert_eq!(run.game().foods(), [0, 2, 4].map(|x| Cell::new(x, 3)));
    assert_eq!(run.game().phase(), Phase::Playing);
    let events = run.tap_as(Player::TWO, &[Up]).tap_as(Player(2), &[Up]).steps(4);
    assert!(!events.contains(&Event::TurnQueued { player: Player::TWO, direction: Up }));
    assert!(events.contains(&Event::RoundOver { winner: Some(Player::ONE) }));
}

#[test]
fn any_seat_can_win_and_each_has_its_standing() {
    let mut run = Run::new("party", &format!("{THREE}; first_to = 1"));
    run.tap(&[Up]).steps(20);
    assert_eq!(statuses(run.game()), [PlayerStatus::Lost, PlayerStatus::Lost, PlayerStatus::Won]);
    assert_eq!((run.game().status(), run.game().wins_of(Player(2))), (Status::Lost, 1));
    assert_eq!(run.game().report()["wins"], serde_json::json!([0, 0, 1]));
    let findings = check_review(&run.0);
    assert_eq!(findings.moves().iter().filter(|it| it.played.why.name == "hits-wall").count(), 1);
}

#[test]
fn a_party_of_drawn_rounds_ends_in_a_draw() {
    let mut run = Run::new("party", "snakes = 3; foods = 0; first_to = 1");
    run.steps(10_000);
    assert_eq!((statuses(run.game()), run.game().round()), (vec![PlayerStatus::Drawn; 3], 6));
}

#[test]
fn the_ring_warns_closes_over_food_and_leaves_a_step_to_turn_inwards() {
    let keys = "snakes = 2; people = 2; foods = 0; food = [[0, 7]]; close_after = 14; \
        bodies = [[[3, 0], [2, 0]], [[3, 15], [2, 15]]]";
    let mut run = Run::new("party", keys);
    run.steps(2);
    assert_eq!(run.game().happenings(), [Happening::RingWarned]);
    assert!(run.game().is_closing(Cell::new(0, 7)) && !run.game().is_closing(Cell::new(1, 7)));
    run.steps(12);
    assert_eq!((run.game().ring().depth, run.game().foods()), (1, &[][..]));
    run.tap(&[Up]).steps(1);
    assert_eq!(run.obstacles(), [None, Some(Obstacle::Wall)]);
}

#[test]
fn the_pace_doubles_when_only_bots_are_left() {
    let mut run = Run::new("party", "body = [[0, 8], [1, 8]]");
    assert_eq!(run.game().step_ticks(), 9);
    run.steps(1);
    assert_eq!((run.game().phase(), run.game().step_ticks()), (Phase::Playing, 5));
}

#[test]
fn a_wrong_party_or_twist_is_refused_with_its_cause() {
    let cases = [
        ("party", "snakes = 9", "snakes: must be from 2 to 8, not 9"),
        ("party", "snakes = 1", "snakes: must be from 2 to 8, not 1"),
        ("party", "width = 2", "snakes: the board has no room for 4 snakes"),
        ("party", "rival = 'bot'", "`rival` cannot be set together with `snakes`"),
        ("twists", "height = 65", "height: must be from 2 to 64, not 65; twists"),
        ("arcade", "people = 2", "people: needs `snakes`"),
        ("twists", "twists = ['wigns']", "twists[0]: there is no twist `wigns`; the twists are"),
        ("twists", "crates = [[9, 9]]", "targets: the list's length must be from 1 to 1, not 0"),
        ("twists", "keys = [[9, 9]]\nlocks = [[9, 9]]", "locks[0]: [9, 9] is given twice"),
    ];
    for (mode, keys, message) in cases {
        let error = Setup::<Snake>::parse(mode, keys).err().expect(keys).to_string();
        assert!(error.contains(message), "{error}");
    }
}
