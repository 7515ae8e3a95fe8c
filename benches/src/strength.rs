//! How well the bots play. These figures are the same on every machine.

use pentacade_blocks::Blocks;
use pentacade_core::{Game, Status};
use pentacade_cubes::Cubes;
use pentacade_fruit::Fruit;
use pentacade_snake::Snake;

use crate::play::{games, setup};
use crate::table::{Goal, Row, whole};

pub(crate) const BLOCKS_FOR_EVER: &str = "goal_lines = 0\nlines_per_level = 0";
/// A step every tick.
pub(crate) const SNAKE_30_BY_30: &str = "width = 30\nheight = 30\nstep_ms = 1";

pub(crate) fn blocks() -> Row {
    const GAMES: u32 = 10;
    const PIECES: u64 = 1000;
    let tally = |game: &Blocks| game.wells()[0].tally();
    let setup = setup("marathon", BLOCKS_FOR_EVER);
    let attacks =
        games(&setup, GAMES, |game| tally(game).pieces >= PIECES, |game| tally(game).attack);
    let attack = mean(attacks) / PIECES as f64;
    Row {
        what: format!("Blocks bot, attack a piece, {GAMES} games of 1,000 pieces"),
        ours: format!("{attack:.3}"),
        must: Goal::new("0.5", attack >= 0.5),
        aim: Goal::new("0.7", attack >= 0.7),
        ..Row::default()
    }
}

pub(crate) fn snake() -> Row {
    const GAMES: u32 = 100;
    const PEER: f64 = 47_918.0;
    let setup = setup::<Snake>("arcade", SNAKE_30_BY_30);
    let ends = games(&setup, GAMES, |_| false, |game| (game.steps(), game.status()));
    let steps = mean(ends.iter().map(|end| end.0));
    let lost = ends.iter().filter(|end| end.1 != Status::Won).count();
    let at_most = |most| Goal::new(whole(most), steps <= most && lost == 0);
    Row {
        what: format!("Snake bot, mean steps to fill 30×30, {GAMES} games"),
        ours: format!("{}, {lost} lost", whole(steps)),
        peer: format!("twanvl/snake's best: {}", whole(PEER)),
        ratio: Some(PEER / steps),
        must: at_most(47_900.0),
        aim: at_most(45_000.0),
    }
}

/// BlockOut II's smallest well, with no preview and the starting speed held.
pub(crate) fn cubes_as_blockout(set: &str) -> String {
    format!(
        "size = [3, 3, 6]\npieces = '{set}'\nrandomizer = 'uniform'\npreview = false\nfall_ms = [2000]"
    )
}

pub(crate) fn cubes() -> Vec<Row> {
    let row = |(set, count, cap, peer): (&str, u32, u64, f64)| {
        let setup = setup::<Cubes>("custom", &cubes_as_blockout(set));
        let placed = games(&setup, count, |game| game.cubes_placed() >= cap, Cubes::cubes_placed);
        eprintln!("  {set}: {placed:?}");
        let stopped = placed.iter().filter(|&&cubes| cubes >= cap).count();
        let cubes = mean(placed.iter().map(|&cubes| cubes.min(cap)));
        let bound = if stopped > 0 { "at least " } else { "" };
        let row = Row {
            what: format!("Cubes bot, mean cubes placed, 3×3×6 `{set}`, {count} games"),
            ours: format!("{bound}{}; {stopped} stopped at {}", whole(cubes), whole(cap as f64)),
            peer: format!("BlockOut II's bot: {}", whole(peer)),
            ..Row::default()
        };
        row.with_ratio(cubes / peer, [1.0, 10.0])
    };
    [("flat", 6, 350_000, 29_229.0), ("basic", 30, 100_000, 1835.0)].map(row).into()
}

pub(crate) fn fruit() -> Row {
    const GAMES: u32 = 30;
    const PEER: f64 = 2070.0;
    let score = mean(games(&setup("orchard", ""), GAMES, |_| false, Fruit::score));
    let at_least = |least| Goal::new(whole(least), score >= least);
    Row {
        what: format!("Fruit bot, mean `orchard` score, {GAMES} games"),
        ours: whole(score),
        peer: format!("a public bot on like rules: about {}", whole(PEER)),
        ratio: Some(score / PEER),
        must: at_least(2500.0),
        aim: at_least(3500.0),
    }
}

fn mean(numbers: impl IntoIterator<Item = u64, IntoIter: ExactSizeIterator>) -> f64 {
    let numbers = numbers.into_iter();
    let count = numbers.len() as f64;
    numbers.sum::<u64>() as f64 / count
}
