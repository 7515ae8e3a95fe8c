//! What the player is told about their pictures.

use crate::Words;

/// Why a file cannot be a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFault {
    /// It is past [`Pictures::MAX_BYTES`](super::Pictures::MAX_BYTES).
    TooManyBytes,
    /// It is past [`Pictures::MAX_PIXELS`](super::Pictures::MAX_PIXELS).
    TooManyPixels,
    /// It is HEIC, which only some browsers read.
    Heic,
    /// It is in none of the formats that are read.
    UnknownFormat,
    /// It is damaged or cut short.
    Damaged,
}

/// What became of some pictures. Files that come together are told of together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureNews {
    /// Some were taken.
    Added {
        /// By this game.
        game: &'static str,
        /// Into these slots.
        slots: Vec<usize>,
    },
    /// Some were not, since every slot is filled.
    NoRoom {
        /// The name of the first.
        name: String,
        /// How many were left out.
        count: usize,
        /// How many slots there are.
        slots: usize,
    },
    /// The file of this name was not taken.
    Refused(String, PictureFault),
    /// A stored one could not be read, and has been moved to this path.
    SetAside(String),
}

impl PictureNews {
    pub(crate) fn text(&self, words: &Words) -> String {
        match self {
            Self::Added { game, slots } => {
                let (game, first) =
                    (words.get_or(game, game), slots.first().map_or(0, |it| it + 1));
                let (count, slot) = (("count", slots.len().into()), ("slot", first.into()));
                words.with("pictures-added", [("game", game.into()), count, slot])
            }
            Self::NoRoom { name, count, slots } => words.with(
                "pictures-no-room",
                [("name", name.into()), ("others", (count - 1).into()), ("slots", slots.into())],
            ),
            Self::Refused(name, fault) => words.with(fault.message(), [("name", name.into())]),
            Self::SetAside(path) => words.with("pictures-set-aside", [("path", path.into())]),
        }
    }

    /// Makes this tell of `later` too, if the two are of a kind.
    pub(super) fn absorb(&mut self, later: &Self) -> bool {
        match (self, later) {
            (Self::Added { game, slots }, Self::Added { game: other, slots: more })
                if game == other =>
            {
                slots.extend(more);
            }
            (Self::NoRoom { count, .. }, Self::NoRoom { count: more, .. }) => *count += more,
            _ => return false,
        }
        true
    }
}

impl PictureFault {
    fn message(self) -> &'static str {
        match self {
            Self::TooManyBytes => "pictures-too-many-bytes",
            Self::TooManyPixels => "pictures-too-many-pixels",
            Self::Heic => "pictures-heic",
            Self::UnknownFormat => "pictures-unknown-format",
            Self::Damaged => "pictures-damaged",
        }
    }
}
