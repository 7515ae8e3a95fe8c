//! Reads this app's own world, for a game whose rules are plain structs: the entities of its stage,
//! and the systems that keep them in step.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use pentacade_core::xray::{Change, Row, RowId, Slide};
use pentacade_front::{Ecs, Notice as News, RunSerial};
use pentacade_inspect::Switchboard;

use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::drawing::Drawing;
use crate::shell::look::words::Words;
use crate::shell::stage::cabinet::Cabinets;
use crate::shell::stage::lenses::ViewLenses;
use crate::shell::stage::mid_end::MidEnd;
use crate::shell::stage::stages::MainStage;
use crate::shell::step::Step;
use crate::shell::widgets::notice::Notice;
use crate::shell::widgets::page::Refresh;

/// A view may go on gliding after its run has stopped.
const READ_EVERY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let is_wanted = super::is_open.or_else(resource_exists::<ViewXray>);
    // In `Last`, since `Update` cannot be changed while it runs.
    app.add_systems(Last, (fit_switches, tamper, read).chain().run_if(is_wanted));
    app.add_message::<Tamper>();
}

#[derive(Message, Clone)]
pub(super) enum Tamper {
    Flip(usize),
    Change(Change),
}

/// There is one only while such a game is under X-ray.
#[derive(Resource)]
pub(super) struct ViewXray {
    pub(super) ecs: Ecs,
    /// The picture that each entity draws, and its tint.
    pub(super) pictures: BTreeMap<RowId, (Art, Color)>,
    run: RunSerial,
    switchboard: Switchboard,
    /// The entities before the last step, once there has been one.
    before: Option<Slide>,
    /// The mid-end's count of its readings, when they were last read.
    readings: u64,
    due: Duration,
}

fn fit_switches(world: &mut World) {
    let xray = world.resource::<MidEnd>().xray().filter(|xray| xray.rules().is_none());
    let wanted = xray.map(|xray| (xray.run().serial(), xray.run().game_name(), xray.readings()));
    if wanted.map(|(run, ..)| run) == world.get_resource::<ViewXray>().map(|old| old.run) {
        return;
    }
    if let Some(old) = world.remove_resource::<ViewXray>() {
        world.schedule_scope(Update, |world, update| old.switchboard.remove(update, world));
    }
    let Some((run, game, readings)) = wanted else { return };
    let module = world.resource::<Cabinets>()[game].module.clone();
    let switchboard = world.schedule_scope(Update, |world, update| {
        Switchboard::install(update, world, Some(Step::Draw.intern()), |it| it.contains(&module))
    });
    let mut ecs = Ecs::default();
    ecs.systems = switchboard.systems().to_vec();
    let (pictures, before, due) = default();
    world.insert_resource(ViewXray { ecs, pictures, run, switchboard, before, readings, due });
}

fn tamper(world: &mut World) {
    let asked: Vec<_> = world.resource_mut::<Messages<Tamper>>().drain().collect();
    for tamper in asked {
        let Some(mut view) = world.get_resource_mut::<ViewXray>() else { return };
        view.due = Duration::ZERO;
        match tamper {
            Tamper::Flip(system) => {
                if !view.ecs.off.remove(&system) {
                    view.ecs.off.insert(system);
                }
                view.switchboard.allow(&|system| !view.ecs.off.contains(&system));
            }
            Tamper::Change(change) => {
                view.before = Some(view.ecs.slide.clone());
                let entity = Entity::from_bits(change.row.0);
                if !world
                    .resource_scope(|world, it: Mut<ViewLenses>| it.change(world, entity, &change))
                {
                    let text = News::ValueRefused.text(world.resource::<Words>());
                    world.write_message(Notice::problem(text));
                }
            }
        }
        world.write_message(Refresh);
    }
}

fn read(world: &mut World) {
    let readings = world.resource::<MidEnd>().xray().map(|it| (it.readings(), it.is_playing()));
    let stage = world.query_filtered::<Entity, With<MainStage>>().single(world).ok();
    let (Some((readings, is_playing)), Some(stage)) = (readings, stage) else { return };
    world.try_resource_scope(|world, mut view: Mut<ViewXray>| {
        let now = world.resource::<Time<Real>>().elapsed();
        if std::mem::replace(&mut view.readings, readings) != readings {
            view.before = Some(view.ecs.slide.clone());
        } else if now < view.due || (is_playing && !view.due.is_zero()) {
            return;
        }
        view.due = now + READ_EVERY;
        let parts = parts_of(world, stage);
        let shown = &parts[..parts.len().min(Slide::MOST_ROWS)];
        let mut rows: Vec<_> = shown.iter().map(|&part| row(world, part, stage)).collect();
        // Those that mirror the state come before those that are only scenery.
        rows.sort_by_cached_key(|row| !view.ecs.systems.iter().any(|system| system.writes(row)));
        let mut slide = Slide { rows, left_out: parts.len() - shown.len() };
        view.before.iter().for_each(|before| slide.mark_changes(before));
        if slide != view.ecs.slide {
            let pictured = |&part: &Entity| Some((RowId(part.to_bits()), picture(world, part)?));
            view.pictures = shown.iter().filter_map(pictured).collect();
            view.ecs.slide = slide;
            world.write_message(Refresh);
        }
    });
}

fn children(world: &World, parent: Entity) -> &[Entity] {
    world.get::<Children>(parent).map_or(&[], |children| children)
}

/// The stage, then its children, then theirs.
fn parts_of(world: &World, stage: Entity) -> Vec<Entity> {
    let (mut parts, mut next) = (vec![stage], 0);
    while let Some(&parent) = parts.get(next) {
        parts.extend(children(world, parent));
        next += 1;
    }
    parts
}

fn row(world: &World, part: Entity, stage: Entity) -> Row {
    let mut cells = world.resource::<ViewLenses>().cells(world, part);
    cells.sort_by_key(|cell| (cell.component.is_bevys(), cell.fields().is_empty()));
    let bounds = bounds(world, part, stage).map(|rect| [rect.min.into(), rect.max.into()]);
    Row { id: RowId(part.to_bits()), number: part.index_u32(), cells, bounds, velocity: default() }
}

fn is_seen(world: &World, part: Entity) -> bool {
    world.get::<InheritedVisibility>(part).is_some_and(|it| it.get())
}

/// What a part and its children cover, as their stage measures it.
fn bounds(world: &World, part: Entity, stage: Entity) -> Option<Rect> {
    let [place, stage_place] = [part, stage].map(|it| world.get::<GlobalTransform>(it));
    let place = place.filter(|_| is_seen(world, part))?.reparented_to(stage_place?);
    let of_art = world.get::<Art>(part).map(|art| Rect::from_center_size(Vec2::ZERO, art.size));
    let own = of_art.or(world.get::<Drawing>(part).and_then(Drawing::bounds)).map(|rect| {
        let corner = |at: Vec2| place.transform_point(at.extend(0.0)).truncate();
        let across = [rect.min.with_y(rect.max.y), rect.max.with_y(rect.min.y)].map(corner);
        let one = Rect::from_corners(corner(rect.min), corner(rect.max));
        one.union(Rect::from_corners(across[0], across[1]))
    });
    let inner = children(world, part).iter().filter_map(|&child| bounds(world, child, stage));
    inner.chain(own).reduce(|all, one| all.union(one))
}

/// Its own, or the first that its children show.
fn picture(world: &World, part: Entity) -> Option<(Art, Color)> {
    let mut family = std::iter::once(&part).chain(children(world, part));
    family.find_map(|&it| {
        let art = world.get::<Art>(it).filter(|_| is_seen(world, it))?;
        Some((*art, world.get::<Sprite>(it)?.color))
    })
}
