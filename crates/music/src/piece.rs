//! A piece, with every note worked out.

use pentacade_core::{InputError, TextFile};

use crate::Key;
use crate::instrument::Instrument;

macro_rules! built_in {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../assets/music/", $name, ".tune")))),*]
    };
}

/// The first is played for a name that has no piece.
const BUILT_IN: &[(&str, &str)] =
    built_in!["menu", "blocks", "cubes", "snake", "fruit", "sword", "garden", "keep", "forge"];

/// How much further danger rises before a layer that has begun to come in is at its full level.
pub(crate) const LAYER_FADE: f32 = 0.25;

/// A loop in layers, and a sting for each [`Ending`].
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub(crate) key: Key,
    /// In decibels, when calm, at full danger and for the stings.
    pub(crate) volume: [f32; 3],
    pub(crate) layers: Vec<Layer>,
    pub(crate) round: Score,
    /// In the order of [`Ending`].
    pub(crate) stings: [Score; 2],
}

/// What a sting is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A win.
    Won,
    /// A loss.
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub(crate) name: String,
    pub(crate) instrument: Instrument,
    pub(crate) octave: i32,
    pub(crate) level: f32,
    /// The danger at which it begins to come in, unless it always plays.
    pub(crate) from: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    /// In the order of their starts.
    pub(crate) notes: Vec<Note>,
    pub(crate) seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub(crate) start: f32,
    pub(crate) seconds: f32,
    pub(crate) weight: f32,
    pub(crate) pitch: i16,
    pub(crate) layer: u8,
}

impl Piece {
    /// Reads a `.tune` file, which `docs/music.md` describes.
    pub fn parse(file: &TextFile) -> Result<Self, InputError> {
        crate::read::piece(file).map_err(|error| error.in_file(file.name()))
    }

    /// The names of the pieces that are built in.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// The built-in piece called `name`, or else the menu's.
    pub fn built_in(name: &str) -> Self {
        let (name, text) = source(name);
        let piece = TextFile::new(name, text).and_then(|file| Self::parse(&file));
        piece.expect("a test reads every built-in piece")
    }

    /// Its key.
    pub fn key(&self) -> Key {
        self.key
    }

    /// How long it takes to come round.
    pub fn seconds(&self) -> f32 {
        self.round.seconds
    }

    /// Every note of the loop and then of the stings, as MIDI numbers them: middle C is 60.
    pub fn pitches(&self) -> impl Iterator<Item = i32> {
        let notes = [&self.round].into_iter().chain(&self.stings).flat_map(|score| &score.notes);
        notes.map(|note| note.pitch.into())
    }

    pub(crate) fn score(&self, sting: Option<Ending>) -> &Score {
        sting.map_or(&self.round, |ending| &self.stings[ending as usize])
    }

    pub(crate) fn gain(&self, sting: Option<Ending>, danger: f32) -> f32 {
        let [calm, full, stings] = self.volume;
        let decibels = if sting.is_some() { stings } else { calm + (full - calm) * danger };
        10.0_f32.powf(decibels / 20.0)
    }
}

impl Layer {
    /// How far it has come in, from 0 to 1.
    pub(crate) fn presence(&self, danger: f32) -> f32 {
        self.from.map_or(1.0, |from| ((danger - from) / LAYER_FADE).clamp(0.0, 1.0))
    }
}

/// The name and text of what [`Piece::built_in`] reads.
pub(crate) fn source(name: &str) -> (&'static str, &'static str) {
    *BUILT_IN.iter().find(|(own, _)| *own == name).unwrap_or(&BUILT_IN[0])
}
