//! A scene as arrays.

use pentacade_core::Player;
use pentacade_sword::{Body, Projectile, Prop, PropKind, Scene, Shape, Team, Telegraph, Vector};

use crate::games::own_first;
use crate::layout::Frame;
use crate::{Kind, Layout};

/// The rows and columns of each table.
const ENEMIES: [usize; 2] = [32, 10];
const ARROWS: [usize; 2] = [32, 6];
const WARNINGS: [usize; 2] = [16, 7];
const MARKS: [usize; 2] = [16, 3];
const PROPS: [usize; 2] = [48, 5];
const FLOOR: [usize; 2] = [20, 48];
const HERO_TRAITS: usize = 10;
const CARDS: usize = 3;
const UPGRADES: usize = 256;
const FIGURES: usize = 6;

/// What a cell of the floor holds, if it is not bare.
enum Ground {
    Wall = 1,
    Pit,
    Mud,
}

/// Half the side of a tile of mud.
const MUD_REACH: f32 = 25.0;

pub(super) fn add_fields(layout: Layout, scene: &Scene) -> Layout {
    layout
        .with("heroes", Kind::Floats, &[scene.heroes.len(), HERO_TRAITS])
        .with("enemies", Kind::Floats, &ENEMIES)
        .with("arrows", Kind::Floats, &ARROWS)
        .with("warnings", Kind::Floats, &WARNINGS)
        .with("marks", Kind::Floats, &MARKS)
        .with("props", Kind::Floats, &PROPS)
        .with("cards", Kind::Floats, &[CARDS])
        .with("figures", Kind::Floats, &[FIGURES])
        .with("floor", Kind::Bytes(Ground::Mud as u8), &FLOOR)
        .with("upgrades", Kind::Bytes(u8::MAX), &[UPGRADES])
}

pub(super) fn show(scene: &Scene, player: Player, frame: &mut Frame) {
    let own = &scene.heroes[player.index()];
    let here = own.body.position;
    let hero = |player: Player| {
        let hero = &scene.heroes[player.index()];
        fighter(&hero.body, [hero.charge, hero.dash_in.unwrap_or(0).into()])
    };
    frame.table(scene.heroes.len(), own_first(player, scene.heroes.len()).map(hero));
    let enemy = |it: &Body| {
        fighter(it, [it.shield.is_some_and(|it| it.raised).into(), (it.guise as u8).into()])
    };
    frame.table(
        ENEMIES[0],
        nearest_first(&scene.enemies, |it| here.distance(it.position)).map(enemy),
    );
    let arrows = nearest_first(&scene.projectiles, |it| here.distance(it.position));
    frame.table(ARROWS[0], arrows.map(arrow));
    frame.table(
        WARNINGS[0],
        nearest_first(&scene.telegraphs, |it| it.shape.distance(here)).map(warning),
    );
    let marks = nearest_first(&scene.marks, |it| here.distance(it.position));
    frame.table(MARKS[0], marks.map(|it| [it.position.x, it.position.y, it.radius]));
    let (props, coins) = scene.quest.as_ref().map_or((&[][..], 0), |it| (&it.props, it.coins));
    frame.table(PROPS[0], nearest_first(props, |it| here.distance(it.position)).map(prop));
    frame.table(CARDS, own.offered.iter().map(|card| [f32::from(card.number) + 1.0]));
    let [wave, phase, combo, coins] =
        [scene.wave, scene.phase as u32, scene.combo, coins].map(|it| it as f32);
    frame.table::<FIGURES>(1, [[scene.floor.width, scene.floor.height, wave, phase, combo, coins]]);

    show_floor(scene, frame.bytes(FLOOR[0] * FLOOR[1]));
    let counts = frame.bytes(UPGRADES);
    for number in own.owned.iter().map(|upgrade| usize::from(upgrade.number)) {
        counts[number] = counts[number].saturating_add(1);
    }
}

fn nearest_first<T>(things: &[T], distance: impl Fn(&T) -> f32) -> impl Iterator<Item = &T> {
    let mut ranked: Vec<_> = things.iter().map(|thing| (distance(thing), thing)).collect();
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    ranked.into_iter().map(|(_, thing)| thing)
}

fn fighter(body: &Body, [one, other]: [f32; 2]) -> [f32; HERO_TRAITS] {
    let Body { position: Vector { x, y }, radius, health, max_health, .. } = *body;
    let (facing, is_safe, doing) =
        (body.facing.degrees(), body.invulnerable.into(), body.activity as u8);
    [x, y, radius, health as f32, max_health as f32, facing, is_safe, doing.into(), one, other]
}

fn arrow(&Projectile { position, velocity, radius, team, .. }: &Projectile) -> [f32; ARROWS[1]] {
    [position.x, position.y, radius, velocity.x, velocity.y, (team == Team::Enemy).into()]
}

fn warning(warning: &Telegraph) -> [f32; WARNINGS[1]] {
    let (kind, Vector { x, y }, radius, [one, other]) = match warning.shape {
        Shape::Lane { from, to, radius } => (1.0, from, radius, [to.x, to.y]),
        Shape::Line { from, to } => (1.0, from, 1.0, [to.x, to.y]),
        Shape::Circle { centre, radius } => (2.0, centre, radius, [0.0, 360.0]),
        Shape::Arc { centre, radius, middle, width } => (2.0, centre, radius, [middle, width]),
    };
    [x, y, radius, kind, one, other, warning.due as f32]
}

fn prop(prop: &Prop) -> [f32; PROPS[1]] {
    let (kind, detail) = match prop.kind {
        PropKind::Door { reward, is_open } => (1, u32::from(is_open) * (reward as u32 + 1)),
        PropKind::Chest { is_spent } => (2, (!is_spent).into()),
        PropKind::Fountain { is_spent } => (3, (!is_spent).into()),
        PropKind::Ware { price, .. } => (4, price),
        PropKind::Spikes { is_up, due } => (5, if is_up { 2 } else { due.is_some().into() }),
        PropKind::Vent => (6, 0),
        PropKind::Trap { .. } => (7, 0),
        PropKind::Barrel { is_lit } => (8, is_lit.into()),
        PropKind::Pot => (9, 0),
        PropKind::Coin => (10, 0),
        _ => (0, 0),
    };
    [prop.position.x, prop.position.y, prop.radius, kind as f32, detail as f32]
}

/// A cell has what is at its centre.
fn show_floor(scene: &Scene, cells: &mut [u8]) {
    let [rows, columns] = FLOOR;
    let size = Vector::new(scene.floor.width / columns as f32, scene.floor.height / rows as f32);
    let mut paint = |[min, max]: [Vector; 2], code: u8, covers: &dyn Fn(Vector) -> bool| {
        let span = |from: f32, to: f32, side: f32| {
            (from / side).round() as usize..(to / side).round() as usize
        };
        for y in span(min.y, max.y, size.y).filter(|&y| y < rows) {
            for x in span(min.x, max.x, size.x).filter(|&x| x < columns) {
                if covers(Vector::new((x as f32 + 0.5) * size.x, (y as f32 + 0.5) * size.y)) {
                    cells[y * columns + x] = code;
                }
            }
        }
    };
    let around = |centre: Vector, reach| {
        let corner = Vector::new(reach, reach);
        [centre - corner, centre + corner]
    };
    scene.mud().for_each(|it| paint(around(it, MUD_REACH), Ground::Mud as u8, &|_| true));
    scene.pits().iter().for_each(|it| paint([it.min, it.max], Ground::Pit as u8, &|_| true));
    scene.walls().iter().for_each(|it| paint([it.min, it.max], Ground::Wall as u8, &|_| true));
    for pillar in &scene.floor.pillars {
        let covers = |point: Vector| point.distance(pillar.centre()) <= pillar.radius;
        paint(around(pillar.centre(), pillar.radius), Ground::Wall as u8, &covers);
    }
}
