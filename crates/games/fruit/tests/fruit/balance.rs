//! Whole games of `versus`: who wins them, and how long they take.

use pentacade_core::{Aim, Bot, Control, Game, Input, Player, PlayerStatus, Seed, Status};
use pentacade_fruit::{Fruit, FruitAction, FruitBot};

use crate::table::{SECOND, Table};

#[derive(Clone, Copy, Debug)]
enum Hands {
    Bot {
        strength: u8,
    },
    /// Never drops.
    Idle,
    /// Drops anywhere, this many ticks apart.
    Careless {
        ticks: u32,
    },
}

/// How the first seat fared, and after how many seconds.
fn play(hands: [Hands; 2], seed: u64) -> (PlayerStatus, u32) {
    let mut game = Table::seeded("versus", "", seed).game;
    let mut bots = [Player::ONE, Player::TWO].map(|player| {
        let Hands::Bot { strength } = hands[player.index()] else { return None };
        let rules = Table::rules("versus", &format!("strength = {strength}"));
        Some(FruitBot::new(&rules, player, Seed(seed)))
    });
    let (mut ticks, mut controls, mut inputs) = (0, Vec::new(), Vec::new());
    while game.status() == Status::Playing {
        for (player, bot) in Player::all().zip(&mut bots) {
            bot.iter_mut().for_each(|bot| Bot::<Fruit>::act(bot, &game, &mut controls));
            if matches!(hands[player.index()], Hands::Careless { ticks: apart } if ticks % apart == 0)
            {
                let (aim, drop) = (Aim::from_units((ticks * 97 % 449) as f32), FruitAction::Drop);
                controls.extend([Control::Aim(aim), Control::Press(drop), Control::Release(drop)]);
            }
            inputs.extend(controls.drain(..).map(|control| Input { player, control }));
        }
        game.tick(&inputs, &mut Vec::new());
        inputs.clear();
        ticks += 1;
    }
    (game.standing(Player::ONE).status, ticks / SECOND)
}

/// The first seat's wins and losses, and the median length of the games in seconds.
fn series(hands: [Hands; 2], games: u64) -> ([u64; 2], u32) {
    let results: Vec<_> = (0..games).map(|seed| play(hands, seed)).collect();
    let count = |status| results.iter().filter(|result| result.0 == status).count() as u64;
    let mut seconds: Vec<_> = results.iter().map(|result| result.1).collect();
    seconds.sort_unstable();
    let record = [PlayerStatus::Won, PlayerStatus::Lost].map(count);
    // The shortest, the 10th, 50th and 90th percentiles, and the longest.
    let marks = [0, 1, 5, 9, 10].map(|tenth| seconds[(seconds.len() - 1) * tenth / 10]);
    let in_range = seconds.iter().filter(|seconds| (120..=300).contains(*seconds)).count();
    println!("{hands:?}: {record:?}; seconds {marks:?}, {in_range} in two to five minutes");
    (record, marks[2])
}

fn bots(strengths: [u8; 2]) -> [Hands; 2] {
    strengths.map(|strength| Hands::Bot { strength })
}

fn check_strengths(games: u64) {
    for stronger in [2, 3] {
        let ([wins, _], _) = series(bots([stronger, stronger - 1]), games);
        assert!(100 * wins >= 70 * games, "strength {stronger} won {wins} of {games}");
    }
}

fn check_lengths(games: u64) {
    for strength in 1..=3 {
        let (_, seconds) = series(bots([strength; 2]), games);
        assert!((120..=300).contains(&seconds), "strength {strength}: {seconds} s");
    }
}

/// Waiting never beats the weakest bot, and dawdling seldom. Nor does haste beat the usual one.
fn check_tricks(games: u64) {
    assert_eq!(series([Hands::Idle, Hands::Bot { strength: 1 }], games).0, [0, games]);
    for (ticks, strength) in [(6 * SECOND - 1, 1), (1, 2)] {
        let ([wins, _], _) = series([Hands::Careless { ticks }, Hands::Bot { strength }], games);
        assert!(4 * wins <= games, "a drop each {ticks} ticks won {wins} of {games}");
    }
}

#[test]
fn each_strength_beats_the_one_below() {
    check_strengths(4);
}

#[test]
fn equals_play_for_two_to_five_minutes() {
    check_lengths(3);
}

#[test]
fn waiting_and_haste_do_not_win() {
    check_tricks(4);
}

#[test]
fn two_who_never_drop_come_to_an_end() {
    let (_, seconds) = play([Hands::Idle; 2], 0);
    assert!(seconds < 300, "{seconds} s");
}

#[test]
#[ignore = "plays 800 games, for the manual"]
fn balance_over_many_games() {
    check_strengths(50);
    check_tricks(50);
    check_lengths(50);
    let ([wins, losses], _) = series(bots([2, 2]), 400);
    assert!((45..=55).contains(&(100 * wins / (wins + losses))), "{wins} to {losses}");
}
