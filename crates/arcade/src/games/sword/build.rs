//! A hero's upgrades: along the wall while playing, in the pause screen's list and in the results.

use bevy::prelude::*;
use pentacade_front::games::sword as wording;
use pentacade_sword::{Hero, Scene};

use super::panel::{Panel, Panels};
use super::{Sight, SwordView, pictures};
use crate::kit::*;

/// The stretch of wall before the first door.
const WIDTH: f32 = 344.0;
const RADIUS: f32 = 17.0;
/// The size of the results' pictures, and how many of that size fit.
const ONE_ROW: (f32, usize) = (44.0, 11);
const TWO_ROWS: (f32, usize) = (26.0, 36);

#[derive(Component)]
pub(super) struct Build;

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    Panel::spawn(stage, 8.0, Build);
}

pub(super) fn draw(
    runs: Runs<SwordView>,
    stages: Query<(&Sight, &InView)>,
    builds: Query<Entity, With<Build>>,
    mut panels: Panels,
) {
    for entity in &builds {
        let Ok((scene, &InView(view))) = stages.get(runs.of(entity).stage) else { continue };
        let (build, mut panel) = (wording::build(&scene.followed().owned), Panel::default());
        // A long build goes on at the wall's other end, if that is in view.
        let per_side =
            if view.width() > 3.0 * WIDTH { build.len().div_ceil(2).max(10) } else { build.len() };
        let pitch = (WIDTH / per_side as f32).min(2.0 * RADIUS + 2.0);
        for (place, (upgrade, count)) in build.into_iter().enumerate() {
            let left = if place < per_side { view.min.x + 8.0 } else { view.max.x - WIDTH - 8.0 };
            let centre =
                Vec2::new(left + RADIUS + pitch * (place % per_side) as f32, view.max.y - 21.0);
            pictures::badge(&mut panel.shapes, centre, RADIUS, pictures::rarity(upgrade.rarity));
            panel.picture(pictures::upgrade(upgrade), 23.0, centre);
            let times =
                Caption::new(count.to_string(), Type::STAT.sized(16.0).colored(Color::WHITE))
                    .outlined();
            panel.words.extend((count > 1).then_some((centre + Vec2::new(11.0, -12.0), times)));
        }
        panels.show(entity, panel);
    }
}

pub(super) fn holdings(hero: &Hero, words: &Words) -> Vec<Holding> {
    let holding = |(upgrade, count)| {
        let [name, help] = wording::card(upgrade, words);
        let name = if count > 1 { format!("{name} ×{count}") } else { name };
        Holding { picture: pictures::upgrade(upgrade), name, help }
    };
    wording::build(&hero.owned).into_iter().map(holding).collect()
}

/// Whatever felled the first hero, and then what it held.
pub(super) fn trophies(scene: &Scene) -> Vec<Art> {
    let wound = scene.heroes[0].wound.as_ref().filter(|_| scene.hero.health == 0);
    let slayer = wound.and_then(|wound| wound.guise).filter(|&it| pictures::costume(it).is_some());
    let build = wording::build(&scene.owned);
    let icons = build.into_iter().map(|(upgrade, _)| pictures::upgrade(upgrade));
    let names: Vec<_> = slayer.map(pictures::portrait).into_iter().chain(icons).collect();
    let (size, most) = if names.len() <= ONE_ROW.1 { ONE_ROW } else { TWO_ROWS };
    names.into_iter().take(most).map(|name| Art::new(name, size)).collect()
}
