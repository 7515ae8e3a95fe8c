//! The lesson's own jar, for a page with sliders.
#![cfg(target_family = "wasm")]

#[path = "../../src/fruit.rs"]
mod fruit;
#[path = "../../src/jar.rs"]
mod jar;
#[path = "../../src/physics.rs"]
mod physics;
#[path = "../../src/vec2.rs"]
mod vec2;

use std::cell::RefCell;

use fruit::RADII;
use jar::Jar;
use physics::{CLASSIC, Rules};

/// The arcade's own pictures, which the page gets from here so that they are stored once.
const ART: [&str; RADII.len()] = [
    include_str!("../../../../assets/art/fruit-01.svg"),
    include_str!("../../../../assets/art/fruit-02.svg"),
    include_str!("../../../../assets/art/fruit-03.svg"),
    include_str!("../../../../assets/art/fruit-04.svg"),
    include_str!("../../../../assets/art/fruit-05.svg"),
    include_str!("../../../../assets/art/fruit-06.svg"),
];

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn add_art(svg: *const u8, length: usize);
    safe fn show_rules(gravity: f32, damping: f32, bounce: f32, spring: f32);
    safe fn show_jar(score: usize, count: usize, is_full: bool);
    safe fn show_fruit(tier: usize, x: f32, y: f32, radius: f32, is_held: bool);
}

thread_local! {
    static JAR: RefCell<Jar> = RefCell::new(Jar::new(CLASSIC));
}

/// Hands the page each tier's picture, in order.
#[unsafe(no_mangle)]
pub extern "C" fn send_art() {
    for svg in ART {
        add_art(svg.as_ptr(), svg.len());
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn set_rules(gravity: f32, damping: f32, bounce: f32, spring: f32) {
    JAR.with_borrow_mut(|jar| jar.rules = Rules { gravity, damping, bounce, spring });
    show_rules(gravity, damping, bounce, spring);
}

#[unsafe(no_mangle)]
pub extern "C" fn set_classic_rules() {
    set_rules(CLASSIC.gravity, CLASSIC.damping, CLASSIC.bounce, CLASSIC.spring);
}

#[unsafe(no_mangle)]
pub extern "C" fn empty() {
    JAR.with_borrow_mut(|jar| *jar = Jar::new(jar.rules));
}

/// Plays a tick with the dropper at `x`, and says whether a fruit was dropped.
#[unsafe(no_mangle)]
pub extern "C" fn tick(x: f32, wants_drop: bool) -> bool {
    JAR.with_borrow_mut(|jar| {
        if jar.is_full() {
            return false;
        }
        let count = jar.fruit.len();
        if wants_drop {
            jar.drop_at(x);
        }
        let has_dropped = jar.fruit.len() > count;
        jar.tick();
        has_dropped
    })
}

/// Shows the jar, with the next fruit held at `x`.
#[unsafe(no_mangle)]
pub extern "C" fn show(x: f32) {
    JAR.with_borrow(|jar| {
        show_jar(jar.score, jar.fruit.len(), jar.is_full());
        let held = jar.held_at(x);
        show_fruit(held.tier, held.position.x, held.position.y, held.radius(), true);
        for fruit in &jar.fruit {
            show_fruit(fruit.tier, fruit.position.x, fruit.position.y, fruit.radius(), false);
        }
    });
}
