//! What is said of rooms.

use pentacade_catalog::MatchRules;
use pentacade_core::{Entrant, EntrantId, MatchKind, Seat, Seed};
use serde::{Deserialize, Serialize};

use super::{Millis, RoomCode};

/// The most wins that a series can take.
pub const MAX_FIRST_TO: u8 = 9;

/// Someone's number in a room, which nobody else there has ever had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// What a member does in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Plays from a client.
    Player,
    /// Watches.
    Watcher,
    /// Is played by the server.
    HouseBot,
}

/// What the host has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The game's name.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// The kind of match, or `None` for the one that suits the mode.
    pub kind: Option<MatchKind>,
    /// The mode's options that were changed: each one's name, and that of its choice.
    pub options: Vec<(String, String)>,
    /// Whether the rules are the host's own, in place of the options.
    pub is_custom: bool,
    /// The seed of every match, or `None` for a fresh one each time.
    pub seed: Option<Seed>,
    /// The wins that take the series.
    pub first_to: u8,
    /// Whether anyone on the server can see the room.
    pub is_listed: bool,
}

impl Plan {
    /// One unlisted match of a mode as it comes.
    pub fn of(game: &str, mode: &str) -> Self {
        Self {
            game: game.to_owned(),
            mode: mode.to_owned(),
            kind: None,
            options: Vec::new(),
            is_custom: false,
            seed: None,
            first_to: 1,
            is_listed: false,
        }
    }
}

/// Rules that need nothing else to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    /// The game's name.
    pub game: String,
    /// The revision of its logic.
    pub revision: u16,
    /// The mode's name.
    pub mode: String,
    /// The kind of match.
    pub kind: MatchKind,
    /// The mode's rules, as JSON.
    pub json: String,
}

impl Ruleset {
    /// As the catalog takes them.
    pub fn for_match(&self) -> MatchRules<'_> {
        MatchRules { mode: &self.mode, rules: &self.json, kind: Some(self.kind) }
    }
}

/// Everything that a match starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// What is played.
    pub rules: Ruleset,
    /// The seed of every world.
    pub seed: Seed,
    /// Who plays.
    pub entrants: Vec<Entrant>,
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Their number.
    pub id: MemberId,
    /// Their name, picture, handicap, and who is at their controls.
    pub profile: Entrant,
    /// What they do in the next match.
    pub role: Role,
    /// Their ready tick.
    pub is_ready: bool,
    /// Their wins in the series.
    pub wins: u8,
    /// When they were last heard from, by the server's clock, if they are reconnecting.
    pub away_since: Option<Millis>,
    /// Their seat in the latest match.
    pub entrant: Option<EntrantId>,
}

impl Member {
    /// Whether they have a seat in the next match.
    pub fn plays(&self) -> bool {
        self.role != Role::Watcher
    }

    /// Whether a program plays for them.
    pub fn is_bot(&self) -> bool {
        self.profile.seat != Seat::Person
    }
}

/// How a room stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// Its code.
    pub code: RoomCode,
    /// Who chooses.
    pub host: MemberId,
    /// What they have chosen.
    pub plan: Plan,
    /// The fewest players that it takes.
    pub fewest: u8,
    /// The most.
    pub most: u8,
    /// In the order that they came.
    pub members: Vec<Member>,
    /// Whether a match is on.
    pub is_playing: bool,
    /// When the next match of a series starts by itself, by the server's clock.
    pub next_match: Option<Millis>,
    /// When the server stops, likewise.
    pub closes: Option<Millis>,
    /// For how many seconds a seat waits for its player.
    pub seat_hold: u32,
    /// Whether it is a quick match, which has no host and changes its players' ratings.
    pub is_rated: bool,
}

impl RoomView {
    /// The member with this number.
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// The member in this seat of the latest match.
    pub fn member_in(&self, entrant: EntrantId) -> Option<&Member> {
        self.members.iter().find(|member| member.entrant == Some(entrant))
    }

    /// Those who have a seat in the next match.
    pub fn players(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.plays())
    }

    /// Who has taken the series.
    pub fn champion(&self) -> Option<&Member> {
        self.members.iter().find(|member| member.wins >= self.plan.first_to)
    }
}

/// A room, as the list of open ones shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// Its code.
    pub code: RoomCode,
    /// Its host's name.
    pub host: String,
    /// The number of their picture.
    pub avatar: u8,
    /// The game's name.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// The kind of match.
    pub kind: MatchKind,
    /// How many play.
    pub players: u8,
    /// How many can.
    pub most: u8,
    /// Whether a match is on.
    pub is_playing: bool,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is its own picture")]
pub enum Emote {
    Hello,
    GoodGame,
    Wow,
    Laugh,
    Cry,
    Think,
    Fire,
    Heart,
}

impl Emote {
    /// Each with the name of its picture and its message, in the order of their keys.
    pub const ALL: [(Self, &str); 8] = [
        (Self::Hello, "emote-hello"),
        (Self::GoodGame, "emote-good-game"),
        (Self::Wow, "emote-wow"),
        (Self::Laugh, "emote-laugh"),
        (Self::Cry, "emote-cry"),
        (Self::Think, "emote-think"),
        (Self::Fire, "emote-fire"),
        (Self::Heart, "emote-heart"),
    ];

    /// The name of its picture and its message.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}
