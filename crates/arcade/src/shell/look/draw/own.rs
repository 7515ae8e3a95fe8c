//! The player's own pictures, which take the place of some art.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use pentacade_front::{Picture, Pictures};

use crate::shell::look::theme::INK;

/// The width of a picture's outline, as a share of its radius.
const RIM: f32 = 0.09;

/// Those of each game that takes any.
#[derive(Resource, Default)]
pub struct OwnPictures(pub(crate) HashMap<&'static str, Pictures>);

impl OwnPictures {
    /// The picture that stands in for one of a game's, if any does.
    pub fn get(&self, game: &str, slot: usize) -> Option<&Picture> {
        self.0.get(game)?.shown(slot)
    }
}

/// Where a picture is kept, and the percentage of its art's width that it fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Own {
    pub(super) game: &'static str,
    pub(super) slot: usize,
    pub(super) percent: u8,
}

/// The picture as an outlined disc in the middle of a square, with straight alpha.
pub(super) fn render(picture: &Picture, percent: u8, side: u32) -> Vec<u8> {
    // Even margins keep the disc in the middle.
    let margin = (side as f32 * f32::from(100 - percent) / 200.0).round() as u32;
    let width = (side - 2 * margin).max(1);
    let (photo, radius) = (picture.resized(width), width as f32 / 2.0);
    let (ink, rim) = (INK.to_srgba().to_u8_array_no_alpha(), (RIM * radius).clamp(1.5, 5.0));
    let pixel = |index: u32| {
        let at = UVec2::new(index % side, index / side);
        let inside = radius - (at.as_vec2() + 0.5 - side as f32 / 2.0).length();
        let own = at.saturating_sub(UVec2::splat(margin)).min(UVec2::splat(width - 1));
        let own = &photo[4 * (own.y * width + own.x) as usize..];
        let shown = (inside - rim + 0.5).clamp(0.0, 1.0);
        let mix = |channel: usize| f32::from(ink[channel]).lerp(own[channel].into(), shown) as u8;
        [mix(0), mix(1), mix(2), (255.0 * (inside + 0.5).clamp(0.0, 1.0)) as u8]
    };
    (0..side * side).flat_map(pixel).collect()
}
