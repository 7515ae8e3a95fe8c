//! Coming, going, and the seats that are held in between.

use std::time::Duration;

use pentacade_core::Entrant;

use super::bout::Reading;
use super::{ConnectionId, Guest, Place, PlayerId, Room};
use crate::protocol::{Back, Cursor, ServerMessage};
use crate::{Member, MemberId, Refusal, Role, names};

/// After this long with no sign of life, a member shows as reconnecting.
const AWAY_AFTER: Duration = Duration::from_millis(2500);
/// A program's last messages may come this long after the hello of the one that replaces it.
const OVERLAP: Duration = Duration::from_secs(1);
const MAX_BARRED: usize = 256;

/// A member's client.
pub(super) struct Presence {
    player: PlayerId,
    pub(super) connection: Option<ConnectionId>,
    came: Duration,
    last_heard: Duration,
    pub(super) round_trip: u16,
    /// How much of the latest match it has, if it is sent that at all.
    pub(super) reading: Option<Reading>,
    /// When it may next show an emote.
    pub(super) next_emote: Duration,
}

impl Room {
    /// Lets a connection in, after its hello. A player who has a seat here gets it back if they
    /// come `back` to it, or if it is being held for them.
    pub fn enter(
        &mut self,
        connection: ConnectionId,
        guest: Guest,
        role: Role,
        back: Option<Back>,
        now: Duration,
    ) {
        let own =
            |place: &Place| place.presence.as_ref().is_some_and(|it| it.player == guest.player);
        let seat = self.places.iter().position(|place| match back {
            Some(back) => own(place) && place.member.id == back.member,
            None => own(place) && place.member.away_since.is_some(),
        });
        let have = back.and_then(|back| back.have).filter(|_| seat.is_some());
        match seat.map_or_else(|| self.admit(guest, role, now), Ok) {
            Ok(place) => self.seat(connection, place, have, now),
            Err(refusal) => self.refuse(connection, refusal),
        }
    }

    fn seat(
        &mut self,
        connection: ConnectionId,
        place: usize,
        have: Option<Cursor>,
        now: Duration,
    ) {
        if let Some(earlier) = self.places[place].connection() {
            self.refuse(earlier, Refusal::Replaced);
        }
        if let Some(presence) = &mut self.places[place].presence {
            presence.connection = Some(connection);
        }
        self.note_alive(connection, now);
        self.tell(place, ServerMessage::Entered(self.places[place].member.id));
        self.tell(place, ServerMessage::Rules(self.planned.rules.clone()));
        self.is_changed = true;
        self.settle(now);
        self.catch_up(place, have, now);
        self.feed(None);
    }

    /// Whether a player is a member, connected or not.
    pub fn has_seat_for(&self, player: PlayerId) -> bool {
        self.places_of(player).next().is_some()
    }

    pub(super) fn places_of(&self, player: PlayerId) -> impl Iterator<Item = &Place> {
        let is_theirs = move |it: &&Place| it.presence.iter().any(|it| it.player == player);
        self.places.iter().filter(is_theirs)
    }

    /// A connection has closed. Its seat is held.
    pub fn hang_up(&mut self, connection: ConnectionId, now: Duration) {
        self.forget(connection);
        self.settle(now);
    }

    /// A connection has shown a sign of life that is no message, as a hidden page's does.
    pub fn note_alive(&mut self, connection: ConnectionId, now: Duration) {
        if let Some(place) = self.place_of(connection) {
            self.places[place].presence.iter_mut().for_each(|it| it.last_heard = now);
            self.set_away(place, false);
        }
    }

    pub(super) fn forget(&mut self, connection: ConnectionId) {
        if let Some(place) = self.place_of(connection) {
            self.places[place].presence.iter_mut().for_each(|it| it.connection = None);
            self.set_away(place, true);
        }
    }

    pub(super) fn mind_the_absent(&mut self, now: Duration) {
        for place in (0..self.places.len()).rev() {
            let Some(presence) = &self.places[place].presence else { continue };
            let silence = now.saturating_sub(presence.last_heard);
            if self.closes.is_some_and(|deadline| self.may_send_away(place, deadline, now)) {
                self.remove(place, Some(Refusal::Closing));
            } else if silence > self.limits.seat_hold.max(AWAY_AFTER) {
                self.remove(place, Some(Refusal::Silent));
            } else if silence > AWAY_AFTER {
                self.set_away(place, true);
            }
        }
    }

    /// A player who restarts before their old socket is missed is let in as someone new, since one
    /// token may have two windows. Once it is missed, they get the seat that it had.
    pub(super) fn reunite(&mut self, now: Duration) {
        let successor = |old: &Place| {
            let gone = old.presence.as_ref().filter(|_| old.member.away_since.is_some())?;
            let follows =
                |it: &Presence| it.player == gone.player && it.came + OVERLAP >= gone.last_heard;
            let is_free =
                |new: &&Place| new.member.id > old.member.id && new.member.entrant.is_none();
            let mut free = self.places.iter().filter(is_free);
            free.find_map(|new| new.presence.as_ref().filter(|it| follows(it))?.connection)
        };
        let found =
            self.places.iter().enumerate().find_map(|(at, old)| Some((at, successor(old)?)));
        if let Some((seat, connection)) = found
            && let Some(newcomer) = self.place_of(connection)
        {
            let was_host = self.places[newcomer].member.id == self.host;
            // Places are in the order that they came, so this does not move the seat.
            self.places.remove(newcomer);
            if was_host {
                self.host = self.places[seat].member.id;
            }
            self.seat(connection, seat, None, now);
        }
    }

    /// Takes a member out of the room, and out of its match.
    pub(super) fn remove(&mut self, place: usize, why: Option<Refusal>) {
        if let Some(why) = why.clone() {
            self.tell(place, ServerMessage::Refused(why));
        }
        let Place { member, presence } = self.places.remove(place);
        if why == Some(Refusal::Removed) && self.barred.len() < MAX_BARRED {
            self.barred.extend(presence.map(|presence| presence.player));
        }
        if let Some((bout, entrant)) = self.bout.as_mut().zip(member.entrant) {
            bout.referee.leave(entrant);
        }
        if member.id == self.host {
            let heirs = self.places.iter().filter(|place| place.presence.is_some());
            let heir = heirs.min_by_key(|it| (it.member.away_since.is_some(), !it.member.plays()));
            self.host = heir.map_or(self.host, |heir| heir.member.id);
            self.upload.clear();
        }
        self.is_changed = true;
    }

    pub(super) fn add(&mut self, mut profile: Entrant, role: Role, presence: Option<Presence>) {
        let is_taken = |name: &str| self.places.iter().any(|it| it.member.profile.name == name);
        profile.name = names::apart(&profile.name, is_taken);
        let (id, is_ready) = (MemberId(self.members_made), role == Role::HouseBot);
        self.members_made += 1;
        let member =
            Member { id, profile, role, is_ready, wins: 0, away_since: None, entrant: None };
        self.places.push(Place { member, presence });
        self.is_changed = true;
    }

    pub(super) fn has_place_for(&self, role: Role) -> bool {
        match role {
            Role::Watcher => self.count_of(Role::Watcher) < self.limits.watchers.into(),
            _ => self.players().count() < usize::from(*self.planned.players.end()),
        }
    }

    /// Someone who finds no place to play may watch.
    fn admit(&mut self, guest: Guest, role: Role, now: Duration) -> Result<usize, Refusal> {
        let Guest { player, name, avatar, seat } = guest;
        match role {
            Role::HouseBot => return Err(Refusal::Malformed),
            _ if self.closes.is_some() => return Err(Refusal::Closing),
            _ if self.barred.contains(&player) => return Err(Refusal::Removed),
            _ => {}
        }
        let roles = [self.role_allowed(player, role), Role::Watcher];
        let role = roles.into_iter().find(|&role| self.has_place_for(role));
        let presence = Presence {
            player,
            connection: None,
            came: now,
            last_heard: now,
            round_trip: 0,
            reading: None,
            next_emote: now,
        };
        let profile = Entrant { name, avatar, seat, handicap: 0 };
        self.add(profile, role.ok_or(Refusal::RoomFull)?, Some(presence));
        Ok(self.places.len() - 1)
    }

    fn set_away(&mut self, place: usize, is_away: bool) {
        let Place { member, presence: Some(presence) } = &mut self.places[place] else { return };
        if member.away_since.is_some() != is_away {
            member.away_since = is_away.then(|| presence.last_heard.into());
            if let Some((bout, entrant)) = self.bout.as_mut().zip(member.entrant) {
                bout.referee.set_away(entrant, is_away);
            }
            self.is_changed = true;
        }
    }
}
