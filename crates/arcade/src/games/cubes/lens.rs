//! Projects points in space onto the stage.

use bevy::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct Lens {
    /// From the world's axes to the camera's: x right, y up, z towards the eye.
    view: Mat3,
    /// The point in space that is drawn at `centre`.
    pub(super) target: Vec3,
    pub(super) centre: Vec2,
    /// Stage units to a cell.
    pub(super) scale: f32,
    /// How much smaller things get for each cell behind `near`. At 0 the projection is parallel.
    pub(super) convergence: f32,
    pub(super) near: f32,
}

impl Lens {
    /// A parallel lens on the origin. At yaw 0 it is on the +z side; angles are in degrees.
    pub(super) fn new(yaw: f32, pitch: f32, centre: Vec2, scale: f32) -> Self {
        let view =
            Mat3::from_rotation_x(pitch.to_radians()) * Mat3::from_rotation_y(-yaw.to_radians());
        Self { view, target: Vec3::ZERO, centre, scale, convergence: 0.0, near: 0.0 }
    }

    pub(super) fn project(&self, point: Vec3) -> Vec2 {
        let seen = self.view * (point - self.target);
        self.centre
            + seen.truncate() * self.scale
                / (1.0 + self.convergence * (self.near - seen.z)).max(0.5)
    }

    /// Grows towards the eye.
    pub(super) fn nearness(&self, point: Vec3) -> f32 {
        let seen = self.view * (point - self.target);
        seen.z - self.convergence * seen.truncate().length_squared() / 2.0
    }

    /// The corners of a square on the stage, if its front can be seen. Its front is the side from
    /// which `u` turns anticlockwise into `v`; both reach from its centre to an edge.
    pub(super) fn square(&self, centre: Vec3, u: Vec3, v: Vec3) -> Option<[Vec2; 4]> {
        let corners = [-u - v, u - v, u + v, v - u].map(|corner| self.project(centre + corner));
        let area = (corners[2] - corners[0]).perp_dot(corners[3] - corners[1]);
        (area > 0.02 * self.scale * self.scale * u.cross(v).length()).then_some(corners)
    }

    /// How lit the wall that lies this way is, seen from above: most at the bottom of the screen.
    pub(super) fn light_from_above(&self, out: Vec3) -> f32 {
        let seen = self.view * out;
        (0.6 - 0.4 * seen.y + 0.2 * seen.x).clamp(0.0, 1.0)
    }

    /// How lit a face with this normal is, from 0 to 1. The light stays over the viewer's left.
    pub(super) fn light(&self, normal: Vec3) -> f32 {
        let seen = self.view * normal;
        (0.55 + 0.45 * normal.y.max(0.0) - 0.55 * seen.x).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use pentacade_cubes::{Cell, Facing};

    use super::*;
    use crate::games::cubes::vector;
    use crate::games::cubes::viewpoint::SIDE_VIEW;

    #[test]
    fn each_arrow_moves_the_piece_its_own_way_on_screen_in_every_view() {
        let arrows = [(1, 0, Vec2::X), (-1, 0, -Vec2::X), (0, -1, Vec2::Y), (0, 1, -Vec2::Y)];
        for (facing, angles) in Facing::ALL
            .into_iter()
            .flat_map(|facing| [(facing, SIDE_VIEW), (facing, Vec2::Y * 90.0)])
        {
            let lens = Lens::new(
                angles.x + 90.0 * facing.quarter_turns() as f32,
                angles.y,
                Vec2::ZERO,
                1.0,
            );
            let on_screen = |&(x, z, _): &(i32, i32, Vec2)| {
                lens.project(vector(facing.direction(Cell::new(x, 0, z)))).normalize()
            };
            for arrow in &arrows {
                let closest = arrows
                    .iter()
                    .max_by(|a, b| on_screen(a).dot(arrow.2).total_cmp(&on_screen(b).dot(arrow.2)));
                assert_eq!(closest, Some(arrow), "{facing:?} at {angles}");
            }
        }
    }
}
