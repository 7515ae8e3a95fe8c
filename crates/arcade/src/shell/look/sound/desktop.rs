//! Plays the arcade's clips and music on the system's present output device.
//!
//! Bevy's own audio opens one device once, with a buffer of 43 ms or more, and cannot be told otherwise.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::WinitPlugin;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, FromSample, SampleFormat, SizedSample, StreamConfig, StreamError};

use super::mixer::Mixer;
use super::{Clips, Music, Note, Sting};
use crate::shell::look::settings::Settings;

/// A device holds two buffers, so this makes 20 ms.
const BUFFERS_A_SECOND: u32 = 100;
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// ALSA prints a paragraph at each failure, so a machine that has never had sound is asked seldom.
const FIRST_RETRY: Duration = Duration::from_secs(15);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>();
    // An app with no window, as in a test, is not to be heard either.
    if app.is_plugin_added::<WinitPlugin>() {
        let systems = (start.run_if(resource_added::<Clips>), play).chain();
        app.add_systems(PostUpdate, systems.run_if(resource_exists::<Clips>));
    }
}

#[derive(Resource, Default)]
struct Speaker(Arc<Mutex<Mixer>>);

fn start(speaker: Res<Speaker>) {
    let mixer = Arc::downgrade(&speaker.0);
    thread::spawn(move || follow_device(&mixer));
}

fn play(
    (mut notes, mut stings): (MessageReader<Note>, MessageReader<Sting>),
    (speaker, clips, music, settings): (Res<Speaker>, Res<Clips>, Res<Music>, Res<Settings>),
) {
    let Ok(mut mixer) = speaker.0.lock() else { return };
    mixer.set_music(*music, settings.sound.music.gain());
    stings.read().for_each(|&sting| mixer.sting(sting));
    for note in notes.read() {
        mixer.play(clips.voices[note.voice as usize].clone(), note.speed, note.gain);
    }
}

/// Keeps a stream open on the default device, whichever that becomes, until the app has gone.
fn follow_device(mixer: &Weak<Mutex<Mixer>>) {
    let (host, mut retry) = (cpal::default_host(), FIRST_RETRY);
    let default_id = || host.default_output_device().and_then(|device| device.id().ok());
    while mixer.strong_count() > 0 {
        let (id, is_broken) = (default_id(), Arc::new(AtomicBool::new(false)));
        let stream =
            host.default_output_device().and_then(|device| open(&device, mixer, &is_broken));
        if stream.is_none() {
            thread::sleep(retry);
            retry *= if retry == CHECK_EVERY { 1 } else { 2 };
            continue;
        }
        retry = CHECK_EVERY;
        loop {
            thread::sleep(CHECK_EVERY);
            if is_broken.load(Ordering::Relaxed) || default_id() != id || mixer.strong_count() == 0
            {
                break;
            }
        }
    }
}

fn open(
    device: &cpal::Device,
    mixer: &Weak<Mutex<Mixer>>,
    is_broken: &Arc<AtomicBool>,
) -> Option<cpal::Stream> {
    let supported = device.default_output_config().ok()?;
    let build = match supported.sample_format() {
        SampleFormat::I16 => stream::<i16>,
        SampleFormat::I32 => stream::<i32>,
        SampleFormat::U16 => stream::<u16>,
        _ => stream::<f32>,
    };
    mixer.upgrade()?.lock().ok()?.hush();
    let short = BufferSize::Fixed(supported.sample_rate() / BUFFERS_A_SECOND);
    let stream = [short, BufferSize::Default].into_iter().find_map(|buffer_size| {
        build(
            device,
            StreamConfig { buffer_size, ..supported.config() },
            mixer.clone(),
            is_broken.clone(),
        )
    })?;
    stream.play().ok().map(|()| stream)
}

fn stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mixer: Weak<Mutex<Mixer>>,
    is_broken: Arc<AtomicBool>,
) -> Option<cpal::Stream> {
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let fill = move |samples: &mut [T], _: &_| {
        samples.fill(T::EQUILIBRIUM);
        let Some(mixer) = mixer.upgrade() else { return };
        let Ok(mut mixer) = mixer.lock() else { return };
        let mixed = mixer.next(samples.len() / channels, rate);
        for (frame, &mixed) in samples.chunks_mut(channels).zip(mixed) {
            // Left and right alone, where there are more.
            frame[..channels.min(2)].fill(T::from_sample(mixed));
        }
    };
    let fail = move |error| {
        _ = is_broken.fetch_or(error != StreamError::BufferUnderrun, Ordering::Relaxed)
    };
    device.build_output_stream(&config, fill, fail, None).ok()
}
