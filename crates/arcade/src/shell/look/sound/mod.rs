//! Sound effects and music. The project has no audio files: effects are synthesised at start-up,
//! and music as it plays.

mod clip;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod music;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod speaker;
mod voices;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use self::clip::Clip;
pub use self::music::{Music, Sting};
pub use self::voices::Voice;
use super::settings::Settings;
use crate::shell::step::Step;

/// More than this at once is only noise.
pub(crate) const MAX_PLAYING: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Music>().add_message::<Sting>();
    app.add_message::<Sound>().add_message::<Note>().add_plugins(speaker::plugin);
    // Not before the window is up, which it would hold back.
    app.add_systems(Update, start_synthesis.run_if(|frames: Res<FrameCount>| frames.0 == 2));
    app.add_systems(Update, (collect_synthesis, mix).after(Step::Draw));
}

/// A sound to play once.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    voice: Voice,
    semitones: f32,
    volume: f32,
}

impl Sound {
    /// A voice at its own pitch.
    pub const fn of(voice: Voice) -> Self {
        Self { voice, semitones: 0.0, volume: 1.0 }
    }

    /// Higher, or lower for a negative number. Bigger things sound lower.
    pub const fn pitched(self, semitones: f32) -> Self {
        Self { semitones: self.semitones + semitones, ..self }
    }

    /// This many steps up a pentatonic scale, two octaves at most.
    pub fn climbed(self, steps: u32) -> Self {
        self.pitched(voices::pentatonic(steps.min(10) as i32))
    }

    /// At a share of its full volume.
    pub const fn softened(self, volume: f32) -> Self {
        Self { volume, ..self }
    }
}

/// Every effect, once it has been made. The platform plays them.
#[derive(Resource)]
pub(crate) struct Clips {
    /// One for each of [`Voice::ALL`].
    pub(crate) voices: Vec<Clip>,
}

/// A voice to start now.
#[derive(Message)]
pub(crate) struct Note {
    pub(crate) voice: Voice,
    pub(crate) speed: f32,
    pub(crate) gain: f32,
}

#[derive(Component)]
struct Synthesis(Task<Clips>);

fn start_synthesis(mut commands: Commands) {
    let synthesise = async {
        crate::platform::breathe().await;
        Clips { voices: Voice::ALL.map(Voice::clip).to_vec() }
    };
    commands.spawn(Synthesis(AsyncComputeTaskPool::get().spawn(synthesise)));
}

fn collect_synthesis(mut commands: Commands, synthesis: Single<(Entity, &mut Synthesis)>) {
    let (entity, mut synthesis) = synthesis.into_inner();
    if let Some(clips) = check_ready(&mut synthesis.0) {
        commands.entity(entity).despawn();
        commands.insert_resource(clips);
    }
}

/// A sound that is asked for twice in a frame would only be louder.
fn mix(mut sounds: MessageReader<Sound>, settings: Res<Settings>, mut notes: MessageWriter<Note>) {
    let mut started = Vec::new();
    for &sound in sounds.read() {
        if started.len() < MAX_PLAYING && !started.contains(&sound) {
            started.push(sound);
            let (speed, gain) = ((sound.semitones / 12.0).exp2(), settings.sound.effects.gain());
            notes.write(Note { voice: sound.voice, speed, gain: sound.volume * gain });
        }
    }
}
