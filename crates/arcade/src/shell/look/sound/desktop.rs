//! Plays the arcade's clips through Bevy's audio.

use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlayer, ChannelCount, SampleRate, Source, Volume};
use bevy::prelude::*;

use super::clip::{Clip, RATE};
use super::{Clips, MAX_PLAYING, Note};
use crate::shell::look::settings::Settings;
use crate::shell::step::Step;

pub(crate) fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>();
    app.add_systems(
        Update,
        (load.run_if(resource_added::<Clips>), set_music_volume).in_set(Step::Draw),
    );
    app.add_systems(PostUpdate, play.before(TransformSystems::Propagate));
}

#[derive(Resource, Deref)]
struct Voices(Vec<Handle<Clip>>);

#[derive(Component)]
struct Music;

fn load(mut commands: Commands, made: Res<Clips>, mut clips: ResMut<Assets<Clip>>) {
    commands
        .insert_resource(Voices(made.voices.iter().map(|clip| clips.add(clip.clone())).collect()));
    let playback = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
    commands.spawn((Music, AudioPlayer(clips.add(made.music.clone())), playback));
}

fn play(
    mut commands: Commands,
    mut notes: MessageReader<Note>,
    voices: If<Res<Voices>>,
    playing: Query<(), With<AudioSink>>,
) {
    // With no audio device not even the music gets a sink, and Bevy would never despawn a sound.
    let room = if playing.is_empty() { 0 } else { MAX_PLAYING.saturating_sub(playing.count()) };
    for note in notes.read().take(room) {
        let playback =
            PlaybackSettings::DESPAWN.with_speed(note.speed).with_volume(Volume::Linear(note.gain));
        commands.spawn((AudioPlayer(voices[note.voice as usize].clone()), playback));
    }
    notes.clear();
}

fn set_music_volume(mut music: Single<&mut AudioSink, With<Music>>, settings: Res<Settings>) {
    music.set_volume(Volume::Linear(settings.sound.music.gain()));
}

impl Decodable for Clip {
    type Decoder = Playhead;

    fn decoder(&self) -> Playhead {
        Playhead { clip: self.clone(), position: 0 }
    }
}

pub(crate) struct Playhead {
    clip: Clip,
    position: usize,
}

impl Iterator for Playhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.position += 1;
        self.clip.0.get(self.position - 1).copied()
    }
}

impl Source for Playhead {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SampleRate::new(RATE).expect("the rate is not zero")
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
