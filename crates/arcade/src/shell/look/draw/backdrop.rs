//! The coloured ground behind every screen: an accent under three ever creamier pentagons.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Prepare;
use super::drawing::Drawing;
use crate::shell::look::theme::BLEED;
use crate::shell::look::theme::{CREAM, at, rgb};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Backdrop::MENU);
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Pentagons, Drawing::default(), Transform::from_xyz(0.0, 0.0, -500.0)));
    });
    app.add_systems(Update, paint.run_if(resource_changed::<Backdrop>).in_set(Prepare::Entities));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Backdrop {
    color: Color,
    /// How much creamier each pentagon is than what lies under it.
    step: f32,
}

impl Backdrop {
    pub(crate) const MENU: Self = Self { color: rgb(0xF3D5A4), step: 0.24 };

    pub(crate) fn of_game(accent: Color) -> Self {
        Self { color: accent, step: 0.08 }
    }
}

#[derive(Component)]
struct Pentagons;

fn paint(
    backdrop: Res<Backdrop>,
    mut clear: ResMut<ClearColor>,
    mut drawing: Single<&mut Drawing, With<Pentagons>>,
) {
    // Each pixel is painted once at most, which a software renderer feels: the innermost pentagon is
    // the clear colour, and the rest are bands around it.
    let shade =
        |steps| (0..steps).fold(backdrop.color, |color: Color, _| color.mix(&CREAM, backdrop.step));
    let (centre, corners) = (at(640.0, 380.0), pentagon());
    clear.0 = shade(3);
    **drawing = Drawing::of(|drawing| {
        for (steps, [inner, outer]) in
            [(2, [480.0, 640.0]), (1, [640.0, 800.0]), (0, [800.0, BLEED])]
        {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let band = [from * inner, from * outer, to * outer, to * inner];
                drawing.facet(band.map(|corner| centre + corner), shade(steps));
            }
        }
    });
}

/// With round tips, and a radius of 1.
fn pentagon() -> Vec<Vec2> {
    let tip = |index: i32| Vec2::from_angle(TAU * index as f32 / 5.0).perp();
    let rounded_tip = |index| {
        let [from, to] = [index - 1, index + 1].map(|other| tip(index).lerp(tip(other), 0.16));
        let curve = move |t: f32| from.lerp(tip(index), t).lerp(tip(index).lerp(to, t), t);
        (0..=6).map(move |step| curve(step as f32 / 6.0))
    };
    (0..5).flat_map(rounded_tip).collect()
}
