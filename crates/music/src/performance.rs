//! Plays one piece, or one of its stings.

use std::sync::Arc;

use crate::key::hertz;
use crate::piece::Note;
use crate::{Ending, Piece, Track};

/// The height of a note of level 1 on the first beat, at a volume of 0 dB.
const NOTE_LEVEL: f32 = 0.15;
/// The seconds that the music takes to follow danger over its whole range. It falls slowly, so that
/// a danger which comes and goes does not switch layers on and off.
const RISE_SECONDS: f32 = 2.0;
const FALL_SECONDS: f32 = 6.0;

/// A piece under way. Its samples are the same however they are cut into blocks.
#[derive(Clone, Debug)]
pub struct Performance {
    pub(crate) piece: Arc<Piece>,
    sting: Option<Ending>,
    rate: u32,
    track: Track,
    /// Samples since the round began.
    position: usize,
    /// Samples since the last note, when `heard` last moved.
    since_note: usize,
    next_note: usize,
    danger: f32,
    heard: f32,
}

impl Performance {
    /// The loop, which goes round for ever, at `rate` samples a second.
    pub fn new(piece: impl Into<Arc<Piece>>, rate: u32, danger: f32) -> Self {
        let (piece, track, danger) = (piece.into(), Track::new(rate), in_range(danger));
        let (position, since_note, next_note) = (0, 0, 0);
        let (sting, heard) = (None, danger);
        Self { piece, sting, rate, track, position, since_note, next_note, danger, heard }
    }

    /// A sting, which is played once and has all its layers.
    pub fn sting(piece: impl Into<Arc<Piece>>, rate: u32, ending: Ending) -> Self {
        Self { sting: Some(ending), ..Self::new(piece, rate, 1.0) }
    }

    /// Sets the danger, from 0 to 1, towards which the layers fade.
    pub fn set_danger(&mut self, danger: f32) {
        self.danger = in_range(danger);
    }

    /// The samples in one round, or in a sting's bars.
    pub fn length(&self) -> usize {
        self.sample_at(self.piece.score(self.sting).seconds)
    }

    /// Whether it is a sting that has died away.
    pub fn is_over(&self) -> bool {
        self.is_past_its_bars() && self.track.is_silent()
    }

    pub(crate) fn is_past_its_bars(&self) -> bool {
        self.sting.is_some() && self.position >= self.length()
    }

    /// Writes the next samples.
    pub fn fill(&mut self, mut block: &mut [f32]) {
        while !block.is_empty() {
            let note = self.piece.score(self.sting).notes.get(self.next_note).copied();
            let due = match note {
                Some(note) => self.sample_at(note.start),
                None if self.sting.is_some() => usize::MAX,
                None => self.length(),
            };
            let (now, rest) = block.split_at_mut((due - self.position).min(block.len()));
            self.track.fill(now);
            self.position += now.len();
            self.since_note += now.len();
            block = rest;
            match note {
                _ if self.position < due => {}
                Some(note) => self.strike(note),
                // What still rings stays on the track, so the loop has no seam.
                None => (self.position, self.next_note) = (0, 0),
            }
        }
    }

    fn strike(&mut self, note: Note) {
        let seconds = std::mem::take(&mut self.since_note) as f32 / self.rate as f32;
        let (least, most) = (-seconds / FALL_SECONDS, seconds / RISE_SECONDS);
        self.heard += (self.danger - self.heard).clamp(least, most);
        self.next_note += 1;

        let layer = &self.piece.layers[usize::from(note.layer)];
        let gain = self.piece.gain(self.sting, self.heard);
        let level = layer.level * layer.presence(self.heard) * gain;
        if level > 0.0 {
            let (hertz, level) = (hertz(note.pitch.into()), NOTE_LEVEL * note.weight * level);
            layer.instrument.play(&mut self.track, 0.0, note.seconds, hertz, level);
        }
    }

    fn sample_at(&self, seconds: f32) -> usize {
        (f64::from(seconds) * f64::from(self.rate)) as usize
    }
}

fn in_range(danger: f32) -> f32 {
    if danger.is_nan() { 0.0 } else { danger.clamp(0.0, 1.0) }
}
