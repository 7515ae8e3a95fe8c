//! The replay of a match, which is the recordings of its worlds.

use super::wire::{Cursor, put_number};
use super::{Format, Header, Replay, ReplayError, claim};
use crate::{Contest, Entrant, EntrantId, Game, MatchKind, Outcome, Placing, Showing, WorkBudget};

impl Replay {
    /// A match, from a replay of each of its worlds, as the first entrant saw it. Panics unless
    /// there are as many of each as `kind` asks for.
    pub fn of_match(
        kind: MatchKind,
        entrants: Vec<Entrant>,
        placings: Vec<Placing>,
        worlds: &[Self],
    ) -> Self {
        let outcomes = worlds.iter().map(|world| world.header.result).collect();
        let own = EntrantId::default();
        let contest =
            Contest { kind, is_cooperative: false, own, entrants, placings, worlds: outcomes };
        assert!(contest.is_whole(), "the lists of a match agree");
        let mut body = Vec::new();
        for world in worlds {
            put_number(&mut body, world.body.len() as u64);
            body.extend(&world.body);
        }
        let header = Header { contest: Some(contest), ..worlds[0].header.clone() };
        Self { header, body, format: Format::Two }.seen_from(own)
    }

    /// The same match, which now opens in the world of `entrant`, if it has such an entrant.
    #[must_use]
    pub fn seen_from(mut self, entrant: EntrantId) -> Self {
        let header = &mut self.header;
        if let Some(contest) = &mut header.contest
            && contest.is_whole()
            && entrant.index() < contest.entrants.len()
        {
            let world = contest.kind.seat_of(entrant).0;
            contest.own = entrant;
            (header.players, header.result) = (contest.seats_in(world), contest.worlds[world]);
        }
        self
    }

    /// Each world as a replay of its own. A run that is no match is its only world.
    pub fn worlds(&self) -> Result<Vec<Self>, ReplayError> {
        let Some(contest) = &self.header.contest else { return Ok(vec![self.clone()]) };
        let world = |(index, body): (usize, &[u8])| {
            let (players, result) = (contest.seats_in(index), contest.worlds[index]);
            let header = Header { players, result, contest: None, ..self.header.clone() };
            Self { header, body: body.to_vec(), format: self.format }
        };
        Ok(self.bodies(contest)?.into_iter().enumerate().map(world).collect())
    }

    /// The recording of the world that it opens in.
    pub(super) fn own_body(&self) -> Result<&[u8], ReplayError> {
        let Some(contest) = &self.header.contest else { return Ok(&self.body) };
        Ok(self.bodies(contest)?[contest.kind.seat_of(contest.own).0])
    }

    /// Verifies each world within its share of `budget`, and the placings. Returns the last state
    /// of the world that it opens in.
    pub(super) fn verify_match<G: Game>(
        &self,
        contest: &Contest,
        budget: WorkBudget,
    ) -> Result<G, ReplayError> {
        let worlds = self.worlds()?;
        let share = WorkBudget(budget.0 / worlds.len() as u64);
        let verify = |world: &Self| {
            let (recording, kind) = (world.recording::<G>()?, contest.kind);
            let is_cooperative = kind == MatchKind::Shared && G::is_cooperative(recording.rules());
            let is_as_said = recording.takes_attacks() == (kind == MatchKind::Battle)
                && is_cooperative == contest.is_cooperative;
            claim(is_as_said, "kind of match")?;
            world.verify_within::<G>(share).map_err(|error| match error {
                ReplayError::TooMuchWork(_) => ReplayError::TooMuchWork(budget),
                other => other,
            })
        };
        let mut games = worlds.iter().map(verify).collect::<Result<Vec<_>, _>>()?;

        let showing = |id: EntrantId| {
            let (world, player) = contest.kind.seat_of(id);
            let Outcome { tick, .. } = contest.worlds[world];
            Showing {
                handicap: contest.entrants[id.index()].handicap,
                has_left: contest.placings[id.index()].has_left,
                ..Showing::of(&games[world], player, tick)
            }
        };
        let showings: Vec<_> = EntrantId::up_to(contest.entrants.len()).map(showing).collect();
        let placings = match contest.is_cooperative {
            true => Placing::together(&showings),
            false => contest.kind.place(self.header.ranking, &showings),
        };
        claim(placings == contest.placings, "places")?;
        Ok(games.swap_remove(contest.kind.seat_of(contest.own).0))
    }

    fn bodies(&self, contest: &Contest) -> Result<Vec<&[u8]>, ReplayError> {
        self.header.check()?;
        let mut cursor = Cursor(&self.body);
        let next = |_| cursor.number().and_then(|length| cursor.take(length));
        let bodies = contest.worlds.iter().map(next).collect::<Result<_, _>>()?;
        let is_all = cursor.0.is_empty();
        is_all.then_some(bodies).ok_or_else(|| ReplayError::malformed("it has a world too many"))
    }
}
