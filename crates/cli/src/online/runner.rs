//! One ranked run, played by a bot or a script at its real pace.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use pentacade_catalog::Catalog;
use pentacade_core::replay::Provenance;
use pentacade_core::{Entrant, MatchKind, Player, Replay};
use pentacade_net::protocol::{Answer, Ask, DAILY, Period, Placed, Unranked};
use pentacade_net::{Client, Identity, LinkState, News, PilotedRun, RankedMode, Wish};
use pentacade_socket::NativeDialer;
use pentacade_store::{now, write_replay};

use super::event::Event;
use super::visitor::{FRAME, check_sitter};
use super::{RoomError, Visit, token};
use crate::failure::{Exit, Failure};
use crate::interrupt;
use crate::output::{self, Format};
use crate::standings::Standings;

pub(super) struct Runner<'a> {
    visit: &'a Visit,
    mode: &'a RankedMode,
    catalog: &'a Catalog,
    format: Format,
    client: Client,
    /// With when it began, and its provenance.
    run: Option<(PilotedRun, Duration, Provenance)>,
    ruling: Option<Result<Placed, Unranked>>,
}

impl<'a> Runner<'a> {
    pub(super) fn attend(
        visit: &'a Visit,
        mode: &'a RankedMode,
        catalog: &'a Catalog,
        format: Format,
    ) -> Result<Exit, Failure> {
        check_sitter(&visit.sitter, &mode.rules, catalog)?;
        interrupt::catch();
        let identity = Identity { token: token::load(&visit.server), sitter: visit.sitter.clone() };
        let (games, server) = (Arc::new(catalog.clone()), visit.server.clone());
        let mut client = Client::new(games, Arc::new(NativeDialer), server, identity, Wish::Browse);
        client.ask(Ask::Deal { game: mode.rules.game.clone(), mode: mode.name.to_owned() });
        let exit = Self { visit, mode, catalog, format, client, run: None, ruling: None }.stay();
        NativeDialer::finish();
        exit
    }

    fn stay(mut self) -> Result<Exit, Failure> {
        let began = Instant::now();
        while !interrupt::has_come() {
            for news in self.client.advance(began.elapsed()) {
                self.hear(news, began.elapsed())?;
            }
            if let LinkState::Failed(cause) = self.client.state().clone() {
                self.note_cut(cause)?;
            }
            if let Some((run, since, _)) = &mut self.run {
                run.advance(began.elapsed() - *since).iter().for_each(|it| self.client.tell(it));
                if let Some(ruling) = self.ruling.take_if(|_| run.world().is_at_end()) {
                    return self.finish(ruling);
                }
            }
            self.visit.check_program()?;
            thread::sleep(FRAME);
        }
        self.save(self.replay().as_ref()).map(|()| Exit::Interrupted)
    }

    fn hear(&mut self, news: News, elapsed: Duration) -> Result<(), Failure> {
        match news {
            News::Token(token) => token::keep(&self.visit.server, token),
            News::Answer(Answer::Dealt(deal)) if self.run.is_none() => {
                let run = PilotedRun::new(self.catalog, &deal, &self.visit.sitter)?;
                let seed_origin = deal.seed_origin();
                let provenance = Provenance { date: now(), seed_origin, assists: Vec::new() };
                self.run = Some((run, elapsed, provenance));
                Event::Started { seat: Some(Default::default()) }.print(self.format)?;
            }
            News::Answer(Answer::Ruled(_, ruling)) => self.rule(ruling),
            News::Reconnecting => {
                Event::Reconnecting.print(self.format)?;
                self.note_cut(pentacade_net::Failure::Unreachable(Unranked::Cut.to_string()))?;
            }
            News::Reconnected => Event::Reconnected.print(self.format)?,
            News::Refused(refusal) => return Err(RoomError::Refused(refusal).into()),
            _ => {}
        }
        Ok(())
    }

    /// A run that has begun goes on without its server.
    fn note_cut(&mut self, cause: pentacade_net::Failure) -> Result<(), Failure> {
        if self.run.is_none() {
            return Err(RoomError::Link { server: self.visit.server.to_string(), cause }.into());
        }
        self.rule(Err(Unranked::Cut));
        Ok(())
    }

    fn rule(&mut self, ruling: Result<Placed, Unranked>) {
        if let (None, Err(cause)) = (&self.ruling, &ruling) {
            output::remark(format_args!("the run is not ranked: {cause}"));
        }
        self.ruling.get_or_insert(ruling);
    }

    fn finish(&self, ruling: Result<Placed, Unranked>) -> Result<Exit, Failure> {
        let period = if self.mode.name == DAILY { Period::Day } else { Period::All };
        let place = ruling.ok().and_then(|it| it.places.into_iter().find(|it| it.period == period));
        // Whoever hears of the end can open the file, and hears of it even if there is none.
        let replay = self.replay();
        let saved = self.save(replay.as_ref());
        if let Some(contest) = replay.and_then(|replay| replay.header.contest) {
            let (players, rank) = (Standings::of(&contest), place.map(|place| place.rank));
            Event::Ranked { players, rank }.print(self.format)?;
        }
        saved.map(|()| Exit::Done)
    }

    /// The run so far, as a race of one.
    fn replay(&self) -> Option<Replay> {
        let ((run, _, provenance), welcome) = self.run.as_ref().zip(self.client.welcome())?;
        let (world, seat, kind) = (run.world(), self.visit.sitter.seat(), MatchKind::Race);
        let entrant =
            Entrant { name: welcome.name.clone(), avatar: welcome.avatar, seat, handicap: 0 };
        let placings = kind.place(world.ranking(), &[world.showing(Player::ONE)]);
        let mut replay = world.replay(provenance);
        replay.header.players = vec![seat];
        let replay = Replay::of_match(kind, vec![entrant], placings, &[replay]);
        Some(self.visit.credit_program(replay, Default::default()))
    }

    fn save(&self, replay: Option<&Replay>) -> Result<(), Failure> {
        let file = self.visit.record.as_deref().zip(replay);
        Ok(file.map_or(Ok(()), |(path, replay)| write_replay(path, replay))?)
    }
}
