//! The sounds, sparks and call-outs that answer a run's events.

use bevy::prelude::*;
use pentacade_sword::{Event, Team};

use super::arena::Arena;
use super::{Sight, SwordView, figure};
use crate::kit::*;

const EFFECT_LAYER: f32 = 60.0;

#[derive(Component)]
pub(super) struct Cues;

/// Swells, and shrinks away at the end of its life.
#[derive(Component)]
pub(super) struct Spark;

pub(super) fn answer(
    mut commands: Commands,
    runs: Runs<SwordView>,
    mut effects: Effects,
    sights: Query<&Sight>,
    stages: Query<Entity, With<Cues>>,
    mut sparks: Query<(&Lifetime, &mut Transform), With<Spark>>,
) {
    for (life, mut transform) in &mut sparks {
        transform.scale = Vec2::splat(1.0 - life.fraction().powi(3)).extend(1.0);
    }
    for seen in stages.iter().map(|entity| runs.of(entity)) {
        let Ok(scene) = sights.get(seen.stage) else { continue };
        let (stage, arena) = (seen.stage, Arena::of(scene));
        let mut flare = |place: Vec2, thing: Drawing| {
            let place = Transform::from_translation(place.extend(EFFECT_LAYER));
            commands.spawn((Spark, thing, place, Lifetime::seconds(0.2), ChildOf(stage)));
        };
        let call_out = |effects: &mut Effects, text: String| {
            let caption = Caption::new(text, Type::TITLE.sized(72.0).colored(GOLD)).outlined();
            seen.is_main.then(|| {
                effects.call_out(stage, arena.floor.center() + Vec2::Y * 150.0, 0.04, caption)
            });
        };
        for event in seen.events {
            sound(event, scene.combo).into_iter().for_each(|sound| effects.sound(stage, sound));
            match *event {
                Event::Hit { at, heavy, .. } => {
                    flare(arena.place(at), star(if heavy { 30.0 } else { 21.0 }, GOLD))
                }
                Event::Block { at, .. } | Event::Deflect { at } => {
                    flare(arena.place(at), star(18.0, Color::WHITE))
                }
                Event::ShieldBreak { at, .. } | Event::Crash { at, .. } => {
                    effects.burst(stage, arena.place(at), SAND)
                }
                Event::Dash { at, .. } => flare(
                    arena.place(at),
                    Drawing::of(|drawing| {
                        drawing.oval(-Vec2::Y * 14.0, Vec2::new(22.0, 10.0), CREAM)
                    }),
                ),
                Event::Hurt { at, .. } => {
                    flare(arena.place(at), star(30.0, DANGER));
                    effects.shake(stage);
                }
                Event::Kill { look, at, score, .. } => {
                    effects.burst(
                        stage,
                        arena.place(at),
                        figure::costume(look).map_or(SwordView::ACCENT, |costume| costume.color),
                    );
                    if seen.is_main && score > 0 {
                        effects.float(
                            stage,
                            arena.place(at) + Vec2::Y * 40.0,
                            seen.words.points(score),
                        );
                    }
                }
                Event::Slam { at, radius, team } => {
                    let (radii, color) = (
                        Vec2::splat(radius * arena.scale),
                        if team == Team::Hero { GOLD } else { CREAM },
                    );
                    flare(
                        arena.place(at),
                        Drawing::of(|drawing| drawing.ring(Vec2::ZERO, radii, 9.0, color)),
                    );
                    if team == Team::Enemy {
                        effects.shake(stage);
                    }
                }
                Event::WaveStart { wave } if scene.last_wave != Some(1) => {
                    call_out(
                        &mut effects,
                        seen.words.with("sword-wave-number", [("wave", wave.into())]),
                    );
                }
                Event::WaveEnd { .. } => {
                    call_out(&mut effects, seen.words.get("sword-wave-cleared"))
                }
                _ => {}
            }
        }
    }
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
