//! Short-lived answers to what happens in a game: sounds, particles, call-outs and shakes.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use pentacade_core::{Player, Rng, Seed};

use super::framing::Shake;
use super::stages::Audible;
use crate::shell::look::draw::art::Art;
use crate::shell::look::draw::caption::Caption;
use crate::shell::look::draw::font::Type;
use crate::shell::look::draw::sprites::Placed;
use crate::shell::look::lifetime::{Lifetime, age};
use crate::shell::look::settings::Settings;
use crate::shell::look::sound::{Sound, Sting, Voice};
use crate::shell::look::theme::{SCREEN, TOYS};
use crate::shell::step::Step;

const LAYER: f32 = 200.0;
const POP: f32 = 0.16;
const HOLD: f32 = 0.7;
const FADE: f32 = 0.2;
/// The room that a floating figure needs.
const FLOAT: Vec2 = Vec2::new(84.0, 32.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Scatter(Rng::new(Seed(0), "particles", Player::ONE)));
    app.add_systems(Update, (fly, pop, part_floats).after(age).in_set(Step::Draw));
}

/// Randomness for looks, which the rules never see.
#[derive(Resource)]
struct Scatter(Rng);

impl Scatter {
    fn between(&mut self, least: f32, most: f32) -> f32 {
        least.lerp(most, self.0.unit())
    }
}

#[derive(Component)]
struct Particle {
    velocity: Vec2,
    gravity: f32,
    spin: f32,
}

/// Pops in, holds and shrinks away, drifting upwards at this speed.
#[derive(Component)]
struct Pop(f32);

/// A small figure on its way up.
#[derive(Component)]
struct Float;

/// Starts effects on a stage. It knows which stages are silent, and honours reduced motion.
#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    commands: Commands<'w, 's>,
    sounds: MessageWriter<'w, Sound>,
    stings: MessageWriter<'w, Sting>,
    scatter: ResMut<'w, Scatter>,
    settings: Res<'w, Settings>,
    audible: Query<'w, 's, (), With<Audible>>,
}

impl Effects<'_, '_> {
    /// Whether the player wants anything more than fades and warnings.
    pub fn allows_motion(&self) -> bool {
        !self.settings.display.reduced_motion
    }

    /// Plays a sound, unless the stage is only a preview.
    pub fn sound(&mut self, stage: Entity, sound: Sound) {
        if self.audible.contains(stage) {
            self.sounds.write(sound);
        }
    }

    /// Marks the end of a run with the music's sting, or with an effect while the music is off.
    pub(crate) fn ending(&mut self, stage: Entity, is_good: bool) {
        if self.settings.sound.music.gain() > 0.0 {
            self.stings.write(if is_good { Sting::Won } else { Sting::Lost });
        } else {
            self.sound(stage, Sound::of(if is_good { Voice::Fanfare } else { Voice::Sigh }));
        }
    }

    /// Throws a dozen crumbs out from a point.
    pub fn burst(&mut self, stage: Entity, from: Vec2, color: Color) {
        self.scatter_over(stage, Rect::from_center_size(from, Vec2::ZERO), color);
    }

    /// Throws a dozen crumbs out from all over an area.
    pub fn scatter_over(&mut self, stage: Entity, area: Rect, color: Color) {
        for index in 0..if self.allows_motion() { 12 } else { 0 } {
            let mut between = |least, most| self.scatter.between(least, most);
            let from = Vec2::new(between(area.min.x, area.max.x), between(area.min.y, area.max.y));
            let outwards = Vec2::from_angle(TAU * (index as f32 + between(0.0, 1.0)) / 12.0);
            let velocity = outwards * between(110.0, 240.0) + Vec2::Y * 70.0;
            let crumb = Placed::new(Art::new("ui-crumb", 11.0), from).layer(LAYER).tinted(color);
            let (flight, life) =
                (Particle { velocity, gravity: 600.0, spin: 0.0 }, between(0.3, 0.55));
            self.commands.spawn((crumb.sprite(), flight, Lifetime::seconds(life), ChildOf(stage)));
        }
    }

    /// Floats a small figure, such as the points just scored, up from a point.
    pub fn float(&mut self, stage: Entity, from: Vec2, text: impl Into<String>) {
        let caption = Caption::new(text, Type::BUTTON.sized(30.0).colored(Color::WHITE)).outlined();
        let place = Transform::from_translation(from.extend(LAYER + 1.0));
        self.commands.spawn((
            caption,
            place,
            Float,
            Pop(36.0),
            Lifetime::seconds(0.7),
            ChildOf(stage),
        ));
    }

    /// Pops something up, holds it and takes it away. `thing` is its components.
    pub fn call_out(
        &mut self,
        stage: Entity,
        centre: Vec2,
        tilt: f32,
        thing: impl Bundle,
    ) -> Entity {
        let place = Transform::from_translation(centre.extend(LAYER + 2.0))
            .with_rotation(Quat::from_rotation_z(tilt));
        let life = Lifetime::seconds(POP + HOLD + FADE);
        self.commands.spawn((thing, place, Pop(0.0), life, ChildOf(stage))).id()
    }

    /// Jolts the stage.
    pub fn shake(&mut self, stage: Entity) {
        if self.allows_motion() {
            self.commands.entity(stage).try_insert(Shake::default());
        }
    }

    /// Showers the whole screen. Each piece also gets the components of `scope`.
    pub(crate) fn confetti(&mut self, scope: impl Bundle + Clone) {
        for index in 0..if self.allows_motion() { 40 } else { 0 } {
            let mut between = |least, most| self.scatter.between(least, most);
            let from = Vec2::new(between(-0.5, 0.5), between(0.5, 1.1)) * SCREEN;
            let velocity = Vec2::new(between(-40.0, 40.0), between(-330.0, -190.0));
            let flight = Particle { velocity, gravity: 30.0, spin: between(-5.0, 5.0) };
            let art = Art::new(["ui-pentagon", "ui-confetti"][index % 2], 24.0);
            let piece = Placed::new(art, from).layer(LAYER).tinted(TOYS[index % TOYS.len()]);
            self.commands.spawn((piece.sprite(), flight, Lifetime::seconds(5.0), scope.clone()));
        }
    }
}

/// Lifts each new figure until it is clear of the others.
fn part_floats(mut floats: Query<(Ref<Float>, &ChildOf, &mut Transform)>) {
    let (new, old): (Vec<_>, Vec<_>) = floats.iter_mut().partition(|(float, ..)| float.is_added());
    let mut taken: Vec<_> = old
        .iter()
        .map(|(_, stage, place)| (stage.parent(), place.translation.truncate()))
        .collect();
    for (_, stage, mut place) in new {
        let (stage, mut at) = (stage.parent(), place.translation.truncate());
        while taken.iter().any(|&(on, other)| on == stage && (at - other).abs().cmplt(FLOAT).all())
        {
            at.y += FLOAT.y;
        }
        place.translation.y = at.y;
        taken.push((stage, at));
    }
}

fn fly(time: Res<Time>, mut particles: Query<(&mut Particle, &mut Transform, &Lifetime)>) {
    for (mut particle, mut transform, life) in &mut particles {
        particle.velocity.y -= particle.gravity * time.delta_secs();
        transform.translation += particle.velocity.extend(0.0) * time.delta_secs();
        transform.rotate_z(particle.spin * time.delta_secs());
        transform.scale = Vec3::splat((life.0.remaining_secs() / FADE).min(1.0));
    }
}

fn pop(
    time: Res<Time>,
    settings: Res<Settings>,
    mut pops: Query<(&Pop, &mut Transform, &Lifetime)>,
) {
    if settings.display.reduced_motion {
        return;
    }
    for (Pop(rise), mut transform, life) in &mut pops {
        let grown = EaseFunction::BackOut.sample_clamped(life.0.elapsed_secs() / POP);
        let left = EaseFunction::CubicOut.sample_clamped(life.0.remaining_secs() / FADE);
        transform.scale = Vec2::splat(grown * left).extend(1.0);
        transform.translation.y += rise * time.delta_secs();
    }
}
