//! Hands whole clips to Web Audio. Mixing them here would crackle whenever a frame was slow.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::clip::RATE;
use super::{Clips, Note};
use crate::shell::look::settings::Settings;

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = addVoice)]
    fn add_voice(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = playVoice)]
    fn play_voice(index: usize, speed: f32, gain: f32);
    #[wasm_bindgen(js_name = loopMusic)]
    fn loop_music(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = setMusicGain)]
    fn set_music_gain(gain: f32);
}

pub(crate) fn plugin(app: &mut App) {
    let volume = |settings: Res<Settings>| set_music_gain(settings.sound.music.gain());
    app.add_systems(
        PostUpdate,
        (load.run_if(resource_added::<Clips>), play, volume.run_if(resource_changed::<Settings>)),
    );
}

fn load(clips: Res<Clips>) {
    clips.voices.iter().for_each(|voice| add_voice(&voice.0, RATE));
    loop_music(&clips.music.0, RATE);
}

fn play(mut notes: MessageReader<Note>) {
    notes.read().for_each(|note| play_voice(note.voice as usize, note.speed, note.gain));
}
