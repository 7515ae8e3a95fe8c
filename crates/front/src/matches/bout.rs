//! What a front end reads of the match on show.

use std::time::Duration;

use pentacade_core::{EntrantId, MatchKind, PlayerStatus};
use pentacade_net::{Client, End, LinkState, LiveMatch, Role, Table};

use super::Show;
use crate::{Beat, Phase, Sight, Words};

/// The match on show, as it stands in this frame.
#[derive(Clone, Copy)]
pub struct Bout<'a> {
    pub(super) game: &'a dyn LiveMatch,
    pub(super) show: &'a Show,
    pub(super) client: Option<&'a Client>,
    pub(super) can_retry: bool,
}

impl<'a> Bout<'a> {
    /// What is settled.
    pub fn table(self) -> &'a Table {
        self.game.table()
    }

    /// The seats that are played here. A watcher has none.
    pub fn own(self) -> &'a [EntrantId] {
        self.game.own()
    }

    /// The client that it comes through, if a server referees it.
    pub fn client(self) -> Option<&'a Client> {
        self.client
    }

    /// Whether a server referees it, so that it goes on while it is [`Phase::Paused`].
    pub fn is_online(self) -> bool {
        self.client.is_some()
    }

    /// Whether [`Command::Retry`](crate::Command::Retry) asks for a rematch.
    pub fn has_rematch(self) -> bool {
        self.can_retry || self.client.and_then(Client::own).is_some_and(|own| own.plays())
    }

    /// Whether it can be ended for everyone from here.
    pub fn can_stop(self) -> bool {
        self.client.is_none_or(Client::is_host)
    }

    /// Whether someone here is still playing.
    pub fn is_played(self) -> bool {
        self.table().end().is_none() && self.own().iter().any(|&id| self.table().is_in(id))
    }

    /// Where it is in its life.
    pub fn phase(self) -> Phase {
        self.show.phase
    }

    /// What the countdown shows, during one.
    pub fn beat(self) -> Option<Beat> {
        let left = self.game.countdown().filter(|_| self.phase() == Phase::Countdown)?;
        Some(Beat::Number(left.as_secs_f32().ceil() as u32))
    }

    /// Whose board is in front: the player's own, for as long as they play.
    pub fn focus(self) -> EntrantId {
        self.show.focus
    }

    /// The world that an entrant plays in.
    pub fn sight(self, id: EntrantId) -> Sight<'a> {
        let (shown, world) = (self.game.shown(id), self.table().kind().seat_of(id).0);
        Sight {
            run: shown.world,
            serial: self.show.serials[world],
            blend: shown.blend,
            has_jumped: shown.has_jumped,
            here: Some((self.table().kind(), self.own())),
        }
    }

    /// Those whose worlds are not the one in front.
    pub fn others(self) -> impl Iterator<Item = EntrantId> {
        let world = move |id| self.table().kind().seat_of(id).0;
        self.table().ids().filter(move |&id| world(id) != world(self.focus()))
    }

    /// How many are still in.
    pub fn remaining(self) -> usize {
        self.table().ids().filter(|&id| self.table().is_in(id)).count()
    }

    /// Whether the player has rivals to choose between.
    pub fn has_targets(self) -> bool {
        self.table().kind() == MatchKind::Battle && self.table().entrants().len() > 2
    }

    /// Whether this machine has lost the server, and is dialling again.
    pub fn is_reconnecting(self) -> bool {
        self.client.is_some_and(|client| *client.state() == LinkState::Reconnecting)
    }

    /// How long it is until the next match of a series starts by itself.
    pub fn until_next(self) -> Option<Duration> {
        let client = self.client?;
        Some(Duration::from(client.room()?.next_match?).saturating_sub(client.server_time()?))
    }

    /// What comes after it in its room: the next match of a series, or a rematch that some want.
    pub fn outlook(self, words: &Words) -> Option<String> {
        if let Some(left) = self.until_next() {
            return Some(words.with("match-next", [("seconds", (left.as_secs() + 1).into())]));
        }
        let room = self.client?.room()?;
        if room.players().count() < room.fewest.into() {
            return Some(words.with("room-needs", [("count", room.fewest.into())]));
        }
        let guests = room.players().filter(|it| it.role != Role::HouseBot);
        let (ready, count) = (guests.clone().filter(|it| it.is_ready).count(), guests.count());
        let counts = [("ready", ready.into()), ("count", count.into())];
        (ready > 0).then(|| words.with("match-rematch-count", counts))
    }

    /// How it ended, in a few words.
    pub fn headline(self, words: &Words) -> String {
        let (table, room) = (self.table(), self.client.and_then(Client::room));
        let named = |message, name: &str| words.with(message, [("name", words.name(name).into())]);
        let placings = table.placings();
        let has_won = |id: &EntrantId| placings[id.index()].standing.status == PlayerStatus::Won;
        let champion = room.filter(|room| room.plan.first_to > 1).and_then(|room| room.champion());
        match (table.end(), champion, table.ids().find(has_won)) {
            (Some(End::TooCostly), ..) => words.get("match-too-costly"),
            (Some(End::Stopped), ..) => words.get("match-stopped"),
            _ if table.is_cooperative() => {
                words.joint_result(table.showing(self.focus()).standing.status)
            }
            (_, Some(champion), _) => named("match-series-won", &champion.profile.name),
            (.., Some(winner)) if self.own() == [winner] => words.get("match-you-win"),
            (.., Some(winner)) => named("match-won", &table.entrants()[winner.index()].name),
            _ if placings.len() == 1 => words.get("match-over"),
            _ => words.get("results-draw"),
        }
    }
}
