//! What a search starts from.

use std::sync::Arc;

use super::plan::spare_and_later;
use crate::field::{Field, VISIBLE_ROWS};
use crate::moves::Motion;
use crate::scoring::Streaks;
use crate::{Rules, Shape, Turn, Well};

/// It has only what a player sees, so a search cannot know the pieces after the previews.
pub(crate) struct Outlook {
    pub(crate) rules: Arc<Rules>,
    pub(crate) motion: Motion,
    pub(crate) turns: &'static [Turn],
    pub(crate) field: Field,
    pub(crate) streaks: Streaks,
    pub(crate) incoming: u8,
    pub(crate) in_play: Shape,
    /// The piece that could be played in its place, by way of the hold.
    pub(crate) spare: Option<Shape>,
    /// The others to plan for, soonest first.
    pub(crate) later: Vec<Shape>,
}

impl Outlook {
    /// `depth` pieces ahead, if one is in play.
    pub(crate) fn of(well: &Well, motion: Motion, depth: usize) -> Option<Self> {
        let (spare, later) = spare_and_later(well);
        Some(Self {
            rules: well.shared_rules(),
            motion,
            turns: &Turn::ALL,
            field: *well.board().field(),
            streaks: well.streaks(),
            incoming: well.incoming_rows().min(VISIBLE_ROWS as u32) as u8,
            in_play: well.in_play()?.pose.shape,
            spare,
            later: later.take(depth - 1).collect(),
        })
    }
}
