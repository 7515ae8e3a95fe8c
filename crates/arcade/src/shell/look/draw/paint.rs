//! The material of a drawing: its vertices' colours, and nothing else.
//!
//! Bevy's `ColorMaterial` would do, but a software renderer takes three times as long to fill with it.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

pub(super) const PAINT: Handle<Paint> = uuid_handle!("5b0b6f0e-6f5c-4a53-9c1e-3f1d1f6a8003");
const SHADER: Handle<Shader> = uuid_handle!("5b0b6f0e-6f5c-4a53-9c1e-3f1d1f6a8004");
const SOURCE: &str = "
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    return mesh.color;
}";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Paint>::default());
    let (world, shader) = (app.world_mut(), Shader::from_wgsl(SOURCE, file!()));
    world.resource_mut::<Assets<Shader>>().insert(&SHADER, shader).expect("a UUID is always free");
    world.resource_mut::<Assets<Paint>>().insert(&PAINT, Paint {}).expect("a UUID is always free");
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Paint {}

impl Material2d for Paint {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}
