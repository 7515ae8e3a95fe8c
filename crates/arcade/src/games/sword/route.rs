//! A quest's panel: the region, the way taken, the doors ahead and the boss at the end.

use bevy::prelude::*;
use pentacade_front::games::sword as wording;
use pentacade_sword::{Fork, Hero, Quest};

use super::panel::{Panel, Panels};
use super::{Sight, SwordView, pictures};
use crate::kit::*;

const BOUNDS: Rect = area(800.0, 12.0, 456.0, 58.0);
/// Where the room that the heroes are in is, and how far apart rooms are.
const HERE: Vec2 = at(1052.0, 41.0);
const PITCH: f32 = 52.0;
const LANE: f32 = 13.0;
/// How many rooms are shown behind.
const HINDSIGHT: usize = 2;
const BOSS: Vec2 = at(1218.0, 40.0);

#[derive(Component)]
pub(super) struct Route;

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    Panel::spawn(stage, 100.0, Route);
}

pub(super) fn draw(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    routes: Query<Entity, With<Route>>,
    mut panels: Panels,
) {
    for entity in &routes {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let (Some(quest), mut panel) = (&scene.quest, Panel::default()) else { continue };
        panel.shapes.panel(BOUNDS);
        panel.words.extend([
            (
                at(820.0, 30.0),
                Caption::new(wording::region(&quest.region, seen.words), Type::LABEL).starting(),
            ),
            (
                at(820.0, 51.0),
                Caption::new(wording::place(quest, seen.words), Type::BUTTON.sized(18.0))
                    .starting(),
            ),
        ]);
        map(&mut panel, quest, scene.followed());
        panels.show(entity, panel);
    }
}

fn map(panel: &mut Panel, quest: &Quest, hero: &Hero) {
    let (here, last) = (quest.room as usize - 1, quest.rooms as usize - 1);
    // Near its end the way runs up to the boss, and the hero moves along it instead.
    let origin = HERE.x + PITCH * 3usize.saturating_sub(last - here) as f32;
    let places = |room: usize, fork: &Fork| -> Vec<Vec2> {
        let x = if room == last { BOSS.x } else { origin + PITCH * (room as f32 - here as f32) };
        let count = if room == here { 1 } else { fork.doors.len() };
        (0..count)
            .map(|door| Vec2::new(x, HERE.y + LANE * (count as f32 - 1.0 - 2.0 * door as f32)))
            .collect()
    };
    let rooms = quest.route.iter().enumerate().skip(here.saturating_sub(HINDSIGHT));
    let rooms: Vec<_> = rooms.map(|(room, fork)| (room, fork, places(room, fork))).collect();
    let is_taken = |room: usize, fork: &Fork, door: usize| room == here || fork.taken == Some(door);
    for [(before, last_fork, from), (room, fork, to)] in rooms.array_windows() {
        for (start, end) in
            (0..from.len()).flat_map(|start| (0..to.len()).map(move |end| (start, end)))
        {
            match (is_taken(*before, last_fork, start), is_taken(*room, fork, end)) {
                (true, true) => panel.shapes.line(from[start], to[end], 3.0, INK),
                (true, false) if *before == here => {
                    panel.shapes.line(from[start], to[end], 3.0, MUTED)
                }
                (true, false) => panel.shapes.line(from[start], to[end], 3.0, SAND),
                _ if *before > here => panel.shapes.line(from[start], to[end], 3.0, SAND),
                _ => {}
            }
        }
    }
    for &end in rooms.last().iter().filter(|it| it.0 < last).flat_map(|it| &it.2) {
        panel.shapes.dashes([end, BOSS], [5.0, 4.0], 3.0, SAND);
    }
    for (room, fork, places) in rooms.iter().filter(|it| it.0 < last) {
        for (door, &place) in places.iter().enumerate() {
            if *room < here {
                panel.shapes.disc(place, 7.0, if is_taken(*room, fork, door) { INK } else { SAND });
            } else if *room == here {
                panel.shapes.disc(place, 18.0, INK);
                panel.shapes.disc(place, 15.5, GOLD);
                panel.picture(pictures::hero(&hero.body), 28.0, place);
            } else {
                pictures::badge(&mut panel.shapes, place, 13.0, CREAM);
                panel.picture(
                    pictures::reward(fork.doors[door], hero.body.arms, quest),
                    18.0,
                    place,
                );
            }
        }
    }
    if here == last {
        panel.shapes.disc(BOSS, 26.0, GOLD);
    }
    panel.picture(pictures::portrait(quest.boss.1), 48.0, BOSS);
}
