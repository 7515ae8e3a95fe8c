//! The coach: it plays each drop again in a copy of the pile, beside others that could have been made.

mod lab;
mod outcome;
mod reasons;
mod safety;
mod study;
mod verdict;

use std::collections::VecDeque;

use pentacade_core::review::{Coach, Safety, Thought};
use pentacade_core::{Game, Player, Rounds, Status, Tick};

use crate::pile::Pile;
use crate::{Fruit, FruitEvent, Rules, Tier};
use lab::Lab;
pub(crate) use safety::headroom;

/// A drop, with all that the player could see as they made it.
struct Move {
    began: Tick,
    /// The last tick with the fruit still held, and the pile then.
    shown: Tick,
    pile: Pile,
    held: Tier,
    next: Tier,
    x: f32,
}

pub(crate) struct FruitCoach {
    rules: Rules,
    player: Player,
    /// The tick last watched, and the pile then.
    now: Tick,
    pile: Pile,
    /// When the move under way began: as soon as a press would count, and so before any was kept.
    began: Option<Tick>,
    unjudged: VecDeque<Move>,
    /// The trials of the first of those.
    lab: Lab,
}

impl FruitCoach {
    pub(crate) fn new(rules: &Rules, player: Player) -> Self {
        Self {
            rules: rules.without_secrets(),
            player,
            now: Tick(0),
            pile: Pile::default(),
            began: None,
            unjudged: VecDeque::new(),
            lab: Lab::new(),
        }
    }
}

impl Coach<Fruit> for FruitCoach {
    fn safety(&self, game: &Fruit) -> Safety {
        let jar = &game.jars[self.player.index()];
        if jar.has_overflowed() { Safety(0) } else { safety::of(jar.bodies(), &self.rules) }
    }

    fn clear_safety(&self) -> Safety {
        safety::CLEAR
    }

    fn watch(&mut self, tick: Tick, game: &Fruit, events: &[FruitEvent]) {
        let jar = &game.jars[self.player.index()];
        for event in events.iter().filter(|event| event.player() == self.player) {
            let &FruitEvent::Dropped { id, tier } = event else { continue };
            // The dropper may have moved on since, and the fruit may have merged at once.
            let dropped = jar.pile.body(id);
            self.unjudged.push_back(Move {
                began: self.began.take().unwrap_or(self.now),
                shown: self.now,
                pile: std::mem::take(&mut self.pile),
                held: tier,
                next: jar.held(),
                x: dropped.map_or(jar.dropper_x(), |body| body.previous.position[0]),
            });
        }
        let is_in_play =
            game.status() == Status::Playing && !game.rounds().is_some_and(Rounds::is_paused);
        if is_in_play && jar.progress.dropper.takes_press(&self.rules) {
            self.began.get_or_insert(tick);
        }
        self.now = tick;
        self.pile.copy_from(&jar.pile);
    }

    fn is_new_move(&self) -> bool {
        self.began == Some(self.now)
    }

    fn think(&mut self) -> Thought {
        let Some(made) = self.unjudged.front() else { return Thought::Idle };
        match verdict::judge(made, &self.lab, &self.rules) {
            Ok(judgement) => {
                self.unjudged.pop_front();
                self.lab.clear();
                Thought::Judged(Box::new(judgement))
            }
            Err(wanted) => {
                self.lab.work_on(wanted, made, &self.rules);
                Thought::Busy
            }
        }
    }
}
