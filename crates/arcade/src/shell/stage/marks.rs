//! Draws a coach's marks on a stage: the move played, what it harmed, and a better one.

use bevy::prelude::*;
use pentacade_core::review::{Grade, Judgement, Spot};

use super::framing::Board;
use super::stages::{MainStage, Staged};
use crate::shell::look::draw::drawing::Drawing;
use crate::shell::look::draw::zoom::ShownScale;
use crate::shell::look::theme::{GOLD, GREEN, INK, rgb};
use crate::shell::step::Step;

/// Over any game's board, and under its panels.
const LAYER: f32 = 95.0;
const SLIP: Color = rgb(0xFF7B6B);
const STROKE: f32 = 3.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_overlay, draw).chain().in_set(Step::Draw));
}

/// Put on a stage, this says where the [`Spot`]s of the game's coach are.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct SpotMap {
    origin: Vec2,
    axes: [Vec2; 3],
    is_flat: bool,
}

impl SpotMap {
    /// A flat board, on which the arcade draws the marks. `origin` is the middle of cell (0, 0), or
    /// the point that discs are measured from, and `scale` is the size of the game's unit.
    pub fn flat(origin: Vec2, scale: f32) -> Self {
        Self { origin, axes: [Vec2::X * scale, Vec2::Y * scale, Vec2::ZERO], is_flat: true }
    }

    /// A board in space, whose view draws [`Seen::marks`](super::seen::Seen::marks) itself.
    pub fn projected(project: impl Fn(Vec3) -> Vec2) -> Self {
        let origin = project(Vec3::ZERO);
        Self { origin, axes: Vec3::AXES.map(|axis| project(axis) - origin), is_flat: false }
    }

    /// Where a point of a flat board is on the stage.
    pub(crate) fn place(self, point: Vec2) -> Vec2 {
        self.origin + self.axes[0] * point.x + self.axes[1] * point.y
    }

    fn bounds(self, spot: Spot) -> Rect {
        let (point, width) = match spot {
            Spot::Cell(cell) => (cell.map(f32::from), 1.0),
            Spot::Disc { centre: [x, y], radius } => ([x, y, 0.0], 2.0 * radius),
        };
        let offset: Vec2 = self.axes.iter().zip(point).map(|(&axis, along)| axis * along).sum();
        Rect::from_center_size(self.origin + offset, Vec2::splat(width * self.axes[1].length()))
    }

    /// What holds them all, unless there are none.
    pub(crate) fn bounds_of(self, spots: &[Spot]) -> Option<Rect> {
        spots.iter().map(|&spot| self.bounds(spot)).reduce(|all, one| all.union(one))
    }
}

/// What a review marks on a stage.
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Marks {
    /// The move played.
    pub played: Vec<Spot>,
    /// Its colour, which says how good it was.
    pub color: Color,
    /// What it harmed.
    pub harm: Vec<Spot>,
    /// The better move.
    pub better: Vec<Spot>,
}

impl Marks {
    pub(crate) fn of(judged: &Judgement) -> Self {
        let color = match judged.grade {
            Grade::Good => GOLD,
            Grade::Fine => rgb(0xD9CFE6),
            Grade::Mistake | Grade::Blunder => SLIP,
        };
        let better = judged.better.as_ref().map(|line| line.spots.clone()).unwrap_or_default();
        Self { played: judged.played.spots.clone(), color, harm: judged.harm.clone(), better }
    }

    pub(crate) fn without_better(self) -> Self {
        Self { better: Vec::new(), ..self }
    }

    pub(crate) fn better_alone(self) -> Self {
        Self { better: self.better, ..default() }
    }
}

#[derive(Component)]
#[require(Drawing, Transform::from_xyz(0.0, 0.0, LAYER))]
struct Overlay;

/// A stage's children are spawned afresh whenever its board is.
fn add_overlay(
    mut commands: Commands,
    stages: Query<(Entity, &Staged, Has<MainStage>), (Changed<Board>, With<SpotMap>)>,
) {
    for (stage, ..) in stages.iter().filter(|(_, staged, is_main)| *is_main || staged.is_line()) {
        commands.spawn((Overlay, ChildOf(stage)));
    }
}

fn draw(
    stages: Query<(&SpotMap, &Marks, &ShownScale)>,
    mut overlays: Query<(&ChildOf, &mut Drawing), With<Overlay>>,
) {
    for (stage, mut drawing) in &mut overlays {
        drawing.set_if_neq(Drawing::of(|drawing| {
            let Some((&map, marks, scale)) =
                stages.get(stage.parent()).ok().filter(|it| it.0.is_flat)
            else {
                return;
            };
            // On a board that is shown small, a stroke must still be seen.
            let stroke = STROKE / scale.0.max(0.6);
            for &spot in &marks.played {
                // What is round is a thing in the game, which must still be seen.
                let opacity = if matches!(spot, Spot::Cell(_)) { 0.92 } else { 0.4 };
                shape(drawing, map, spot, stroke, marks.color.with_alpha(opacity), Color::WHITE);
            }
            for &spot in &marks.better {
                shape(drawing, map, spot, stroke, GREEN.with_alpha(0.3), GREEN);
            }
            marks.harm.iter().for_each(|&spot| drawing.cross(map.bounds(spot)));
        }));
    }
}

fn shape(drawing: &mut Drawing, map: SpotMap, spot: Spot, stroke: f32, fill: Color, edge: Color) {
    let bounds = map.bounds(spot).inflate(-stroke / 2.0);
    let radius = bounds.width() * if matches!(spot, Spot::Cell(_)) { 0.2 } else { 0.5 };
    drawing.rounded(bounds, radius, fill);
    drawing.rounded_outline(bounds, radius, 1.9 * stroke, INK);
    drawing.rounded_outline(bounds, radius, stroke, edge);
}

impl Drawing {
    /// The cross by which a review marks what a move harmed.
    pub fn cross(&mut self, bounds: Rect) {
        let reach = (bounds.width() * 0.24).clamp(2.0, 14.0);
        for (extra, color) in [(2.0, INK), (0.0, SLIP)] {
            for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)].map(|way| way * (reach + extra * 0.7)) {
                self.line(
                    bounds.center() - arm,
                    bounds.center() + arm,
                    STROKE + 2.0 * extra,
                    color,
                );
            }
        }
    }
}
