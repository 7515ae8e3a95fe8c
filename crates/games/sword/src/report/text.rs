//! A scene as lines of text.

use pentacade_core::printable;

use crate::{Block, Hero, PropKind, Scene, Vector};

const COLUMNS: usize = 76;
const MOST_ROWS: usize = 20;

pub(crate) fn text(scene: &Scene) -> String {
    let Scene { wave, combo, .. } = scene;
    let health = |hero: &Hero| format!("{}/{}", hero.body.health, hero.body.max_health);
    let health = scene.heroes.iter().map(health).collect::<Vec<_>>().join(" ");
    let place = scene.quest.as_ref().map_or(format!("wave {wave}"), |quest| {
        format!("{} {}/{}  coins {}", quest.region, quest.room, quest.rooms, quest.coins)
    });
    let wall = format!("+{}+\n", "-".repeat(COLUMNS));
    let mut text = format!("{place}  health {health}  combo {combo}\n{wall}");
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
            let is_in = |blocks: &[Block]| blocks.iter().any(|block| block.distance(centre) == 0.0);
            if floor.pillars.iter().any(|pillar| centre.distance(pillar.centre()) < pillar.radius)
                || is_in(scene.walls())
            {
                *glyph = '#';
            } else if is_in(scene.pits()) {
                *glyph = '_';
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
    scene.mud().for_each(|mud| plot(mud, '~'));
    scene
        .quest
        .iter()
        .flat_map(|quest| &quest.props)
        .for_each(|prop| plot(prop.position, sign(&prop.kind)));
    scene.marks.iter().for_each(|mark| plot(mark.position, '?'));
    for blade in scene.bodies().filter_map(|body| body.blade).filter(|blade| blade.live) {
        [0.3, 0.65, 1.0].into_iter().for_each(|share| plot(blade.hilt.lerp(blade.tip, share), '+'));
    }
    for enemy in &scene.enemies {
        plot(enemy.position, enemy.kind.as_str().chars().next().unwrap_or('e'));
    }
    scene.projectiles.iter().for_each(|arrow| plot(arrow.position, '*'));
    scene
        .heroes
        .iter()
        .zip(['@', '2', '3', '4'])
        .rev()
        .for_each(|(hero, sign)| plot(hero.body.position, sign));
    picture
}

fn sign(prop: &PropKind) -> char {
    match prop {
        PropKind::Door { is_open: true, .. } => 'D',
        PropKind::Door { .. } => 'X',
        PropKind::Chest { .. } => 'C',
        PropKind::Fountain { .. } => 'F',
        PropKind::Ware { .. } => 'W',
        PropKind::Spikes { .. } => '^',
        PropKind::Vent => 'V',
        PropKind::Trap { .. } => 'T',
        PropKind::Barrel { .. } => 'B',
        PropKind::Pot => 'P',
        PropKind::Coin => '$',
    }
}
