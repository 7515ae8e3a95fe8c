//! Whether a party is a fair contest of a good length.

use pentacade_core::{Bot, Game, Input, Player, PlayerStatus, Seed, Status};
use pentacade_snake::{Snake, SnakeBot};

use crate::run::setup;

/// Each seat's games won, and the mean minutes of a game. The pace is that of people.
fn play(skills: &[&str], games: u64) -> (Vec<u64>, f64) {
    let keys = format!("snakes = {0}; people = {0}", skills.len());
    let rules = |skill: &&str| setup("party", &format!("{keys}; skill = '{skill}'")).rules;
    let rules: Vec<_> = skills.iter().map(rules).collect();
    let (mut wins, mut ticks) = (vec![0; skills.len()], 0);
    for seed in (0..games).map(Seed) {
        let mut game = Snake::start(&rules[0], seed).unwrap();
        let bot = |(player, rules)| (player, SnakeBot::new(rules, player, seed));
        let mut bots: Vec<_> = Player::all().zip(&rules).map(bot).collect();
        while game.status() == Status::Playing {
            let mut inputs = Vec::new();
            for (player, bot) in &mut bots {
                let mut controls = Vec::new();
                bot.act(&game, &mut controls);
                inputs
                    .extend(controls.into_iter().map(|control| Input { player: *player, control }));
            }
            game.tick(&inputs, &mut Vec::new());
        }
        for (player, wins) in Player::all().zip(&mut wins) {
            *wins += u64::from(game.standing(player).status == PlayerStatus::Won);
        }
        ticks += game.ticks();
    }
    let minutes = ticks as f64 / games as f64 / 3600.0;
    println!("{skills:?}: won {wins:?} of {games}, in {minutes:.1} minutes each");
    (wins, minutes)
}

#[test]
fn a_hard_bot_beats_three_easy_ones() {
    assert!(play(&["easy", "easy", "hard", "easy"], 4).0[2] >= 3);
}

#[test]
#[ignore = "plays 100 games"]
fn in_a_party_the_stronger_bot_wins_seven_games_in_ten() {
    let wins = [["normal", "easy"], ["hard", "normal"]].map(|skills| play(&skills, 50).0[0]);
    assert!(wins.iter().all(|&wins| wins >= 35));
}

#[test]
#[ignore = "plays 400 games"]
fn in_a_party_seats_are_fair() {
    assert!(play(&["normal"; 2], 400).0.iter().all(|wins| (180..=220).contains(wins)));
}

fn assert_two_to_five_minutes(skill: &str) {
    let minutes = [2, 4, 8].map(|snakes| play(&vec![skill; snakes], 10).1);
    assert!(minutes.iter().all(|minutes| (2.0..=5.0).contains(minutes)));
}

#[test]
#[ignore = "plays 30 games"]
fn in_a_party_easy_bots_play_for_two_to_five_minutes() {
    assert_two_to_five_minutes("easy");
}

#[test]
#[ignore = "plays 30 games"]
fn in_a_party_normal_bots_play_for_two_to_five_minutes() {
    assert_two_to_five_minutes("normal");
}

#[test]
#[ignore = "plays 30 games"]
fn in_a_party_hard_bots_play_for_two_to_five_minutes() {
    assert_two_to_five_minutes("hard");
}
