//! A room's code, link and QR code.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use pentacade_net::QrCode;

use super::Here;
use crate::shell::look::draw::font::Type;
use crate::shell::look::layout::{Layout, column, row};
use crate::shell::look::theme::{INK, MUTED, OUTLINE};
use crate::shell::widgets::focus::Focusable;
use crate::shell::widgets::host::CopyText;
use crate::shell::widgets::page::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(draw_code);
}

/// Makes a node show the QR code of this link.
#[derive(Component)]
struct CodeOf(String);

pub(super) fn show(panel: &mut Ui, here: Here) {
    let (code, link) = (here.room.code.to_string(), here.client.link().unwrap_or_default());
    let mut top = panel.add(column(6.0).centred());
    top.say("room-code", Type::LABEL);
    top.text(&code, Type::TITLE.sized(36.0));
    qr_code(&mut top, &link, 230.0);
    let short = link.split_once("://").map_or(&link[..], |(_, rest)| rest);
    top.paragraph(short, Type::HINT.sized(16.0).colored(MUTED))
        .with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
    let mut buttons = panel.add(column(10.0));
    copy_button(&mut buttons, ("ui-link", "room-copy-link"), &link);
    copy_button(&mut buttons, ("ui-copy", "room-copy-code"), &code);
}

pub(super) fn show_small(panel: &mut Ui, here: Here) {
    let link = here.client.link().unwrap_or_default();
    qr_code(panel, &link, 104.0);
    let mut side = panel.add(column(4.0).growing());
    side.add(row(0.0).centred()).text(here.room.code.to_string(), Type::TITLE.sized(28.0));
    copy_button(&mut side, ("ui-link", "room-copy-link"), &link);
}

fn copy_button(ui: &mut Ui, (icon, message): (&'static str, &'static str), text: &str) {
    let copy = CopyText::new(text, ui.words.with("daily-copied", [("line", text.into())]));
    ui.button(Node::default().tall(58.0), Color::WHITE, icon, message)
        .with(Focusable(message, 0))
        .sends(copy);
}

fn qr_code(ui: &mut Ui, link: &str, side: f32) {
    // A reader needs a clear margin.
    let margin = (side / 10.0).round();
    let frame = Node { border: UiRect::all(px(OUTLINE)), ..default() }.wide(side).tall(side);
    ui.add((
        frame.padded(margin, margin).rounded(12.0),
        BackgroundColor(Color::WHITE),
        BorderColor::all(INK),
    ))
    .add((Node::default().growing(), CodeOf(link.to_owned())));
}

fn draw_code(
    added: On<Add, CodeOf>,
    links: Query<&CodeOf>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Some(code) = links.get(added.entity).ok().and_then(|link| QrCode::of(&link.0)) else {
        return;
    };
    let side = code.width();
    let color = |index| if code.is_dark(index % side, index / side) { INK } else { Color::WHITE };
    let pixels = (0..side * side).flat_map(|index| color(index).to_srgba().to_u8_array()).collect();
    let size = Extent3d { width: side as u32, height: side as u32, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image =
        Image::new(size, TextureDimension::D2, pixels, format, RenderAssetUsages::default());
    image.sampler = ImageSampler::nearest();
    let shown = ImageNode::new(images.add(image)).with_mode(NodeImageMode::Stretch);
    commands.entity(added.entity).try_insert(shown);
}
