//! A scene as JSON and as text.

use pentacade_core::printable;
use serde_json::{Value, json};

use crate::{Body, Scene, Upgrade, Vector};

const COLUMNS: usize = 76;
const MOST_ROWS: usize = 20;

pub(crate) fn json(scene: &Scene) -> Value {
    let body = |body: &Body| {
        let Vector { x, y } = body.position;
        let facing = body.facing.degrees();
        json!({ "kind": body.kind, "x": x, "y": y, "health": body.health, "facing": facing })
    };
    let ids = |list: &[Upgrade]| list.iter().map(|upgrade| upgrade.id.clone()).collect::<Vec<_>>();
    json!({
        "hero": body(&scene.hero),
        "enemies": scene.enemies.iter().map(body).collect::<Vec<_>>(),
        "wave": scene.wave,
        "phase": scene.phase,
        "combo": scene.combo,
        "kills": scene.kills,
        "offered": ids(&scene.offered),
        "upgrades": ids(&scene.owned),
    })
}

pub(crate) fn text(scene: &Scene) -> String {
    let Scene { hero, wave, combo, .. } = scene;
    let (health, full) = (hero.health, hero.max_health);
    let wall = format!("+{}+\n", "-".repeat(COLUMNS));
    let mut text = format!("wave {wave}  health {health}/{full}  combo {combo}\n{wall}");
    for row in picture(scene).iter().rev() {
        text += &format!("|{}|\n", String::from_iter(row));
    }
    text += &wall;
    for (number, upgrade) in (1..).zip(&scene.offered) {
        let (name, description) = (printable(&upgrade.name), printable(&upgrade.description));
        text += &format!("choose-{number}  {name}: {description}\n");
    }
    text
}

/// The floor's rows, bottom first.
fn picture(scene: &Scene) -> Vec<[char; COLUMNS]> {
    let floor = &scene.floor;
    // A terminal's cell is about twice as tall as it is wide.
    let rows = ((COLUMNS as f32 * floor.height / floor.width / 2.0) as usize).clamp(1, MOST_ROWS);
    let cell = Vector::new(floor.width / COLUMNS as f32, floor.height / rows as f32);
    let mut picture = vec![[' '; COLUMNS]; rows];
    for (row, y) in picture.iter_mut().zip(0..) {
        for (glyph, x) in row.iter_mut().zip(0..) {
            let centre = Vector::new((x as f32 + 0.5) * cell.x, (y as f32 + 0.5) * cell.y);
            if floor.pillars.iter().any(|pillar| centre.distance(pillar.centre()) < pillar.radius) {
                *glyph = '#';
            } else if scene
                .telegraphs
                .iter()
                .any(|warning| warning.shape.distance(centre) < cell.x / 2.0)
            {
                *glyph = '.';
            }
        }
    }
    let mut plot = |at: Vector, glyph| {
        let (x, y) = ((at.x / cell.x) as usize, (at.y / cell.y) as usize);
        picture[y.min(rows - 1)][x.min(COLUMNS - 1)] = glyph;
    };
    scene.marks.iter().for_each(|mark| plot(mark.position, '?'));
    for blade in scene.bodies().filter_map(|body| body.blade).filter(|blade| blade.live) {
        [0.3, 0.65, 1.0].into_iter().for_each(|share| plot(blade.hilt.lerp(blade.tip, share), '+'));
    }
    for enemy in &scene.enemies {
        plot(enemy.position, enemy.kind.as_str().chars().next().unwrap_or('e'));
    }
    scene.projectiles.iter().for_each(|arrow| plot(arrow.position, '*'));
    plot(scene.hero.position, '@');
    picture
}
