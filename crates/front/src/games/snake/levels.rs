//! What is said of the maze's levels: their names, tips, pars and stars.

use std::time::Duration;

use pentacade_core::figures::minutes;
use pentacade_snake::{BuiltInLevel, Snake};
use pentacade_store::Best;

use crate::course::{MOST_STARS, Syllabus, Task};
use crate::{Stat, Words};

impl Syllabus for Snake {
    const MODE: &'static str = "maze";
    const OPTION: &'static str = "level";
    const TITLE: &'static str = "snake-levels";

    fn chapters() -> Vec<(String, usize)> {
        let chapter = |&(name, levels)| (format!("snake-chapter-{name}"), levels);
        BuiltInLevel::CHAPTERS.iter().map(chapter).collect()
    }

    fn task(number: u32, words: &Words) -> Task {
        task(&BuiltInLevel::all()[number as usize - 1], words)
    }

    fn stars(number: u32, best: Best) -> u32 {
        let Best::Time(time) = best else { return 0 };
        BuiltInLevel::all()[number as usize - 1].stars(time).into()
    }
}

/// What the built-in level that is being played asks.
pub fn level_task(game: &Snake, words: &Words) -> Option<Task> {
    Some(task(game.built_in_level()?, words))
}

/// The stars that a win now would earn, and the time by which it must come, unless any will do.
pub fn in_reach(game: &Snake) -> Option<(u8, Option<String>)> {
    let (stars, par_ms) = (game.stars_in_reach()?, game.par_ms()?);
    let limit = par_ms.get(MOST_STARS as usize - usize::from(stars));
    Some((stars, limit.map(|&millis| minutes(Duration::from_millis(millis.into())))))
}

pub(super) fn stars_earned(game: &Snake) -> Option<Stat> {
    Some(Stat::new("snake-stars", format!("{} / {MOST_STARS}", game.stars()?)))
}

/// What earns the first star, the second and the third.
pub(super) fn conditions([three, two]: [u32; 2], words: &Words) -> Vec<String> {
    let within = |millis| {
        words.with("snake-star-seconds", [("seconds", (f64::from(millis) / 1000.0).into())])
    };
    vec![words.get("snake-star-win"), within(two), within(three)]
}

fn task(level: &BuiltInLevel, words: &Words) -> Task {
    let id = format!("snake-level-{}", level.number());
    Task {
        name: words.get(&id),
        goal: words.with("snake-level-goal", [("length", level.goal().into())]),
        tip: words.get(&format!("{id}-tip")),
        stars: conditions(level.par_ms(), words),
    }
}
