//! Where a run is seen from. The keys follow it: they are mapped before they are recorded.

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use pentacade_cubes::{Cubes, Facing, Size};

use super::CubesView;
use super::controls::Command;
use super::layout::{Layout, ROOM, WINDOW, between};
use super::lens::Lens;
use super::side::Side;
use crate::kit::*;

/// Yaw and pitch, in degrees.
pub(super) const SIDE_VIEW: Vec2 = Vec2::new(36.0, 25.0);
const PITCHES: [f32; 2] = [5.0, 80.0];
/// Whether the well is seen from straight above.
pub(super) const PIT: Switch = Switch("cubes-pit");
/// How many times as wide as its floor the pit's rim looks.
const PIT_DEPTH: f32 = 2.35;
const GLIDE_SECONDS: f32 = 0.22;
const DEGREES_A_PIXEL: f32 = 0.35;
const STICK_DEGREES_A_SECOND: f32 = 160.0;

#[derive(Component, Debug)]
pub(super) struct Viewpoint {
    /// The yaw and pitch that it is on its way to, when it does not look down.
    wanted: Vec2,
    pub(super) layout: Layout,
    /// The first player's window, which a review's spots are in.
    first: Side,
    /// The yaw and pitch now, and how far it has gone over to looking down, from 0 to 1.
    now: Vec3,
}

impl Viewpoint {
    pub(super) fn new(layout: Layout, first: Side) -> Self {
        Self { wanted: SIDE_VIEW, layout, first, now: SIDE_VIEW.extend(0.0) }
    }

    /// How far it has gone over to the pit, from 0 to 1.
    pub(super) fn tilt(&self) -> f32 {
        self.now.z
    }

    pub(super) fn window(&self) -> Rect {
        between(WINDOW, self.layout.window(), self.tilt())
    }

    fn quarter_turns(&self) -> f32 {
        (self.wanted.x / 90.0).round()
    }

    pub(super) fn facing(&self) -> Facing {
        Facing::new(self.quarter_turns() as i32)
    }

    pub(super) fn spot_map(&self, game: &Cubes) -> SpotMap {
        let lens = self.lens(game.well().size());
        SpotMap::projected(|point| self.first.place(lens.project(point)))
    }

    /// A lens that looks the same way, for a picture in a panel.
    pub(super) fn small_lens(&self, centre: Vec2, scale: f32) -> Lens {
        // From straight above, a parallel picture would be a plain square.
        Lens::new(self.now.x + 14.0 * self.now.z, self.now.y - 24.0 * self.now.z, centre, scale)
    }

    /// The same from the side, whatever this one is doing.
    pub(super) fn sideways(&self) -> Self {
        Self { now: self.wanted.extend(0.0), ..*self }
    }

    /// The lens that fits the whole well in its room, whichever way it is turned.
    pub(super) fn lens(&self, size: Size) -> Lens {
        let well = IVec3::new(size.width, size.height, size.depth).as_vec3();
        let (across, (sin, cos)) = (well.xz().length() + 0.9, self.now.y.to_radians().sin_cos());
        let from_side =
            (ROOM.size() / Vec2::new(across, (well.y + 0.6) * cos + across * sin)).min_element();
        let from_above = self.layout.pit().width() / well.xz().max_element();
        let mut lens = Lens::new(
            self.now.x,
            self.now.y,
            ROOM.center().lerp(self.layout.pit().center(), self.now.z),
            from_side.lerp(from_above, self.now.z.powi(8)),
        );
        (lens.target, lens.near, lens.convergence) =
            (well / 2.0 - 0.5, well.y / 2.0, self.now.z * (PIT_DEPTH - 1.0) / well.y);
        lens
    }
}

pub(super) fn steer(
    mut commands: Commands,
    runs: Runs<CubesView>,
    time: Res<Time>,
    mut stages: Query<(Entity, &mut Viewpoint, &mut SpotMap, Option<&ActionMap>)>,
) {
    for (stage, mut view, mut spots, map) in &mut stages {
        let seen = runs.of(stage);
        for command in seen.commands {
            let step = |by: f32| SIDE_VIEW + Vec2::X * 90.0 * (view.quarter_turns() + by);
            match command {
                Command::ViewLeft => view.wanted = step(-1.0),
                Command::ViewRight => view.wanted = step(1.0),
                Command::LookDown => _ = commands.write_message(Flip(PIT)),
                Command::Hint => {}
            }
        }
        if seen.is_reviewed && view.layout == Layout::Roomy {
            view.layout = Layout::Bare;
        }
        let target = if seen.is_main && seen.is_on(PIT) {
            Vec3::new(90.0 * view.quarter_turns(), 90.0, 1.0)
        } else {
            view.wanted.extend(0.0)
        };
        let glides = seen.allows_motion() && !view.is_added() && view.now.distance(target) > 0.05;
        view.now =
            if glides { view.now.lerp(target, approach(&time, GLIDE_SECONDS)) } else { target };

        spots.set_if_neq(view.spot_map(seen.game));

        let wanted = ActionMap::of(|action| view.facing().to_world(action));
        if map != Some(&wanted) {
            commands.entity(stage).try_insert(wanted);
        }
    }
}

pub(super) fn orbit(
    runs: Runs<CubesView>,
    (mouse, motion, time): (Res<ButtonInput<MouseButton>>, Res<AccumulatedMouseMotion>, Res<Time>),
    (screen, finger): (Res<State<Screen>>, Res<FreeDrag>),
    (gamepads, windows): (Query<&Gamepad>, Query<&Window>),
    mut stages: Query<(Entity, &mut Viewpoint)>,
) {
    // In a replay the left button drags the timeline.
    let is_dragged = mouse.pressed(MouseButton::Right)
        || (mouse.pressed(MouseButton::Left) && *screen != Screen::Watching);
    let drag = (finger.0 + if is_dragged { motion.delta } else { Vec2::ZERO })
        * Vec2::new(-1.0, 1.0)
        * DEGREES_A_PIXEL;
    let has_focus = windows.iter().any(|window| window.focused);
    let tilt: Vec2 = gamepads
        .iter()
        .map(Gamepad::right_stick)
        .filter(|tilt| has_focus && tilt.length() > 0.25)
        .sum();
    let turn = drag - tilt * STICK_DEGREES_A_SECOND * time.delta_secs();
    for (stage, mut view) in stages.iter_mut().filter(|_| turn != Vec2::ZERO) {
        // The pit holds still, or a thumb that missed its button would turn the keys round.
        if !runs.of(stage).is_main || view.tilt() > 0.0 {
            continue;
        }
        view.wanted += turn;
        view.wanted.y = view.wanted.y.clamp(PITCHES[0], PITCHES[1]);
    }
}
