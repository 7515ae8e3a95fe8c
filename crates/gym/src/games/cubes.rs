//! Cubes, for an agent.

use pentacade_core::{Action as _, Bot, Game, InputError, Player, Seed};
use pentacade_cubes::{Action, Cell, Cubes, CubesBot, Landing, Rules, Shape, Size, hint};

use super::own_first;
use crate::agent::{Agent, Keys, Then, next_key, no_placements};
use crate::layout::Frame;
use crate::{Actions, Kind, Layout};

const BUTTONS_WITHOUT_UNDO: usize = 12;
const FIGURES: usize = 4;
const NAMES: [[&str; 2]; 2] = [["well", "figures"], ["rival_well", "rival_figures"]];

/// What a cell of the well holds, if it is not empty.
#[derive(Clone, Copy)]
enum Code {
    Locked = 1,
    Falling,
    Closed,
    ToFill,
}

#[derive(Clone)]
pub(super) struct Builder {
    player: Player,
    actions: Actions,
    /// By orientation, z and x: of those that lie so, the one of the fewest keys.
    slots: Vec<Option<Landing>>,
}

fn buttons(game: &Cubes) -> &'static [Action] {
    if game.is_for_study() { Action::ALL } else { &Action::ALL[..BUTTONS_WITHOUT_UNDO] }
}

/// Its place in an array that goes by y, z and x.
fn index(Cell { x, y, z }: Cell, Size { width, depth, .. }: Size) -> usize {
    ((y * depth + z) * width + x) as usize
}

fn slot(landing: &Landing, size: Size) -> usize {
    index(Cell { y: landing.orientation as i32, ..landing.corner }, size)
}

impl Agent for Builder {
    type Game = Cubes;

    fn new(game: &Cubes, player: Player, actions: Actions) -> Result<Self, InputError> {
        if actions == Actions::Placements && game.puzzle().is_some() {
            return Err(no_placements("a puzzle, whose pieces are swapped and taken back,"));
        }
        let Size { width, depth, .. } = game.well().size();
        let slots = vec![None; Landing::ORIENTATIONS * (width * depth) as usize];
        Ok(Self { player, actions, slots })
    }

    fn layout(&self, game: &Cubes) -> Layout {
        let (is_placing, size) = (self.actions == Actions::Placements, game.well().size());
        let choices = if is_placing { self.slots.len() } else { 1 + buttons(game).len() };
        let sides = [size.height, size.depth, size.width].map(|side| side as usize);
        let mut layout = Layout::choosing(&[choices]);
        for [well, figures] in NAMES.into_iter().take(game.wells().count()) {
            layout = layout.with(well, Kind::Bytes(Code::ToFill as u8), &sides).with(
                figures,
                Kind::Floats,
                &[FIGURES],
            );
        }
        if is_placing { layout.with_mask() } else { layout }
    }

    fn usual_ticks(&self) -> u32 {
        Cubes::TICK_RATE.hertz() / if self.actions == Actions::Keys { 10 } else { 2 }
    }

    fn is_ready(&self, game: &Cubes) -> bool {
        self.actions == Actions::Keys || game.decision(self.player).is_some()
    }

    fn observe(&mut self, game: &Cubes, frame: &mut Frame) {
        own_first(self.player, game.wells().count()).for_each(|it| show(game.well_of(it), frame));
        if self.actions == Actions::Placements {
            self.slots.fill(None);
            for landing in game.well_of(self.player).landings() {
                self.slots[slot(&landing, game.well().size())].get_or_insert(landing);
            }
            frame.mask(self.slots.iter().map(Option::is_some));
        }
    }

    fn act(&mut self, _: &Cubes, action: usize, keys: &mut Keys<Cubes>) -> Then {
        if self.actions == Actions::Keys {
            action.checked_sub(1).into_iter().for_each(|button| keys.tap(Action::ALL[button]));
            return Then::Nothing;
        }
        self.slots[action].iter().flat_map(|it| &it.keys).for_each(|&key| keys.tap(key));
        Then::Drop
    }

    fn advise(&mut self, game: &Cubes, rules: &Rules) -> usize {
        if self.actions == Actions::Keys {
            let bot = CubesBot::strongest(rules, self.player, Seed::default());
            return next_key(bot, game, buttons(game));
        }
        let own = game.well_of(self.player);
        let mut cells = hint(own).unwrap_or_default();
        cells.sort_unstable();
        let wanted = own.landings().into_iter().find(|landing| landing.cells == cells);
        wanted.map_or(0, |landing| slot(&landing, game.well().size()))
    }
}

fn show(game: &Cubes, frame: &mut Frame) {
    let (well, size) = (game.well(), game.well().size());
    let cells = frame.bytes((size.width * size.depth * size.height) as usize);
    let mut mark = |cell, code: Code| cells[index(cell, size)] = code as u8;
    let columns = (0..size.depth).flat_map(|z| (0..size.width).map(move |x| (x, z)));
    for (x, z) in columns.filter(|&(x, z)| !well.is_open(x, z)) {
        (0..size.height).for_each(|y| mark(Cell::new(x, y, z), Code::Closed));
    }
    game.puzzle().into_iter().flat_map(|it| it.unfilled()).for_each(|it| mark(it, Code::ToFill));
    well.cells().for_each(|cell| mark(cell, Code::Locked));
    game.piece().into_iter().flat_map(|it| it.cells()).for_each(|it| mark(it, Code::Falling));
    let number = |shape: &Shape| {
        let place = game.piece_set().shapes().iter().position(|it| std::ptr::eq(it, shape));
        place.map_or(0.0, |place| place as f32 + 1.0)
    };
    let falling = game.piece().map_or(0.0, |piece| number(piece.shape()));
    let next = game.next_piece().map_or(0.0, |piece| number(piece.shape()));
    frame.table::<FIGURES>(
        1,
        [[falling, next, game.incoming().count() as f32, game.level() as f32]],
    );
}
