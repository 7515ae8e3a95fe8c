//! Players, rooms and matches in words.

use pentacade_core::figures::minutes;
use pentacade_core::{HANDICAP_PERCENT, MatchKind, PlayerStatus, printable};
use pentacade_net::names::{FRUITS, TRAITS};
use pentacade_net::{LinkState, Member, Role, RoomView, Targeting};

use crate::matches::PLAYER;
use crate::{Online, Words};

impl Words {
    /// How a match went for players who were all on one side.
    pub fn joint_result(&self, status: PlayerStatus) -> String {
        self.get(match status {
            PlayerStatus::Won => "match-won-together",
            PlayerStatus::Lost => "match-lost-together",
            _ => "match-over",
        })
    }

    /// A player's name: in the language in use if it was generated, and else as harmless text.
    pub fn name(&self, name: &str) -> String {
        let generated = || {
            let (first, rest) = name.split_once(' ').filter(|parts| TRAITS.contains(&parts.0))?;
            let (fruit, number) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
            let avatar = FRUITS.iter().position(|known| *known == fruit)?;
            let parts = [
                ("trait", self.get(&format!("trait-{}", first.to_lowercase())).into()),
                ("fruit", self.get_or(&format!("fruit-name-{}", avatar + 1), fruit).into()),
            ];
            Some(self.with("generated-name", parts) + &printable(number))
        };
        let numbered = || {
            let number: u8 = name.strip_prefix(PLAYER)?.parse().ok()?;
            Some(self.with("player-number", [("number", number.into())]))
        };
        generated().or_else(numbered).unwrap_or_else(|| printable(name))
    }

    /// What a kind of match is called.
    pub fn kind(&self, kind: MatchKind) -> String {
        self.get(&format!("match-kind-{}", kind.name()))
    }

    /// A place in a match, such as `2nd`.
    pub fn place(&self, place: u8) -> String {
        let ending = match (place % 10, place / 10) {
            (1, 0 | 2..) => "st",
            (2, 0 | 2..) => "nd",
            (3, 0 | 2..) => "rd",
            _ => "th",
        };
        self.with(&format!("match-place-{ending}"), [("place", place.into())])
    }

    /// What a way of choosing targets is called.
    pub fn targeting(&self, targeting: Targeting) -> String {
        self.get(match targeting {
            Targeting::Random => "match-target-random",
            Targeting::Attackers => "match-target-attackers",
            Targeting::Leader => "match-target-leader",
            Targeting::Weakest => "match-target-weakest",
        })
    }

    /// What a room is called.
    pub fn room_title(&self, room: &RoomView) -> String {
        if room.is_rated {
            return self.get("quick");
        }
        let host = room.member(room.host).map(|host| self.name(&host.profile.name));
        self.with("room-title", [("name", host.unwrap_or_default().into())])
    }

    /// A round trip.
    pub fn ping(&self, ping: std::time::Duration) -> String {
        self.with("online-ping", [("millis", ping.as_millis().to_string().into())])
    }
}

impl Online<'_> {
    /// What to say where the open rooms would be listed, when there are none.
    pub fn status(self, words: &Words) -> String {
        match (self.failure(), self.client().map(|client| client.state())) {
            (Some(failure), _) => words.error(failure),
            (None, Some(LinkState::Connected)) => words.get("online-no-rooms"),
            (None, Some(LinkState::Reconnecting)) => words.get("online-reconnecting"),
            (None, Some(_)) => words.get("online-connecting"),
            (None, None) if self.address().is_some() => words.get("online-not-contacted"),
            (None, None) => words.get("online-no-server"),
        }
    }

    /// The room's title.
    pub fn title(self, words: &Words) -> String {
        self.room().map(|room| words.room_title(room)).unwrap_or_default()
    }

    /// What goes under a member's name.
    pub fn about(self, member: &Member, words: &Words) -> String {
        if let Some(held) = self.held_for(member) {
            return words.with("online-held", [("time", minutes(held).into())]);
        }
        let marks = [
            (
                self.client().and_then(|it| it.own()).is_some_and(|own| own.id == member.id),
                "room-you",
            ),
            (self.room().is_some_and(|room| room.host == member.id), "room-host"),
            (member.is_bot(), "bot"),
            (member.role == Role::Watcher, "room-watcher"),
        ];
        let mut facts: Vec<_> = marks.iter().filter(|it| it.0).map(|it| words.get(it.1)).collect();
        facts.extend(
            (member.wins > 0).then(|| words.with("best-wins", [("wins", member.wins.into())])),
        );
        facts.join(" · ")
    }

    /// What so many steps of handicap come to: an attack as a battle begins, or a share of a race.
    pub fn handicap(self, steps: u8, words: &Words) -> String {
        match self.kind() {
            _ if steps == 0 => words.get("room-no-handicap"),
            Some(MatchKind::Battle) => words.points(steps),
            _ => words.with("percent", [("value", steps.saturating_mul(HANDICAP_PERCENT).into())]),
        }
    }

    /// How many are ready, or how many more are needed.
    pub fn readiness(self, words: &Words) -> String {
        let Some(room) = self.room() else { return String::new() };
        let count = room.players().count();
        if !self.is_connected() {
            return words.get("online-reconnecting");
        }
        if count < usize::from(room.fewest) {
            return words.with("room-needs", [("count", room.fewest.into())]);
        }
        if count > usize::from(room.most) {
            return words.with("room-too-many", [("count", room.most.into())]);
        }
        let ready = room.players().filter(|it| self.is_ready(it)).count();
        words.with("room-ready-count", [("ready", ready.into()), ("count", count.into())])
    }
}
