//! Sampled sound.

use std::sync::Arc;

use pentacade_music::Track;

pub(crate) const RATE: u32 = 44_100;

/// Mono samples.
#[derive(Clone)]
pub(crate) struct Clip(pub(crate) Arc<[f32]>);

impl Clip {
    /// The first `seconds` of a track that was made at [`RATE`].
    pub(super) fn record(mut track: Track, seconds: f32) -> Self {
        let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
        track.fill(&mut samples);
        Self(samples.into())
    }
}
