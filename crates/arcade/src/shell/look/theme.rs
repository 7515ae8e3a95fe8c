//! The palette and measures that every screen and view shares.

use bevy::prelude::*;

/// The colour written `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Text and outlines.
pub const INK: Color = rgb(0x2E1F3E);
/// Panels.
pub const CREAM: Color = rgb(0xFFF8EA);
/// Insets in panels.
pub const PAPER: Color = rgb(0xFBE9CB);
/// Dividing lines and empty bars.
pub const SAND: Color = rgb(0xE8D3AE);
/// Labels.
pub const MUTED: Color = rgb(0x695577);
/// The dark behind falling pieces.
pub const WELL: Color = rgb(0x3A2A52);
/// The main action, or a reward.
pub const GOLD: Color = rgb(0xFFD23F);
/// Warnings.
pub const DANGER: Color = rgb(0xC92A42);
/// Gains.
pub const GREEN: Color = rgb(0x7FD062);
/// Seven colours that are told apart easily, for anything that needs a set.
pub const TOYS: [Color; 7] = [
    rgb(0xFF7B6B),
    rgb(0xB79CFF),
    rgb(0xA5DB57),
    rgb(0x4FD6C0),
    rgb(0xFF9FD0),
    rgb(0x5DB7F5),
    rgb(0xFFB63D),
];

/// The size of the screen that everything is laid out for. Other sizes are zoomed.
pub const SCREEN: Vec2 = Vec2::new(1280.0, 720.0);
/// Far enough to reach the edge of any window.
pub(crate) const BLEED: f32 = 4000.0;
/// The width of an outline.
pub const OUTLINE: f32 = 3.0;
/// The depth of the hard edge under a panel or button.
pub const LIP: f32 = 6.0;

/// The stage position of a point given from the screen's top left, as designs are measured.
pub const fn at(x: f32, y: f32) -> Vec2 {
    Vec2::new(x - SCREEN.x / 2.0, SCREEN.y / 2.0 - y)
}

/// The stage rectangle whose top left corner is [`at`] `x`, `y`.
pub const fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: at(x, y + height), max: at(x + width, y) }
}

/// The share of the way to a target to move in this frame, to be nearly there in `seconds`.
pub fn approach(time: &Time, seconds: f32) -> f32 {
    1.0 - (-4.0 * time.delta_secs() / seconds).exp()
}
