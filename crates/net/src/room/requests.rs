//! What a room does when a member speaks.

use std::time::Duration;

use pentacade_core::{Entrant, MAX_HANDICAP, Seat};

use super::Room;
use super::planning::Planned;
use crate::protocol::{ClientMessage, ServerMessage};
use crate::{MemberId, Plan, Refusal, Request, Role, names};

/// Emotes that come faster than this from one member are dropped.
const EMOTE_GAP: Duration = Duration::from_millis(700);

impl Room {
    pub(super) fn answer(
        &mut self,
        place: usize,
        message: ClientMessage,
        now: Duration,
    ) -> Result<(), Refusal> {
        match message {
            ClientMessage::Report(_) | ClientMessage::Check(..) | ClientMessage::Resume
                if self.has_unacknowledged_match(place) => {}
            ClientMessage::Report(report) => self.hear_report(place, report, now)?,
            ClientMessage::Ping { sent, round_trip } => {
                self.places[place].presence.iter_mut().for_each(|it| it.round_trip = round_trip);
                self.tell(place, ServerMessage::Pong { sent, now: now.into() });
            }
            ClientMessage::Have(cursor) => self.note_read(place, cursor),
            ClientMessage::Check(tick, hash) => self.check_hash(place, tick, hash, now)?,
            ClientMessage::Resume => self.resume(place, now),
            ClientMessage::Request(request) => self.grant(place, request, now)?,
            ClientMessage::Hello(_) | ClientMessage::Rename(_) | ClientMessage::Ask(_) => {
                return Err(Refusal::OutOfTurn);
            }
        }
        Ok(())
    }

    fn grant(&mut self, place: usize, request: Request, now: Duration) -> Result<(), Refusal> {
        let is_playing = self.is_playing();
        let super::Place { member, presence } = &mut self.places[place];
        match request {
            Request::Ready(is_ready) => {
                self.is_changed |= std::mem::replace(&mut member.is_ready, is_ready) != is_ready;
                self.start_if_all_want_a_rematch(now);
            }
            Request::Emote(emote) => {
                if let Some(presence) = presence.as_mut().filter(|it| it.next_emote <= now) {
                    presence.next_emote = now + EMOTE_GAP;
                    let id = member.id;
                    self.tell_all(&ServerMessage::Emote(id, emote));
                }
            }
            Request::Aim(targeting) => {
                if let Some((bout, entrant)) = self.bout.as_mut().zip(member.entrant) {
                    bout.referee.aim(entrant, targeting);
                }
            }
            Request::Become(role) if self.pair.is_none() => self.change_role(place, role)?,
            Request::Leave => self.remove(place, None),
            Request::Become(_) => return Err(Refusal::NotHost),
            _ if member.id != self.host => return Err(Refusal::NotHost),
            Request::Remove(id) if id == self.host => self.remove(place, None),
            Request::Remove(id) => {
                self.place_with(id)
                    .into_iter()
                    .for_each(|it| self.remove(it, Some(Refusal::Removed)));
            }
            Request::Stop => self.stop_match(),
            _ if is_playing => return Err(Refusal::Playing),
            Request::Plan(plan) => self.change_plan(plan)?,
            Request::Rules { offset, part } => self.add_to_upload(offset, &part)?,
            Request::Handicap(id, steps) => {
                if let Some(place) = self.place_with(id) {
                    self.places[place].member.profile.handicap = steps.min(MAX_HANDICAP);
                    self.is_changed = true;
                }
            }
            Request::AddBot => self.add_bot()?,
            Request::Start => self.start(now)?,
        }
        Ok(())
    }

    /// `None` for someone who has just gone, which is no fault of whoever names them.
    fn place_with(&self, id: MemberId) -> Option<usize> {
        self.places.iter().position(|place| place.member.id == id)
    }

    fn change_role(&mut self, place: usize, role: Role) -> Result<(), Refusal> {
        match role {
            Role::HouseBot => return Err(Refusal::Malformed),
            _ if self.places[place].member.role == role => return Ok(()),
            Role::Player if !self.has_place_for(role) => {
                return Err(Refusal::TooMany(*self.planned.players.end()));
            }
            // Nobody is put out of the room for wanting to watch.
            Role::Player | Role::Watcher => {}
        }
        let member = &mut self.places[place].member;
        (member.role, member.is_ready, self.is_changed) = (role, false, true);
        Ok(())
    }

    fn add_to_upload(&mut self, offset: u32, part: &[u8]) -> Result<(), Refusal> {
        if offset == 0 {
            self.upload.clear();
        }
        if offset as usize + part.len() > self.limits.rules_bytes as usize {
            self.upload.clear();
            return Err(Refusal::RulesTooLarge(self.limits.rules_bytes));
        }
        if offset as usize != self.upload.len() {
            return Err(Refusal::OutOfTurn);
        }
        self.upload.extend(part);
        Ok(())
    }

    fn change_plan(&mut self, plan: Plan) -> Result<(), Refusal> {
        let upload = String::from_utf8(std::mem::take(&mut self.upload));
        let upload = upload.map_err(|_| Refusal::Malformed)?;
        let is_kept = upload.is_empty() && self.planned.plan.is_custom;
        let custom = if is_kept { &self.planned.rules.json } else { &upload };
        let custom = plan.is_custom.then_some(custom.as_str());
        let planned = Planned::new(&self.catalog, plan, custom, &self.limits)?;
        let earlier = std::mem::replace(&mut self.planned, planned);
        if earlier.rules != self.planned.rules {
            self.tell_all(&ServerMessage::Rules(self.planned.rules.clone()));
        }
        if (&earlier.rules, earlier.plan.first_to)
            != (&self.planned.rules, self.planned.plan.first_to)
        {
            self.start_a_series();
            self.next_match = None;
        }
        self.is_changed = true;
        Ok(())
    }

    fn add_bot(&mut self) -> Result<(), Refusal> {
        if !self.has_place_for(Role::HouseBot) {
            return Err(Refusal::TooMany(*self.planned.players.end()));
        }
        if self.count_of(Role::HouseBot) >= self.limits.bots.into() {
            return Err(Refusal::TooManyBots(self.limits.bots));
        }
        let (name, avatar) = names::generated((self.seeds)().0 as u32);
        self.add(Entrant { name, avatar, seat: Seat::Bot, handicap: 0 }, Role::HouseBot, None);
        Ok(())
    }
}
