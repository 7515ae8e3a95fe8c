//! A match is saved once, as each player here saw it.

use pentacade_core::replay::{Assist, Provenance, SeedOrigin};
use pentacade_core::{Header, Replay};
use pentacade_store::RunId;

use crate::Front;

impl Front {
    /// The match on show so far, from the player's seat or else from the one in front.
    pub(crate) fn match_replay(&self) -> Option<Replay> {
        let bout = self.bout()?;
        let is_taken_over = self.matches.local.as_ref().is_some_and(|it| it.lineup.is_none());
        let assists = Vec::from_iter(is_taken_over.then_some(Assist::TakeOver));
        let provenance = Provenance { date: self.now, seed_origin: SeedOrigin::Chosen, assists };
        let seat = bout.own().first().copied().unwrap_or(bout.focus());
        Some(bout.table().replay(&provenance).seen_from(seat))
    }

    pub(crate) fn save_match(&mut self) {
        let is_due = self.bout().is_some_and(|bout| {
            let has_begun = |&id| bout.table().world_of(id).tick().0 > 0;
            !bout.show.is_saved && bout.own().iter().any(has_begun)
        });
        if is_due && let Some(replay) = self.match_replay() {
            self.keep_match_earnings(&replay.header);
            self.matches.show.iter_mut().for_each(|show| show.is_saved = true);
            self.save_whole(RunId::new(&replay.header), replay);
        }
    }

    /// From the settled world, in which nothing is a guess.
    fn keep_match_earnings(&mut self, header: &Header) {
        let own = self.bout().and_then(|bout| Some((bout.table(), *bout.own().first()?)));
        if let Some((table, id)) = own {
            let (seat, earned) = (table.entrants()[id.index()].seat, table.world_of(id).earnings());
            self.keep_earnings(header, seat, earned);
        }
    }
}
