//! The computer player: one way of playing for boards that can be filled without risk, one for
//! playing against other snakes, and one for everything else.

mod careful;
mod course;
mod errands;
mod fill;
mod forage;
mod rivals;

use pentacade_core::{Bot, Control, Player, Rng, Seed};

use crate::rules::Skill;
use crate::{Direction, Phase, Rules, Snake};
use errands::Memory;
use fill::Filler;
use forage::Forager;

/// Plays any mode of Snake. It looks at the board alone, never at where food will come.
#[derive(Clone)]
pub struct SnakeBot {
    player: Player,
    skill: Skill,
    rng: Rng,
    filler: Option<Filler>,
    forager: Forager,
    memory: Memory,
    /// The round and step for which it last chose a way.
    chosen_for: Option<(u32, u64)>,
    /// At a person's pace, the ticks until it can press again.
    rest: Option<u32>,
}

impl SnakeBot {
    fn choose(&mut self, game: &Snake) -> Option<Direction> {
        let field = &game.field;
        let sure_way = self.filler.as_mut().and_then(|filler| filler.choose(field));
        sure_way.or_else(|| {
            let errands = self.memory.errands(field);
            match field.serpents.len() {
                1 => self.forager.choose(field, &errands, &mut self.rng),
                _ => rivals::choose(field, self.player, &errands, self.skill, &mut self.rng),
            }
        })
    }
}

impl Bot<Snake> for SnakeBot {
    fn new(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self {
            player,
            skill: rules.skill,
            rng: Rng::new(seed, "snake bot", player),
            filler: Filler::new(rules),
            forager: Forager::new(rules),
            memory: Memory::default(),
            chosen_for: None,
            rest: None,
        }
    }

    /// It does not fill, since getting on to a tour from a person's position may fail.
    fn at_human_pace(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self { skill: Skill::Hard, filler: None, rest: Some(0), ..Self::new(rules, player, seed) }
    }

    fn strongest(rules: &Rules, player: Player, seed: Seed) -> Self {
        Self { skill: Skill::Hard, ..Self::new(rules, player, seed) }
    }

    fn act(&mut self, game: &Snake, controls: &mut Vec<Control<Direction>>) {
        let serpent = &game.serpents()[self.player.index()];
        let now = Some((game.round(), game.steps()));
        self.rest = self.rest.map(|ticks| ticks.saturating_sub(1));
        let is_busy = serpent.next_turn().is_some() || self.rest.is_some_and(|ticks| ticks > 0);
        let moves_next = serpent.crash().is_none() && serpent.counters.rest == 0;
        if game.phase() != Phase::Playing || !moves_next || self.chosen_for == now || is_busy {
            return;
        }
        self.chosen_for = now;
        let mut way = self.choose(game);
        if self.rest.is_some() {
            way = careful::keep_a_way_out(game, self.player, way);
        }
        if let Some(way) = way.filter(|&way| way != serpent.heading()) {
            self.rest = self.rest.and(Some(careful::PRESS_GAP_TICKS));
            controls.extend([Control::Press(way), Control::Release(way)]);
        }
    }
}
