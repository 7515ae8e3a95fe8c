//! Hands whole clips to Web Audio, and music ahead of time. Mixing here would crackle whenever a
//! frame was slow.

use std::cell::{Cell, RefCell};

use bevy::prelude::*;
use pentacade_music::Lookahead;
use wasm_bindgen::prelude::*;

use super::clip::RATE;
use super::{Clips, Music, Note, Sting};
use crate::shell::look::settings::Settings;

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = addVoice)]
    fn add_voice(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = playVoice)]
    fn play_voice(index: usize, speed: f32, gain: f32);
    #[wasm_bindgen(js_name = setMusicSource)]
    fn set_music_source(next_chunk: JsValue);
    #[wasm_bindgen(js_name = setMusicGain)]
    fn set_music_gain(gain: f32);
    #[wasm_bindgen(js_name = feedMusic)]
    fn feed_music();
    #[wasm_bindgen(js_name = recallMusic)]
    fn recall_music() -> Option<u32>;
}

// The page asks for music between frames, when the world cannot be reached.
thread_local! {
    static WANTED: Cell<Music> = Cell::default();
    static AHEAD: RefCell<Option<Lookahead>> = const { RefCell::new(None) };
}

pub(crate) fn plugin(app: &mut App) {
    let volume = |settings: Res<Settings>| set_music_gain(settings.sound.music.gain());
    let (load, volume) =
        (load.run_if(resource_added::<Clips>), volume.run_if(resource_changed::<Settings>));
    app.add_systems(PostUpdate, (conduct, load, play, volume).chain());
}

fn load(clips: Res<Clips>) {
    clips.voices.iter().for_each(|voice| add_voice(&voice.0, RATE));
    set_music_source(Closure::<dyn Fn(u32) -> Vec<f32>>::new(next_chunk).into_js_value());
}

fn play(mut notes: MessageReader<Note>) {
    notes.read().for_each(|note| play_voice(note.voice as usize, note.speed, note.gain));
}

fn next_chunk(rate: u32) -> Vec<f32> {
    AHEAD.with_borrow_mut(|ahead| {
        let (ahead, music) = (ahead.get_or_insert_with(|| Lookahead::new(rate)), WANTED.get());
        ahead.jukebox().play(music.piece, music.danger);
        ahead.next_chunk()
    })
}

/// A sting or another piece replaces what was made ahead. Danger changes too often for that, and waits.
fn conduct(music: Res<Music>, mut stings: MessageReader<Sting>) {
    let (before, sting) = (WANTED.replace(*music), stings.read().last());
    if before.piece == music.piece && sting.is_none() {
        return;
    }
    let Some(unheard) = recall_music() else { return };
    AHEAD.with_borrow_mut(|ahead| {
        let Some(ahead) = ahead else { return };
        ahead.take_back(unheard as usize);
        ahead.jukebox().play(music.piece, music.danger);
        if let Some(&sting) = sting {
            ahead.jukebox().sting(sting.into());
        }
    });
    feed_music();
}
