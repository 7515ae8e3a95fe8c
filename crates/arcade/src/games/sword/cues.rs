//! The sounds, sparks and call-outs that answer a run's events.

use bevy::prelude::*;
use pentacade_front::games::sword as wording;
use pentacade_sword::{Activity, Arms, Event, Guise, Hero, Id, Look, Reward, Team};

use super::arena::Arena;
use super::{Sight, SwordView, pictures};
use crate::kit::*;

const EFFECT_LAYER: f32 = 60.0;
/// Between the floor and those who stand on it.
const QUAKE_LAYER: f32 = 7.0;
/// A smaller blast is too common to shake the screen for.
const SHAKING_RADIUS: f32 = 110.0;

/// What the last frame showed, for the cues that no event tells of.
#[derive(Component, Default)]
pub(super) struct Cues {
    coins: Option<u32>,
    is_charged: bool,
    /// The dead are gone from the scene by the time that their deaths are told.
    guises: Vec<(Id, Guise)>,
}

/// Swells, and shrinks away at the end of its life.
#[derive(Component)]
pub(super) struct Spark;

pub(super) fn answer(
    mut commands: Commands,
    runs: Runs<SwordView>,
    mut effects: Effects,
    sights: Query<&Sight>,
    mut stages: Query<(Entity, &mut Cues)>,
    mut sparks: Query<(&Lifetime, &mut Transform), With<Spark>>,
) {
    for (life, mut transform) in &mut sparks {
        transform.scale = Vec2::splat(1.0 - life.fraction().powi(3)).extend(1.0);
    }
    for (entity, mut cues) in &mut stages {
        let seen = runs.of(entity);
        let Ok(scene) = sights.get(seen.stage) else { continue };
        for event in seen.events {
            sound(event, scene.combo)
                .into_iter()
                .for_each(|sound| effects.sound(seen.stage, sound));
            flare(&mut commands, event, seen.stage, scene);
            cues.show(event, scene, &seen, &mut effects);
        }
        cues.notice_changes(scene, &seen, &mut effects);
    }
}

impl Cues {
    fn show(&self, event: &Event, scene: &Sight, seen: &Seen<SwordView>, effects: &mut Effects) {
        let (stage, arena) = (seen.stage, Arena::of(scene));
        match *event {
            Event::ShieldBreak { at, .. } | Event::Crash { at, .. } => {
                effects.burst(stage, arena.place(at), SAND)
            }
            Event::Hurt { at, .. }
                if scene.own.len() != 1 || scene.followed().body.position.distance(at) < 60.0 =>
            {
                effects.shake(stage);
            }
            Event::Slam { radius, team: Team::Enemy, .. } if radius >= SHAKING_RADIUS => {
                effects.shake(stage)
            }
            Event::Kill { body, look, at, score, .. } => {
                let guise = self.guises.iter().find(|entry| entry.0 == body).map(|entry| entry.1);
                let color =
                    guise.and_then(pictures::costume).map_or(SwordView::ACCENT, |it| it.color);
                for _ in 0..if look == Look::Boss { 4 } else { 1 } {
                    effects.burst(stage, arena.place(at), color);
                }
                if seen.is_main && score > 0 {
                    effects.float(
                        stage,
                        arena.place(at) + Vec2::Y * 40.0,
                        seen.words.points(score),
                    );
                }
            }
            _ => {}
        }
        if let Some(text) = announcement(event, scene, seen.words).filter(|_| seen.is_main) {
            let caption = Caption::new(text, Type::TITLE.sized(72.0).colored(GOLD)).outlined();
            effects.call_out(stage, arena.floor.center() + Vec2::Y * 110.0, 0.04, caption);
        }
    }

    fn notice_changes(&mut self, scene: &Sight, seen: &Seen<SwordView>, effects: &mut Effects) {
        let (coins, is_charged) =
            (scene.quest.as_ref().map(|it| it.coins), scene.followed().charge >= 1.0);
        if self.coins.is_some() && coins > self.coins && !seen.has_jumped {
            let step = coins.unwrap_or(0) % 5;
            effects.sound(seen.stage, Sound::of(Voice::Marimba).climbed(6 + step).softened(0.35));
        }
        if is_charged && !self.is_charged {
            effects.sound(seen.stage, Sound::of(Voice::Marimba).climbed(3).softened(0.6));
        }
        let guises = scene.enemies.iter().map(|enemy| (enemy.id, enemy.guise)).collect();
        *self = Self { coins, is_charged, guises };
    }
}

fn announcement(event: &Event, scene: &Sight, words: &Words) -> Option<String> {
    match (event, &scene.quest) {
        (Event::WaveEnd { .. }, _) => Some(words.get("sword-wave-cleared")),
        (Event::WaveStart { .. }, Some(quest)) if quest.room == 1 => {
            Some(wording::region(&quest.region, words))
        }
        (Event::WaveStart { .. }, Some(quest)) if quest.reward == Reward::Boss => {
            Some(wording::enemy(&quest.boss.0, words))
        }
        (&Event::WaveStart { wave }, None) if scene.last_wave != Some(1) => {
            Some(words.with("sword-wave-number", [("wave", wave.into())]))
        }
        _ => None,
    }
}

fn flare(commands: &mut Commands, event: &Event, stage: Entity, scene: &Sight) {
    let arena = Arena::of(scene);
    let is_hammering =
        |hero: &Hero| (hero.body.arms, hero.body.activity) == (Arms::Hammer, Activity::Attack);
    let spark = |seconds| (Spark, Lifetime::seconds(seconds), ChildOf(stage));
    let (at, shape) = match *event {
        Event::Hit { at, heavy, .. } => (at, star(if heavy { 30.0 } else { 21.0 }, GOLD)),
        Event::Block { at, .. } | Event::Deflect { at } => (at, star(18.0, Color::WHITE)),
        Event::Hurt { at, .. } => (at, star(30.0, DANGER)),
        Event::Dash { at, .. } => {
            (at, Drawing::of(|it| it.oval(-Vec2::Y * 14.0, Vec2::new(22.0, 10.0), CREAM)))
        }
        Event::Slam { at, radius, team: Team::Hero } if scene.heroes.iter().any(is_hammering) => {
            // The picture's ring is 120 of its 128 from the middle.
            let quake = Art::new("sword-quake", (radius * arena.scale * 256.0 / 120.0).round());
            commands.spawn((
                spark(0.28),
                Placed::new(quake, arena.place(at)).layer(QUAKE_LAYER).sprite(),
            ));
            return;
        }
        Event::Slam { at, radius, team } => (at, blast(radius * arena.scale, team)),
        _ => return,
    };
    commands.spawn((
        spark(0.2),
        shape,
        Transform::from_translation(arena.place(at).extend(EFFECT_LAYER)),
    ));
}

fn blast(radius: f32, team: Team) -> Drawing {
    Drawing::of(|drawing| {
        if team == Team::Enemy {
            drawing.disc(Vec2::ZERO, radius, rgb(0xFF9A3C).with_alpha(0.45));
            drawing.ring(Vec2::ZERO, Vec2::splat(radius), 14.0, INK);
        }
        drawing.ring(
            Vec2::ZERO,
            Vec2::splat(radius),
            9.0,
            if team == Team::Hero { GOLD } else { CREAM },
        );
    })
}

fn star(size: f32, color: Color) -> Drawing {
    let point = |index: u32, size: f32| {
        Vec2::from_angle(index as f32 * std::f32::consts::FRAC_PI_4)
            * if index.is_multiple_of(2) { size * 0.32 } else { size }
    };
    Drawing::of(|star| {
        for (size, color) in [(size + 7.0, INK), (size, color)] {
            star.polygon(&(0..8).map(|index| point(index, size)).collect::<Vec<_>>(), color);
        }
    })
}

fn sound(event: &Event, combo: u32) -> Option<Sound> {
    let of = Sound::of;
    Some(match *event {
        Event::Swing { heavy, .. } => {
            of(Voice::Whoosh).pitched(if heavy { -3.0 } else { 2.0 }).softened(0.7)
        }
        Event::Dash { .. } => of(Voice::Whoosh).pitched(-6.0),
        Event::Shoot { .. } => of(Voice::Whoosh).pitched(9.0).softened(0.5),
        Event::Warn { .. } => of(Voice::Woodblock).pitched(-5.0).softened(0.4),
        Event::Hit { heavy, .. } => of(Voice::Woodblock).pitched(if heavy { -7.0 } else { -2.0 }),
        Event::Block { .. } | Event::Deflect { .. } => of(Voice::Woodblock).pitched(14.0),
        Event::Hurt { .. } => of(Voice::Felt).pitched(-4.0),
        Event::Slam { .. } | Event::Crash { .. } | Event::ShieldBreak { .. } => {
            of(Voice::Felt).pitched(-9.0)
        }
        Event::Kill { .. } => of(Voice::Cork).climbed(combo / 3),
        Event::WaveStart { .. } => of(Voice::Marimba),
        Event::Heal { .. } | Event::Upgrade { .. } => of(Voice::Marimba).climbed(5),
        Event::WaveEnd { .. } => of(Voice::Fanfare).softened(0.6),
        Event::Burn { .. } | Event::Spawn { .. } => return None,
    })
}
