//! Flat shapes as one mesh, with edges that fade over exactly one pixel.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::Prepare;
use super::paint::{PAINT, Paint};
use super::zoom::{Density, mark_outdated};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_outdated::<Drawing>.in_set(Prepare::Density));
    app.add_systems(Update, upload.in_set(Prepare::Assets));
}

/// Shapes on a stage, each drawn over those before it.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Mesh2d, MeshMaterial2d::<Paint>(PAINT))]
pub struct Drawing {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

#[derive(Clone, PartialEq)]
struct Vertex {
    position: Vec2,
    /// A further offset, in physical pixels.
    fringe: Vec2,
    color: [f32; 4],
}

/// A cross-section of a [`ribbon`](Drawing::ribbon).
#[derive(Clone, Copy, Debug)]
pub struct CrossSection {
    /// Its middle.
    pub centre: Vec2,
    /// The direction across the ribbon.
    pub normal: Vec2,
    /// How far it reaches to each side.
    pub half_width: f32,
}

/// The old name of [`CrossSection`].
#[deprecated = "renamed to `CrossSection`"]
pub type Rib = CrossSection;

impl std::fmt::Debug for Drawing {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Drawing");
        fields
            .field("triangles", &(self.indices.len() / 3))
            .field("bounds", &self.bounds())
            .finish()
    }
}

impl Drawing {
    /// What holds all of it, unless it is empty.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        let points = self.vertices.iter().map(|it| Rect::from_corners(it.position, it.position));
        points.reduce(|all, one| all.union(one))
    }

    /// A drawing of whatever `draw` adds.
    pub fn of(draw: impl FnOnce(&mut Self)) -> Self {
        let mut drawing = Self::default();
        draw(&mut drawing);
        drawing
    }

    /// Fills a polygon, every corner of which can be seen from its first.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        let first = self.rim(corners, color);
        for index in 2..corners.len() as u32 {
            self.indices.extend([first, first + 2 * (index - 1), first + 2 * index]);
        }
    }

    /// Fills a convex polygon by cutting off every second corner, over and over. A fan would be
    /// all long slivers, which are slow to fill.
    pub(super) fn convex(&mut self, corners: &[Vec2], color: Color) {
        let (first, count) = (self.rim(corners, color), corners.len());
        for stride in std::iter::successors(Some(1), |stride| Some(stride * 2))
            .take_while(|stride| 2 * stride < count)
        {
            for from in (0..count - stride).step_by(2 * stride) {
                let triangle = [from, from + stride, (from + 2 * stride).min(count) % count];
                self.indices.extend(triangle.map(|corner| first + 2 * corner as u32));
            }
        }
    }

    /// Fills a rectangle with hard edges, so that neighbours meet without a seam.
    pub fn tile(&mut self, rect: Rect, color: Color) {
        self.facet(super::shapes::corners(rect), color);
    }

    /// Fills any four corners with hard edges, which is quicker where they are faint or outlined.
    pub fn facet(&mut self, corners: [Vec2; 4], color: Color) {
        self.gradient(corners.map(|corner| (corner, color)));
    }

    /// The same with a colour for each corner.
    pub fn gradient(&mut self, corners: [(Vec2, Color); 4]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|(position, color)| Vertex {
            position,
            fringe: Vec2::ZERO,
            color: color.to_linear().to_f32_array(),
        }));
        self.quad([first, first + 1, first + 2, first + 3]);
    }

    /// Fills a band through `sections`. Its ends are cut square.
    pub fn ribbon(&mut self, sections: impl IntoIterator<Item = CrossSection>, color: Color) {
        for (index, section) in sections.into_iter().enumerate() {
            let this = self.vertices.len() as u32;
            for side in [section.normal, -section.normal] {
                self.edge(section.centre + side * section.half_width, side, color);
            }
            if index > 0 {
                let last = this - 4;
                for (a, b) in [(1, 0), (0, 2), (2, 3)] {
                    self.quad([last + a, last + b, this + b, this + a]);
                }
            }
        }
    }

    /// Strokes a closed path.
    pub fn outline(&mut self, corners: &[Vec2], width: f32, color: Color) {
        let section = |index| CrossSection {
            centre: corners[index],
            normal: mitre(corners, index),
            half_width: width / 2.0,
        };
        self.ribbon((0..corners.len()).chain([0]).map(section), color);
    }

    /// Adds a polygon's soft edge. Returns its first vertex; every second one after it is solid.
    fn rim(&mut self, corners: &[Vec2], color: Color) -> u32 {
        let (first, count) = (self.vertices.len() as u32, corners.len() as u32);
        let following = corners.iter().cycle().skip(1);
        let area: f32 = corners.iter().zip(following).map(|(a, b)| a.perp_dot(*b)).sum();
        for (index, &corner) in corners.iter().enumerate() {
            self.edge(corner, -area.signum() * mitre(corners, index), color);
        }
        for index in 0..count {
            let (this, next) = (first + 2 * index, first + 2 * ((index + 1) % count));
            self.quad([this, this + 1, next + 1, next]);
        }
        first
    }

    /// Adds a solid vertex just inside an edge and a clear one just outside.
    fn edge(&mut self, position: Vec2, outwards: Vec2, color: Color) {
        let solid = color.to_linear();
        for (side, color) in [(-0.5, solid), (0.5, solid.with_alpha(0.0))] {
            let color = color.to_f32_array();
            self.vertices.push(Vertex { position, fringe: outwards * side, color });
        }
    }

    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend([a, b, c, a, c, d]);
    }
}

/// The offset of a corner that moves both of its edges one unit to their left.
fn mitre(corners: &[Vec2], index: usize) -> Vec2 {
    let at = |offset| corners[(index + offset) % corners.len()];
    let (before, corner, after) = (at(corners.len() - 1), at(0), at(1));
    let [into, out] = [corner - before, after - corner].map(|edge| edge.normalize_or_zero().perp());
    ((into + out) / (1.0 + into.dot(out)).max(0.1)).clamp_length_max(2.0)
}

fn upload(
    mut drawings: Query<(Entity, &Drawing, &mut Mesh2d), Changed<Drawing>>,
    mut meshes: ResMut<Assets<Mesh>>,
    density: Density,
) {
    // Bevy cannot allocate an empty mesh.
    let speck = Drawing::of(|drawing| drawing.tile(Rect::default(), Color::NONE));
    for (entity, drawing, mut handle) in &mut drawings {
        let drawing = if drawing.indices.is_empty() { &speck } else { drawing };
        let pixel = density.of(entity).recip();
        let place = |vertex: &Vertex| (vertex.position + vertex.fringe * pixel).extend(0.0);
        let positions: Vec<Vec3> = drawing.vertices.iter().map(place).collect();
        let colors: Vec<[f32; 4]> = drawing.vertices.iter().map(|vertex| vertex.color).collect();
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
            .with_inserted_indices(Indices::U32(drawing.indices.clone()));
        if handle.0 == Handle::default() {
            handle.0 = meshes.add(mesh);
        } else if let Some(mut old) = meshes.get_mut(&handle.0) {
            *old = mesh;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_convex_fill_covers_its_polygon_exactly_once() {
        for count in 3..40 {
            let turn = std::f32::consts::TAU / count as f32;
            let corners: Vec<_> =
                (0..count).map(|corner| Vec2::from_angle(turn * corner as f32)).collect();
            let drawing = Drawing::of(|drawing| drawing.convex(&corners, Color::WHITE));
            let area = |&[a, b, c]: &[u32; 3]| {
                let [a, b, c] = [a, b, c].map(|index| drawing.vertices[index as usize].position);
                (b - a).perp_dot(c - a).abs() / 2.0
            };
            let filled: f32 = drawing.indices.as_chunks().0.iter().map(area).sum();
            assert!((filled - count as f32 * turn.sin() / 2.0).abs() < 1e-4, "{count} corners");
        }
    }
}
