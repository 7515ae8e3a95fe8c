//! What does not move in a room: its floor, walls, pillars, pits and mud.

use bevy::prelude::*;
use pentacade_sword::{Reward, Scene, Scenery};

use super::arena::Arena;
use super::{Sight, SwordView};
use crate::kit::*;

const TILE: f32 = 50.0;
/// Inner walls are over the warnings that run into them.
const WALL_LAYER: f32 = 3.0;

/// Knows which room it shows. A run that is wound back may come to another by the same number.
#[derive(Component, Default)]
#[require(Sprites)]
pub(super) struct Room(Option<(u32, Reward)>);

#[derive(Component)]
#[require(Drawing)]
pub(super) struct Ground;

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    stage.add(0.0, Room::default());
    stage.add(1.0, Ground);
}

pub(super) fn furnish(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    mut rooms: Query<(Entity, &mut Room, &mut Sprites)>,
    mut grounds: Query<(Entity, &mut Drawing), With<Ground>>,
) {
    for (entity, mut room, mut sprites) in &mut rooms {
        let stage = runs.of(entity).stage;
        let Ok(scene) = sights.get(stage) else { continue };
        let shown =
            scene.quest.as_ref().map_or((0, Reward::Upgrade), |quest| (scene.wave, quest.reward));
        if room.0.replace(shown) == Some(shown) {
            continue;
        }
        *sprites = Sprites(pictures(scene));
        for (_, mut drawing) in grounds.iter_mut().filter(|it| runs.of(it.0).stage == stage) {
            *drawing = Drawing::of(|drawing| ground(drawing, scene));
        }
    }
}

fn pictures(scene: &Scene) -> Vec<Placed> {
    let arena @ Arena { floor, bounds, scale } = Arena::of(scene);
    let scenery = scene.quest.as_ref().map_or(Scenery::Keep, |quest| quest.scenery);
    let [tiles, wall, pillar, block] = match scenery {
        Scenery::Garden => {
            ["sword-garden-floor", "sword-garden-wall", "sword-garden-pillar", "sword-garden-block"]
        }
        Scenery::Forge => {
            ["sword-forge-floor", "sword-forge-wall", "sword-forge-pillar", "sword-forge-block"]
        }
        _ => ["sword-floor", "sword-wall", "sword-pillar", "sword-block"],
    };
    let mut pictures = Vec::new();
    if !Sight::is_plain(scene) {
        let tiled = |name, rect: Rect| {
            Placed::new(Art::sized(name, rect.width(), rect.height()).tiled(), rect.center())
        };
        pictures.push(tiled(tiles, floor));
        pictures.push(
            tiled(wall, Rect { min: bounds.min.with_y(bounds.max.y - 54.0), ..bounds }).layer(0.2),
        );
    }
    if !Sight::is_plain(scene) && scenery == Scenery::Keep {
        let is_grand = scene.quest.as_ref().is_none_or(|quest| quest.reward == Reward::Boss);
        let emblem = Art::new("sword-emblem", floor.size().min_element() * 0.77);
        pictures.extend(is_grand.then(|| Placed::new(emblem, floor.center()).layer(0.1)));
        for side in [-1.0, 1.0] {
            let centre = Vec2::new(side * floor.width() / 3.0, bounds.max.y - 32.0);
            pictures.push(Placed::new(Art::sized("sword-banner", 52.0, 68.0), centre).layer(0.3));
        }
    }
    let mud = Art::new("sword-mud", TILE * 1.28 * scale);
    pictures.extend(scene.mud().map(|at| Placed::new(mud, arena.place(at)).layer(0.4)));
    for wall in scene.walls().iter().map(|wall| arena.block(wall)) {
        let (side, count) = (TILE * scale, (wall.size() / (TILE * scale)).round().as_uvec2());
        for cell in (0..count.y).flat_map(|y| (0..count.x).map(move |x| UVec2::new(x, y))) {
            let centre = wall.min + (cell.as_vec2() + 0.5) * side;
            pictures.push(Placed::new(Art::new(block, side), centre).layer(WALL_LAYER));
        }
    }
    for post in &scene.floor.pillars {
        // A room's pillars fit a tile, and would look lost at the arena's proportions.
        let girth = if scene.quest.is_some() { 1.25 } else { 1.0 };
        let (foot, radius) = (arena.place(post.centre()), post.radius * scale * girth);
        let art = Art::sized(pillar, radius * 2.8, radius * 3.5);
        pictures.push(Placed::new(art, foot + Vec2::Y * radius * 0.9).layer(arena.layer_at(foot)));
    }
    pictures
}

fn ground(drawing: &mut Drawing, scene: &Scene) {
    let (arena, shade) = (Arena::of(scene), INK.with_alpha(0.25));
    if Sight::is_plain(scene) {
        drawing.tile(arena.floor, PAPER);
    }
    for wall in scene.walls().iter().map(|wall| arena.block(wall)) {
        let foot = Rect::new(wall.min.x, wall.min.y - 9.0, wall.max.x, wall.min.y);
        drawing.tile(foot.intersect(arena.floor), shade);
    }
    scene.pits().iter().for_each(|block| pit(drawing, arena.block(block)));
    for pillar in &scene.floor.pillars {
        let (foot, radius) = (arena.place(pillar.centre()), pillar.radius * arena.scale);
        drawing.oval(foot + Vec2::new(0.15, -0.3) * radius, Vec2::new(1.4, 0.75) * radius, shade);
    }
}

/// A stone rim round a dark hole, whose far side shows two courses of wall.
fn pit(drawing: &mut Drawing, rim: Rect) {
    let hole = rim.inflate(-11.0);
    let below = |depth: f32| Rect { max: hole.max - Vec2::Y * depth, ..hole };
    drawing.rounded(rim, 20.0, INK);
    drawing.rounded(rim.inflate(-3.0), 17.0, rgb(0xB9A3B0));
    for x in
        (1..).map(|joint| rim.min.x + joint as f32 * TILE - 25.0).take_while(|&x| x < rim.max.x)
    {
        drawing.line(Vec2::new(x, rim.min.y + 2.0), Vec2::new(x, rim.max.y - 2.0), 2.5, INK);
    }
    for y in
        (1..).map(|joint| rim.min.y + joint as f32 * TILE - 25.0).take_while(|&y| y < rim.max.y)
    {
        drawing.line(Vec2::new(rim.min.x + 2.0, y), Vec2::new(rim.max.x - 2.0, y), 2.5, INK);
    }
    drawing.rounded(hole.inflate(3.0), 14.0, INK);
    drawing.rounded(hole, 11.0, rgb(0x6F5A78));
    drawing.tile(Rect { min: hole.min + Vec2::Y * 14.0, ..below(12.0) }, rgb(0x4A3D63));
    drawing.rounded(below(24.0).inflate(0.5), 3.0, INK);
}
