//! Judges each piece against the best place that the player could have seen for it.
//!
//! A slip needs a fault that anyone can see, another place without that fault, and a search which
//! finds that place clearly better, both at once and after the next piece.

mod fault;
mod merit;
mod outcome;
mod puzzle;
mod rivals;
mod stack;
mod trial;

use pentacade_core::review::{Coach, Docket, Safety, Thought};
use pentacade_core::{Player, Tick};

pub(crate) use self::puzzle::PuzzleCoach;
use self::stack::Stack;
use self::trial::Trial;
use crate::{Cell, Cubes, Event};

/// A piece to place, and the run as it appeared.
struct Choice {
    tick: Tick,
    game: Cubes,
}

pub(crate) struct CubesCoach {
    player: Player,
    choice: Option<Choice>,
    is_new_move: bool,
    /// The choices still to judge, each with the cells that its piece took.
    placed: Docket<(Choice, Vec<Cell>), Trial>,
}

impl CubesCoach {
    pub(crate) fn new(player: Player) -> Self {
        Self { player, choice: None, is_new_move: false, placed: Docket::default() }
    }
}

impl Coach<Cubes> for CubesCoach {
    fn safety(&self, game: &Cubes) -> Safety {
        let game = game.well_of(self.player);
        if game.is_topped_out() { Safety(0) } else { Stack::of(game.well().clone()).safety() }
    }

    fn watch(&mut self, tick: Tick, game: &Cubes, events: &[Event]) {
        let game = game.well_of(self.player);
        // A second piece that locks in the same tick was never on show, and is not judged.
        for event in events.iter().filter_map(|event| event.in_well_of(self.player)) {
            match event {
                Event::Locked { cells } => {
                    self.placed.extend(self.choice.take().map(|choice| (choice, cells.clone())));
                }
                Event::Undone | Event::Redone | Event::RoundEnded(_) => self.choice = None,
                _ => {}
            }
        }
        self.is_new_move = self.choice.is_none() && game.piece().is_some();
        if self.is_new_move {
            self.choice = Some(Choice { tick, game: game.clone() });
        }
    }

    fn is_new_move(&self) -> bool {
        self.is_new_move
    }

    fn think(&mut self) -> Thought {
        self.placed.think(|(choice, cells)| Trial::new(choice, &cells), Trial::think)
    }
}
