//! Playing a world on, and logging what it was given.

use pentacade_catalog::{Move, Stepped};
use pentacade_core::{EntrantId, MatchKind, Tick};

use super::Referee;
use crate::protocol::{Act, Timed, encode};
use crate::{End, Entry};

/// A client checks a hash within a round trip, so this many seconds' worth is plenty.
const HASHES_KEPT: usize = 8;
/// A world may run ahead of its allowance of work by this many ticks' worth.
const TICKS_OF_CREDIT: u64 = 300;

/// Moves that have been played and not yet logged, in order of tick.
type Unlogged = Vec<(Tick, EntrantId, Act)>;

impl Referee {
    /// Plays a world as far as its seats and the clock allow.
    pub(super) fn play(&mut self, world: usize) {
        let (kind, rate) = (self.table.kind(), self.table.tick_rate());
        let seated = self.table.ids().filter(move |id| kind.seat_of(*id).0 == world);
        if seated.clone().all(|id| self.table.tally(id).has_left) {
            return;
        }
        let awaited = seated.clone().filter_map(|id| self.chairs[id.index()].awaited());
        let until = awaited.map(|remote| remote.allows(kind, self.clock, rate)).min();
        let until = until.unwrap_or(self.clock);

        let mut unlogged = Unlogged::new();
        while let Some(tick) = self.next_tick(world).filter(|tick| *tick < until) {
            let first = unlogged.len();
            seated.clone().for_each(|id| self.gather_moves(id, tick, &mut unlogged));
            let Some(stepped) = self.step(world, &unlogged[first..]) else {
                return self.end(End::TooCostly);
            };
            let is_over = self.table.boards[world].world.is_at_end();
            if kind == MatchKind::Battle && (stepped.sent > 0 || is_over) {
                let id = EntrantId(world as u8);
                self.log_stretch(world, std::mem::take(&mut unlogged));
                self.send_attack(id, stepped.sent);
                if is_over {
                    self.knock_out(id, self.table.tally(id).last_attacker);
                }
            }
        }
        self.log_stretch(world, unlogged);
    }

    fn next_tick(&self, world: usize) -> Option<Tick> {
        let world = &self.table.boards[world].world;
        (!world.is_at_end() && !self.table.is_closed()).then(|| world.tick())
    }

    fn gather_moves(&mut self, id: EntrantId, tick: Tick, moves: &mut Unlogged) {
        let chair = &mut self.chairs[id.index()];
        let first = moves.len();
        chair.feed.take_tick(tick, Some(self.table.world_of(id)), |act| {
            moves.push((tick, id, act));
        });
        let flights = &mut self.table.tallies[id.index()].flights;
        // A move that came late for a shared world is played now.
        while let Some((_, act)) = chair.reported.pop_front_if(|(due, _)| *due <= tick) {
            if let Move::Control(control) = act.as_move() {
                chair.feed.hands.note(control);
            }
            let act = match act {
                Act::Hit(number, _) => flights.land(number).map(|it| Act::Hit(number, it.attack)),
                other => Some(other),
            };
            moves.extend(act.map(|act| (tick, id, act)));
        }
        if moves.len() > first {
            chair.last_move = tick;
        }
        let may_wait = chair.awaited().is_some();
        while let Some(&flight) = flights.all().first().filter(|it| !may_wait || it.due <= tick) {
            flights.land(flight.number);
            moves.push((tick, id, Act::Hit(flight.number, flight.attack)));
        }
    }

    /// Plays one tick, unless it takes more work than the world has left.
    fn step(&mut self, world: usize, moves: &[(Tick, EntrantId, Act)]) -> Option<Stepped> {
        let kind = self.table.kind();
        let (board, watch) = (&mut self.table.boards[world], &mut self.watches[world]);
        let allowance = self.tick_work.unwrap_or(u64::MAX);
        let most = allowance.saturating_mul(TICKS_OF_CREDIT) - watch.debt;
        let mut moves = moves.iter().map(|(_, id, act)| (kind.seat_of(*id).1, act.as_move()));
        let stepped = Some(board.world.play(&mut moves, most)).filter(|it| it.work <= most)?;
        watch.debt = (watch.debt + stepped.work).saturating_sub(allowance);
        watch.hashes.extend(board.check());
        watch.hashes.drain(..watch.hashes.len().saturating_sub(HASHES_KEPT));
        Some(stepped)
    }

    /// Logs what a world has played since it was last logged. The table has taken it in already.
    fn log_stretch(&mut self, world: usize, mut moves: Unlogged) {
        let board = &mut self.table.boards[world];
        let from = std::mem::replace(&mut board.settled, board.world.tick());
        moves.sort_by_key(|&(_, id, _)| id);
        for own in moves.chunk_by(|one, other| one.1 == other.1) {
            let moves = Timed::pack(from, own.iter().map(|(tick, _, act)| (*tick, act.clone())));
            self.log.extend(encode(&Entry::Moves { entrant: own[0].1, moves }));
        }
        if board.settled > from {
            let (world, ticks) = (world as u8, (board.settled.0 - from.0) as u32);
            self.log.extend(encode(&Entry::Played { world, ticks }));
        }
    }
}
