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
        let level = &BuiltInLevel::all()[number as usize - 1];
        Task {
            name: name(level, words),
            goal: words.with("snake-level-goal", [("length", level.goal().into())]),
            tip: tip(level, words),
            stars: conditions(level.par_ms(), words),
        }
    }

    fn stars(number: u32, best: Best) -> u32 {
        let Best::Time(time) = best else { return 0 };
        BuiltInLevel::all()[number as usize - 1].stars(time).into()
    }
}

/// A level's number and name.
pub fn title(level: &BuiltInLevel, words: &Words) -> String {
    let (number, name) = (level.number().into(), name(level, words).into());
    words.with("snake-level-title", [("number", number), ("name", name)])
}

/// Its sentence of advice.
pub fn tip(level: &BuiltInLevel, words: &Words) -> String {
    words.get(&format!("snake-level-{}-tip", level.number()))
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

fn name(level: &BuiltInLevel, words: &Words) -> String {
    words.get(&format!("snake-level-{}", level.number()))
}
