//! A client's own world, played ahead of the log.

use std::collections::VecDeque;

use pentacade_catalog::World;
use pentacade_core::{Player, Tick};

use super::playout::{Effort, JUMP};
use crate::protocol::Act;
use crate::table::{Board, Flights};

/// The log's world, played on with the seat's own moves that the log does not have yet.
///
/// The board's own world is kept no further on than this one, so that this one plays every tick
/// itself, and has every event.
pub(super) struct Guess {
    pub(super) world: Box<dyn World>,
    player: Player,
    /// Whether others play in it, so that its decisive ticks wait for the log.
    is_shared: bool,
    /// In order of tick.
    pub(super) unconfirmed: VecDeque<(Tick, Act)>,
    /// The first tick that the log has not played. A move for an earlier one is guessed at this.
    open: Tick,
    /// The strength of the attacks that it has sent, at ticks that are not settled.
    sent: VecDeque<(Tick, u32)>,
    /// Whether it has played a tick otherwise than the log.
    is_wrong: bool,
    /// A decisive tick that it will not play on a guess.
    held_at: Option<Tick>,
    pub(super) has_jumped: bool,
}

impl Guess {
    pub(super) fn new(world: Box<dyn World>, player: Player, is_shared: bool) -> Self {
        let (unconfirmed, open, sent, is_wrong, held_at, has_jumped) = Default::default();
        Self { world, player, is_shared, unconfirmed, open, sent, is_wrong, held_at, has_jumped }
    }

    /// The log has a move in this world.
    pub(super) fn note_move(&mut self, tick: Tick, player: Player, act: &Act) {
        // In a shared world a late move comes back at a later tick.
        let is_it = |(own_tick, own): &mut (Tick, Act)| {
            player == self.player && own == act && (*own_tick == tick || self.is_shared)
        };
        let guessed = self.unconfirmed.pop_front_if(is_it).map(|(own, _)| own.max(self.open));
        if guessed != Some(tick) {
            self.note_surprise(tick.min(guessed.unwrap_or(tick)));
        }
    }

    /// The log has played this world up to `settled`.
    pub(super) fn note_settled(&mut self, settled: Tick) {
        let missed = self.unconfirmed.partition_point(|&(tick, _)| tick < settled);
        if missed > 0 {
            self.note_surprise(self.unconfirmed[0].0.max(self.open));
            if !self.is_shared {
                self.unconfirmed.drain(..missed);
            }
        }
        self.open = settled;
        self.held_at.take_if(|held| *held < settled);
    }

    /// The seat has made a move for `tick`, which is no earlier than its last.
    pub(super) fn add_move(&mut self, tick: Tick, act: Act) {
        self.note_surprise(tick.max(self.open));
        self.unconfirmed.push_back((tick, act));
    }

    /// None of the moves that the log lacks will be played.
    pub(super) fn drop_unconfirmed(&mut self) {
        self.unconfirmed.clear();
        (self.is_wrong, self.held_at) = (true, None);
    }

    /// Those of `flights` that would be left if the referee had heard all that has been played.
    pub(super) fn untaken(&self, flights: &Flights, settled: Tick) -> Flights {
        let mut flights = flights.clone();
        let mut sent = self.sent.iter().filter(|sent| sent.0 >= settled).peekable();
        for (tick, act) in &self.unconfirmed {
            while let Some((_, strength)) = sent.next_if(|sent| sent.0 < *tick) {
                flights.cancel(*strength);
            }
            if let Act::Hit(number, _) = act {
                flights.land(*number);
            }
        }
        sent.for_each(|(_, strength)| flights.cancel(*strength));
        flights
    }

    /// Skips ahead if it is far behind the log, and says whether it is now near.
    pub(super) fn catch_up(&mut self, board: &mut Board, effort: &mut Effort) -> bool {
        let far = (JUMP * f64::from(self.world.tick_rate().hertz())) as u64;
        let is_far =
            |board: &Board| !board.is_played() && board.world.tick().0 + far < board.settled.0;
        self.has_jumped = is_far(board);
        if self.has_jumped {
            while !board.is_played() && effort.is_left() {
                effort.spend(board.step().work);
            }
            self.rebase(board);
        }
        !is_far(board)
    }

    /// Plays up to `target`, or as near as it may.
    pub(super) fn play_to(&mut self, target: Tick, board: &Board, effort: &mut Effort) {
        if self.is_wrong {
            self.rebase(board);
        }
        while self.world.tick() < self.held_at.map_or(target, |held| held.min(target))
            && !self.world.is_at_end()
        {
            let tick = self.world.tick();
            let first = self.unconfirmed.partition_point(|own| own.0.max(self.open) < tick);
            let own = self.unconfirmed.range(first..);
            let own = own.take_while(|own| own.0.max(self.open) == tick);
            let own = own.map(|(_, act)| (self.player, act.as_move()));
            let stepped = self.world.play(&mut board.moves_at(tick).chain(own), u64::MAX);
            effort.spend(stepped.work);
            if stepped.sent > 0 {
                self.sent.push_back((tick, stepped.sent));
            }
            if stepped.is_decisive && self.is_shared && tick >= board.settled {
                self.held_at = Some(tick);
                self.rebase(board);
            }
        }
    }

    /// Plays the board's world as far as this one has been, and gives the last hash to be checked.
    pub(super) fn confirm(&mut self, board: &mut Board) -> Option<(Tick, u32)> {
        self.world.forget_events();
        self.world.gather_events(board.world.tick());
        let mut check = None;
        while !board.is_played() && board.world.tick() < self.world.tick() {
            board.step();
            check = board.check().or(check);
        }
        self.sent.retain(|sent| sent.0 >= board.settled);
        check
    }

    fn note_surprise(&mut self, tick: Tick) {
        self.is_wrong |= tick < self.world.tick();
        self.held_at.take_if(|held| tick <= *held);
    }

    fn rebase(&mut self, board: &Board) {
        self.world.rebase_on(&*board.world);
        self.sent.clear();
        self.is_wrong = false;
    }
}
