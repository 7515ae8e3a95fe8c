//! From the rules' data to entities.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use pentacade_core::{Player, Rng, Seed};

use super::animation::Reflexes;
use super::body::{Gait, Intent};
use super::brain::{Attacker, Chase, Creep, KeepAway};
use super::hitbox::Blast;
use super::movement::{Bumped, Knockback};
use super::quest::Footing;
use super::{Activity, Animator, Arrow, Book, Facing, Health, Hero, Hurtbox, Id, Kind, Pose};
use super::{Loadout, Mark, Pad, Position, Previous, Radius, Shield, Team, Terrain, Velocity};
use super::{Weapon, Wielding};
use crate::ground::Ground;
use crate::rulebook::{Fighter, Key, Walk};
use crate::{ProjectileKind, Vector};

const BEAM_RADIUS: f32 = 22.0;

#[derive(Resource, Clone)]
pub(super) struct Spawns {
    pub(super) next_id: u32,
    pub(super) rng: Rng,
    /// What the present wave multiplies its enemies' health by.
    pub(super) growth: f32,
}

impl Spawns {
    pub(super) fn new(seed: Seed) -> Self {
        Self { next_id: 0, rng: Rng::new(seed, "spawns", Player::ONE), growth: 1.0 }
    }
}

/// Spawns things with the next [`Id`], so a system must call it in an order that never varies.
#[derive(SystemParam)]
pub(super) struct Spawner<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) spawns: ResMut<'w, Spawns>,
    pub(super) ground: Res<'w, Terrain>,
    book: Res<'w, Book>,
}

impl Spawner<'_, '_> {
    pub(super) fn hero(&mut self, player: Player, seed: Seed) {
        let (id, book) = (self.next_id(), &*self.book);
        let full = book.hero.health.saturating_add_signed(book.handicap.health.into()).max(1);
        let at = Self::hero_place(&self.ground, id, book.hero.radius);
        let mut hero = extras(&mut self.commands, book, &book.hero, at);
        let mut arms = (book.hero.damage, book.hero.blade);
        if let Some(key) = book.weapon {
            arms = (book.weapons[key].damage, book.weapons[key].blade);
            hero.insert(Wielding::new(key));
        }
        hero.insert((
            body(book, &book.hero, at, arms),
            (id, Team::Hero, Hero::default(), Facing(Vector::RIGHT)),
            (Pad::new(book.timing.buffer), Loadout::new(seed, player)),
            (Health { left: full, full }, Hurtbox::new(book.hero.knockback, book.hero.safe)),
        ));
    }

    /// Heroes start side by side.
    pub(super) fn hero_place(ground: &Ground, hero: Id, radius: f32) -> Vector {
        let aside = [0.0, 1.0, -1.0, 2.0][hero.0 as usize] * 2.5 * radius;
        ground.nearest_free(ground.floor.start + Vector::RIGHT * aside, radius)
    }

    /// An enemy that looks at `hero`, and cannot be hit for its first `safe` ticks.
    pub(super) fn enemy(&mut self, key: Key<Fighter>, at: Vector, hero: Vector, safe: u16) -> Id {
        let (id, book) = (self.next_id(), &*self.book);
        let kind = &book.enemies[key];
        let full = kind.health as f32 * book.handicap.enemy_health * self.spawns.growth;
        let full = (full.round() as u32).max(1);
        let at = self.ground.nearest_free(at, kind.radius);
        let facing = Facing((hero - at).direction().unwrap_or(Vector::RIGHT));
        let mut hurtbox = Hurtbox::new(kind.knockback, kind.safe);
        hurtbox.safe = safe;

        let mut enemy = extras(&mut self.commands, book, kind, at);
        match kind.walk {
            Walk::Chase => enemy.insert(Chase),
            Walk::KeepAway { near, far } => enemy.insert(KeepAway { near, far }),
            Walk::Creep { share, within } => enemy.insert(Creep { share, within }),
        };
        kind.behaviours.insert(&mut enemy);
        if !kind.attacks.is_empty() {
            // Enemies that arrive together should not attack in step.
            let rest = kind.rest / 2 + self.spawns.rng.below(u32::from(kind.rest / 2) + 1) as u16;
            enemy.insert(Attacker { next: 0, rest, waited: 0 });
        }
        enemy.insert((
            body(book, kind, at, (kind.damage, kind.blade)),
            (id, Team::Enemy, Kind(key), facing, Health { left: full, full }, hurtbox),
        ));
        id
    }

    pub(super) fn arrow(
        &mut self,
        arrow: Arrow,
        team: Team,
        at: Vector,
        velocity: Vector,
    ) -> EntityCommands<'_> {
        let radius = match arrow.kind {
            ProjectileKind::Arrow => Arrow::RADIUS,
            ProjectileKind::Beam => BEAM_RADIUS,
        };
        self.spawn((arrow, team, Position(at), Previous(at), Velocity(velocity), Radius(radius)))
    }

    /// One of the heroes' blasts, unless it would do no damage.
    pub(super) fn blast(&mut self, at: Vector, damage: f32) {
        if damage > 0.0 {
            let blast = Blast { radius: self.book.perks.blast_radius, damage: damage as u32 };
            self.spawn((blast, Team::Hero, Position(at)));
        }
    }

    /// Marks the floor where an enemy will arrive.
    pub(super) fn mark(&mut self, kind: Key<Fighter>, at: Vector) {
        let at = self.ground.nearest_free(at, self.book.enemies[kind].radius);
        self.spawn((Mark { kind, ticks: self.book.timing.spawn_mark }, Position(at)));
    }

    pub(super) fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        let id = self.next_id();
        self.commands.spawn((id, bundle))
    }

    fn next_id(&mut self) -> Id {
        let id = Id(self.spawns.next_id);
        self.spawns.next_id = id.0.wrapping_add(1);
        id
    }
}

/// Starts a fighter with what only some have, and its [`Body`] goes on last. Each insert leaves an
/// empty table behind, which every query for bodies would otherwise visit in every tick.
fn extras<'a>(
    commands: &'a mut Commands,
    book: &Book,
    fighter: &Fighter,
    at: Vector,
) -> EntityCommands<'a> {
    let mut entity = commands.spawn_empty();
    if let Some(arc) = fighter.shield {
        entity.insert(Shield { arc });
    }
    entity.insert_if(Footing::new(at), || book.quest.is_some());
    entity
}

/// What the hero and every enemy have in common.
pub(super) type Body = (
    (Position, Previous, Velocity, Radius),
    (Intent, Gait),
    (Knockback, Bumped),
    (Animator, Pose, Reflexes),
    Weapon,
);

fn body(book: &Book, fighter: &Fighter, at: Vector, (damage, blade): (u32, f32)) -> Body {
    let reflexes = Reflexes {
        idle: book.clips.key(&fighter.idle),
        hurt: book.clips.key(&fighter.hurt),
        stunned: fighter.stunned.as_ref().map(|clip| book.clips.key(clip)),
    };
    let animator = Animator::new(reflexes.idle, Activity::Idle);
    (
        (Position(at), Previous(at), Velocity::default(), Radius(fighter.radius)),
        (Intent::default(), Gait { speed: fighter.speed, turn: fighter.turn }),
        (Knockback::default(), Bumped::default()),
        (animator, Pose::at_rest(animator, book), reflexes),
        Weapon { damage, blade, struck: Vec::new() },
    )
}
