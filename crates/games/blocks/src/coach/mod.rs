//! Judges each piece against the best place that the player could have seen for it.
//!
//! A slip needs a fault that anyone can see, another move without that fault, and a search which
//! finds that move clearly better, both for a player who attacks and for one who only survives.

mod duel;
mod fault;
mod merit;
mod outcome;
mod stack;
mod trial;

use pentacade_core::review::{Coach, Docket, Safety, Thought};
use pentacade_core::{Game, Player, PlayerStatus, Tick};

use self::stack::Stack;
use self::trial::Trial;
use crate::bot::plan::Plan;
use crate::pose::Pose;
use crate::shape::Facing;
use crate::{Blocks, BlocksEvent, Happening, Point, Rules, Shape, Spin, Well};

/// A drill has none: it is judged by its own goal, for which a hole may be just right.
pub(crate) fn new(rules: &Rules, player: Player) -> Option<Box<dyn Coach<Blocks>>> {
    let placed = Docket::default();
    let coach = BlocksCoach { player, choice: None, is_new_move: false, placed };
    rules.drill.is_none().then(|| Box::new(coach) as _)
}

/// A piece to place, as the player saw it.
struct Choice {
    began: Tick,
    /// When `well` was copied: as the piece appeared, or when there was last more to see, since
    /// garbage rose or the hold brought out a piece that had not been shown.
    shown: Tick,
    well: Well,
    has_held: bool,
}

/// What the player made of a choice.
struct Placed {
    choice: Choice,
    plan: Plan,
    has_won: bool,
}

struct BlocksCoach {
    player: Player,
    choice: Option<Choice>,
    is_new_move: bool,
    placed: Docket<Placed, Trial>,
}

impl Coach<Blocks> for BlocksCoach {
    fn safety(&self, game: &Blocks) -> Safety {
        let well = &game.wells()[self.player.index()];
        if well.is_topped_out() || game.standing(self.player).status == PlayerStatus::Lost {
            return Safety(0);
        }
        Stack::of(*well.board().field(), well).safety(well, well.incoming_rows())
    }

    fn watch(&mut self, tick: Tick, game: &Blocks, events: &[BlocksEvent]) {
        let (player, well) = (self.player, &game.wells()[self.player.index()]);
        let mut own = events.iter().filter(|event| event.player == player).map(|event| &event.what);
        let mut has_news = false;
        // A second piece that locks in the same tick was never on show, and is not judged.
        while let (Some(what), Some(choice)) = (own.next(), &mut self.choice) {
            match *what {
                Happening::Held(_) => {
                    choice.has_held = true;
                    has_news |= choice.well.hold().is_none() && choice.well.previews().len() == 0;
                }
                Happening::GarbageRose { .. } => has_news = true,
                Happening::Undone
                | Happening::Redone
                | Happening::Swept(_)
                | Happening::RoundStarted(_) => self.choice = None,
                Happening::Locked { piece, cells } => {
                    let (pose, spin) = (pose_of(piece.shape, cells), spin_in(own.clone()));
                    let plan = Plan { hold: choice.has_held, pose, spin };
                    let has_won = well.has_reached_goal();
                    let placed = |choice| Placed { choice, plan, has_won };
                    self.placed.extend(self.choice.take().map(placed));
                }
                _ => {}
            }
        }
        let from = |began| Choice { began, shown: tick, well: well.clone(), has_held: false };
        self.is_new_move = false;
        match &self.choice {
            _ if well.in_play().is_none() => self.choice = None,
            Some(choice) if has_news => self.choice = Some(from(choice.began)),
            Some(choice) if choice.well.board().field() == well.board().field() => {}
            _ => (self.choice, self.is_new_move) = (Some(from(tick)), true),
        }
    }

    fn is_new_move(&self) -> bool {
        self.is_new_move
    }

    fn think(&mut self) -> Thought {
        self.placed.think(Trial::new, Trial::think)
    }
}

fn pose_of(shape: Shape, cells: [Point; 4]) -> Pose {
    let poses = Facing::ALL.map(|facing| Pose { shape, facing, x: cells[0].x, y: cells[0].y });
    poses
        .into_iter()
        .find(|pose| pose.cells() == cells)
        .expect("a piece's first cell is its centre")
}

/// The spin of a piece, from what happened after it locked.
fn spin_in<'a>(later: impl Iterator<Item = &'a Happening>) -> Spin {
    let mut own = later.take_while(|what| !matches!(what, Happening::Locked { .. }));
    let spin =
        |what: &_| if let Happening::Cleared(clear) = what { Some(clear.spin) } else { None };
    own.find_map(spin).unwrap_or(Spin::None)
}
