//! What each bot takes of a tick.

use std::time::Duration;

use pentacade_blocks::Blocks;
use pentacade_core::{Bot, Game, Input, Player, Seed, Session};
use pentacade_cubes::Cubes;
use pentacade_fruit::Fruit;
use pentacade_snake::Snake;
use pentacade_sword::Sword;

use crate::play::setup;
use crate::strength::{BLOCKS_FOR_EVER, SNAKE_30_BY_30, cubes_as_blockout};
use crate::table::{Goal, Row, time};
use crate::timing::{median, quantile, timed};

const ROUNDS: usize = 3;
/// For the bots that act in every tick.
const BRIEF: Option<Duration> = Some(Duration::from_micros(100));
/// The largest board. A wall leaves it no tour, so the bot has to search.
const SNAKE_WALLED: &str = "width = 200\nheight = 200\nwalls = [[50, 50]]\nstep_ms = 1";

pub(crate) fn rows() -> Vec<Row> {
    vec![
        row("Blocks", "`marathon`", None, || ticks::<Blocks>("marathon", BLOCKS_FOR_EVER, 2)),
        row("Cubes", "`wild`", None, || ticks::<Cubes>("wild", "", 5)),
        row("Cubes", "3×3×6 `basic`", None, || {
            ticks::<Cubes>("custom", &cubes_as_blockout("basic"), 15)
        }),
        row("Snake", "30×30", BRIEF, || ticks::<Snake>("arcade", SNAKE_30_BY_30, 15)),
        row("Snake", "200×200 with a wall", BRIEF, || ticks::<Snake>("arcade", SNAKE_WALLED, 15)),
        row("Fruit", "`orchard`", None, || ticks::<Fruit>("orchard", "", 3)),
        row("Sword", "`arena`", BRIEF, || ticks::<Sword>("arena", "", 15)),
    ]
}

fn row(game: &str, scene: &str, most: Option<Duration>, play: impl Fn() -> Vec<Duration>) -> Row {
    // A run repeats exactly, so each tick has a median, which leaves out interruptions.
    let rounds: [_; ROUNDS] = std::array::from_fn(|_| play());
    let of_tick = |tick| median(rounds.iter().map(|round: &Vec<Duration>| round[tick]));
    let times: Vec<_> = (0..rounds[0].len()).map(of_tick).collect();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    Row {
        what: format!("{game} bot, time a tick in {scene}"),
        ours: format!("mean {}, 99.9th percentile {}", time(mean), time(quantile(times, 0.999))),
        must: most.and_then(|most| Goal::new(format!("mean {}", time(most)), mean < most)),
        ..Row::default()
    }
}

/// The bot's time in each tick of a run, until it ends or `minutes` have been played.
fn ticks<G: Game>(mode: &str, keys: &str, minutes: u32) -> Vec<Duration> {
    let setup = setup::<G>(mode, keys);
    let mut session = Session::new(&setup, Seed(0)).expect("the setup is checked");
    let mut bot = G::Bot::new(&setup.rules, Player::ONE, Seed(0));
    if let Some(handling) = bot.handling() {
        session.set_handling(Player::ONE, &handling).expect("a bot's handling is sound");
    }
    let (mut times, mut controls) = (Vec::new(), Vec::new());
    while !session.is_over() && session.tick().0 < G::TICK_RATE.ticks_in_millis(minutes * 60_000) {
        times.push(timed(|| bot.act(session.game(), &mut controls)).1);
        for control in controls.drain(..) {
            session.queue(Input { player: Player::ONE, control });
        }
        session.step();
    }
    times
}
