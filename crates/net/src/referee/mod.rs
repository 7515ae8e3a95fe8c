//! The one party that orders a match's inputs, plays them, and writes the log.

mod attacks;
mod ending;
mod hearing;
mod playing;

use std::collections::VecDeque;

use pentacade_core::{Control, EntrantId, MatchKind, Player, Rng, Seed, Tick};

use self::hearing::Remote;
use crate::feed::{Feed, Meter};
use crate::protocol::{Act, encode};
use crate::{End, Entry, InputLimits, Table};

/// Where a seat's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// A client's reports.
    Remote,
    /// Controls on this machine.
    Here,
    /// The game's bot.
    Bot,
}

struct Chair {
    /// For a remote seat, only the releases of a take-over.
    feed: Feed,
    remote: Option<Remote>,
    /// What has been reported and not yet played, in order.
    reported: VecDeque<(Tick, Act)>,
    last_move: Tick,
}

impl Chair {
    fn is_house_bot(&self) -> bool {
        self.feed.has_pilot() && self.remote.is_none()
    }

    /// Its client's side, while its moves are waited for.
    fn awaited(&self) -> Option<&Remote> {
        self.remote.as_ref().filter(|remote| !remote.is_taken_over)
    }
}

/// What the referee keeps for each world.
#[derive(Default)]
struct Watch {
    /// Its latest hashes at whole seconds.
    hashes: VecDeque<(Tick, u32)>,
    /// The work that it has taken beyond its allowance.
    debt: u64,
}

/// Referees one match. Its clock is in ticks since the match began.
pub struct Referee {
    table: Table,
    chairs: Vec<Chair>,
    watches: Vec<Watch>,
    log: Vec<u8>,
    clock: Tick,
    limits: InputLimits,
    /// The mean work that a tick may take.
    tick_work: Option<u64>,
    rng: Rng,
    attacks_sent: u32,
    /// When the last of those who are not the house's bots stopped playing.
    left_to_bots: Option<Tick>,
}

impl Referee {
    /// Takes charge of `table`, with a driver for each entrant. `seed` is for its own choices.
    pub fn new(table: Table, drivers: &[Driver], limits: InputLimits, seed: Seed) -> Self {
        let mut rng = Rng::new(seed, "referee", Player::ONE);
        let clock = table.boards.iter().map(|board| board.settled).max().unwrap_or_default();
        let rate = table.tick_rate();
        let chair = |(id, &driver): (EntrantId, &Driver)| {
            let (player, seed) = (table.kind().seat_of(id).1, Seed(rng.next_u32().into()));
            let pilot = (driver == Driver::Bot).then(|| table.world_of(id).bot(player, seed));
            Chair {
                feed: Feed::new(pilot, Meter::new(limits, rate)),
                remote: (driver == Driver::Remote).then(|| Remote::new(limits, rate)),
                reported: VecDeque::new(),
                last_move: clock,
            }
        };
        let chairs = table.ids().zip(drivers).map(chair).collect();
        let mut referee = Self {
            watches: table.boards.iter().map(|_| Watch::default()).collect(),
            table,
            chairs,
            log: Vec::new(),
            clock,
            limits,
            tick_work: None,
            rng,
            attacks_sent: 0,
            left_to_bots: None,
        };
        referee.open_battle();
        referee
    }

    /// Ends the match as [`End::TooCostly`] if its ticks take more than this on the mean.
    pub fn limit_work(&mut self, tick_work: u64) {
        self.tick_work = Some(tick_work);
    }

    /// The match.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Every entry so far, encoded.
    pub fn log(&self) -> &[u8] {
        &self.log
    }

    /// The time, as it was last told.
    pub fn clock(&self) -> Tick {
        self.clock
    }

    /// Moves the clock on, and plays whatever does not wait for a client.
    pub fn advance(&mut self, clock: Tick) {
        if self.table.is_closed() {
            return;
        }
        let before = self.clock;
        self.clock = clock.max(before);
        self.mind_the_silent();
        (0..self.table.boards.len()).for_each(|world| self.play(world));
        let second = u64::from(self.table.tick_rate().hertz());
        if before.0 / second != self.clock.0 / second {
            self.review_targets();
        }
        self.end_if_decided();
    }

    /// Whether anything is played by the clock, and not only as reports come.
    pub fn runs_by_the_clock(&self) -> bool {
        let is_own = |id: EntrantId| self.chairs[id.index()].awaited().is_none();
        self.table.kind() == MatchKind::Shared
            || self.table.ids().any(|id| is_own(id) && self.table.is_in(id))
    }

    /// Adds a control to the next tick of a seat that is played [here](Driver::Here).
    pub fn control(&mut self, id: EntrantId, control: Control<u8>) {
        self.chairs[id.index()].feed.hands.push(control);
    }

    /// Lets go of all that such a seat holds.
    pub fn release_all(&mut self, id: EntrantId) {
        self.chairs[id.index()].feed.hands.release_all();
    }

    /// Changes the handling of such a seat.
    pub fn tune(&mut self, id: EntrantId, json: String) {
        self.chairs[id.index()].feed.tune(json);
    }

    /// An entrant gives up their seat, which loses them the match if they were still in it. If
    /// they leave friends behind, the game's bot plays on for them.
    pub fn leave(&mut self, id: EntrantId) {
        if !self.table.is_closed() && self.table.is_in(id) {
            self.take_over(id);
            self.write(Entry::Left(id));
            self.knock_out(id, None);
            if self.table.is_cooperative() {
                let (player, seed) = (self.table.kind().seat_of(id).1, self.rng.next_u32().into());
                let bot = self.table.world_of(id).bot(player, Seed(seed));
                self.chairs[id.index()].feed.hand_to(bot);
            }
            self.end_if_decided();
        }
    }

    /// Ends the match as it stands.
    pub fn stop(&mut self) {
        self.end(End::Stopped);
    }

    pub(crate) fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn end(&mut self, end: End) {
        self.write(Entry::Ended(end));
    }

    /// Logs an entry and takes it in, as every client will.
    fn write(&mut self, entry: Entry) {
        if !self.table.is_closed() {
            self.log.extend(encode(&entry));
            self.table.apply(entry).expect("the referee names only what is in its match");
        }
    }
}
