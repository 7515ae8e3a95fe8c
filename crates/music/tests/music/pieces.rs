//! What can be measured of the built-in pieces. Each is rendered once, for all the tests.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use pentacade_music::measure::{self, RATE};
use pentacade_music::{Ending, Performance, Piece};

use crate::{power, samples};

pub(crate) const LOUDEST_SEAM: f32 = -50.0;

struct Reading {
    name: &'static str,
    piece: Piece,
    /// Calm and at full danger.
    rounds: [Meters; 2],
    stings: [Meters; 2],
}

struct Meters {
    loudness: f32,
    peak: f32,
    seam: f32,
    pitch_classes: [f32; 12],
}

static READINGS: LazyLock<Vec<Reading>> = LazyLock::new(|| {
    let meters = |samples: Vec<f32>| Meters {
        loudness: measure::loudness(&samples),
        peak: measure::peak(&samples),
        seam: measure::seam(&samples),
        pitch_classes: measure::pitch_classes(&samples),
    };
    let read = |name| {
        let piece = Piece::built_in(name);
        let rounds = [0.0, 1.0].map(|danger| meters(measure::round(&piece, danger)));
        let stings = [Ending::Won, Ending::Lost].map(|it| meters(measure::sting(&piece, it)));
        Reading { name, piece, rounds, stings }
    };
    Piece::names().map(read).collect()
});

#[test]
fn every_file_is_built_in_and_has_a_key_of_its_own_and_lasts_a_minute() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/music")).unwrap();
    let files = folder.map(|file| file.unwrap().file_name().into_string().unwrap());
    let files: BTreeSet<_> = files.filter(|name| name.ends_with(".tune")).collect();
    assert_eq!(files, Piece::names().map(|name| format!("{name}.tune")).collect());

    let mut keys = BTreeSet::new();
    for name in Piece::names() {
        let piece = Piece::built_in(name);
        assert!(keys.insert(piece.key().to_string()) && piece.seconds() >= 60.0, "{name}");
    }
}

#[test]
fn all_are_within_two_loudness_units_whatever_the_danger_and_so_are_the_stings() {
    let all = READINGS.iter().flat_map(|reading| reading.rounds.iter().chain(&reading.stings));
    let mut all: Vec<_> = all.map(|meters| meters.loudness).collect();
    all.sort_by(f32::total_cmp);
    assert!(all[0] > -28.0 && all[all.len() - 1] - all[0] <= 2.0, "{all:?}");
}

#[test]
fn none_clips_even_with_a_sting_over_it() {
    let height = |meters: &[Meters; 2]| 10.0_f32.powf(meters[0].peak.max(meters[1].peak) / 20.0);
    for Reading { name, rounds, stings, .. } in READINGS.iter() {
        assert!(height(rounds) < 0.8 && height(rounds) * 0.15 + height(stings) < 1.0, "{name}");
    }
}

#[test]
fn none_clicks_at_its_loop() {
    for Reading { name, rounds, .. } in READINGS.iter() {
        assert!(rounds.iter().all(|round| round.seam < LOUDEST_SEAM), "{name}");
    }
}

#[test]
fn every_note_is_in_a_key_that_also_holds_the_effects_pentatonic_scale() {
    for name in Piece::names() {
        let piece = Piece::built_in(name);
        let used: BTreeSet<_> = piece.pitches().map(|pitch| pitch % 12).collect();
        assert_eq!(used, (0..12).filter(|&note| piece.key().has(note)).collect(), "{name}");
        assert!(used.is_superset(&[0, 2, 4, 7, 9].into()), "{name}");
    }
}

#[test]
fn the_spectrum_is_in_key_and_a_loop_fits_no_other_key_as_well() {
    for Reading { name, piece, rounds, stings } in READINGS.iter() {
        let share = |meters: &Meters, semitones| {
            let mut classes = meters.pitch_classes;
            classes.rotate_left(semitones);
            measure::in_key(&classes, piece.key())
        };
        for meters in rounds.iter().chain(stings) {
            assert!(share(meters, 0) > 0.85, "{name}: {}", share(meters, 0));
        }
        for round in rounds {
            assert!((1..12).all(|other| share(round, other) < share(round, 0)), "{name}");
        }
    }
}

#[test]
fn each_third_of_danger_adds_what_no_change_of_volume_could() {
    for name in Piece::names() {
        let steps = [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0].map(|danger| {
            let mut performance = Performance::new(Piece::built_in(name), RATE / 2, danger);
            samples(2 * RATE as usize, |block| performance.fill(block))
        });
        for (calmer, wilder) in steps.iter().zip(&steps[1..]) {
            let products = calmer.iter().zip(wilder).map(|(calmer, wilder)| calmer * wilder);
            let shared = products.sum::<f32>() / calmer.len() as f32;
            let new = 1.0 - shared * shared / (power(calmer) * power(wilder));
            assert!(new > 0.003, "{name}: {new} of the energy is new");
        }
    }
}
