//! The weapon in a body's hand, which lies along the blade that the rules hit with.

use bevy::prelude::*;
use pentacade_sword::{Activity, Arms, Body, Guise};

use super::arena::vec;
use crate::kit::*;

/// How far a weapon itself moves in a thrust. The rest of the reach is drawn as a streak.
const MOST_SLIDE: f32 = 22.0;

/// Placed about the body's centre, and `raised` with it.
pub(super) fn of(body: &Body, raised: Vec2, scale: f32) -> Vec<Placed> {
    // A toad's blade is its tongue.
    let Some(blade) = body.blade.filter(|_| body.health > 0 && body.guise != Guise::Toad) else {
        return Vec::new();
    };
    let [hilt, tip] = [blade.hilt, blade.tip].map(|end| vec(end - body.position) * scale + raised);
    let (along, reach) = (tip - hilt).normalize_and_length();
    let (length, slide) =
        ((reach - blade.thrust * scale).round(), (blade.thrust * scale).min(MOST_SLIDE));
    // Each picture's length as a share of the blade's, its proportions, and where the hand holds it.
    let (picture, share, aspect, grip) = match body.arms {
        Arms::Spear => ("sword-spear", 1.42, 0.25, 0.27),
        Arms::Hammer => ("sword-hammer", 1.4, 0.625, 0.14),
        Arms::Daggers => ("sword-daggers", 1.2, 0.833, 0.1),
        _ => ("sword-blade", 1.06, 0.375, 0.02),
    };
    let thickest = body.radius * scale * if body.arms == Arms::Sword { 1.3 } else { 3.0 };
    let art = Art::sized(picture, length * share, (length * share * aspect).min(thickest));
    let layer = if tip.y > raised.y && !blade.live { -0.004 } else { 0.004 };
    // At rest it is carried, and seen foreshortened.
    let shown = if blade.live || body.activity == Activity::Attack { 1.0 } else { 0.75 };
    let centre = hilt + along * (slide + length * share * shown * (0.5 - grip));
    let mut parts =
        vec![Placed::new(art, centre).turned(along.to_angle()).scaled(shown).layer(layer)];
    if blade.live && body.arms == Arms::Spear {
        let (from, art) = (hilt + along * (length * 0.6), Art::sized("sword-thrust", 144.0, 54.0));
        let streak = Placed::new(art, from.midpoint(tip)).turned(along.to_angle()).layer(0.003);
        parts.push(streak.stretched(Vec2::new(from.distance(tip) / 135.0, scale)));
    }
    parts
}
