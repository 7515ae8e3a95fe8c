//! Whether screens are laid out for a desk or for a phone, and the room that they have.

use bevy::prelude::*;

use super::layout::Layout;
use super::theme::SCREEN;

/// The gap between a phone's panels, and around them.
pub(crate) const GAP: f32 = 8.0;
const BELOW_BAR: f32 = 70.0;
/// On a phone a design pixel is one of the system's, unless the short side is outside this range.
const PHONE_SIDES: [f32; 2] = [320.0, 520.0];
/// Bevy keeps a glyph atlas for each size, so dragging a window's edge must not make thousands.
const ZOOM_STEPS: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// 1280×720, zoomed to fit.
    Desk,
    Portrait,
    Landscape,
}

/// The layout in use. Its rectangles are measured from the top left, with y down.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub(crate) shape: Shape,
    pub(crate) size: Vec2,
}

/// One of a screen's two panels.
#[derive(Clone, Copy)]
pub enum Pane {
    /// On the left, or at the top of an upright phone.
    First,
    /// On the right, or below.
    Second,
}

impl Form {
    pub(crate) const DESK: Self = Self { shape: Shape::Desk, size: SCREEN };

    /// The form for a window, and how many physical pixels one of its design pixels covers.
    pub(crate) fn of(window: &Window, shape: Shape) -> (Self, f32) {
        let physical = window.physical_size().as_vec2().max(Vec2::ONE);
        let stepped = |zoom: f32| zoom.max(1.0) / ZOOM_STEPS;
        if shape == Shape::Desk {
            return (Self::DESK, stepped(((physical / SCREEN).min_element() * ZOOM_STEPS).floor()));
        }
        let side = window.size().min_element().clamp(PHONE_SIDES[0], PHONE_SIDES[1]);
        let zoom = stepped((physical.min_element() / side * ZOOM_STEPS).round());
        (Self { shape, size: physical / zoom }, zoom)
    }

    /// Whether it is one of the two layouts for a small screen.
    pub fn is_phone(self) -> bool {
        self.shape != Shape::Desk
    }

    /// One of two values.
    pub fn desk_or_phone<T>(self, desk: T, phone: T) -> T {
        if self.is_phone() { phone } else { desk }
    }

    /// All of a phone's screen below its top bar.
    pub(crate) fn body(self) -> Rect {
        Rect::from_corners(Vec2::new(GAP, BELOW_BAR), self.size - GAP)
    }

    /// A phone's two panels. Upright, the second is as near to this height as it can be.
    pub(crate) fn halves(self, second_height: f32) -> [Rect; 2] {
        let body @ Rect { min, max } = self.body();
        if self.shape == Shape::Portrait {
            let y = max.y - second_height.min(body.height() * 0.6);
            [Rect { min, max: max.with_y(y - GAP) }, Rect { min: min.with_y(y), max }]
        } else {
            let x = body.center().x + GAP / 2.0;
            [Rect { min, max: max.with_x(x - GAP) }, Rect { min: min.with_x(x), max }]
        }
    }

    /// Where a panel is.
    pub fn bounds(self, pane: Pane) -> Rect {
        let desk = [Rect::new(24.0, 92.0, 764.0, 658.0), Rect::new(788.0, 92.0, 1256.0, 658.0)];
        self.desk_or_phone(desk, self.halves(self.body().height() / 2.0))[pane as usize]
    }

    /// A node that fills a panel's place.
    pub fn pane(self, pane: Pane) -> Node {
        Node::default().within(self.bounds(pane))
    }

    /// The same rectangle as stages measure it: from the centre, with y up.
    pub fn on_stage(self, rect: Rect) -> Rect {
        let flip = |point: Vec2| (point - self.size / 2.0) * Vec2::new(1.0, -1.0);
        Rect::from_corners(flip(rect.min), flip(rect.max))
    }
}
