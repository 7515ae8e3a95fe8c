//! Two snakes on one board.

use pentacade_core::{Game, Player, PlayerStatus, Ranking, Seat, Status};
use pentacade_snake::Direction::{Down, Up};
use pentacade_snake::Obstacle::{Body, Head};
use pentacade_snake::{Event, Phase, Snake};

use crate::run::{Run, setup};

fn duel(body: &str, rival_body: &str, more: &str) -> Run {
    Run::new("duel", &format!("foods = 0; body = {body}; rival_body = {rival_body}; {more}"))
}

fn statuses(run: &Run) -> [PlayerStatus; 2] {
    [Player::ONE, Player::TWO].map(|player| run.game().standing(player).status)
}

#[test]
fn the_rival_is_the_bot_or_a_person_and_starts_opposite() {
    assert_eq!(Snake::seats(&setup("duel", "").rules), [Seat::Person, Seat::Bot]);
    assert_eq!(Snake::seats(&setup("duel", "rival = 'person'").rules), [Seat::Person; 2]);
    assert_eq!(Snake::ranking(&setup("duel", "").rules), Ranking::Wins);
    let state = Run::new("duel", "").game().report();
    assert_eq!(state["body"].to_string(), "[[5,2],[4,2],[3,2],[2,2]]");
    assert_eq!(state["rival"]["body"].to_string(), "[[16,8],[17,8],[18,8],[19,8]]");
    assert_eq!(state["food"].to_string(), "[[16,2],[5,8]]");
}

#[test]
fn head_to_head_the_longer_lives_and_equals_both_die() {
    // With a cell between them they meet in it; with none they would swap places.
    for x in [7, 6] {
        let (short, long) = ("[[5, 5], [4, 5]]", "[[5, 5], [4, 5], [3, 5]]");
        let short_rival = format!("[[{x}, 5], [{}, 5]]", x + 1);
        let long_rival = format!("[[{x}, 5], [{}, 5], [{}, 5]]", x + 1, x + 2);
        let cases = [
            (long, &short_rival, [None, Some(Head)], [1, 0]),
            (short, &long_rival, [Some(Head), None], [0, 1]),
            (short, &short_rival, [Some(Head), Some(Head)], [0, 0]),
        ];
        for (body, rival_body, obstacles, wins) in cases {
            let mut run = duel(body, rival_body, "");
            run.steps(1);
            assert_eq!((run.obstacles(), run.game().wins()), (obstacles.to_vec(), wins));
        }
    }
}

#[test]
fn a_body_kills_even_the_longer_snake() {
    let mut run = duel("[[5, 5], [4, 5], [3, 5]]", "[[6, 5], [6, 4]]", "");
    run.steps(1);
    assert_eq!(run.obstacles(), [Some(Body(Player::TWO)), None]);
}

#[test]
fn the_cell_that_a_tail_leaves_is_safe_unless_that_snake_grows() {
    for (food, obstacle) in [("[]", None), ("[[6, 7]]", Some(Body(Player::TWO)))] {
        let mut run = duel("[[5, 5], [4, 5]]", "[[6, 6], [6, 5]]", &format!("food = {food}"));
        run.steps(1);
        assert_eq!(run.obstacles(), [obstacle, None]);
    }
}

#[test]
fn the_first_to_three_rounds_wins() {
    for (losers, status) in [([1, 0, 1, 0, 1], Status::Won), ([0, 1, 1, 0, 0], Status::Lost)] {
        let mut run = Run::new("duel", "");
        for (round, loser) in (1..).zip(losers) {
            while run.game().round() < round && !run.0.is_over() {
                run.ticks(1);
            }
            assert_eq!((run.game().status(), run.head()), (Status::Playing, [5, 2]));
            let events = run.tap_as(Player(loser), &[[Down, Up][usize::from(loser)]]).steps(3);
            assert_eq!(events.last(), Some(&Event::RoundOver { winner: Some(Player(1 - loser)) }));
        }
        assert_eq!(run.game().status(), status);
        let loser = usize::from(losers[4]);
        assert_eq!(
            [loser, 1 - loser].map(|seat| statuses(&run)[seat]),
            [PlayerStatus::Lost, PlayerStatus::Won]
        );
    }
}

#[test]
fn a_later_round_begins_after_two_pauses() {
    let mut run = Run::new("duel", "pause_ms = 500");
    run.tap(&[Down]).steps(3);
    assert_eq!(run.game().phase(), Phase::RoundOver { winner: Some(Player::TWO) });
    assert_eq!(run.ticks(30), [Event::RoundStarted { round: 2 }]);
    assert_eq!(run.game().phase(), Phase::Ready);
    assert_eq!(run.ticks(30), []);
    assert_eq!(run.game().phase(), Phase::Playing);
}

#[test]
fn when_time_is_up_the_longer_snake_takes_the_round() {
    let mut run = duel("[[5, 2], [4, 2]]", "[[5, 8], [4, 8], [3, 8]]", "round_ms = 1000");
    assert_eq!(run.ticks(60).last(), Some(&Event::RoundOver { winner: Some(Player::TWO) }));
}

#[test]
fn a_duel_of_nothing_but_draws_ends() {
    let mut run = duel("[[5, 5], [4, 5]]", "[[7, 5], [8, 5]]", "");
    run.steps(100);
    assert_eq!((run.game().round(), run.game().status()), (10, Status::Lost));
    assert_eq!(statuses(&run), [PlayerStatus::Drawn; 2]);
}

#[test]
fn each_snake_has_its_own_score() {
    let mut run = duel("[[5, 2], [4, 2]]", "[[5, 8], [4, 8]]", "food = [[6, 8]]; points = 7");
    run.steps(1);
    assert_eq!([Player::ONE, Player::TWO].map(|player| run.game().standing(player).score), [0, 7]);
}
