//! The messages themselves.

use std::ops::Range;
use std::time::Duration;

use pentacade_core::{EntrantId, Seat, Tick};
use serde::{Deserialize, Serialize};

use super::{
    Act, Answer, Ask, Emote, Listing, MAX_TUNING_BYTES, MemberId, Plan, Refusal, Role, RoomCode,
    RoomView, Ruleset, Targeting, Terms, Timed, Token,
};
use crate::InputLimits;

/// A report is ended at the next tick once its moves may take this many bytes.
const REPORT_BYTES: usize = 900;
const MOVE_BYTES: usize = 8;

/// A moment on one party's clock, which starts wherever it likes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis() as u64)
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0)
    }
}

/// What a client says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The first message on a socket, and only the first.
    Hello(Hello),
    /// What its seat did.
    Report(Report),
    /// Asks for the time.
    Ping {
        /// Its own, which comes back.
        sent: Millis,
        /// Its round trip so far in milliseconds, for others to see.
        round_trip: u16,
    },
    /// How much of the log it has read, which lets more come. It answers each match with 0.
    Have(Cursor),
    /// The low 32 bits of its own world's hash, as the log has it at a whole second.
    Check(Tick, u32),
    /// Asks for its seat back, once it has been taken over.
    Resume,
    /// Something for its room.
    Request(Request),
    /// Outside a room, asks for a typed name, or with none for another generated one.
    Rename(Option<String>),
    /// Outside a room, something about boards, ranked runs, quick matches or the player.
    Ask(Ask),
}

/// Who a client is and what it wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// Its [`VERSION`](super::VERSION).
    pub version: u16,
    /// What this server gave it before.
    pub token: Option<Token>,
    /// Who is at its controls.
    pub seat: Seat,
    /// Where it wants to be.
    pub wish: Wish,
}

/// What a socket is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    /// To see the open rooms, and to [`Ask`].
    Browse,
    /// To make a room for the game of this name, and be its host.
    Make(String),
    /// To be in a room.
    Join {
        /// Which.
        code: RoomCode,
        /// [`Role::Player`] or [`Role::Watcher`].
        role: Role,
        /// Where it had got to, if it has only lost its socket.
        back: Option<Back>,
    },
}

/// What a client that reconnects still has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Back {
    /// Who it was in the room.
    pub member: MemberId,
    /// How much of a match.
    pub have: Option<Cursor>,
}

/// A place in the log of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    /// Which of the room's matches.
    pub number: u32,
    /// How many bytes in.
    pub bytes: u32,
}

/// A stretch of a seat's play. Each one starts where the last ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Its first tick.
    pub from: Tick,
    /// Its length.
    pub ticks: u32,
    /// The first one waits from `from`.
    pub moves: Vec<Timed>,
}

impl Report {
    /// As many as it takes to send the `moves` of some ticks, each within the size of a message.
    pub(crate) fn covering<'a>(
        ticks: Range<Tick>,
        moves: impl IntoIterator<Item = &'a (Tick, Act)>,
    ) -> Vec<Self> {
        let (mut moves, mut from, mut reports) =
            (moves.into_iter().peekable(), ticks.start, vec![]);
        while from < ticks.end {
            let (mut bytes, mut taken) = (0, Vec::<(Tick, Act)>::new());
            while let Some(timed) = moves.next_if(|(tick, _)| {
                bytes < REPORT_BYTES || taken.last().is_some_and(|last| last.0 == *tick)
            }) {
                bytes += if let Act::Tune(_) = timed.1 { MAX_TUNING_BYTES } else { MOVE_BYTES };
                taken.push(timed.clone());
            }
            let until = moves.peek().map_or(ticks.end, |next| next.0);
            let moves = Timed::pack(from, taken);
            reports.push(Self { from, ticks: (until.0 - from.0) as u32, moves });
            from = until;
        }
        reports
    }
}

/// What a member can ask of their room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Sets their ready tick.
    Ready(bool),
    /// Shows everyone an emote.
    Emote(Emote),
    /// Chooses how their target is chosen.
    Aim(Targeting),
    /// Plays or watches from the next match on.
    Become(Role),
    /// Gives up their seat.
    Leave,
    /// The host changes what is played.
    Plan(Plan),
    /// The host sends a part of custom rules, for the plan that follows.
    Rules {
        /// How many bytes came before. 0 starts afresh.
        offset: u32,
        /// The next bytes of the JSON.
        part: Vec<u8>,
    },
    /// The host sets a player's handicap.
    Handicap(MemberId, u8),
    /// The host adds a bot.
    AddBot,
    /// The host removes a member.
    Remove(MemberId),
    /// The host starts a match.
    Start,
    /// The host stops it.
    Stop,
}

/// What a server says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// It will not do what was asked. This is first in every version.
    Refused(Refusal),
    /// The next bytes of the match's log, which may end within an entry.
    Log(Vec<u8>),
    /// The time.
    Pong {
        /// As in the ping.
        sent: Millis,
        /// The server's own.
        now: Millis,
    },
    /// The answer to a hello, and to a change of name.
    Welcome(Welcome),
    /// The open rooms.
    Rooms(Vec<Listing>),
    /// Who the client is in the room that it has entered.
    Entered(MemberId),
    /// The rules that the room's plan comes to.
    Rules(Ruleset),
    /// How the room stands.
    Room(RoomView),
    /// Members' round trips, in milliseconds.
    Pings(Vec<(MemberId, u16)>),
    /// A member's emote.
    Emote(MemberId, Emote),
    /// A match, whose log follows from its start.
    Match {
        /// Which of the room's matches.
        number: u32,
        /// What is played and by whom.
        terms: Terms,
        /// When its first tick is, by the server's clock.
        begins: Millis,
        /// The client's seat in it, if it has one.
        own: Option<EntrantId>,
        /// How fast that may play.
        limits: InputLimits,
    },
    /// The seat is the client's to report for.
    Resumed {
        /// Once it has read this much of the log,
        log_bytes: u32,
        /// and from this tick on.
        heard: Tick,
    },
    /// What an [`Ask`] came to.
    Answer(Answer),
}

/// Who a server takes a client to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// A new token, if it came with none that the server knows.
    pub token: Option<Token>,
    /// Their name.
    pub name: String,
    /// The number of their picture.
    pub avatar: u8,
    /// Whether names may be typed.
    pub takes_names: bool,
    /// The URL that others reach this server by, if it knows a better one than the client used.
    pub public_url: Option<String>,
}
