//! Blocks, for an agent.

use pentacade_blocks::{Blocks, BlocksAction, BlocksBot, Board, Facing, Landing, Piece, Point};
use pentacade_blocks::{LandingMap, Rules, Well};
use pentacade_core::{Action, Bot, Game, InputError, Player, Seed};

use crate::agent::{Agent, Keys, Then, next_key, no_placements};
use crate::layout::Frame;
use crate::{Actions, Kind, Layout};

/// The rows in view, and those above them where a piece appears.
const ROWS: usize = 24;
const WIDTH: usize = Board::WIDTH;
const LOCKED: u8 = 1;
const FALLING: u8 = 2;
/// The piece in play, the held one, and six previews.
const PIECES: usize = 8;
const FIGURES: usize = 8;
const BUTTONS_WITHOUT_UNDO: usize = 8;
/// A column can have a landing on top of the stack, and others under its roofs.
const LAYERS: usize = 3;
const LAYER: usize = Facing::ALL.len() * WIDTH;
const SLOTS: usize = 2 * LAYERS * LAYER;
const NAMES: [[&str; 3]; 2] =
    [["board", "pieces", "figures"], ["rival_board", "rival_pieces", "rival_figures"]];

#[derive(Clone)]
pub(super) struct Stacker {
    player: Player,
    actions: Actions,
    landings: LandingMap,
    keys: Vec<BlocksAction>,
    /// Its own, and its rival's.
    stacks: [Stack; 2],
}

/// A stack as it was last shown. By keys, most steps leave it as it is.
#[derive(Clone)]
struct Stack {
    columns: [u64; WIDTH],
    cells: [u8; ROWS * WIDTH],
}

impl Stacker {
    fn well<'a>(&self, game: &'a Blocks) -> &'a Well {
        &game.wells()[self.player.index()]
    }

    fn buttons(&self, game: &Blocks) -> &'static [BlocksAction] {
        let has_undo = self.well(game).has_undo();
        if has_undo { BlocksAction::ALL } else { &BlocksAction::ALL[..BUTTONS_WITHOUT_UNDO] }
    }

    /// By hold, layer, orientation and column.
    fn legal_slots(&self) -> [bool; SLOTS] {
        let (counts, mut legal) = (self.landings.counts(), [false; SLOTS]);
        for (index, layer) in legal.as_chunks_mut::<LAYER>().0.iter_mut().enumerate() {
            let (counts, depth) = (counts[index / LAYERS].as_flattened(), (index % LAYERS) as u8);
            layer.iter_mut().zip(counts).for_each(|(is_legal, &count)| *is_legal = count > depth);
        }
        legal
    }

    fn landing(&self, well: &Well, slot: usize) -> Option<Landing> {
        let (hold, depth) = (slot >= LAYERS * LAYER, slot / LAYER % LAYERS);
        let (orientation, x) = (Facing::ALL[slot % LAYER / WIDTH], slot % WIDTH);
        well.landing_at(hold, orientation, x as i8, self.landings.row(hold, orientation, x, depth)?)
    }

    fn steer(&mut self, well: &Well, slot: usize, keys: &mut Keys<Blocks>) {
        self.landing(well, slot).and_then(|landing| well.keys_to(landing, &mut self.keys));
        self.keys.drain(..).for_each(|key| keys.tap(key));
    }
}

impl Agent for Stacker {
    type Game = Blocks;

    fn new(game: &Blocks, player: Player, actions: Actions) -> Result<Self, InputError> {
        if actions == Actions::Placements && !game.wells()[0].has_landings() {
            return Err(no_placements("the classic style, or a stack that is hidden,"));
        }
        let stacks = [const { Stack { columns: [0; _], cells: [0; _] } }; 2];
        Ok(Self { player, actions, landings: LandingMap::default(), keys: Vec::new(), stacks })
    }

    fn layout(&self, game: &Blocks) -> Layout {
        let is_placing = self.actions == Actions::Placements;
        let choices = if is_placing { SLOTS } else { 1 + self.buttons(game).len() };
        let mut layout = Layout::choosing(&[choices]);
        for [board, pieces, figures] in NAMES.into_iter().take(game.wells().len()) {
            layout = layout
                .with(board, Kind::Bytes(FALLING), &[ROWS, WIDTH])
                .with(pieces, Kind::Bytes(7), &[PIECES])
                .with(figures, Kind::Bytes(u8::MAX), &[FIGURES]);
        }
        if is_placing { layout.with_mask() } else { layout }
    }

    fn usual_ticks(&self) -> u32 {
        Blocks::TICK_RATE.hertz() / if self.actions == Actions::Keys { 60 } else { 3 }
    }

    #[inline]
    fn is_ready(&self, game: &Blocks) -> bool {
        self.actions == Actions::Keys || game.decision(self.player).is_some()
    }

    #[inline]
    fn is_stuck(&self, game: &Blocks) -> bool {
        let is_over = |well: &Well| well.has_undo() && well.is_topped_out();
        self.actions == Actions::Placements && is_over(self.well(game))
    }

    #[inline(always)]
    fn observe(&mut self, game: &Blocks, frame: &mut Frame) {
        show(self.well(game), &mut self.stacks[0], frame);
        if let Some(rival) = game.wells().get(1 - self.player.index()) {
            show(rival, &mut self.stacks[1], frame);
        }
        if self.actions == Actions::Placements {
            self.well(game).map_landings(&mut self.landings);
            frame.mask(self.legal_slots().into_iter());
        }
    }

    #[inline(always)]
    fn act(&mut self, game: &Blocks, action: usize, keys: &mut Keys<Blocks>) -> Then {
        if self.actions == Actions::Keys {
            action
                .checked_sub(1)
                .into_iter()
                .for_each(|button| keys.tap(BlocksAction::ALL[button]));
            return Then::Nothing;
        }
        self.steer(self.well(game), action, keys);
        Then::Drop
    }

    fn advise(&mut self, game: &Blocks, rules: &Rules) -> usize {
        if self.actions == Actions::Keys {
            let bot = BlocksBot::strongest(rules, self.player, Seed::default());
            return next_key(bot, game, self.buttons(game));
        }
        let well = self.well(game);
        let wanted = well.hint().map(|mut hint| {
            hint.cells.sort_unstable();
            (hint.hold, Some(hint.cells))
        });
        let is_wanted =
            |&slot: &usize| self.landing(well, slot).map(|it| (it.hold, it.cells())) == wanted;
        let is_legal = self.legal_slots();
        let mut legal = (0..SLOTS).filter(|&slot| is_legal[slot]);
        legal.clone().find(is_wanted).or(legal.next()).unwrap_or(0)
    }
}

#[inline(always)]
fn show(well: &Well, stack: &mut Stack, frame: &mut Frame) {
    let board = frame.bytes(ROWS * WIDTH);
    let columns = well.board().columns();
    // Comparing the arrays would be a call.
    if columns.iter().zip(&stack.columns).fold(0, |changes, (new, old)| changes | new ^ old) != 0 {
        stack.columns = columns;
        show_stack(&stack.columns, &mut stack.cells);
    }
    board.copy_from_slice(&stack.cells);
    if !well.has_landings() {
        for (index, cell) in board.iter_mut().enumerate() {
            let point = Point { x: (index % WIDTH) as i8, y: (index / WIDTH) as i8 };
            *cell *= u8::from(well.visibility(point) > 0.0);
        }
    }
    let (falling, pieces) = (well.falling(), frame.bytes(PIECES));
    for Point { x, y } in falling.iter().flat_map(|(_, cells)| *cells) {
        board.get_mut(y as usize * WIDTH + x as usize).into_iter().for_each(|it| *it = FALLING);
    }
    let code = |piece: Piece| piece.shape as u8 + 1;
    (pieces[0], pieces[1]) = (falling.map_or(0, |it| code(it.0)), well.hold().map_or(0, code));
    pieces[2..].iter_mut().zip(well.previews()).for_each(|(place, piece)| *place = code(piece));
    let (facing, centre) = well.bearing().unwrap_or((Facing::North, Point { x: 0, y: 0 }));
    frame.counts::<FIGURES>([
        facing as u32,
        centre.x as u32,
        centre.y as u32,
        (well.has_hold() && !well.is_hold_spent()).into(),
        well.incoming_rows(),
        well.clears_in_a_row(),
        well.chain(),
        well.level(),
    ]);
}

/// Eight rows at a time: with a byte of each column side by side, a row is one shift and one mask.
#[inline(never)]
fn show_stack(columns: &[u64; WIDTH], board: &mut [u8; ROWS * WIDTH]) {
    const LOW_BITS: u64 = u64::from_le_bytes([LOCKED; 8]);
    for (band, rows) in board.as_chunks_mut::<{ 8 * WIDTH }>().0.iter_mut().enumerate() {
        let pack = |columns: &[u64]| {
            columns.iter().rev().fold(0, |packed, column| packed << 8 | column >> (8 * band) & 0xff)
        };
        let (left, right) = (pack(&columns[..8]), pack(&columns[8..]));
        for (y, row) in rows.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            row[..8].copy_from_slice(&(left >> y & LOW_BITS).to_le_bytes());
            row[8..].copy_from_slice(&(right >> y & LOW_BITS).to_le_bytes()[..2]);
        }
    }
}
