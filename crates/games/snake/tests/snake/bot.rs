//! The bot fills boards, finishes levels and duels fairly.

use std::ops::Range;

use pentacade_core::{Bot, Game, Input, Mode, NoFiles, Player, Seat, Seed, Setup, Status};
use pentacade_snake::{Snake, SnakeBot};

use crate::run::{Run, bot_run, level, setup};

fn assert_wins(setup: &Setup<Snake>, seeds: Range<u64>) {
    for seed in seeds {
        let game = bot_run(setup, seed, 5_000_000);
        assert_eq!(
            game.status(),
            Status::Won,
            "seed {seed}\n{}{:?}",
            game.draw_text(),
            setup.rules
        );
    }
}

#[test]
fn it_fills_every_small_board_with_an_even_side() {
    for (width, height) in (2..=13).flat_map(|width| (2..=9).map(move |height| (width, height))) {
        for more in ["", "foods = 5", "foods = 100", "edges = 'wrap'", "food_ms = 100"] {
            if width * height % 2 == 0 {
                let keys = format!("width = {width}; height = {height}; step_ms = 1; {more}");
                assert_wins(&setup("arcade", &keys), 0..4);
            }
        }
    }
}

#[test]
fn it_fills_the_board_with_every_combination_of_options() {
    let mode = Mode::<Snake>::find(None).unwrap();
    let mut combinations = vec![Vec::new()];
    for option in &mode.options {
        let with =
            |choice| combinations.iter().map(move |chosen| [&chosen[..], &[choice]].concat());
        combinations = option.choices.iter().flat_map(with).collect();
    }
    assert_eq!(combinations.len(), 72);
    for (seed, choices) in (0..).zip(combinations) {
        assert_wins(&Setup::with_choices(&mode, choices, &NoFiles).unwrap(), seed..seed + 1);
    }
}

#[test]
fn it_fills_the_board_from_a_start_that_it_did_not_choose() {
    let bodies = [
        "[[3, 3], [3, 2]]",
        "[[0, 0], [1, 0], [2, 0]]",
        "[[4, 6], [4, 5], [3, 5], [3, 4], [2, 4], [2, 3]]",
        "[[2, 2], [2, 3], [3, 3], [4, 3], [4, 2], [4, 1], [3, 1]]",
        "[[7, 3], [6, 3], [5, 3], [4, 3], [3, 3], [2, 3], [1, 3], [0, 3]]",
    ];
    for body in bodies {
        assert_wins(
            &setup("arcade", &format!("width = 8; height = 7; step_ms = 1; body = {body}")),
            0..30,
        );
    }
}

#[test]
fn a_new_bot_can_take_over_after_any_step() {
    let setup = setup("arcade", "width = 8; height = 7; step_ms = 1");
    let mut run = Run::of(&setup, 3, Seat::Bot);
    while !run.0.is_over() {
        let mut game = run.game().clone();
        let mut bot = SnakeBot::new(&setup.rules, Player::ONE, Seed(0));
        while game.status() == Status::Playing {
            let mut controls = Vec::new();
            bot.act(&game, &mut controls);
            let input = |control| Input { player: Player::ONE, control };
            game.tick(&controls.into_iter().map(input).collect::<Vec<_>>(), &mut Vec::new());
        }
        assert_eq!(game.status(), Status::Won, "from\n{}", run.game().draw_text());
        run.steps(1);
    }
}

#[test]
fn it_finishes_every_level() {
    for number in 1..=10 {
        assert_wins(&setup("maze", &format!("level = {number}; step_ms = 1")), 0..20);
    }
}

#[test]
fn it_keeps_growing_on_a_large_board_with_a_wall() {
    let board = "width = 36; height = 30; walls = [[8, 8]]; step_ms = 1; goal = 150";
    let portals = "portals = [[[3, 3], [30, 25]]]";
    for more in ["", "foods = 5", "food_ms = 300", "edges = 'wrap'", portals] {
        assert_wins(&setup("arcade", &format!("{board}; {more}")), 0..2);
    }
}

#[test]
fn its_run_ends_where_it_cannot_win() {
    let sealed_food = level("goal = 9\no@..#*\n....##\n......").unwrap();
    let odd_sides = setup("arcade", "width = 7; height = 7; step_ms = 1");
    for setup in [sealed_food, odd_sides, setup("classic", "")] {
        assert_ne!(bot_run(&setup, 0, 1_000_000).status(), Status::Playing);
    }
}

/// The rounds won by a first player of one skill and a second of another.
fn rounds_won(skills: [&str; 2], duels: u64) -> [u32; 2] {
    let setups = skills.map(|skill| setup("duel", &format!("skill = '{skill}'; pause_ms = 0")));
    let mut total = [0; 2];
    for seed in 0..duels {
        let mut run = Run::of(&setups[0], seed, Seat::Script);
        let mut bots = [Player::ONE, Player::TWO].map(|player| {
            (player, SnakeBot::new(&setups[player.index()].rules, player, Seed(seed)))
        });
        while !run.0.is_over() {
            for (player, bot) in &mut bots {
                let mut controls = Vec::new();
                bot.act(run.game(), &mut controls);
                controls
                    .into_iter()
                    .for_each(|control| run.0.queue(Input { player: *player, control }));
            }
            run.0.step();
        }
        total = [0, 1].map(|player| total[player] + run.game().wins()[player]);
    }
    total
}

#[test]
fn each_skill_beats_the_one_below_but_not_always() {
    let results =
        [["normal", "easy"], ["hard", "normal"]].map(|skills| (skills, rounds_won(skills, 25)));
    println!("{results:?}");
    for (_, [better, worse]) in results {
        assert!(2 * better > 3 * worse && worse > 0);
    }
}

#[test]
fn neither_seat_has_the_advantage() {
    let [first, second] = rounds_won(["normal"; 2], 40);
    println!("{first} rounds to {second}");
    assert!(first.abs_diff(second) < (first + second) / 4, "{first} to {second}");
}

#[test]
#[ignore = "plays 100 long games"]
fn it_fills_thirty_by_thirty_in_few_steps() {
    let setup = setup("arcade", "width = 30; height = 30; step_ms = 1");
    let games: Vec<Snake> = (0..100).map(|seed| bot_run(&setup, seed, u64::MAX)).collect();
    assert!(games.iter().all(|game| game.status() == Status::Won));
    let mean = games.iter().map(Snake::steps).sum::<u64>() / 100;
    println!("mean steps: {mean}");
    assert!(mean < 45_000);
}
