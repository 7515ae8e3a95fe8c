//! The pictures that make up one body.

use std::f32::consts::PI;

use bevy::prelude::*;
use pentacade_sword::{Activity, Body, Guise, Scene, Team};

use super::arena::{Arena, vec};
use super::pictures::{self, Costume};
use super::{SwordView, arms, bodies};
use crate::kit::*;

/// A tint brighter than white, which washes a picture out.
const FLASH: Color = Color::linear_rgb(7.0, 7.0, 7.0);
/// The top of a leap, in radii.
const LEAP: f32 = 2.4;

/// Placed about the body's centre.
pub(super) fn of(body: &Body, flash: f32, scene: &Scene, seen: &Seen<SwordView>) -> Vec<Placed> {
    let Some(Costume { picture, width: radii_wide, lift, .. }) = pictures::costume(body.guise)
    else {
        return Vec::new();
    };
    let picture = match body.guise {
        Guise::Hero if bodies::team(body, scene) == Team::Hero => pictures::hero(body),
        _ if body.buried => "enemy-mole-mound",
        _ => picture,
    };
    let scale = Arena::of(scene).scale;
    let (radius, facing) = (body.radius * scale, vec(body.facing));
    let (size, clock) = (radius * radii_wide, seen.elapsed.as_secs_f32() + body.id.0 as f32 * 0.37);
    let is_walking = body.previous != body.position && body.activity == Activity::Idle;
    let swing = if seen.allows_motion() { (clock * 4.5 * PI).sin().abs() } else { 0.0 };
    let hop = if is_walking && !body.buried { 0.14 * swing } else { 0.0 };
    let leap =
        LEAP * body.height + if body.ramming && body.guise == Guise::Slime { 0.5 } else { 0.0 };
    let centre = Vec2::Y * radius * (lift + hop + leap);

    let flip = if facing.x < -0.01 { -1.0 } else { 1.0 };
    let flap = if body.flying { 1.0 - 0.16 * swing } else { 1.0 };
    let lean = match body.activity {
        _ if body.health == 0 => 0.0,
        Activity::Dash => -0.35 * facing.x.abs(),
        Activity::Hurt => 0.2,
        _ => 0.0,
    };
    let main = Placed::new(Art::new(picture, size), centre).tinted(tint(body, flash));
    let mut parts = vec![main.stretched(Vec2::new(flip, flap) * body.scale).turned(lean * flip)];

    if let Some(shield) = body.shield.filter(|shield| shield.raised) {
        let (art, layer) =
            (Art::new("enemy-shield-arc", size * 1.1), if facing.y > 0.0 { -0.002 } else { 0.002 });
        let reach = Vec2::new(1.0, (shield.arc / 110.0).clamp(0.5, 1.5));
        parts.push(
            Placed::new(art, centre * 0.5).turned(facing.to_angle()).stretched(reach).layer(layer),
        );
    }
    parts.extend(arms::of(body, Vec2::Y * radius * leap, scale));
    for (side, is_shown, sign) in
        [(-1.0, body.burning, "sword-flame"), (1.0, body.chilled, "sword-snowflake")]
    {
        let place = centre + Vec2::new(side * radius, size * 0.3);
        parts.extend(is_shown.then(|| Placed::new(Art::new(sign, 24.0), place).layer(0.006)));
    }
    for star in (0..3).filter(|_| body.activity == Activity::Stunned) {
        let round =
            Vec2::from_angle(clock * 5.0 + star as f32 * 2.1) * Vec2::new(0.8, 0.25) * radius;
        let place = centre + Vec2::Y * size * 0.45 + round;
        parts.push(Placed::new(Art::new("ui-spark", 22.0), place).tinted(GOLD).layer(0.006));
    }
    parts
}

fn tint(body: &Body, flash: f32) -> Color {
    // The run may have ended on the very tick of the flash.
    if body.health == 0 {
        return Color::WHITE;
    }
    let tint = match () {
        () if body.burning => rgb(0xFFB070),
        () if body.chilled => rgb(0x9CD4FF),
        () if body.enraged => rgb(0xFFD0C4),
        () => Color::WHITE,
    };
    // Where it is plain why nothing can hit it, it need not fade too.
    let is_faint = body.invulnerable && body.flash == 0.0 && !body.buried && body.height == 0.0;
    Color::from(tint.to_linear().mix(&FLASH.to_linear(), flash * flash)).with_alpha(if is_faint {
        0.6
    } else {
        1.0
    })
}
