//! The pictures that make up one body.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use pentacade_sword::{Activity, Body, Look};

use super::SwordView;
use super::arena::vec;
use crate::kit::*;

/// A tint brighter than white, which washes a picture out.
const FLASH: Color = Color::linear_rgb(7.0, 7.0, 7.0);

pub(super) struct Costume {
    picture: &'static str,
    /// Its width, and its height above the body's centre, in the body's radii.
    pub(super) width: f32,
    pub(super) lift: f32,
    pub(super) color: Color,
}

pub(super) fn costume(look: Look) -> Option<Costume> {
    let (picture, width, lift, color) = match look {
        Look::Circle => return None,
        Look::Hero => ("sword-hero", 4.2, 0.8, rgb(0x3F97EC)),
        Look::Slime => ("enemy-slime", 2.7, 0.25, GREEN),
        Look::Charger => ("enemy-charger", 3.2, 0.4, rgb(0xE08236)),
        Look::Archer => ("enemy-archer", 3.8, 0.7, rgb(0x9E74F0)),
        Look::Knight => ("enemy-knight-bare", 3.6, 0.7, rgb(0xA9B4CF)),
        Look::Boss => ("enemy-boss", 2.9, 0.5, rgb(0xB44FA5)),
    };
    Some(Costume { picture, width, lift, color })
}

/// Placed about the body's centre.
pub(super) fn of(body: &Body, flash: f32, scale: f32, seen: &Seen<SwordView>) -> Vec<Placed> {
    let Some(Costume { picture, width: radii_wide, lift, .. }) = costume(body.look) else {
        return Vec::new();
    };
    let (radius, facing) = (body.radius * scale, vec(body.facing));
    let (size, clock) = (radius * radii_wide, seen.elapsed.as_secs_f32() + body.id.0 as f32 * 0.37);
    let is_walking = body.previous != body.position && body.activity == Activity::Idle;
    let hop = if is_walking && seen.allows_motion() { (clock * 4.5 * PI).sin().abs() } else { 0.0 };
    let leap = if body.ramming && body.look == Look::Slime { 0.5 } else { 0.0 };
    let centre = Vec2::Y * radius * (lift + 0.14 * hop + leap);

    let tint = match () {
        () if body.burning => rgb(0xFFB070),
        () if body.chilled => rgb(0x9CD4FF),
        () => Color::WHITE,
    };
    let tint = Color::from(tint.to_linear().mix(&FLASH.to_linear(), flash * flash));
    let tint = tint.with_alpha(if body.invulnerable && body.flash == 0.0 { 0.6 } else { 1.0 });
    let flip = if facing.x < -0.01 { -1.0 } else { 1.0 };
    let lean = match body.activity {
        _ if body.health == 0 => FRAC_PI_2,
        Activity::Dash => -0.35 * facing.x.abs(),
        Activity::Hurt => 0.2,
        _ => 0.0,
    };
    let main = Placed::new(Art::new(picture, size), centre).tinted(tint);
    let mut parts = vec![main.stretched(Vec2::new(flip, 1.0) * body.scale).turned(lean * flip)];

    if let Some(shield) = body.shield.filter(|shield| shield.raised) {
        let (art, layer) =
            (Art::new("enemy-shield-arc", size * 1.1), if facing.y > 0.0 { -0.002 } else { 0.002 });
        let reach = Vec2::new(1.0, (shield.arc / 110.0).clamp(0.5, 1.5));
        parts.push(
            Placed::new(art, centre * 0.5).turned(facing.to_angle()).stretched(reach).layer(layer),
        );
    }
    if let Some(blade) = body.blade {
        let [hilt, tip] = [blade.hilt, blade.tip].map(|end| vec(end - body.position) * scale);
        let length = hilt.distance(tip).round() * 1.06;
        let layer = if tip.y > 0.0 && !blade.live { -0.004 } else { 0.004 };
        // At rest it is carried, and seen foreshortened.
        let shown = if blade.live || body.activity == Activity::Attack { 1.0 } else { 0.75 };
        let art = Art::sized("sword-blade", length, (length * 0.375).min(radius * 1.3));
        let placed =
            Placed::new(art, hilt.lerp(tip, shown / 2.0 - 0.02)).turned((tip - hilt).to_angle());
        parts.push(placed.scaled(shown).layer(layer));
    }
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
