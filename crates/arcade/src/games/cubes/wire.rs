//! A piece as a wire frame, through which the pit's floor can be seen.

use bevy::prelude::*;

use super::lens::Lens;
use super::solids;
use crate::kit::*;

/// An edge of a piece's surface, about its pivot.
struct Edge {
    ends: [Vec3; 2],
    /// Whether the surface folds there, rather than running on into the next cube.
    is_fold: bool,
}

/// Each edge once.
fn edges(cubes: &[Vec3]) -> Vec<Edge> {
    let mut edges: Vec<Edge> = Vec::new();
    for (along, u, v) in [0, 1, 2].map(|it| (Vec3::AXES[it], (it + 1) % 3, (it + 2) % 3)) {
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
            .map(|(a, b)| (Vec3::AXES[u] * a + Vec3::AXES[v] * b) / 2.0);
        for middle in cubes.iter().flat_map(|&cube| corners.map(|corner| cube + corner)) {
            let around = corners.map(|corner| cubes.contains(&(middle + corner)));
            let count = around.iter().filter(|&&is_there| is_there).count();
            let ends = [middle - along / 2.0, middle + along / 2.0];
            if count < 4 && edges.iter().all(|edge| edge.ends != ends) {
                edges.push(Edge { ends, is_fold: count != 2 || around[0] == around[2] });
            }
        }
    }
    edges
}

/// `cubes` are about the pivot, and not yet turned.
pub(super) fn paint(drawing: &mut Drawing, lens: &Lens, cubes: &[Vec3], pivot: Vec3, turn: Quat) {
    for (cube, &own) in solids::piece(cubes.iter().copied(), pivot, turn).zip(cubes) {
        for (normal, face) in cube.faces(lens) {
            if !cubes.contains(&(own + turn.inverse() * normal).round()) {
                drawing.facet(face, Color::WHITE.with_alpha(0.025));
            }
        }
    }
    let placed = |edge: &Edge| (edge.ends.map(|end| pivot + turn * end), edge.is_fold);
    let mut edges: Vec<_> = edges(cubes).iter().map(placed).collect();
    let height = |[from, to]: [Vec3; 2]| from.y.midpoint(to.y);
    edges.sort_by(|a, b| height(a.0).total_cmp(&height(b.0)));
    let top = edges.last().map_or(0.0, |edge| height(edge.0));
    // Level by level, so that the nearer edges cross over the further ones, and are bolder.
    for level in edges.chunk_by(|a, b| (height(a.0) - height(b.0)).abs() < 0.01) {
        let width = if top - height(level[0].0) < 0.3 { 4.5 } else { 2.0 };
        for (extra, color) in [(3.5, INK), (0.0, Color::WHITE)] {
            for &(ends, is_fold) in level {
                let [from, to] = ends.map(|end| lens.project(end));
                let width = if is_fold { width + extra } else { 0.3 * width };
                let cap = (to - from).normalize_or_zero() * width / 2.0;
                drawing.line(from - cap, to + cap, width, color);
            }
        }
    }
    drawing.disc(lens.project(pivot), 7.0, INK);
    drawing.disc(lens.project(pivot), 4.5, GOLD);
}

/// Where the piece will land: the tops of its cubes, inside a dashed line.
pub(super) fn paint_landing(drawing: &mut Drawing, lens: &Lens, cubes: &[Vec3], color: Color) {
    let is_top = |cube: &&Vec3| cubes.iter().all(|it| it.xz() != cube.xz() || it.y <= cube.y);
    let tops: Vec<_> = cubes.iter().filter(is_top).map(|cube| cube + Vec3::Y / 2.0).collect();
    for &top in &tops {
        lens.square(top, Vec3::Z / 2.0, Vec3::X / 2.0)
            .into_iter()
            .for_each(|face| drawing.facet(face, color.with_alpha(0.2)));
        for out in [Vec3::X, Vec3::Z, -Vec3::X, -Vec3::Z] {
            let ends =
                [-0.5, 0.5].map(|end| lens.project(top + out / 2.0 + out.cross(Vec3::Y) * end));
            if !tops.contains(&(top + out)) {
                drawing.line(ends[0], ends[1], 3.0, color);
                drawing.dashes(ends, [6.0, 5.0], 3.0, INK);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_folds_along_its_box_and_only_has_seams_between_its_cubes() {
        let edges = edges(&[Vec3::ZERO, Vec3::X]);
        let folds = edges.iter().filter(|edge| edge.is_fold).count();
        assert_eq!((folds, edges.len() - folds), (16, 4));
    }
}
