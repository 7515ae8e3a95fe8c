//! A room's match: starting it, feeding its log to the members, and counting its result.

use std::time::Duration;

use pentacade_core::{EntrantId, MatchKind, PlayerStatus, Tick};

use super::{ConnectionId, Place, Room};
use crate::live::Moment;
use crate::protocol::{Cursor, Report, ServerMessage};
use crate::{Driver, End, Referee, Refusal, Role, Table, Terms};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long the result of one match of a series stands before the next.
const BETWEEN_MATCHES: Duration = Duration::from_secs(8);
/// How long a client has to read the end of a match, when the server stops.
const LAST_READ: Duration = Duration::from_secs(2);
/// The most of the log that is on its way to one client, so that one which is asleep costs little.
const WINDOW_BYTES: usize = 64 << 10;
const CHUNK_BYTES: usize = 8 << 10;
/// In a larger room, a message to each member for each report would be too many.
const MOST_RELAYED_AT_ONCE: usize = 8;
const FAST_PACE: Duration = Duration::from_millis(25);
const BOT_PACE: Duration = Duration::from_millis(50);
const MOST_REBUILDS: u8 = 3;

pub(super) struct Bout {
    number: u32,
    terms: Terms,
    begins: Duration,
    pub(super) referee: Referee,
    /// Whether it has ended, and its result is in the series.
    pub(super) is_counted: bool,
}

impl Bout {
    fn clock(&self, now: Duration) -> Tick {
        Moment::after(now.saturating_sub(self.begins), self.referee.table().tick_rate()).tick
    }
}

/// How far a client is in the log, in bytes.
#[derive(Default)]
pub(super) struct Reading {
    sent: usize,
    read: usize,
    rebuilds: u8,
    /// Until it says that it has the match, what it says of play is of the one before.
    is_acknowledged: bool,
}

impl Place {
    fn reading(&mut self) -> Option<&mut Reading> {
        self.presence.as_mut()?.reading.as_mut()
    }
}

impl Room {
    /// Seats every player who is here, ready or not.
    pub(super) fn start(&mut self, now: Duration) -> Result<(), Refusal> {
        let is_seated = |place: &Place| place.member.plays() && place.member.away_since.is_none();
        let seated: Vec<_> = self.places.iter().filter(|place| is_seated(place)).collect();
        let (fewest, most) = self.planned.players.clone().into_inner();
        match seated.len() {
            _ if self.closes.is_some() => return Err(Refusal::Closing),
            count if count < fewest.into() => return Err(Refusal::TooFew(fewest)),
            count if count > most.into() => return Err(Refusal::TooMany(most)),
            _ => {}
        }
        let terms = Terms {
            rules: self.planned.rules.clone(),
            seed: self.planned.plan.seed.unwrap_or_else(&mut self.seeds),
            entrants: seated.iter().map(|place| place.member.profile.clone()).collect(),
        };
        let driver = |it: &&Place| if it.presence.is_some() { Driver::Remote } else { Driver::Bot };
        let drivers: Vec<_> = seated.iter().map(driver).collect();
        let table = Table::new(&self.catalog, &terms)?;
        let mut referee = Referee::new(table, &drivers, self.limits.inputs, (self.seeds)());
        if self.planned.plan.is_custom {
            referee.limit_work(self.limits.tick_work);
        }

        if self.view().champion().is_some() {
            self.start_a_series();
        }
        let mut ids = EntrantId::up_to(drivers.len());
        for place in &mut self.places {
            place.member.entrant = is_seated(place).then(|| ids.next()).flatten();
            place.presence.iter_mut().for_each(|presence| presence.reading = None);
        }
        let number = self.bout.as_ref().map_or(1, |bout| bout.number + 1);
        let begins = crate::protocol::Millis::from(now + COUNTDOWN).into();
        self.bout = Some(Bout { number, terms, begins, referee, is_counted: false });
        (self.next_match, self.is_changed) = (None, true);
        self.settle(now);
        for place in 0..self.places.len() {
            self.send_match(place);
            self.resume(place, now);
        }
        Ok(())
    }

    pub(super) fn start_a_series(&mut self) {
        self.places.iter_mut().for_each(|place| place.member.wins = 0);
    }

    pub(super) fn start_if_all_want_a_rematch(&mut self, now: Duration) {
        let has_played = self.bout.as_ref().is_some_and(|bout| bout.is_counted);
        if has_played && self.players().all(|member| member.is_ready) {
            // If it cannot start, the host will hear why on trying.
            _ = self.start(now);
        }
    }

    /// Stops the match, or between two the series.
    pub(super) fn stop_match(&mut self) {
        self.bout.iter_mut().for_each(|bout| bout.referee.stop());
        self.is_changed |= self.next_match.take().is_some();
    }

    pub(super) fn advance_match(&mut self, now: Duration) {
        if let Some(bout) = &mut self.bout {
            bout.referee.advance(bout.clock(now));
            let limit = bout.begins + self.limits.longest_match;
            if now >= self.closes.map_or(limit, |closes| closes.min(limit)) {
                bout.referee.stop();
            }
        }
        // A series waits for those whose seats are held.
        let is_anyone_away = self.players().any(|member| member.away_since.is_some());
        if !is_anyone_away && self.next_match.take_if(|due| *due <= now).is_some() {
            self.is_changed = true;
            _ = self.start(now);
        }
    }

    pub(super) fn count_result(&mut self, now: Duration) {
        let Some(bout) = self.bout.as_mut().filter(|bout| !bout.is_counted) else { return };
        let Some(end) = bout.referee.table().end() else { return };
        bout.is_counted = true;
        let placings = bout.referee.table().placings();
        for Place { member, .. } in &mut self.places {
            let status = member.entrant.map(|id| placings[id.index()].standing.status);
            member.wins += u8::from(end == End::Finished && status == Some(PlayerStatus::Won));
            member.is_ready = member.role == Role::HouseBot;
        }
        let is_series = self.planned.plan.first_to > 1 && placings.len() > 1;
        let goes_on = end == End::Finished && is_series && self.view().champion().is_none();
        self.next_match = (goes_on && self.closes.is_none()).then(|| now + BETWEEN_MATCHES);
        self.is_changed = true;
        self.feed(None);
    }

    pub(super) fn hear_report(
        &mut self,
        place: usize,
        report: Report,
        now: Duration,
    ) -> Result<(), Refusal> {
        let seat = self.bout.as_mut().zip(self.places[place].member.entrant);
        let (bout, entrant) = seat.ok_or(Refusal::OutOfTurn)?;
        bout.referee.hear(entrant, report, bout.clock(now))
    }

    pub(super) fn note_read(&mut self, place: usize, cursor: Cursor) {
        let is_latest = self.bout.as_ref().is_some_and(|bout| bout.number == cursor.number);
        if let Some(reading) = self.places[place].reading().filter(|_| is_latest) {
            reading.is_acknowledged |= cursor.bytes == 0;
            if reading.is_acknowledged {
                reading.read = reading.sent.min(cursor.bytes as usize);
            }
        }
    }

    /// Whether a client has been sent a match, and may not know of it yet.
    pub(super) fn has_unacknowledged_match(&mut self, place: usize) -> bool {
        self.places[place].reading().is_some_and(|reading| !reading.is_acknowledged)
    }

    /// Has a client whose world has gone astray build it again from the log.
    pub(super) fn check_hash(
        &mut self,
        place: usize,
        tick: Tick,
        hash: u32,
        now: Duration,
    ) -> Result<(), Refusal> {
        let seat = self.bout.as_ref().zip(self.places[place].member.entrant);
        if seat.is_some_and(|(bout, id)| !bout.is_counted && bout.referee.is_astray(id, tick, hash))
        {
            let rebuilds = self.places[place].reading().map_or(0, |reading| reading.rebuilds);
            if rebuilds == MOST_REBUILDS {
                return Err(Refusal::Astray);
            }
            self.catch_up(place, None, now);
            self.places[place].reading().into_iter().for_each(|it| it.rebuilds = rebuilds + 1);
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, place: usize, now: Duration) {
        let seat = self.bout.as_mut().zip(self.places[place].member.entrant);
        let Some((bout, entrant)) = seat else { return };
        bout.referee.advance(bout.clock(now));
        if let Some(heard) = bout.referee.resume(entrant) {
            let log_bytes = bout.referee.log().len() as u32;
            self.tell(place, ServerMessage::Resumed { log_bytes, heard });
        }
    }

    /// Brings a client into the match, from as much of it as it has.
    pub(super) fn catch_up(&mut self, place: usize, have: Option<Cursor>, now: Duration) {
        let Some(bout) = &mut self.bout else { return };
        let (length, entrant) = (bout.referee.log().len(), self.places[place].member.entrant);
        let have = have.filter(|have| have.number == bout.number && have.bytes as usize <= length);
        match (have, self.places[place].reading()) {
            (Some(have), Some(reading)) => {
                (reading.sent, reading.read) = (have.bytes as usize, have.bytes as usize);
                reading.is_acknowledged = true;
            }
            // Only someone who played in it, and missed its end, has a use for a finished match.
            (_, reading)
                if bout.is_counted
                    && (entrant.is_none()
                        || reading.as_ref().is_none_or(|it| it.read == length)) =>
            {
                self.places[place].presence.iter_mut().for_each(|it| it.reading = None);
                return;
            }
            _ => {
                // Whatever an earlier client left held, this one does not know of.
                entrant.into_iter().for_each(|entrant| bout.referee.take_over(entrant));
                self.send_match(place);
            }
        }
        self.resume(place, now);
    }

    /// Sends each client but `skipped` as much of the log as it has room for.
    pub(super) fn feed(&mut self, skipped: Option<ConnectionId>) {
        let Some(bout) = &self.bout else { return };
        let log = bout.referee.log();
        for place in &mut self.places {
            let connection = place.connection().filter(|&connection| Some(connection) != skipped);
            let Some((connection, reading)) = connection.zip(place.reading()) else { continue };
            let end = log.len().min(reading.read + WINDOW_BYTES).max(reading.sent);
            let chunks = log[std::mem::replace(&mut reading.sent, end)..end].chunks(CHUNK_BYTES);
            self.mail.extend(chunks.map(|chunk| (connection, ServerMessage::Log(chunk.to_vec()))));
        }
    }

    pub(super) fn relays_at_once(&self) -> bool {
        self.places.iter().filter_map(Place::connection).count() <= MOST_RELAYED_AT_ONCE
    }

    pub(super) fn is_shared(&self) -> bool {
        self.table().is_some_and(|table| table.kind() == MatchKind::Shared)
    }

    pub(super) fn match_pace(&self) -> Option<Duration> {
        let bout = self.bout.as_ref().filter(|bout| !bout.is_counted)?;
        if self.is_shared() || !self.relays_at_once() {
            return Some(FAST_PACE);
        }
        bout.referee.runs_by_the_clock().then_some(BOT_PACE)
    }

    /// Whether a member has nothing more to wait for from a room that closes at `deadline`.
    pub(super) fn may_send_away(&self, place: usize, deadline: Duration, now: Duration) -> bool {
        let place = &self.places[place];
        let length = self.bout.as_ref().map_or(0, |bout| bout.referee.log().len());
        let reading = place.presence.as_ref().and_then(|presence| presence.reading.as_ref());
        let has_all = place.connection().is_none() || reading.is_none_or(|it| it.read == length);
        (has_all && !self.is_playing()) || now >= deadline + LAST_READ
    }

    fn send_match(&mut self, place: usize) {
        let Some(Bout { number, terms, begins, .. }) = &self.bout else { return };
        let Place { member, presence: Some(presence) } = &mut self.places[place] else { return };
        presence.reading = presence.connection.map(|_| Reading::default());
        let (number, terms, begins) = (*number, terms.clone(), (*begins).into());
        let (own, limits) = (member.entrant, self.limits.inputs);
        self.tell(place, ServerMessage::Match { number, terms, begins, own, limits });
    }
}
