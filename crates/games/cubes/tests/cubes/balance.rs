//! How the bots fare against each other in `versus`.

use std::ops::Range;

use pentacade_core::{Bot, Game, Input, Player, PlayerStatus, Seed, Setup, Status};
use pentacade_cubes::{Cubes, CubesBot, Rules};

fn rules(strength: u8) -> Rules {
    Setup::<Cubes>::parse("versus", &format!("strength = {strength}")).unwrap().rules
}

/// How the first seat fared, and after how many seconds.
fn duel(rules: &[Rules; 2], seed: u64) -> (PlayerStatus, u32) {
    let mut game = Cubes::start(&rules[0], Seed(seed)).unwrap();
    let bot = |player: Player| (player, CubesBot::new(&rules[player.index()], player, Seed(!seed)));
    let (mut bots, mut ticks) = ([Player::ONE, Player::TWO].map(bot), 0);
    while game.status() == Status::Playing {
        let mut inputs = Vec::new();
        for (player, bot) in &mut bots {
            let mut controls = Vec::new();
            bot.act(&game, &mut controls);
            inputs.extend(controls.into_iter().map(|control| Input { player: *player, control }));
        }
        game.tick(&inputs, &mut Vec::new());
        ticks += 1;
    }
    (game.standing(Player::ONE).status, ticks / 60)
}

/// How often `strength` beats the one below it, with the seats changed each game.
fn wins_over_weaker(strength: u8, seeds: Range<u64>) -> usize {
    let seatings = [[strength, strength - 1], [strength - 1, strength]].map(|pair| pair.map(rules));
    let wins = |&seed: &u64| {
        let seat = seed as u8 % 2;
        duel(&seatings[usize::from(seat)], seed).0.seen_by(Player(seat)) == PlayerStatus::Won
    };
    seeds.filter(wins).count()
}

/// The first seat's wins, and the games' lengths in seconds from the shortest.
fn between_equals(strength: u8, seeds: Range<u64>) -> (usize, Vec<u32>) {
    let rules = [strength; 2].map(rules);
    let (results, mut seconds): (Vec<_>, Vec<_>) = seeds.map(|seed| duel(&rules, seed)).unzip();
    seconds.sort_unstable();
    (results.iter().filter(|&&status| status == PlayerStatus::Won).count(), seconds)
}

#[test]
fn a_stronger_bot_wins_and_equals_last_a_few_minutes() {
    for strength in [2, 3] {
        assert!(wins_over_weaker(strength, 0..4) >= 3, "strength {strength}");
    }
    let (_, seconds) = between_equals(2, 0..5);
    assert!((120..=300).contains(&seconds[2]), "{seconds:?}");
}

#[test]
#[ignore = "plays 100 games"]
fn balance_of_strengths() {
    let wins = [2, 3].map(|strength| wins_over_weaker(strength, 0..50));
    println!("strengths 2 and 3 beat the one below in {wins:?} of 50");
    assert!(wins.iter().all(|&wins| wins >= 35));
}

#[test]
#[ignore = "plays 150 games"]
fn balance_of_lengths() {
    let lengths = [1, 2, 3].map(|strength| {
        let (_, seconds) = between_equals(strength, 0..50);
        let within = seconds.iter().filter(|length| (120..=300).contains(*length)).count();
        let (least, median, most) = (seconds[0], seconds[25], seconds[49]);
        println!(
            "strength {strength}: {least} to {most} s, median {median}, {within} of 50 within"
        );
        within
    });
    assert!(lengths.iter().all(|&within| within >= 40));
}

#[test]
#[ignore = "plays 400 games"]
fn balance_of_seats() {
    let (wins, _) = between_equals(2, 0..400);
    println!("the first seat won {wins} of 400");
    assert!((180..=220).contains(&wins));
}
