//! Short ways to write the layouts that screens use. Lengths are design pixels.

use bevy::prelude::*;

/// A row of things, centred up and down.
pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

/// A column of things, each as wide as it is.
pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Changes to a node, to be chained.
pub trait Layout {
    /// Out of the flow, this far from its parent's top left.
    fn at(self, x: f32, y: f32) -> Self;
    /// Out of the flow, this far from its parent's top right.
    fn at_right(self, x: f32, y: f32) -> Self;
    /// Out of the flow, and as large as its parent.
    fn covering(self) -> Self;
    /// Out of the flow, filling a rectangle measured from its parent's top left.
    fn within(self, rect: Rect) -> Self;
    /// Of this width.
    fn wide(self, width: f32) -> Self;
    /// Of this height.
    fn tall(self, height: f32) -> Self;
    /// With this much room inside its sides, and its top and bottom.
    fn padded(self, x: f32, y: f32) -> Self;
    /// With round corners.
    fn rounded(self, radius: f32) -> Self;
    /// With its children in the middle.
    fn centred(self) -> Self;
    /// With its children pushed apart.
    fn spread(self) -> Self;
    /// Taking a share of the room that is left.
    fn growing(self) -> Self;
}

impl Layout for Node {
    fn at(self, x: f32, y: f32) -> Self {
        Self { position_type: PositionType::Absolute, left: px(x), top: px(y), ..self }
    }

    fn at_right(self, x: f32, y: f32) -> Self {
        Self { position_type: PositionType::Absolute, right: px(x), top: px(y), ..self }
    }

    fn covering(self) -> Self {
        Self { right: px(0), bottom: px(0), ..self.at(0.0, 0.0) }
    }

    fn within(self, rect: Rect) -> Self {
        self.at(rect.min.x, rect.min.y).wide(rect.width()).tall(rect.height())
    }

    fn wide(self, width: f32) -> Self {
        Self { width: px(width), flex_shrink: 0.0, ..self }
    }

    fn tall(self, height: f32) -> Self {
        Self { height: px(height), flex_shrink: 0.0, ..self }
    }

    fn padded(self, x: f32, y: f32) -> Self {
        Self { padding: UiRect::axes(px(x), px(y)), ..self }
    }

    fn rounded(self, radius: f32) -> Self {
        Self { border_radius: BorderRadius::all(px(radius)), ..self }
    }

    fn centred(self) -> Self {
        Self { justify_content: JustifyContent::Center, align_items: AlignItems::Center, ..self }
    }

    fn spread(self) -> Self {
        Self { justify_content: JustifyContent::SpaceBetween, ..self }
    }

    fn growing(self) -> Self {
        Self { flex_grow: 1.0, min_width: px(0), min_height: px(0), ..self }
    }
}
