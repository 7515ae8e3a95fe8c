//! X-ray's marks on the stage: a tag over each thing, a ring round the picked one, and picking.

use bevy::prelude::*;
use pentacade_core::xray::Row;

use super::looking::Look;
use super::parts::SMALL;
use super::places::Places;
use super::specimen::{Sources, Specimen};
use crate::shell::look::draw::drawing::Drawing;
use crate::shell::look::draw::font::letters_wide;
use crate::shell::look::form::Form;
use crate::shell::look::layout::{Layout, row};
use crate::shell::look::theme::{CREAM, INK};
use crate::shell::look::words::Words;
use crate::shell::step::Step;
use crate::shell::widgets::canvas::{Canvas, Stroke};
use crate::shell::widgets::page::Ui;

/// Over every stage.
const LAYER: f32 = 450.0;
const MOST_TAGS: usize = 40;
const TAG_HEIGHT: f32 = 24.0;
/// A small thing can be picked from this far outside it.
const REACH: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let pick = pick.run_if(on_message::<Stroke>).run_if(super::is_open);
    app.add_systems(Update, pick.after(Step::Route).before(Step::Respond));
    app.add_observer(|gone: On<Remove, Ringed>, rings: Query<&Ringed>, mut commands: Commands| {
        rings.get(gone.entity).into_iter().for_each(|ring| commands.entity(ring.0).try_despawn());
    });
}

/// The drawing that goes when this node does.
#[derive(Component)]
struct Ringed(Entity);

pub(super) fn show(ui: &mut Ui, specimen: &Specimen) {
    let (form, stage) = (ui.form, Places::stage(ui.form));
    let canvas = ui.add((Node::default().within(stage), Canvas(Vec::new()))).entity;
    if specimen.xray.is_playing() {
        return;
    }
    if let Some((picked, bounds)) = specimen.picked.and_then(|it| Some((it, specimen.bounds(it)?)))
    {
        let drawing = Drawing::of(|drawing| ring(drawing, specimen, picked, bounds));
        let ring = ui.commands.spawn((drawing, Transform::from_xyz(0.0, 0.0, LAYER))).id();
        ui.commands.entity(canvas).insert(Ringed(ring));
    }

    // A view has hundreds of entities, most of them on top of one another.
    let others =
        specimen.rows.iter().filter(|row| specimen.is_of_rules() && !specimen.is_picked(row));
    let mut taken: Vec<Rect> = Vec::new();
    for entity in specimen.picked.iter().chain(others).take(MOST_TAGS) {
        let Some(bounds) = specimen.bounds(entity) else { continue };
        let is_picked = specimen.is_picked(entity);
        let text = if is_picked { specimen.title(entity) } else { format!("#{}", entity.number) };
        let letter = 0.62 * SMALL.legible(&text, ui.settings).size;
        let size = vec2(letters_wide(&text) * letter + 14.0, TAG_HEIGHT);
        let above = bounds.max.y + if is_picked { 26.0 } else { 20.0 };
        let centre = vec2(bounds.center().x, -above) + form.size / 2.0;
        let room = [stage.min + size / 2.0, stage.max - size / 2.0];
        let tag = Rect::from_center_size(centre.max(room[0]).min(room[1]), size);
        if taken.iter().all(|other| other.intersect(tag).is_empty()) {
            taken.push(tag);
            let (fill, ink) = if is_picked { (INK, CREAM) } else { (CREAM, INK) };
            let node = Node { border: UiRect::all(px(2)), ..row(0.0) }.centred().within(tag);
            let look = (node.rounded(12.0), BackgroundColor(fill), BorderColor::all(INK));
            ui.add(look).text(text, SMALL.colored(ink));
        }
    }
}

fn ring(drawing: &mut Drawing, specimen: &Specimen, picked: &Row, bounds: Rect) {
    let around = bounds.inflate(if specimen.is_of_rules() { 11.0 } else { 4.0 });
    let radius = if specimen.is_of_rules() { around.width() / 2.0 } else { 8.0 };
    let velocity = Vec2::from(picked.velocity);
    for (width, color) in [(8.0, INK), (3.5, Color::WHITE)] {
        drawing.rounded_outline(around, radius, width, color);
        if let Some(way) = velocity.try_normalize() {
            let from = around.center() + way * radius;
            let tip = from + way * (14.0 + 10.0 * velocity.length()).min(70.0);
            for tail in [from, tip + (way.perp() - way) * 9.0, tip - (way.perp() + way) * 9.0] {
                drawing.line(tail, tip, width, color);
                [tail, tip].into_iter().for_each(|end| drawing.disc(end, width / 2.0, color));
            }
        }
    }
}

/// Of those under the pointer, the smallest that a system writes.
fn pick(
    mut strokes: MessageReader<Stroke>,
    (sources, form, words): (Sources, Res<Form>, Res<Words>),
    mut looks: MessageWriter<Look>,
) {
    let stage = form.on_stage(Places::stage(*form));
    for stroke in strokes.read() {
        let (&Stroke::Begin(share), Some(specimen)) = (stroke, sources.specimen(&words)) else {
            continue;
        };
        let point = stage.min + stage.size() * vec2(share.x, 1.0 - share.y);
        let placed = specimen.rows.iter().filter_map(|row| Some((row, specimen.bounds(row)?)));
        let under = placed.filter(|(_, bounds)| bounds.inflate(REACH).contains(point));
        let nearest = under.min_by_key(|(row, bounds)| {
            let is_idle = !specimen.ecs.systems.iter().any(|system| system.writes(row));
            let size = bounds.size().length() + bounds.center().distance(point);
            (is_idle && !specimen.is_of_rules(), size as u32)
        });
        looks.write_batch(nearest.map(|(row, _)| Look::Entity(row.id)));
    }
}
