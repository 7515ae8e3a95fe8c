//! Enemies find their way round walls and pits.

use toml::Value;

use super::promises::assert_on_firm_floor;
use super::stage::{BUILT_IN, Stage};

/// They pass through one another, so each has only the room to cope with.
const WALKERS: &str = "clip.drift = [{ ticks = 3000, steer = 1, dodge = true }, {}]
    enemy.wide = { radius = 24, speed = 4, idle = 'drift' }
    enemy.slim = { radius = 15, speed = 4, idle = 'drift' }
    enemy.flyer = { radius = 18, speed = 4, idle = 'drift', behaviours.flying = {} }
    hero.health = 999
    quest.hazards = { barrel.harm.enemies = 0, vent.harm.enemies = 0, spikes.enemies = 0 }";

/// Sets walkers on a third of a room's floor, and waits for all of them to reach the hero.
fn all_arrive(name: &str, rows: &[String]) {
    let (mut stage, mut floor) = (Vec::new(), Vec::new());
    for (y, row) in rows.iter().rev().enumerate() {
        for (x, sign) in row.chars().enumerate() {
            stage.push((sign, x, y));
            floor.extend((sign == '.').then_some((50 * x as i32 + 25, 50 * y as i32 + 25)));
        }
    }
    let kinds = ["wide", "slim", "wide", "flyer"].into_iter().cycle();
    let walkers: Vec<_> =
        floor.into_iter().step_by(3).zip(kinds).map(|((x, y), kind)| (kind, x, y)).collect();
    let draw = |stage: Stage, (sign, x, y)| stage.tiles(sign, x..x + 1, y..y + 1);
    let mut fight = stage.into_iter().fold(Stage::against(&walkers).with(WALKERS), draw).start();
    for _ in 0..30 {
        let scene = fight.wait(40).scene();
        assert_on_firm_floor(&scene);
        assert_eq!(scene.enemies.len(), walkers.len(), "one fell in {name}");
        if scene.enemies.iter().all(|it| it.position.distance(scene.hero.position) < 60.0) {
            return;
        }
    }
    panic!("some are stuck in {name}:\n{}", fight.picture());
}

#[test]
fn from_anywhere_in_every_room() {
    for (name, rows) in BUILT_IN["room"].as_table().unwrap() {
        let rows: Vec<String> = Value::clone(rows).try_into().unwrap();
        all_arrive(name, &rows);
        let cornered = rows.join(" ").replace('@', ".").replacen('.', "@", 1);
        all_arrive(name, &cornered.split(' ').map(String::from).collect::<Vec<_>>());
    }
}

#[test]
fn through_a_maze_of_single_tiles() {
    let maze = [
        "........................",
        ".######_______#########.",
        ".#......................",
        ".#.####OOOOO#######.###.",
        ".#.#..........b...#.#...",
        ".#.#.______.......#.#.#.",
        ".#.#.$...._.ppppp.#.#.#.",
        ".#.######._.....@.#...#.",
        ".#........_######.#####.",
        "###########.............",
    ];

    all_arrive("the maze", &maze.map(String::from));
}
