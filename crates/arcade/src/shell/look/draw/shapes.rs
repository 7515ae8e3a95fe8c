//! The everyday shapes, made from a drawing's polygons and ribbons.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::drawing::{CrossSection, Drawing};
use crate::shell::look::theme::{CREAM, INK, LIP, OUTLINE, SAND};

impl Drawing {
    /// Strokes a straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.polygon(&[from - side, to - side, to + side, from + side], color);
    }

    /// Strokes a line in dashes of `dash`, with `gap` between them.
    pub fn dashes(
        &mut self,
        [from, to]: [Vec2; 2],
        [dash, gap]: [f32; 2],
        width: f32,
        color: Color,
    ) {
        let (along, length) = (to - from).normalize_and_length();
        for index in 0..(length / (dash + gap)).ceil() as u32 {
            let start = index as f32 * (dash + gap);
            self.line(
                from + along * start,
                from + along * (start + dash).min(length),
                width,
                color,
            );
        }
    }

    /// Fills a circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.oval(centre, Vec2::splat(radius), color);
    }

    /// Fills an ellipse.
    pub fn oval(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        self.convex(&ellipse(centre, radii), color);
    }

    /// Strokes an ellipse.
    pub fn ring(&mut self, centre: Vec2, radii: Vec2, width: f32, color: Color) {
        self.outline(&ellipse(centre, radii), width, color);
    }

    /// A `share` of a ring, clockwise from its top.
    pub fn dial(&mut self, centre: Vec2, radii: Vec2, share: f32, width: f32, color: Color) {
        let section = |step: u32| {
            let normal =
                Vec2::from_angle(-std::f32::consts::TAU * share * step as f32 / 32.0).perp();
            CrossSection { centre: centre + normal * radii, normal, half_width: width / 2.0 }
        };
        self.ribbon((0..=32).map(section), color);
    }

    /// Fills a rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.convex(&rounded_corners(rect, radius), color);
    }

    /// Strokes a rectangle with round corners.
    pub fn rounded_outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.outline(&rounded_corners(rect, radius), width, color);
    }

    /// A cream panel with an outline, and a lip below `rect`.
    pub fn panel(&mut self, rect: Rect) {
        // A band that reaches just under the cream, so that few pixels are filled twice.
        let (edge, band) = (Rect { min: rect.min - Vec2::Y * LIP, ..rect }, OUTLINE + LIP + 2.0);
        self.rounded_outline(edge.inflate(-band / 2.0), 20.0 - band / 2.0, band, INK);
        self.rounded(rect.inflate(-OUTLINE), 20.0 - OUTLINE, CREAM);
    }

    /// The cream frame of a playing field, 14 wide around `inside`, which it leaves open.
    pub fn frame(&mut self, inside: Rect) {
        let lowered = Rect::from_center_size(inside.center() - Vec2::Y * LIP, inside.size());
        self.rounded_outline(lowered.inflate(10.0), 20.0, 8.0, INK);
        self.rounded_outline(inside.inflate(7.0), 17.0, 14.0, INK);
        self.rounded_outline(inside.inflate(7.5), 17.5, 7.0, CREAM);
    }

    /// An outlined bar, filled from the left by a `share` from 0 to 1.
    pub fn bar(&mut self, rect: Rect, share: f32, color: Color) {
        let (inside, radius) = (rect.inflate(-2.0), rect.height());
        self.rounded(rect, radius, INK);
        self.rounded(inside, radius, SAND);
        if share > 0.0 {
            let right = (inside.min.x + inside.height()).lerp(inside.max.x, share.min(1.0));
            self.rounded(Rect { max: inside.max.with_x(right), ..inside }, radius, color);
        }
    }
}

/// Anticlockwise from the top right.
pub(super) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [max, Vec2::new(min.x, max.y), min, Vec2::new(max.x, min.y)]
}

fn sides_for(radius: f32) -> u32 {
    (radius.sqrt() * 7.0).clamp(12.0, 96.0) as u32
}

fn ellipse(centre: Vec2, radii: Vec2) -> Vec<Vec2> {
    let sides = sides_for(radii.max_element());
    let corner = |index| centre + Vec2::from_angle(TAU * index as f32 / sides as f32) * radii;
    (0..sides).map(corner).collect()
}

fn rounded_corners(rect: Rect, radius: f32) -> Vec<Vec2> {
    let radius = radius.min(rect.half_size().min_element() - 0.01).max(0.01);
    let steps = sides_for(radius) / 4;
    let arc = |(quarter, centre): (usize, Vec2)| {
        let angle = move |step| (quarter as f32 + step as f32 / steps as f32) * FRAC_PI_2;
        (0..=steps).map(move |step| centre + Vec2::from_angle(angle(step)) * radius)
    };
    corners(rect.inflate(-radius)).into_iter().enumerate().flat_map(arc).collect()
}
