//! What moves a fruit: gravity, walls and springs.

use crate::fruit::{Fruit, WIDTH};

#[derive(Clone, Copy)]
pub struct Rules {
    /// The speed that a fruit gains downwards in a tick.
    pub gravity: f32,
    /// The share of its speed that it keeps from tick to tick.
    pub damping: f32,
    /// The share of its speed that a wall gives back.
    pub bounce: f32,
    /// The speed that two fruit gain for each unit that they overlap.
    pub spring: f32,
}

pub const CLASSIC: Rules = Rules { gravity: 0.98, damping: 0.98, bounce: 0.3, spring: 0.4 };

pub fn fall(fruit: &mut Fruit, rules: Rules) {
    fruit.velocity = fruit.velocity * rules.damping;
    fruit.velocity.y -= rules.gravity;
    fruit.position = fruit.position + fruit.velocity;
}

pub fn keep_in_jar(fruit: &mut Fruit, rules: Rules) {
    let radius = fruit.radius();
    if fruit.position.x < radius || fruit.position.x > WIDTH - radius {
        fruit.position.x = fruit.position.x.clamp(radius, WIDTH - radius);
        fruit.velocity.x *= -rules.bounce;
    }
    if fruit.position.y < radius {
        fruit.position.y = radius;
        fruit.velocity.y *= -rules.bounce;
    }
}

/// How far two fruit reach into each other. A gap between them is negative.
pub fn overlap(a: &Fruit, b: &Fruit) -> f32 {
    a.radius() + b.radius() - (b.position - a.position).length()
}

pub fn push_apart(a: &mut Fruit, b: &mut Fruit, rules: Rules) {
    let depth = overlap(a, b);
    if depth <= 0.0 {
        return;
    }
    let direction = (b.position - a.position).direction();
    a.position = a.position - direction * (depth / 2.0);
    b.position = b.position + direction * (depth / 2.0);
    a.velocity = a.velocity - direction * (rules.spring * depth);
    b.velocity = b.velocity + direction * (rules.spring * depth);
}
