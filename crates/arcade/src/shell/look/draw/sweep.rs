//! Frees the glyphs and pictures that nothing shows. Each is made again when it is next needed.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};

use super::art::Pictures;
use super::zoom::Zoom;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, sweep.run_if(resource_changed::<Zoom>));
}

/// Bevy would keep a megabyte for every size of text that it has ever drawn, and as much on the GPU.
pub(crate) fn sweep(
    texts: Query<&TextLayoutInfo>,
    mut atlases: ResMut<FontAtlasSet>,
    mut pictures: ResMut<Pictures>,
) {
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, of_size| of_size.iter().any(|atlas| used.contains(&atlas.texture.id())));
    pictures.forget_unshown();
}
