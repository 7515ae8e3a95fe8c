//! SVG pictures, rasterised at the size at which they are shown.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use super::Prepare;
use super::demand::Demand;
use super::own::{self, Own, OwnPictures};
use super::zoom::{Density, Zoom, mark_outdated};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art");

/// The largest texture that every graphics card takes.
const MAX_PIXELS: f32 = 4096.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().init_resource::<OwnPictures>();
    app.add_systems(
        Update,
        forget_own.run_if(resource_changed::<OwnPictures>).in_set(Prepare::Density),
    );
    app.add_systems(Update, mark_outdated::<Art>.in_set(Prepare::Density));
    app.add_systems(Update, rasterise.in_set(Prepare::Assets));
}

/// The picture that this entity's `Sprite` or `ImageNode` shows. To animate its size, scale it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Art {
    pub(crate) size: Vec2,
    picture: Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Picture {
    name: &'static str,
    part: Part,
    recolor: Option<[[u8; 3]; 2]>,
    hidden: Option<&'static str>,
    quarter_turns: u8,
    own: Option<Own>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Whole,
    Rows { top: u16, bottom: u16 },
    Tiled,
}

impl Art {
    /// The square picture `name`, `size` design pixels wide.
    pub const fn new(name: &'static str, size: f32) -> Self {
        Self::sized(name, size, size)
    }

    /// The picture `name`, stretched to this size.
    pub const fn sized(name: &'static str, width: f32, height: f32) -> Self {
        let (recolor, hidden, own) = (None, None, None);
        let picture = Picture { name, part: Part::Whole, recolor, hidden, quarter_turns: 0, own };
        Self { size: Vec2::new(width, height), picture }
    }

    /// The name of a built-in picture, if there is one of this name.
    pub(crate) fn built_in(name: &str) -> Option<&'static str> {
        static NAMES: LazyLock<BTreeSet<&str>> =
            LazyLock::new(|| Pictures::default().sources.into_keys().collect());
        NAMES.get(name).copied()
    }

    /// The picture repeated at its own size, instead of stretched.
    pub const fn tiled(mut self) -> Self {
        self.picture.part = Part::Tiled;
        self
    }

    /// The picture with one of its colours replaced.
    pub fn recolored(mut self, from: Color, to: Color) -> Self {
        self.picture.recolor =
            Some([from, to].map(|color| color.to_srgba().to_u8_array_no_alpha()));
        self
    }

    /// The picture without the element that has this `id`.
    pub const fn without(mut self, id: &'static str) -> Self {
        self.picture.hidden = Some(id);
        self
    }

    /// A square picture that gives way to the player's own in one of a game's slots. That is a disc,
    /// `percent` of its width across.
    pub const fn or_own(mut self, game: &'static str, slot: usize, percent: u8) -> Self {
        self.picture.own = Some(Own { game, slot, percent });
        self
    }

    /// A square picture turned clockwise. Bevy does not clip a node that is itself turned.
    pub(crate) const fn turned(mut self, quarters: u8) -> Self {
        self.picture.quarter_turns = quarters;
        self
    }

    /// The picture as large as fits in a square.
    pub(crate) fn within(self, side: f32) -> Self {
        Self { size: (self.size * side / self.size.max_element()).round().max(Vec2::ONE), ..self }
    }

    /// Only these rows of the picture.
    pub(crate) const fn rows(mut self, top: u16, bottom: u16) -> Self {
        self.picture.part = Part::Rows { top, bottom };
        self
    }
}

/// Every SVG by name, and the images made from them at the present zoom.
#[derive(Resource)]
pub(crate) struct Pictures {
    sources: HashMap<&'static str, &'static str>,
    images: HashMap<(Picture, UVec2), Handle<Image>>,
}

impl Default for Pictures {
    fn default() -> Self {
        let named = |file: &'static include_dir::File| {
            Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?))
        };
        Self { sources: BUILT_IN.files().filter_map(named).collect(), images: default() }
    }
}

impl Pictures {
    pub(crate) fn add(&mut self, name: &'static str, svg: &'static str) {
        self.sources.insert(name, svg);
    }

    pub(super) fn forget_unshown(&mut self) {
        self.images.retain(|_, it| matches!(it, Handle::Strong(it) if Arc::strong_count(it) > 1));
    }
}

fn forget_own(mut pictures: ResMut<Pictures>, mut shown: Query<&mut Art>) {
    pictures.images.retain(|(picture, _), _| picture.own.is_none());
    shown.iter_mut().filter(|art| art.picture.own.is_some()).for_each(|mut art| art.set_changed());
}

fn rasterise(
    mut shown: Query<(Entity, &Art, Option<&mut Sprite>, Option<&mut ImageNode>)>,
    mut demand: Demand<Art>,
    mut pictures: ResMut<Pictures>,
    mut images: ResMut<Assets<Image>>,
    density: Density,
    (zoom, own): (Res<Zoom>, Res<OwnPictures>),
) {
    let Pictures { sources, images: made } = &mut *pictures;
    if zoom.is_changed() {
        made.clear();
    }
    let mut due = shown.iter_many_mut(demand.take());
    while let Some((entity, art, sprite, node)) = due.fetch_next() {
        let pixels = (art.size * density.of(entity)).round();
        let pixels = pixels.clamp(Vec2::ONE, Vec2::splat(MAX_PIXELS)).as_uvec2();
        let handle = made.entry((art.picture, pixels)).or_insert_with(|| {
            if let Some(Own { game, slot, percent }) = art.picture.own
                && let Some(picture) = own.get(game, slot)
            {
                let data = own::render(picture, percent, pixels.x);
                return images.add(image(data, UVec2::splat(pixels.x)));
            }
            let name = art.picture.name;
            let svg = sources.get(name).unwrap_or_else(|| panic!("there is no picture `{name}`"));
            images.add(render(svg, art, pixels))
        });
        if let Some(mut sprite) = sprite {
            sprite.image = handle.clone();
            sprite.custom_size = Some(art.size);
        } else if let Some(mut node) = node {
            node.image = handle.clone();
        }
    }
}

fn render(svg: &str, art: &Art, pixels: UVec2) -> Image {
    let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02X}{green:02X}{blue:02X}");
    let mut svg = svg.to_owned();
    if let Some([from, to]) = art.picture.recolor {
        svg = svg.replace(&hex(from), &hex(to));
    }
    if let Some(id) = art.picture.hidden {
        svg = svg.replace(&format!(r#"id="{id}""#), r#"display="none""#);
    }
    let tree = usvg::Tree::from_str(&svg, &default(), &default());
    let tree = tree.unwrap_or_else(|error| panic!("picture `{}`: {error}", art.picture.name));
    let own = Rect::new(0.0, 0.0, tree.size().width(), tree.size().height());
    let (middle, degrees) = (own.center(), 90.0 * f32::from(art.picture.quarter_turns));
    let turn = tiny_skia::Transform::from_rotate_at(degrees, middle.x, middle.y);
    let render_part = |part: Rect, pixels: UVec2| {
        let (mut pixmap, scale) = (blank(pixels), pixels.as_vec2() / part.size());
        let fit = tiny_skia::Transform::from_scale(scale.x, scale.y);
        let transform = fit.pre_translate(-part.min.x, -part.min.y).pre_concat(turn);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        pixmap
    };
    let pixmap = match art.picture.part {
        Part::Whole => render_part(own, pixels),
        Part::Rows { top, bottom } => {
            render_part(Rect::new(0.0, top.into(), own.width(), bottom.into()), pixels)
        }
        Part::Tiled => {
            let tile = (own.size() * pixels.as_vec2() / art.size).round().max(Vec2::ONE);
            repeat(&render_part(own, tile.as_uvec2()), pixels)
        }
    };
    image(straight_alpha(pixmap), pixels)
}

fn image(data: Vec<u8>, pixels: UVec2) -> Image {
    let size = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
    let usage = RenderAssetUsages::RENDER_WORLD;
    Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, usage)
}

fn blank(pixels: UVec2) -> tiny_skia::Pixmap {
    tiny_skia::Pixmap::new(pixels.x, pixels.y).expect("an image is at least one pixel")
}

fn repeat(tile: &tiny_skia::Pixmap, pixels: UVec2) -> tiny_skia::Pixmap {
    let mut pixmap = blank(pixels);
    let tile_rows = tile.pixels().chunks(tile.width() as usize).cycle();
    for (row, tile_row) in pixmap.pixels_mut().chunks_mut(pixels.x as usize).zip(tile_rows) {
        row.chunks_mut(tile_row.len()).for_each(|run| run.copy_from_slice(&tile_row[..run.len()]));
    }
    pixmap
}

/// Clear pixels take the colour of the picture's edge, or filtering would give it a black fringe.
fn straight_alpha(pixmap: tiny_skia::Pixmap) -> Vec<u8> {
    let mut data = pixmap.take_demultiplied();
    let (pixels, _) = data.as_chunks_mut::<4>();
    if let Some(&[red, green, blue, _]) = pixels.iter().find(|pixel| pixel[3] > 32) {
        let clear = pixels.iter_mut().filter(|pixel| pixel[3] == 0);
        clear.for_each(|pixel| *pixel = [red, green, blue, 0]);
    }
    data
}
