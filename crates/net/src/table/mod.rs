//! A match as its log has it, which is the same for the referee and every client.

mod board;
mod flights;

use pentacade_catalog::{Catalog, World};
use pentacade_core::replay::Provenance;
use pentacade_core::{
    Entrant, EntrantId, InputError, MatchKind, Placing, PlayerStatus, Replay, ReplayError, Showing,
    Tick, TickRate,
};

pub(crate) use self::board::Board;
pub use self::flights::Flight;
pub(crate) use self::flights::Flights;
use crate::protocol::{Act, Timed};
use crate::{End, Entry, Refusal, Ruleset, Targeting, Terms};

/// What the log has said of one entrant.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// How their target is chosen.
    pub targeting: Targeting,
    /// Who their attacks go to.
    pub target: Option<EntrantId>,
    /// The strength of all that they have sent.
    pub sent: u32,
    /// How many they have knocked out.
    pub knock_outs: u8,
    /// Whether they gave up their seat while still playing.
    pub has_left: bool,
    pub(crate) flights: Flights,
    pub(crate) last_attacker: Option<EntrantId>,
}

/// The worlds of a match, and what has passed between them.
pub struct Table {
    game: pentacade_catalog::Entry,
    kind: MatchKind,
    entrants: Vec<Entrant>,
    pub(crate) boards: Vec<Board>,
    pub(crate) tallies: Vec<Tally>,
    end: Option<End>,
}

impl Table {
    /// A match at its start.
    pub fn new(catalog: &Catalog, terms: &Terms) -> Result<Self, InputError> {
        let (game, count) = (terms.rules.game_in(catalog)?, terms.entrants.len());
        InputError::check_range("players", count, 1..=pentacade_core::MAX_ENTRANTS)?;
        let world = |_| game.world(terms.rules.for_match(), count, terms.seed);
        let worlds = (0..terms.rules.kind.worlds(count)).map(world).collect::<Result<_, _>>()?;
        Ok(Self::of(game, terms.rules.kind, terms.entrants.clone(), worlds))
    }

    /// The match of a replay as it stood at `tick`, with no attack on its way.
    pub fn resumed(catalog: &Catalog, replay: &Replay, tick: Tick) -> Result<Self, ReplayError> {
        let header = &replay.header;
        let contest = header.contest.as_ref().ok_or(ReplayError::NotAReplay)?;
        let unknown = |_| ReplayError::UnknownGame(header.game.clone());
        let game = catalog.find(&header.game).map_err(unknown)?;
        let worlds = replay.worlds()?;
        let worlds = worlds.iter().map(|world| game.world_at(world, tick));
        let worlds = worlds.collect::<Result<_, _>>()?;
        let mut table = Self::of(game, contest.kind, contest.entrants.clone(), worlds);
        for (id, placing) in table.ids().zip(&contest.placings) {
            let had_stopped = table.world_of(id).tick() < tick;
            table.tallies[id.index()].has_left = placing.has_left && had_stopped;
        }
        Ok(table)
    }

    fn of(
        game: &pentacade_catalog::Entry,
        kind: MatchKind,
        entrants: Vec<Entrant>,
        worlds: Vec<Box<dyn World>>,
    ) -> Self {
        let boards = worlds.into_iter().map(Board::new).collect();
        let tallies = vec![Tally::default(); entrants.len()];
        Self { game: game.clone(), kind, entrants, boards, tallies, end: None }
    }

    /// The game.
    pub fn game(&self) -> &pentacade_catalog::Entry {
        &self.game
    }

    /// Its ticks a second.
    pub fn tick_rate(&self) -> TickRate {
        self.game.describe().tick_rate
    }

    /// The kind of match.
    pub fn kind(&self) -> MatchKind {
        self.kind
    }

    /// Whether its players share one world as one side.
    pub fn is_cooperative(&self) -> bool {
        self.kind == MatchKind::Shared && self.boards[0].world.is_cooperative()
    }

    /// Who plays.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Their numbers.
    pub fn ids(&self) -> impl Iterator<Item = EntrantId> + Clone + use<> {
        EntrantId::up_to(self.entrants.len())
    }

    /// What the log has said of an entrant.
    pub fn tally(&self, id: EntrantId) -> &Tally {
        &self.tallies[id.index()]
    }

    /// The world that an entrant plays in, as far as it has been played here.
    pub fn world_of(&self, id: EntrantId) -> &dyn World {
        &*self.boards[self.kind.seat_of(id).0].world
    }

    /// What an entrant is placed by.
    pub fn showing(&self, id: EntrantId) -> Showing {
        let (handicap, has_left) = (self.entrants[id.index()].handicap, self.tally(id).has_left);
        Showing { handicap, has_left, ..self.world_of(id).showing(self.kind.seat_of(id).1) }
    }

    /// Whether an entrant still has anything to play.
    pub fn is_in(&self, id: EntrantId) -> bool {
        !self.tally(id).has_left && self.showing(id).standing.status == PlayerStatus::Playing
    }

    /// How the entrants would be placed if it ended now.
    pub fn placings(&self) -> Vec<Placing> {
        self.place(&self.ids().map(|id| self.showing(id)).collect::<Vec<_>>())
    }

    pub(crate) fn place(&self, showings: &[Showing]) -> Vec<Placing> {
        match self.is_cooperative() {
            true => Placing::together(showings),
            false => self.kind.place(self.boards[0].world.ranking(), showings),
        }
    }

    /// Why it is over, once it is and every world has been played to there.
    pub fn end(&self) -> Option<End> {
        self.end.filter(|end| *end == End::TooCostly || self.boards.iter().all(Board::is_played))
    }

    /// Whether the log has ended.
    pub(crate) fn is_closed(&self) -> bool {
        self.end.is_some()
    }

    /// The match so far, as the first entrant saw it.
    pub fn replay(&self, provenance: &Provenance) -> Replay {
        let worlds = self.boards.iter().map(|board| board.world.replay(provenance));
        let worlds: Vec<_> = worlds.collect();
        let mut replay =
            Replay::of_match(self.kind, self.entrants.clone(), self.placings(), &worlds);
        replay.header.contest.iter_mut().for_each(|it| it.is_cooperative = self.is_cooperative());
        replay
    }

    pub(crate) fn entrants_mut(&mut self) -> &mut [Entrant] {
        &mut self.entrants
    }

    /// Takes in the next entry of the log. The worlds are left for their owner to play.
    pub(crate) fn apply(&mut self, entry: Entry) -> Result<(), Refusal> {
        match entry {
            Entry::Played { world, ticks } => {
                let board = self.boards.get_mut(usize::from(world)).ok_or(Refusal::Malformed)?;
                board.settled.0 += u64::from(ticks);
            }
            Entry::Moves { entrant, moves } => {
                self.tally_mut(entrant)?;
                let (world, player) = self.kind.seat_of(entrant);
                for (tick, act) in Timed::unpack(self.boards[world].settled, moves) {
                    if let Act::Hit(number, _) = act {
                        self.tallies[entrant.index()].flights.land(number);
                    }
                    self.boards[world].book(tick, player, act);
                }
            }
            Entry::Sent { from, to, number, attack, due } => {
                if let Some(from) = from {
                    let sender = self.tally_mut(from)?;
                    sender.sent = sender.sent.saturating_add(attack.strength());
                }
                let victim = self.tally_mut(to)?;
                victim.flights.add(Flight { number, attack, due });
                victim.last_attacker = from;
            }
            Entry::Cancelled { entrant, strength } => {
                self.tally_mut(entrant)?.flights.cancel(strength);
            }
            Entry::Aims { entrant, targeting, target } => {
                target.map(|target| self.tally_mut(target).map(drop)).transpose()?;
                let tally = self.tally_mut(entrant)?;
                (tally.targeting, tally.target) = (targeting, target);
            }
            Entry::Out { entrant, by } => {
                self.tally_mut(entrant)?.target = None;
                if let Some(by) = by {
                    let tally = self.tally_mut(by)?;
                    tally.knock_outs = tally.knock_outs.saturating_add(1);
                }
            }
            Entry::TakenOver(entrant) => _ = self.tally_mut(entrant)?,
            Entry::Left(entrant) => self.tally_mut(entrant)?.has_left = true,
            Entry::Ended(end) => self.end = Some(end),
        }
        Ok(())
    }

    fn tally_mut(&mut self, id: EntrantId) -> Result<&mut Tally, Refusal> {
        self.tallies.get_mut(id.index()).ok_or(Refusal::Malformed)
    }
}

impl Ruleset {
    /// Their game, if this program plays it the same way.
    pub fn game_in<'a>(
        &self,
        catalog: &'a Catalog,
    ) -> Result<&'a pentacade_catalog::Entry, InputError> {
        let game = catalog.find(&self.game)?;
        let (theirs, ours) = (self.revision, game.revision());
        if theirs == ours {
            return Ok(game);
        }
        Err(InputError::new(format!(
            "the server has another version of Pentacade (rules revision {theirs}; this one has \
             {ours})"
        )))
    }
}
