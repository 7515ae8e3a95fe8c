//! Attacks and garbage.

use pentacade_blocks::BlocksAction::*;
use pentacade_blocks::Happening;
use pentacade_core::{Game, Player, PlayerStatus, Status};

use crate::run::{DOWN_THE_RIGHT, OPEN_RIGHT, Run, fumen};

const DELAY_TICKS: u32 = 120;

/// Both wells have room for two quads, and hold more than that.
fn duel(queue: &str, keys: &str) -> Run {
    Run::new("versus", &[OPEN_RIGHT; 9], queue, &format!("rival = 'person'\n{keys}"))
}

fn statuses(run: &Run) -> [PlayerStatus; 2] {
    [Player::ONE, Player::TWO].map(|player| run.game.standing(player).status)
}

fn incoming(run: &Run) -> Vec<(u32, bool)> {
    run.well().incoming().map(|attack| (attack.rows, attack.is_ready)).collect()
}

#[test]
fn both_players_get_the_same_pieces_whatever_garbage_comes() {
    let mut run = duel("I", "");
    let mut dealt = |player, first: &[_]| {
        run.seat(player).tap(first).wait(DELAY_TICKS);
        [[Left; 4], [Right; 4]].map(|side| {
            run.tap(&side).tap(&[HardDrop]);
            run.well().previews().collect::<Vec<_>>()
        })
    };
    assert_eq!(dealt(Player::ONE, &DOWN_THE_RIGHT), dealt(Player::TWO, &[HardDrop]));
    assert!(run.happenings().any(|what| *what == Happening::GarbageRose { rows: 4 }));
}

#[test]
fn garbage_is_shown_coming_and_rises_after_a_piece_once_it_is_ready() {
    let mut run = duel("II", "");
    run.tap(&DOWN_THE_RIGHT).seat(Player::TWO);
    assert_eq!(run.happenings().last(), Some(&Happening::GarbageQueued { rows: 4 }));
    assert_eq!(incoming(run.tap(&[HardDrop])), [(4, false)]);
    assert_eq!(incoming(run.wait(DELAY_TICKS)), [(4, true)]);
    assert_eq!(incoming(run.tap(&[HardDrop])), []);
    assert_eq!(run.board().len(), 9 + 2 + 4);
}

#[test]
fn each_attack_has_one_hole_and_no_more_than_the_cap_rises_at_once() {
    let mut holes = Vec::new();
    for seed in 0..8 {
        let fumen = fumen(&[OPEN_RIGHT; 9]);
        let mut run = Run::seeded("versus", &format!("fumen = '{fumen}'\nqueue = 'II'"), seed);
        run.tap(&DOWN_THE_RIGHT.repeat(2)).wait(DELAY_TICKS).seat(Player::TWO).tap(&[HardDrop]);
        assert_eq!(incoming(&run), [(1, true)]);
        for attack in run.board()[10..].chunks(4) {
            assert!(attack.iter().all(|row| *row == attack[0] && row.matches('.').count() == 1));
            holes.extend(attack[0].find('.'));
        }
    }
    assert_eq!(holes.len(), 16);
    assert!(holes.chunks(2).any(|pair| pair[0] != pair[1]));
}

#[test]
fn an_attack_cancels_garbage_before_any_is_sent() {
    let mut run = duel("II", "");
    run.tap(&DOWN_THE_RIGHT).seat(Player::TWO).tap(&DOWN_THE_RIGHT);
    assert_eq!((incoming(&run), incoming(run.seat(Player::ONE))), (vec![], vec![]));

    let mut run = duel("II", "");
    run.tap(&DOWN_THE_RIGHT.repeat(2)).seat(Player::TWO).tap(&DOWN_THE_RIGHT);
    assert_eq!(incoming(&run), [(5, false)]);
}

#[test]
fn attacks_made_in_the_same_tick_cross() {
    let mut run = duel("I", "");
    for player in [Player::ONE, Player::TWO] {
        run.seat(player).tap(&DOWN_THE_RIGHT[..5]);
    }
    run.press(HardDrop).seat(Player::ONE).press(HardDrop).wait(1);
    assert_eq!([incoming(&run), incoming(run.seat(Player::TWO))], [[(4, false)]; 2]);
}

#[test]
fn garbage_rising_under_a_piece_lifts_it() {
    let mut run = duel("I", "soft_drop_factor = 0\ngarbage_deadline_ms = 500");
    run.tap(&DOWN_THE_RIGHT).wait(DELAY_TICKS / 2).seat(Player::TWO).tap(&[SoftDrop]);
    assert_eq!(run.row(), 9);
    run.ticks_until(DELAY_TICKS, |run| run.well().incoming_rows() == 0);
    assert_eq!((run.row(), run.pieces()), (13, 0));
    assert_eq!(run.tap(&[HardDrop]).board()[..2], ["...IIII...", OPEN_RIGHT]);
}

#[test]
fn the_last_one_standing_wins() {
    for (loser, status) in [(Player::ONE, Status::Lost), (Player::TWO, Status::Won)] {
        let mut run = duel("OOOOOOO", "");
        assert_eq!(run.seat(loser).tap(&[HardDrop; 5]).game.status(), Status::Playing);
        assert_eq!(statuses(&run), [PlayerStatus::Playing; 2]);
        assert_eq!(run.tap(&[HardDrop]).game.status(), status);
        assert_eq!(statuses(&run)[loser.index()], PlayerStatus::Lost);
        assert_eq!(statuses(&run)[1 - loser.index()], PlayerStatus::Won);
    }
}

#[test]
fn topping_out_in_the_same_tick_is_a_draw() {
    let mut run = duel("OOOOOOO", "");
    run.tap(&[HardDrop; 5]).seat(Player::TWO).tap(&[HardDrop; 5]);
    run.press(HardDrop).seat(Player::ONE).press(HardDrop).wait(1);
    assert_eq!((run.game.status(), statuses(&run)), (Status::Lost, [PlayerStatus::Drawn; 2]));
}

#[test]
fn each_player_has_their_own_score() {
    let mut run = duel("I", "");
    run.seat(Player::TWO).tap(&DOWN_THE_RIGHT);
    let scores = [Player::ONE, Player::TWO].map(|player| run.game.standing(player).score);
    assert_eq!(scores, [0, run.well().tally().score]);
    assert!(scores[1] >= 800);
}
