//! One match in a room, played by a bot or a script or only watched, at its real pace.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use pentacade_catalog::{Badge, Catalog};
use pentacade_core::replay::{Provenance, SeedOrigin};
use pentacade_core::{InputError, Player, Replay, Seed};
use pentacade_net::{
    Client, End, Identity, LinkState, LiveMatch, News, OnlineMatch, Refusal, Request, Role,
    Ruleset, Sitter, Wish,
};
use pentacade_socket::NativeDialer;
use pentacade_store::{now, write_replay};

use super::errands::Errand;
use super::event::Event;
use super::{RoomError, Visit, token};
use crate::failure::{Exit, Failure};
use crate::interrupt;
use crate::output::{self, Format};
use crate::standings::Standings;

pub(super) const FRAME: Duration = Duration::from_millis(8);
/// A server that is shutting down hangs up as soon as a match's end is read, a moment before
/// that end has been played here.
const LAST_PLAY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Arriving,
    Waiting,
    /// In the match of this number.
    CountingDown(u32),
    Playing(u32),
}

pub(super) struct Visitor<'a> {
    visit: &'a Visit,
    catalog: &'a Catalog,
    format: Format,
    client: Client,
    stage: Stage,
    asked: Option<Errand>,
}

impl<'a> Visitor<'a> {
    pub(super) fn attend(
        visit: &'a Visit,
        wish: Wish,
        catalog: &'a Catalog,
        format: Format,
    ) -> Result<Exit, Failure> {
        interrupt::catch();
        // A watcher with the bots' token would be put in a seat that is held for one of them.
        let token = if visit.is_to_watch() { None } else { token::load(&visit.server) };
        let identity = Identity { token, sitter: visit.sitter.clone() };
        let (games, server) = (Arc::new(catalog.clone()), visit.server.clone());
        let client = Client::new(games, Arc::new(NativeDialer), server, identity, wish);
        let mut visitor =
            Self { visit, catalog, format, client, stage: Stage::Arriving, asked: None };
        let exit = visitor.stay();
        visitor.client.request(Request::Leave);
        drop(visitor);
        NativeDialer::finish();
        exit
    }

    fn stay(&mut self) -> Result<Exit, Failure> {
        let (began, mut last_connected) = (Instant::now(), Instant::now());
        while !interrupt::has_come() {
            for news in self.client.advance(began.elapsed()) {
                self.hear(news)?;
            }
            if let Some(end) = self.follow()? {
                return self.finish(end);
            }
            self.visit.check_program()?;
            match self.client.state() {
                LinkState::Failed(_)
                    if self.own_match().is_some() && last_connected.elapsed() < LAST_PLAY => {}
                LinkState::Failed(cause) => {
                    let server = self.visit.server.to_string();
                    return Err(RoomError::Link { server, cause: cause.clone() }.into());
                }
                _ => last_connected = Instant::now(),
            }
            thread::sleep(FRAME);
        }
        self.replay().map(|replay| self.save(&replay)).transpose()?;
        Ok(Exit::Interrupted)
    }

    fn hear(&mut self, news: News) -> Result<(), Failure> {
        match news {
            News::Token(token) if !self.visit.is_to_watch() => {
                token::keep(&self.visit.server, token)
            }
            News::Reconnecting => Event::Reconnecting.print(self.format)?,
            News::Reconnected => {
                self.asked = None;
                Event::Reconnected.print(self.format)?;
            }
            News::Began { is_rebuilt } => self.sit_down(is_rebuilt)?,
            // The room changed while a request was on its way.
            News::Refused(Refusal::TooFew(_) | Refusal::Playing) => {}
            News::Refused(refusal) => return Err(RoomError::Refused(refusal).into()),
            _ => {}
        }
        Ok(())
    }

    fn sit_down(&mut self, is_rebuilt: bool) -> Result<(), Failure> {
        let plays = self.client.own().is_some_and(|own| own.plays());
        let Some(game) = self.client.game_mut() else { return Ok(()) };
        if let Some(keys) = self.visit.hosting().and_then(|hosting| hosting.handling.as_ref()) {
            game.set_handling(keys)?;
        }
        if game.own().is_empty() && plays && !is_rebuilt {
            output::remark("a match is being played, so this seat waits for the next");
        }
        Ok(())
    }

    /// Moves on as far as the room allows, and says how the match ended once it has.
    fn follow(&mut self) -> Result<Option<End>, Failure> {
        if matches!(self.stage, Stage::Arriving | Stage::Waiting) {
            self.wait_for_a_match()?;
        }
        let (Stage::CountingDown(number) | Stage::Playing(number)) = self.stage else {
            return Ok(None);
        };
        let game = self.own_match().ok_or(RoomError::SeatLost)?;
        let (end, seat) = (game.table().end(), game.own().first().copied());
        let has_begun = game.countdown().is_none() && self.client.server_time().is_some();
        if self.stage == Stage::CountingDown(number) && (has_begun || end.is_some()) {
            self.stage = Stage::Playing(number);
            Event::Started { seat }.print(self.format)?;
        }
        Ok(end)
    }

    fn wait_for_a_match(&mut self) -> Result<(), Failure> {
        let (client, visit) = (&self.client, self.visit);
        let (Some(room), Some(own)) = (client.room(), client.own()) else { return Ok(()) };
        if !own.plays() && !visit.is_to_watch() {
            return Err(RoomError::NoSeat.into());
        }
        let errand = Errand::next(client, visit.hosting());
        let is_getting_ready = errand == Some(Errand::GetReady) && errand != self.asked;
        if let Some(rules) = client.rules().filter(|_| is_getting_ready) {
            check_sitter(&visit.sitter, rules, self.catalog)?;
        }
        // Nobody is told the code until the room is the one that they are asked to.
        if self.stage == Stage::Arriving && errand != Some(Errand::Plan) {
            self.stage = Stage::Waiting;
            let (code, link) = (room.code.to_string(), client.link().unwrap_or_default());
            Event::Room { code, link }.print(self.format)?;
        }
        let is_for_it = |game: &&OnlineMatch| visit.is_to_watch() || !game.own().is_empty();
        if let Some(game) = client.game().filter(is_for_it) {
            self.stage = Stage::CountingDown(game.number());
            return Ok(());
        }
        let clients = room.members.iter().filter(|member| member.role != Role::HouseBot).count();
        if clients == 1 && visit.hosting().is_none() && !room.is_playing {
            return Err(RoomError::Deserted.into());
        }
        if std::mem::replace(&mut self.asked, errand) != errand
            && let Some(errand) = errand
        {
            errand.ask(&mut self.client, visit.hosting()).map_err(RoomError::Refused)?;
        }
        Ok(())
    }

    fn own_match(&self) -> Option<&OnlineMatch> {
        let (Stage::CountingDown(number) | Stage::Playing(number)) = self.stage else {
            return None;
        };
        self.client.game().filter(|game| game.number() == number)
    }

    fn finish(&self, end: End) -> Result<Exit, Failure> {
        match end {
            End::TooCostly => return Err(RoomError::TooCostly.into()),
            End::Stopped => output::remark("the match was stopped, and counts as it stood"),
            End::Finished => {}
        }
        let replay = self.replay().ok_or(RoomError::SeatLost)?;
        // Whoever hears of the end can open the file, and hears of it even if there is none.
        let saved = self.save(&replay);
        if let Some(contest) = &replay.header.contest {
            Event::Ended { players: Standings::of(contest) }.print(self.format)?;
        }
        saved.map(|()| Exit::Done)
    }

    /// The match so far, from its own seat.
    fn replay(&self) -> Option<Replay> {
        let game = self.own_match()?;
        let is_chosen = self.client.room().is_some_and(|room| room.plan.seed.is_some());
        let seed_origin = if is_chosen { SeedOrigin::Chosen } else { SeedOrigin::Fresh };
        let provenance = Provenance { date: now(), seed_origin, assists: Vec::new() };
        let own = game.own().first().copied().unwrap_or_default();
        Some(self.visit.credit_program(game.table().replay(&provenance).seen_from(own), own))
    }

    fn save(&self, replay: &Replay) -> Result<(), Failure> {
        Ok(self.visit.record.as_deref().map_or(Ok(()), |path| write_replay(path, replay))?)
    }
}

/// A wrong script, or a program that cannot be started, is refused before anyone has begun a
/// match with it.
pub(super) fn check_sitter(
    sitter: &Sitter,
    rules: &Ruleset,
    catalog: &Catalog,
) -> Result<(), InputError> {
    let world = || {
        let game = rules.game_in(catalog)?;
        let fewest = *game.arrange(rules.for_match())?.players.start();
        game.world(rules.for_match(), fewest, Seed::default())
    };
    match sitter {
        Sitter::Script(file) => world()?.script(file).map(drop),
        Sitter::Guest(inviter, _) => {
            world()?.guest(Player::ONE, &**inviter, Badge::new(Player::ONE)).map(drop)
        }
        Sitter::Person | Sitter::Bot => Ok(()),
    }
}
