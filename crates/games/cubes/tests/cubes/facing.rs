//! The keys follow the camera.

#![expect(clippy::disallowed_methods, reason = "the camera is no part of the rules")]

use pentacade_core::Action as _;
use pentacade_cubes::{Action, Cell, Facing};

use crate::run::{Run, TURNS};

/// Each arrow's action, and its direction on screen as right and up.
const ARROWS: [(Action, [f32; 2]); 4] = [
    (Action::Left, [-1.0, 0.0]),
    (Action::Right, [1.0, 0.0]),
    (Action::Forward, [0.0, 1.0]),
    (Action::Back, [0.0, -1.0]),
];

const PITCH: f32 = 25.0;

/// Short of 45° round, so that one face of a cube is clearly the front.
fn resting_yaw(facing: Facing) -> f32 {
    36.0 + 90.0 * facing.quarter_turns() as f32
}

/// How far right and up `step` goes on screen, for a camera that looks at the well.
fn project(step: Cell, yaw: f32, pitch: f32) -> [f32; 2] {
    let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) =
        (yaw.to_radians().sin_cos(), pitch.to_radians().sin_cos());
    let [x, y, z] = <[i32; 3]>::from(step).map(|along| along as f32);
    [x * cos_yaw - z * sin_yaw, y * cos_pitch - (x * sin_yaw + z * cos_yaw) * sin_pitch]
}

/// Each arrow's move goes that way on screen, and further than any other arrow's does.
fn assert_arrows_agree(facing: Facing, yaw: f32, pitch: f32) {
    let seen = ARROWS.map(|(arrow, _)| {
        let mut run = Run::of_piece(&["o"], "");
        let before = run.pivot();
        run.tap(facing.to_world(arrow));
        project(run.pivot() - before, yaw, pitch)
    });
    for (own, (arrow, way)) in ARROWS.into_iter().enumerate() {
        let along = seen.map(|step| step[0] * way[0] + step[1] * way[1]);
        let is_furthest = (0..4).all(|other| other == own || along[other] < along[own]);
        assert!(along[own] > 0.0 && is_furthest, "{arrow:?} at yaw {yaw}, pitch {pitch}");
    }
}

#[test]
fn in_each_of_the_four_views_each_arrow_moves_the_piece_that_way_on_screen() {
    for facing in Facing::ALL {
        assert_arrows_agree(facing, resting_yaw(facing), PITCH);
    }
}

#[test]
fn so_it_does_from_straight_above_and_while_orbiting() {
    for facing in Facing::ALL {
        assert_arrows_agree(facing, 90.0 * facing.quarter_turns() as f32, 90.0);
    }
    for yaw in (-400..400).step_by(20).map(|degrees| degrees as f32) {
        assert_arrows_agree(Facing::new((yaw / 90.0).round() as i32), yaw, PITCH);
    }
}

#[test]
fn a_turn_key_looks_the_same_from_every_side() {
    // Where each of a star's six arms is on screen, before and after.
    let film = |facing: Facing, key: Action| {
        let mut run = Run::of_piece(&["...\n.#.", ".#.\n#o#\n.#.", "...\n.#."], "");
        let arms = |run: &Run| {
            let place = |cell| project(cell - run.pivot(), resting_yaw(facing), PITCH);
            let rounded = |cell| place(cell).map(|along| (along * 100.0).round() as i32);
            run.cells().into_iter().map(rounded).collect::<Vec<_>>()
        };
        let before = arms(&run);
        run.tap(facing.to_world(key));
        assert_ne!(arms(&run), before);
        let mut paths: Vec<_> = before.into_iter().zip(arms(&run)).collect();
        paths.sort_unstable();
        paths
    };
    for key in TURNS.into_iter().flat_map(<[Action; 2]>::from) {
        for facing in Facing::ALL {
            assert_eq!(film(facing, key), film(Facing::default(), key), "{key:?}, {facing:?}");
        }
    }
}

#[test]
fn drops_and_undo_are_the_same_from_every_side_and_the_first_side_changes_nothing() {
    for action in [Action::SoftDrop, Action::HardDrop, Action::Undo, Action::Redo] {
        assert_eq!(Facing::ALL.map(|facing| facing.to_world(action)), [action; 4]);
    }
    assert!(Action::ALL.iter().all(|&action| Facing::default().to_world(action) == action));
    assert_eq!(Facing::new(-1), Facing::ALL[3]);
}
