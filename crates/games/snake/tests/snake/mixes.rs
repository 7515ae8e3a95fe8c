//! Twists in any mix: how they are chosen, and that none leaves food out of reach.

use std::collections::{BTreeMap, BTreeSet};

use pentacade_core::conformance::{self, check_review, step_at_random};
use pentacade_core::{Game, Mode, NoFiles, Player, Rng, Seat, Seed, Setup, Status, Tick};
use pentacade_snake::Direction::{Down, Left, Right, Up};
use pentacade_snake::{Cell, ItemKind, Phase, Snake, Twist};

use crate::run::{Run, bot_run, setup};

/// Where the mixes are played.
const GROUNDS: [(&str, &str); 10] = [
    ("twists", ""),
    ("twists", "width = 9; height = 7; foods = 3"),
    ("twists", "width = 5; height = 4; edges = 'wrap'"),
    ("twists", "width = 12; height = 2; food_ms = 300"),
    ("twists", "size = 'small'; edges = 'wrap'; foods = 5"),
    ("maze", "level = 5"),
    ("maze", "level = 10"),
    ("duel", "size = 'small'; pause_ms = 0"),
    ("party", "snakes = 8; close_after = 20; close_every = 8; pause_ms = 0"),
    ("party", "width = 12; height = 9; close_after = 15; edges = 'wrap'; pause_ms = 0"),
];

fn random_mix(seed: u64) -> (Setup<Snake>, String) {
    let mut rng = Rng::new(Seed(seed), "mix", Player::ONE);
    let (mode, keys) = GROUNDS[seed as usize % GROUNDS.len()];
    let odds = 1 + rng.below(4);
    let twists = Twist::ALL.iter().filter(|_| rng.below(5) < odds);
    let names: Vec<_> = twists.map(|twist| twist.name()).collect();
    let keys = format!("{keys}; step_ms = 1; twists = {names:?}");
    (setup(mode, &keys), format!("{mode}, seed {seed}: {keys}"))
}

/// A flood fill that knows only what a view does. Snakes move on, so it goes through them.
fn flood(game: &Snake, has_key: bool) -> BTreeSet<Cell> {
    let board = game.board();
    let is_wall = |kind: ItemKind| kind.is_solid() && !(has_key && kind == ItemKind::Lock);
    let grown = game.items().iter().filter(|item| is_wall(item.kind)).map(|item| item.cell);
    let walls: BTreeSet<_> = grown.chain(board.walls().iter().copied()).collect();
    let leaps: BTreeMap<_, _> =
        game.items().iter().filter_map(|item| Some((item.cell, item.partner?))).collect();
    let living = game.serpents().iter().filter(|serpent| serpent.crash().is_none());
    let (mut reached, mut open) = (BTreeSet::new(), living.map(|it| it.head()).collect::<Vec<_>>());
    while let Some(cell) = open.pop() {
        let steps = [Up, Down, Left, Right].map(|way| board.step(cell, way));
        open.extend(steps.into_iter().chain(leaps.get(&cell).copied()).filter(|&next| {
            let is_on =
                (0..board.width()).contains(&next.x) && (0..board.height()).contains(&next.y);
            is_on && !walls.contains(&next) && !game.is_closed(next) && reached.insert(next)
        }));
    }
    reached
}

/// Whether pushes from open ground can bring the crate at `start` to one of `targets`.
fn can_deliver(game: &Snake, open: &BTreeSet<Cell>, start: Cell, targets: &[Cell]) -> bool {
    let (mut seen, mut places) = (BTreeSet::from([start]), vec![start]);
    while let Some(cell) = places.pop() {
        for way in [Up, Down, Left, Right] {
            let [behind, ahead] = [way.opposite(), way].map(|way| game.board().step(cell, way));
            if open.contains(&behind) && open.contains(&ahead) && seen.insert(ahead) {
                places.push(ahead);
            }
        }
    }
    targets.iter().any(|target| seen.contains(target))
}

fn check_board(game: &Snake) -> Result<(), &'static str> {
    let of = |kind| -> Vec<_> {
        game.items().iter().filter(|item| item.kind == kind).map(|item| item.cell).collect()
    };
    let mut open = flood(game, false);
    if !of(ItemKind::Lock).is_empty() {
        of(ItemKind::Key).iter().find(|key| open.contains(key)).ok_or("no key is in reach")?;
        open = flood(game, true);
    }
    let living = game.serpents().iter().filter(|serpent| serpent.crash().is_none());
    let lying = game.items().iter().filter(|item| item.kind != ItemKind::Target);
    let taken: Vec<_> = living
        .flat_map(|it| it.segments().map(|it| it.cell))
        .chain(lying.map(|it| it.cell))
        .collect();
    let (crates, targets) = (of(ItemKind::Crate), of(ItemKind::Target));
    let is_full = open.iter().all(|cell| taken.contains(cell));
    let has_meal = game.foods().len() + targets.len() + of(ItemKind::Lock).len() > 0;
    let checks = [
        (taken.iter().collect::<BTreeSet<_>>().len() == taken.len(), "two things share a cell"),
        (of(ItemKind::Food) == game.foods(), "the items and the foods disagree"),
        (game.foods().iter().all(|food| open.contains(food)), "a food is out of reach"),
        (crates.len() == targets.len(), "a target has no crate"),
        (crates.iter().all(|&it| can_deliver(game, &open, it, &targets)), "a crate is stuck"),
        (has_meal || is_full, "there is nothing to eat"),
    ];
    checks.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, fault)| Err(fault))
}

fn check_mixes(seeds: std::ops::Range<u64>) {
    let (mut points, mut kinds) = (0, BTreeSet::new());
    for seed in seeds {
        let (setup, name) = random_mix(seed);
        for seat in [Seat::Bot, Seat::Script] {
            let mut run = Run::of(&setup, seed, seat);
            let mut hands = Rng::new(Seed(seed), "hands", Player::ONE);
            while !run.0.is_over() && run.0.tick() < Tick(300) {
                let game = run.game();
                if game.phase() == Phase::Playing
                    && let Err(fault) = check_board(game)
                {
                    panic!("{name}, {seat:?}, {:?}: {fault}\n{}", run.0.tick(), game.draw_text());
                }
                kinds.extend(game.items().iter().map(|item| item.kind as u8));
                step_at_random(&mut run.0, &mut hands);
            }
            points += run.game().score();
        }
    }
    assert!(points > 3000 && kinds.len() == 8, "{points} points, {} kinds of item", kinds.len());
}

#[test]
fn food_is_always_in_reach_in_random_mixes() {
    check_mixes(0..40);
}

#[test]
#[ignore = "plays 2,000 runs"]
fn food_is_always_in_reach_in_many_more_mixes() {
    check_mixes(40..1040);
}

#[test]
fn random_mixes_replay_roll_back_and_are_reviewed() {
    for seed in 0..30 {
        let (setup, _) = random_mix(seed);
        conformance::check_run(&setup, Seed(seed), Seat::Bot, 200);
        conformance::check_run(&setup, Seed(seed), Seat::Script, 200);
        conformance::check_late_run(&setup, Seed(seed), Seat::Script, 100);
        let mut run = Run::of(&setup, seed, Seat::Script);
        run.ticks(60);
        check_review(&run.0);
    }
}

#[test]
fn the_same_mix_is_the_same_rules_however_it_is_chosen() {
    let mode = Mode::<Snake>::find(Some("twists")).unwrap();
    let second = |name| &mode.options.iter().find(|option| option.name == name).unwrap().choices[1];
    let [own, dark, wings] = ["twists", "twist_dark", "twist_wings"].map(second);
    let chosen = |choices: &[_]| Setup::with_choices(&mode, choices.to_vec(), &NoFiles).unwrap();
    let id = setup("twists", "twists = ['Dark', ' wings', 'dark']").rules_id();
    assert_eq!(chosen(&[own, dark, wings]).rules_id(), id);
    assert_eq!(chosen(&[wings, dark, own]).rules_id(), id);
    assert_ne!(chosen(&[own, dark]).rules_id(), id);
}

#[test]
fn a_surprise_deals_three_twists_from_the_seed_and_keeps_those_named() {
    let dealt = |keys, seed| -> Vec<_> {
        Snake::start(&setup("twists", keys).rules, Seed(seed)).unwrap().twists().collect()
    };
    let mixes: BTreeSet<_> = (0..60).map(|seed| dealt("", seed)).collect();
    assert!(mixes.len() > 45 && mixes.iter().all(|mix| mix.len() == 3));
    assert_eq!(mixes.iter().flatten().collect::<BTreeSet<_>>().len(), Twist::ALL.len());
    let with_dark = |seed| dealt("twists = ['surprise', 'dark']", seed);
    assert!((0..20).map(with_dark).all(|mix| mix.len() == 3 && mix.contains(&Twist::Dark)));
}

fn wins(names: &[&str], seeds: u64) -> usize {
    let setup = setup("twists", &format!("twists = {names:?}; goal = 30; step_ms = 1"));
    (0..seeds).filter(|&seed| bot_run(&setup, seed, 3000).status() == Status::Won).count()
}

#[test]
fn the_bot_reaches_thirty_cells_with_each_twist_and_with_a_surprise() {
    let each = Twist::ALL.iter().map(|twist| twist.name()).chain(["surprise"]);
    let wins: Vec<_> = each.map(|name| (name, wins(&[name], 20))).collect();
    println!("{wins:?}");
    assert!(wins.iter().all(|&(_, wins)| wins >= 18), "{wins:?}");
}

#[test]
fn the_bot_wins_the_levels_that_teach_twists() {
    let wins = |level| {
        let setup = setup("maze", &format!("level = {level}; step_ms = 1"));
        (level, (0..10).filter(|&seed| bot_run(&setup, seed, 5000).status() == Status::Won).count())
    };
    let wins: Vec<_> = (11..=30).map(wins).collect();
    println!("{wins:?}");
    assert!(wins.iter().all(|&(_, wins)| wins >= 8), "{wins:?}");
}
