//! The top row's pill for each hero's health, and for a quest's coins and score.

use bevy::prelude::*;
use pentacade_core::Game;
use pentacade_sword::{Body, Scene};

use super::panel::{Panel, Panels};
use super::{Sight, SwordView, pictures};
use crate::kit::*;

/// A hero with more health than this has a bar.
pub(super) const MOST_HEARTS: u32 = 20;
/// The part of the top row that the heroes share.
const ROW: Rect = area(222.0, 20.0, 456.0, 48.0);
/// The part that a lone hero has in an arena, where the wave and the score follow.
const ALONE: Rect = area(290.0, 20.0, 240.0, 48.0);
const WIDEST: f32 = 294.0;
const GAP: f32 = 8.0;
/// Hearts closer than this cannot be counted, so they are given as a number.
const LEAST_PITCH: f32 = 17.0;

#[derive(Component)]
pub(super) struct Hearts;

pub(super) fn spawn(stage: &mut Stage<SwordView>) {
    Panel::spawn(stage, 100.0, Hearts);
}

pub(super) fn draw(
    runs: Runs<SwordView>,
    sights: Query<&Sight>,
    rows: Query<Entity, With<Hearts>>,
    mut panels: Panels,
) {
    for entity in &rows {
        let seen = runs.of(entity);
        if let Ok(scene) = sights.get(seen.stage) {
            panels.show(entity, row(scene, seen.game.score()));
        }
    }
}

pub(super) fn fills_top_row(scene: &Scene) -> bool {
    scene.quest.is_some() || scene.heroes.len() > 1
}

fn row(scene: &Scene, score: u64) -> Panel {
    let room = if fills_top_row(scene) { ROW } else { ALONE };
    let (mut panel, mut left) = (Panel::default(), room.min.x);
    let widest = (room.width() / scene.heroes.len() as f32 - GAP).min(WIDEST);
    let mut next_pill = |panel: &mut Panel, width: f32| {
        let pill = Rect::new(left, ROW.min.y, left + width, ROW.max.y);
        left += width + GAP;
        panel.pill(pill);
        pill
    };
    for hero in &scene.heroes {
        let pill = next_pill(&mut panel, (64.0 + 32.0 * hero.body.max_health as f32).min(widest));
        health(&mut panel, &hero.body, pill);
    }
    let coins =
        scene.quest.as_ref().map(|quest| ("sword-coin", 114.0, quest.coins.to_string(), 28.0));
    // A party leaves no room for the score.
    let score = coins
        .as_ref()
        .filter(|_| scene.heroes.len() == 1)
        .map(|_| ("ui-trophy", 146.0, grouped(score), 22.0));
    for (picture, width, figure, size) in coins.into_iter().chain(score) {
        let pill = next_pill(&mut panel, width);
        panel.picture(picture, size + 4.0, Vec2::new(pill.min.x + 27.0, pill.center().y));
        let figure = Caption::new(figure, Type::STAT.sized(size)).ending();
        panel.words.push((Vec2::new(pill.max.x - 17.0, pill.center().y), figure));
    }
    panel
}

fn health(panel: &mut Panel, hero: &Body, pill: Rect) {
    let along = |x: f32| Vec2::new(pill.min.x + x, pill.center().y);
    panel.picture(pictures::hero(hero), 40.0, along(28.0));
    let pitch = ((pill.width() - 96.0) / (hero.max_health as f32 - 1.0).max(1.0)).min(32.0);
    if pitch < LEAST_PITCH {
        let figure =
            Caption::new(hero.health.to_string(), Type::STAT.sized(22.0).colored(Color::WHITE));
        let heart = along((pill.width() + 40.0) / 2.0);
        panel.picture(
            if hero.health > 0 { "sword-heart" } else { "sword-heart-empty" },
            44.0,
            heart,
        );
        return panel.words.push((heart + Vec2::Y, figure.outlined()));
    }
    for index in (0..hero.max_health).rev() {
        let name = if index < hero.health { "sword-heart" } else { "sword-heart-empty" };
        panel.picture(name, 32.0, along(66.0 + pitch * index as f32));
    }
}
