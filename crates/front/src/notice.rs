//! What the mid-end has to tell the player.

use pentacade_core::xray::Value;
use pentacade_core::{Forfeit, ReplayError};
use pentacade_net::protocol::Unranked;

use crate::{Feat, PictureNews, Ruling, Words};

/// Something to tell the player, which needs no answer. It is worded only when it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// What was asked for cannot be done, for this reason.
    Refused(String),
    /// The run has started, but perhaps not as its setup meant.
    Remark(String),
    /// A file could not be written, for this reason.
    NotSaved(String),
    /// The settings file is wrong, for this reason.
    WrongSettings(String),
    /// The settings file has a key that means nothing here, at this place.
    UnknownSetting(String),
    /// The settings file at this path is a later version's.
    NewerSettings(String),
    /// Some stored runs cannot be read.
    UnreadReplays {
        /// How many.
        count: usize,
        /// What is wrong with the first.
        first: String,
    },
    /// No game takes the file of this name.
    UnknownFile(String),
    /// Another copy of the program has played the saved run on.
    ContinuedElsewhere,
    /// Another copy has taken the run in play, so this one is a branch of it.
    Branched,
    /// Another copy has used today's attempt.
    DailyTaken,
    /// There is nothing left to take over.
    RunIsOver,
    /// The game under X-ray has ended.
    XrayAtEnd,
    /// X-ray has shown what comes next in the run in play, which is assisted from now on.
    LookedAhead,
    /// A field under X-ray cannot hold the value that it was given.
    ValueRefused,
    /// A run was copied to this path.
    Exported(String),
    /// A replay was added to the library.
    Kept,
    /// A moment was added to the puzzles.
    PuzzleKept,
    /// The server will stop once its matches are over.
    ServerClosing,
    /// The ranked run in play goes on as a local one, for this reason.
    Unranked(Unranked),
    /// What became of a ranked run that is no longer on show.
    Ruled(Ruling),
    /// No rival has come yet, and a bot is on offer.
    BotOffered,
    /// A quick match has been counted.
    Rated {
        /// The player's rating now.
        rating: i32,
        /// By how much it changed.
        change: i32,
    },
    /// This device is now the player whose code was typed.
    PlayerMoved,
    /// The server has deleted all that it kept about the player.
    PlayerDeleted,
    /// What became of some of the player's pictures.
    Pictures(PictureNews),
    /// A feat has been earned for the first time.
    Earned {
        /// Which.
        feat: Feat,
        /// The names of the messages of the choices that it unlocks.
        unlocks: Vec<String>,
    },
    /// A choice cannot be made yet.
    Locked {
        /// The name of its message.
        choice: String,
        /// What unlocks it.
        feat: Feat,
    },
    /// What some run earned cannot be read, for this reason.
    UnreadProgress(String),
    /// An outside bot has stopped playing.
    Forfeited {
        /// What it calls itself.
        name: String,
        /// Why.
        forfeit: Forfeit,
    },
}

impl Notice {
    /// For a replay that is open already, whose file is no longer known.
    pub(crate) fn replay_refused(cause: &ReplayError) -> Self {
        Self::Refused(format!("The replay {cause}"))
    }

    /// Whether something went wrong.
    pub fn is_problem(&self) -> bool {
        !matches!(
            self,
            Self::RunIsOver
                | Self::XrayAtEnd
                | Self::LookedAhead
                | Self::Exported(_)
                | Self::Kept
                | Self::PuzzleKept
                | Self::Ruled(Ruling::Placed(_))
                | Self::BotOffered
                | Self::Rated { .. }
                | Self::Earned { .. }
                | Self::Locked { .. }
                | Self::PlayerMoved
                | Self::PlayerDeleted
                | Self::Pictures(PictureNews::Added { .. })
        )
    }

    /// What to show.
    pub fn text(&self, words: &Words) -> String {
        let with = |message, name, value: &str| words.with(message, [(name, value.into())]);
        match self {
            Self::Refused(cause) | Self::Remark(cause) => words.error(cause),
            Self::NotSaved(cause) => with("notice-not-saved", "cause", &words.error(cause)),
            Self::WrongSettings(cause) => {
                with("notice-wrong-settings", "cause", &words.error(cause))
            }
            Self::UnknownSetting(place) => {
                with("notice-unknown-setting", "place", &words.error(place))
            }
            Self::NewerSettings(path) => with("notice-newer-settings", "path", path),
            Self::UnreadReplays { count, first } => words.with(
                "notice-unread-replays",
                [("count", count.into()), ("cause", words.error(first).into())],
            ),
            Self::UnknownFile(name) => with("notice-unknown-file", "name", name),
            Self::ContinuedElsewhere => words.get("notice-continued-elsewhere"),
            Self::Branched => words.get("notice-branched"),
            Self::DailyTaken => words.get("notice-daily-taken"),
            Self::RunIsOver => words.get("watch-over"),
            Self::XrayAtEnd => words.get("xray-at-end"),
            Self::LookedAhead => words.get("xray-looked-ahead"),
            Self::ValueRefused => words.with("xray-refused", [("limit", Value::LIMIT.into())]),
            Self::Exported(path) => with("library-exported", "path", path),
            Self::Kept => words.get("watch-kept"),
            Self::PuzzleKept => words.get("puzzle-kept"),
            Self::ServerClosing => words.get("online-closing"),
            Self::Unranked(cause) => with("ranked-lost", "cause", &words.error(cause)),
            Self::Ruled(ruling) => ruling.text(words),
            Self::BotOffered => words.get("quick-bot-offered"),
            Self::Rated { rating, change } => words.with(
                "quick-rated",
                [
                    ("rating", words.rating(*rating).into()),
                    ("change", words.rating_change(*change).into()),
                ],
            ),
            Self::PlayerMoved => words.get("profile-moved"),
            Self::PlayerDeleted => words.get("profile-deleted"),
            Self::Pictures(news) => news.text(words),
            Self::Earned { feat, unlocks } => feat.as_news(unlocks, words),
            Self::Locked { choice, feat } => words.with(
                "notice-locked",
                [("choice", words.get(choice).into()), ("lock", feat.as_lock(words).into())],
            ),
            Self::Forfeited { name, forfeit: Forfeit { cause, last_lines } } => {
                let parts = [("name", name.as_str().into()), ("cause", words.error(cause).into())];
                let said = last_lines.last().map(|line| with("notice-last-line", "line", line));
                words.with("notice-forfeited", parts) + &said.unwrap_or_default()
            }
            Self::UnreadProgress(cause) => {
                with("notice-unread-progress", "cause", &words.error(cause))
            }
        }
    }
}

impl<E: std::error::Error> From<E> for Notice {
    fn from(error: E) -> Self {
        Self::Refused(error.to_string())
    }
}
