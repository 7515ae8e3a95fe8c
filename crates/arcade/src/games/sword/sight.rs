//! A stage's scene, read from the rules once a frame for all of its parts.

use bevy::prelude::*;
use pentacade_core::Player;
use pentacade_sword::{Hero, Look, Scene};

use super::SwordView;
use super::arena::Arena;
use crate::kit::*;

#[derive(Component, Deref)]
pub(super) struct Sight {
    #[deref]
    scene: Scene,
    /// The seats of the people at this machine.
    pub(super) own: Vec<Player>,
}

impl Sight {
    pub(super) fn new(scene: Scene) -> Self {
        Self { scene, own: Vec::new() }
    }

    /// Whether it is the minimal game, with no art.
    pub(super) fn is_plain(scene: &Scene) -> bool {
        scene.hero.look == Look::Circle
    }

    /// The hero that a small screen follows, and whose build is shown.
    pub(super) fn followed(&self) -> &Hero {
        &self.heroes[self.own.first().map_or(0, |seat| seat.index())]
    }

    /// The hero whose cards are shown. People at one screen choose one after another.
    pub(super) fn chooser(&self) -> Option<(Player, &Hero)> {
        let mut heroes = Player::all().zip(&self.heroes);
        heroes.find(|(seat, hero)| {
            !hero.offered.is_empty() && (self.own.is_empty() || self.own.contains(seat))
        })
    }
}

pub(super) fn look(runs: Runs<SwordView>, mut stages: Query<(Entity, &mut Sight, &mut Subject)>) {
    for (stage, mut sight, mut subject) in &mut stages {
        let seen = runs.of(stage);
        sight.scene = seen.game.scene();
        sight.own =
            Player::all().take(sight.heroes.len()).filter(|&seat| seen.is_own(seat)).collect();
        let hero = Arena::of(&sight).place(sight.followed().body.position);
        // The cards on offer are in the middle. A preview does not show them.
        subject.0 = if sight.chooser().is_none() || !seen.is_main { hero } else { Vec2::ZERO };
    }
}
