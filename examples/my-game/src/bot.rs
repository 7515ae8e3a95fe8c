//! The computer player.

use pentacade_core::{Bot, Control, Player, Seed};

use crate::rules::{Catch, Rules, Walk};

/// Walks under the lowest apple, by the keys that a person would use.
pub struct CatchBot;

impl Bot<Catch> for CatchBot {
    fn new(_: &Rules, _: Player, _: Seed) -> Self {
        Self
    }

    fn act(&mut self, game: &Catch, controls: &mut Vec<Control<Walk>>) {
        let gap = game.apples.first().map_or(0, |apple| apple.x - game.basket);
        for (way, is_wanted) in [(Walk::Left, gap < -25), (Walk::Right, gap > 25)] {
            if is_wanted != game.is_held[way as usize] {
                controls.push(if is_wanted { Control::Press(way) } else { Control::Release(way) });
            }
        }
    }
}
