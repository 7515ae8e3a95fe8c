//! How each player of a match stands.

use std::time::Duration;

use pentacade_core::{Entrant, EntrantId, MatchKind, Placing, PlayerStatus, Ranking};
use pentacade_net::{Client, Member, Tally};
use pentacade_store::Best;

use crate::{Bout, Words};

/// One player of the match on show.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Contender<'a> {
    /// Their number.
    pub id: EntrantId,
    /// Their name and picture.
    pub entrant: &'a Entrant,
    /// Their place, were it to end now.
    pub placing: Placing,
    /// What they have sent, and at whom they aim.
    pub tally: &'a Tally,
    /// Who they are in the room, if they are still there.
    pub member: Option<&'a Member>,
    /// What they are ranked by: a time, a score or, in a battle, what they have sent.
    pub figure: Best,
    /// Whether they still have anything to play.
    pub is_in: bool,
    /// Whether they play here.
    pub is_own: bool,
    /// Whether the player in front aims at them.
    pub is_target: bool,
    /// Whether they aim at the player in front.
    pub is_attacker: bool,
    /// For how long their seat is still held, if they are reconnecting.
    pub held_for: Option<Duration>,
    kind: MatchKind,
    is_cooperative: bool,
    has_finished: bool,
}

impl Contender<'_> {
    /// What they are called.
    pub fn name(&self, words: &Words) -> String {
        words.name(&self.entrant.name)
    }

    /// Their place, unless all are on one side.
    pub fn place(&self) -> Option<u8> {
        (!self.is_cooperative).then_some(self.placing.place)
    }

    /// What else the results say of them, which may be nothing.
    pub fn facts(&self, words: &Words) -> String {
        let wins = self.member.map(|member| member.wins).filter(|&wins| wins > 0);
        let knock_outs = Some(self.tally.knock_outs).filter(|&count| count > 0);
        let facts = [
            self.tally.has_left.then(|| words.get("match-left")),
            wins.map(|wins| words.best(Best::Wins(wins.into()))),
            knock_outs.map(|count| format!("{count} {}", words.get("match-knock-outs"))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The name of the message that says why their board stands still, if it does.
    pub fn state(&self) -> Option<&'static str> {
        Some(match self.kind {
            _ if self.tally.has_left => "match-left",
            _ if self.is_in => return self.held_for.map(|_| "online-reconnecting"),
            _ if self.has_finished => "match-finished",
            MatchKind::Battle => "match-knocked-out",
            MatchKind::Race | MatchKind::Shared => "match-out",
        })
    }
}

impl<'a> Bout<'a> {
    /// Every player, by their number.
    pub fn contenders(self) -> Vec<Contender<'a>> {
        let (table, focus) = (self.table(), self.focus());
        let room = self.client.and_then(Client::room);
        let contender = |(id, placing): (EntrantId, Placing)| {
            let (showing, tally, world) = (table.showing(id), table.tally(id), table.world_of(id));
            let member = room.and_then(|room| room.member_in(id));
            let has_finished = showing.standing.status == PlayerStatus::Won;
            let figure = match (table.kind(), world.ranking()) {
                (MatchKind::Battle, _) => Best::Score(tally.sent.into()),
                (MatchKind::Race, Ranking::FastestWin) if has_finished => {
                    Best::Time(table.tick_rate().duration(showing.tick))
                }
                (MatchKind::Race, Ranking::FastestWin) => Best::Score(showing.progress),
                _ => Best::Score(showing.standing.score),
            };
            Contender {
                id,
                entrant: &table.entrants()[id.index()],
                placing,
                tally,
                member,
                figure,
                is_in: table.is_in(id),
                is_own: self.own().contains(&id),
                is_target: table.tally(focus).target == Some(id),
                is_attacker: tally.target == Some(focus),
                held_for: self.client.zip(member).and_then(|(client, it)| held_for(client, it)),
                kind: table.kind(),
                is_cooperative: table.is_cooperative(),
                has_finished,
            }
        };
        table.ids().zip(table.placings()).map(contender).collect()
    }

    /// The same, the best first.
    pub fn standings(self) -> Vec<Contender<'a>> {
        let mut contenders = self.contenders();
        contenders.sort_by_key(|contender| contender.placing.place);
        contenders
    }
}

/// For how long a member's seat is still held, if they are reconnecting.
pub(crate) fn held_for(client: &Client, member: &Member) -> Option<Duration> {
    let until =
        Duration::from(member.away_since?) + Duration::from_secs(client.room()?.seat_hold.into());
    Some(until.saturating_sub(client.server_time()?))
}
