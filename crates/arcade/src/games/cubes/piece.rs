//! The falling piece as it is shown. The rules move and turn it at once; the picture catches up.

use bevy::prelude::*;
use pentacade_cubes::puzzles::{self, Advice};
use pentacade_cubes::{Cell, hint};
use pentacade_front::games::cubes::puzzles as wording;

use super::controls::Command;
use super::side::Side;
use super::{CubesView, vector};
use crate::kit::*;

const MOVE_SECONDS: f32 = 0.08;
const TURN_SECONDS: f32 = 0.16;

#[derive(Component, Debug, Default)]
pub(super) struct Gliding {
    /// Which piece this is.
    serial: Option<u64>,
    pub(super) pivot: Vec3,
    pub(super) rotation: Quat,
    wants_hint: bool,
    pub(super) hint: Vec<Cell>,
}

pub(super) fn follow(
    runs: Runs<CubesView>,
    (time, mut notices): (Res<Time>, MessageWriter<Notice>),
    mut scenes: Query<(Entity, &Side, &mut Gliding)>,
) {
    for (entity, side, mut shown) in &mut scenes {
        let seen = runs.of(entity);
        let Some(piece) = side.of(seen.game).piece() else { continue };
        let columns =
            piece.rotation().columns().map(|column| IVec3::from(column).as_vec3().to_array());
        let (pivot, rotation) =
            (vector(piece.pivot()), Quat::from_mat3(&Mat3::from_cols_array_2d(&columns)));
        let is_new =
            shown.serial.replace(piece.serial()) != Some(piece.serial()) || seen.has_jumped;
        if is_new
            || !seen.allows_motion()
            || (shown.pivot.abs_diff_eq(pivot, 0.002)
                && shown.rotation.angle_between(rotation) < 0.004)
        {
            (shown.pivot, shown.rotation) = (pivot, rotation);
        } else {
            shown.pivot = shown.pivot.lerp(pivot, approach(&time, MOVE_SECONDS));
            shown.rotation = shown.rotation.slerp(rotation, approach(&time, TURN_SECONDS));
        }

        let has_hints = seen.game.is_for_study();
        let is_asked = has_hints && seen.commands.contains(&Command::Hint);
        shown.wants_hint ^= is_asked;
        if is_new || is_asked {
            let (cells, text) = if shown.wants_hint { advise(&seen) } else { default() };
            shown.hint = cells;
            notices.write_batch(text.map(Notice::news));
        }
    }
}

/// Where the piece should go, and anything that must be done first.
fn advise(seen: &Seen<CubesView>) -> (Vec<Cell>, Option<String>) {
    let Some(attempt) = seen.game.puzzle() else {
        return (hint(seen.game).unwrap_or_default(), None);
    };
    let advice = puzzles::advice(attempt);
    let text = advice.as_ref().and_then(|advice| wording::advice(advice, attempt, seen.words));
    (if let Some(Advice::Place { cells, .. }) = advice { cells } else { Vec::new() }, text)
}
