//! How a well starts a run, and each round of it.

use std::sync::Arc;

use pentacade_core::{InputError, Player, PlayerStatus, Rng, Seed};

use super::{Pace, Position, Well};
use crate::dealer::Dealer;
use crate::garbage::Garbage;
use crate::{Board, Happening, Piece, Rules, Shape};

/// What the rules and the seed give every well to start with.
#[derive(Clone)]
pub(crate) struct Opening {
    pub(crate) rules: Arc<Rules>,
    board: Board,
    shapes: Arc<[Shape]>,
    hold: Option<Piece>,
    pub(crate) seed: Seed,
}

impl Opening {
    pub(crate) fn new(rules: Rules, seed: Seed) -> Result<Self, InputError> {
        let (board, shapes) = (rules.first_board()?, rules.first_shapes()?.into());
        let hold = rules.first_held()?.map(|shape| Piece { shape, colour: None });
        Ok(Self { rules: Arc::new(rules), board, shapes, hold, seed })
    }

    pub(super) fn position(&self, round: u32, player: Player) -> Position {
        let seed = self.seed_of(round);
        let level = if self.rules.sections.is_empty() { self.rules.start_level } else { 0 };
        Position {
            board: self.board.clone(),
            dealer: Dealer::new(&self.rules, self.shapes.clone(), seed),
            garbage: Garbage::new(&self.rules, seed, player),
            hold: self.hold,
            tally: Default::default(),
            streaks: Default::default(),
            splits: Default::default(),
            pace: Pace::at(level, &self.rules),
            earlier_lines: 0,
            is_topped_out: false,
        }
    }

    fn seed_of(&self, round: u32) -> Seed {
        if round == 1 {
            return self.seed;
        }
        let mut rng = Rng::new(Seed(self.seed.0.wrapping_add(round.into())), "rounds", Player::ONE);
        Seed(u64::from(rng.next_u32()) << 32 | u64::from(rng.next_u32()))
    }
}

impl Well {
    pub(crate) fn end_round(&mut self, status: PlayerStatus) {
        (self.falling, self.delay) = (None, None);
        self.reveal();
        self.happenings.push(Happening::RoundEnded(status));
    }

    /// Lets a tick pass between two rounds, in which only the buttons feel the time.
    pub(crate) fn rest(&mut self) {
        self.guard.tick();
        self.buttons.tick(&self.handling);
    }

    /// Starts afresh, but for the totals and the buttons.
    pub(crate) fn start_round(&mut self, opening: &Opening, round: u32, player: Player) {
        let (tally, splits) = (self.now.tally, std::mem::take(&mut self.now.splits));
        let fresh = opening.position(round, player);
        self.now = Position { tally, splits, earlier_lines: tally.lines, ..fresh };
        self.show_anew();
        self.happenings.push(Happening::RoundStarted(round));
        self.bring_piece(self.held_keys());
    }
}
