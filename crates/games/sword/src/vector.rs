//! Plane geometry from operations that give the same bits on every platform.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// A place or a direction on the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vector {
    /// Right.
    pub x: f32,
    /// Up.
    pub y: f32,
}

impl Vector {
    /// The floor's bottom left, or no motion.
    pub const ZERO: Self = Self::new(0.0, 0.0);
    pub(crate) const RIGHT: Self = Self::new(1.0, 0.0);

    /// A vector from its parts.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// How long it is.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// How far it is to `other`.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// Its angle anticlockwise from +x, from -180 to 180.
    pub fn degrees(self) -> f32 {
        libm::atan2f(self.y, self.x).to_degrees()
    }

    /// The point that is `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// Unit vectors that are well spread, however many successive numbers are taken.
    pub(crate) fn spoke(number: u32) -> Self {
        const GOLDEN_ANGLE: f32 = 137.5;
        Self::RIGHT.turned((number % 1024) as f32 * GOLDEN_ANGLE)
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` points to the left of this.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The same direction at length 1. A vector too short to have one gives `None`, never NaN.
    pub(crate) fn direction(self) -> Option<Self> {
        let length = self.length();
        (length > 1e-4).then(|| Self::new(self.x / length, self.y / length))
    }

    pub(crate) fn at_most(self, limit: f32) -> Self {
        let length = self.length();
        if length > limit { self * (limit / length) } else { self }
    }

    pub(crate) fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(crate) fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        self * cos + self.left() * sin
    }

    /// The angle from this to `other`, from -180 to 180.
    pub(crate) fn degrees_to(self, other: Self) -> f32 {
        Self::new(self.dot(other), self.cross(other)).degrees()
    }

    pub(crate) fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let along = to - from;
        let squared = along.dot(along);
        let share = if squared > 0.0 { (self - from).dot(along) / squared } else { 0.0 };
        self.distance(from.lerp(to, share.clamp(0.0, 1.0)))
    }

    /// How far this point can go along the unit vector `direction` before it enters a circle.
    pub(crate) fn run_to_circle(self, direction: Self, centre: Self, radius: f32) -> Option<f32> {
        let (ahead, aside) = (direction.dot(centre - self), direction.cross(centre - self));
        (ahead > 0.0 && aside.abs() < radius)
            .then(|| (ahead - (radius * radius - aside * aside).sqrt()).max(0.0))
    }
}

impl From<Vector> for [f32; 2] {
    fn from(vector: Vector) -> Self {
        [vector.x, vector.y]
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}
